//! The games that pictures turn into.

use crate::browser::{BACKSPACE, Browser, DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB, UP};
use crate::{GAME, run_natively, site, start_chromium};
use engine::printed::Printed;
use flate2::{Compression, write::GzEncoder};
use rocks_tests::{open_course, wait_until};
use serde_json::json;
use std::io::Write;
use std::time::Duration;

const PAIR: &str = "figure.picture:has(.screen > div + div)";
const SEARCH_VIEW: &str = "figure.picture:has([data-game*=\"search: yes\"])";
const MAX_GZIPPED_BYTES: usize = 150_000;

test_in_both_browsers!(
    every_lesson_plays_in_its_chapter_as_its_binary_does,
    game_takes_keys_only_while_it_has_the_focus,
    shown_seed_replays_the_game_after_enter,
    invalid_seed_shows_the_engines_error_until_a_new_seed,
    real_time_game_waits_for_a_key_and_can_be_paused,
    pair_plays_two_lessons_with_the_same_input,
    search_view_takes_keys_and_a_fast_drag_draws_a_whole_wall,
);

/// The SHA-256 hash of the game's canvas as a PPM image.
fn hash_canvas(browser: &Browser) -> serde_json::Value {
    browser.evaluate(&format!(
        "(async (canvas) => {{
            const {{ width, height }} = canvas;
            const copy = new OffscreenCanvas(width, height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            const rgba = copy.getImageData(0, 0, width, height).data;
            const rgb = new Uint8Array(width * height * 3);
            for (let index = 0; index < rgb.length; index++) rgb[index] = rgba[index + Math.floor(index / 3)];
            const ppm = await new Blob([`P6\\n${{width}} ${{height}}\\n255\\n`, rgb]).arrayBuffer();
            return new Uint8Array(await crypto.subtle.digest('SHA-256', ppm)).toHex();
        }})($('{GAME} canvas'))"
    ))
}

fn get_seed(browser: &Browser) -> String {
    let seed = browser.evaluate(&format!("$('{GAME} .seed').value"));
    seed.as_str().unwrap().to_string()
}

fn parse_last_frame(text: &str) -> Printed {
    Printed::parse_all(text).pop().expect("a frame is printed")
}

fn every_lesson_plays_in_its_chapter_as_its_binary_does(browser: &Browser) {
    let (url, picture) = (site::get_url(), tempfile::NamedTempFile::new().unwrap());
    for name in open_course()
        .lessons
        .iter()
        .map(|lesson| lesson.name.as_str())
    {
        browser.open_page(name);
        assert_eq!(browser.list_requested_games(url), [""; 0], "{name}");
        browser.freeze_time();
        browser.start_game(GAME);
        let scenario = format!("seed: {}", get_seed(browser));
        let first_frame = run_natively(name, &scenario, &[]).assert_status(0).out;
        let rows = parse_last_frame(&browser.get_frame(GAME)).rows;
        assert_eq!(rows, parse_last_frame(&first_frame).rows, "{name}");

        browser.fill_field(&format!("{GAME} .seed"), "12345");
        browser.start_game_with(GAME, ".restart");
        for keys in [[LEFT, UP], [" ", "d"], [DOWN, RIGHT]] {
            browser.press_keys(&keys.concat());
            browser.advance_time(250);
            browser.advance_time(240);
        }
        let script = "16ms left up 250ms 240ms wait right 250ms 240ms down right 250ms 240ms";
        let file = picture.path().to_str().unwrap();
        let flags = ["--keys", script, "--every-step", "--picture", file];
        let expected = run_natively(name, "seed: 12345", &flags)
            .assert_status(0)
            .out;
        let actual = parse_last_frame(&browser.get_frame(GAME));
        assert_eq!(actual, parse_last_frame(&expected), "{name}");
        let expected_hash = course::hash::hash_bytes(std::fs::read(file).unwrap());
        assert_eq!(hash_canvas(browser), expected_hash, "pixels of {name}");
        assert_eq!(browser.list_requested_games(url), [name]);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn every_module_is_within_the_size_limit() {
    for lesson in open_course().lessons {
        let file = site::build_book().join(format!("play/{}.js", lesson.name));
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&std::fs::read(file).unwrap()).unwrap();
        let size = encoder.finish().unwrap().len();
        assert!(size <= MAX_GZIPPED_BYTES, "{}: {size}", lesson.name);
    }
}

fn game_takes_keys_only_while_it_has_the_focus(browser: &Browser) {
    browser.open_page("05-flag");
    browser.start_game(GAME);
    let first_frame = browser.get_frame(GAME);
    let get_position = || browser.evaluate("[location.href, scrollY]");
    let position = get_position();
    browser.press_keys(&[RIGHT, DOWN, " ", "s", "7,;/?ж"].concat());
    assert_ne!(browser.get_frame(GAME), first_frame);
    assert_eq!(browser.get_text(&format!("{GAME} .error")), "");
    assert_eq!(get_position(), position);
    browser.press_keys(TAB);
    browser.wait_until("$('.keypad button:focus')");
    browser.start_game(GAME);
    browser.press_keys(&[ESCAPE, RIGHT].concat());
    browser.wait_until("location.href.endsWith('/06-rock-deaths.html')");
}

fn shown_seed_replays_the_game_after_enter(browser: &Browser) {
    browser.open_page("07-levels");
    browser.start_game(GAME);
    let first_seed = get_seed(browser);
    browser.press_keys(&" ".repeat(10));
    assert_eq!(browser.get_phase(GAME), "over");
    browser.press_keys(ENTER);
    let second_game = browser.get_frame(GAME);
    assert_ne!(get_seed(browser), first_seed);
    let scenario = format!("seed: {}", get_seed(browser));
    assert_eq!(run_natively("07-levels", &scenario, &[]).out, second_game);
    browser.press_keys(" ");
    browser.start_game_with(GAME, ".restart");
    assert_eq!(browser.get_frame(GAME), second_game);
}

fn invalid_seed_shows_the_engines_error_until_a_new_seed(browser: &Browser) {
    browser.open_page("03-rocks");
    browser.start_game(GAME);
    let first_frame = browser.get_frame(GAME);
    browser.fill_field(&format!("{GAME} .seed"), "<b>seven");
    browser.click_element(&format!("{GAME} .restart"));
    browser.wait_until("$('.error').textContent.includes('the seed `<b>seven` is not a whole')");
    browser.start_game_with(GAME, ".new-seed");
    assert_ne!(browser.get_frame(GAME), first_frame);
}

fn real_time_game_waits_for_a_key_and_can_be_paused(browser: &Browser) {
    browser.open_page("24-a-star");
    browser.freeze_time();
    browser.start_game(GAME);
    let changes_with_time = || {
        let frame = browser.get_frame(GAME);
        (0..4).for_each(|_| browser.advance_time(250));
        browser.get_frame(GAME) != frame
    };
    assert_eq!(browser.get_phase(GAME), "briefing");
    assert_ne!(browser.get_text(&format!("{GAME} .banner span")), "");
    assert!(!changes_with_time());
    browser.press_keys(ENTER);
    assert!(changes_with_time());
    browser.press_keys(BACKSPACE);
    assert_eq!(browser.get_phase(GAME), "paused");
    assert!(!changes_with_time());
    browser.click_element(&format!("{GAME} [data-key=backspace]"));
    assert!(changes_with_time());
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn game_outside_the_viewport_runs_no_script() {
    let browser = start_chromium();
    browser.open_page("16-battle");
    browser.call_devtools("Performance.enable", json!({}));
    let get_script_duration = || {
        std::thread::sleep(Duration::from_millis(400));
        let result = browser.call_devtools("Performance.getMetrics", json!({}));
        let mut metrics = result["metrics"].as_array().unwrap().iter();
        metrics.find(|it| it["name"] == "ScriptDuration").unwrap()["value"].as_f64()
    };
    browser.start_game(GAME);
    browser.press_keys(ENTER);
    let initial_duration = get_script_duration();
    assert!(wait_until(|| get_script_duration() > initial_duration));
    browser.evaluate("scrollTo(0, 4000)");
    browser.wait_until("!$('.screen:focus')");
    assert!(wait_until(|| get_script_duration() == get_script_duration()));
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn hit_plays_a_sound_unless_sound_is_off() {
    let browser = start_chromium();
    browser.open_page("15-hit-points");
    browser.freeze_time();
    browser.evaluate(
        "(window.sounds = [], AudioBufferSourceNode.prototype.start = function () {
            sounds.push([this.context, Math.max(...this.buffer.getChannelData(0).slice(0, 999))]);
        }, 0)",
    );
    // The keys of the chapter's picture, whose last one is a hit.
    let keys = [DOWN, DOWN, DOWN, RIGHT].concat();
    browser.start_game(GAME);
    browser.press_keys(&keys);
    browser
        .wait_until("sounds.length == 1 && sounds[0][0].state == 'running' && sounds[0][1] > 0.1");
    browser.click_element(&format!("{GAME} .sound"));
    browser.start_game_with(GAME, ".restart");
    browser.press_keys(&keys);
    assert!(browser.get_frame(GAME).contains("sounds: hit"));
    assert_eq!(browser.evaluate("sounds.length"), 1);
}

fn pair_plays_two_lessons_with_the_same_input(browser: &Browser) {
    for (names, comparison) in [
        (["04-robots", "05-flag"], "differ"),
        (["12-keys", "13-arbiter"], "are the same"),
        (["24-a-star", "25-fast-paths"], "differ"),
    ] {
        browser.open_page(names[1]);
        browser.freeze_time();
        browser.start_game(PAIR);
        browser.press_keys(&[LEFT, " ", "e"].concat());
        browser.advance_time(200);
        let data = format!("JSON.parse($('{PAIR} .interactive').dataset.game)");
        let scenario = browser.evaluate(&data)["scenario"].take();
        let flags = ["--keys", "16ms left wait e 200ms"];
        let expected = names.map(|name| run_natively(name, scenario.as_str().unwrap(), &flags).out);
        let actual = browser.evaluate(&format!("$$('{PAIR} .frame').map((it) => it.textContent)"));
        assert_eq!(actual, json!(expected));
        assert!((browser.get_text(&format!("{PAIR} .comparison"))).contains(comparison));
        assert_eq!(browser.list_requested_games(site::get_url()), names);
    }
}

fn search_view_takes_keys_and_a_fast_drag_draws_a_whole_wall(browser: &Browser) {
    browser.open_page("24-a-star");
    browser.freeze_time();
    browser.start_game(SEARCH_VIEW);
    browser.press_keys(ENTER);
    let get_frame = || parse_last_frame(&browser.get_frame(SEARCH_VIEW));
    let count_expanded = || (get_frame().value("expanded").unwrap().parse::<u32>()).unwrap();
    let initial_count = count_expanded();
    browser.advance_time(250);
    assert!(count_expanded() > initial_count && get_frame().rows.concat().contains('o'));
    let find_goal = || get_frame().rows.concat().find('G').unwrap();
    let initial_goal = find_goal();
    browser.press_keys(LEFT);
    assert_eq!(find_goal(), initial_goal - 1);

    // One pointer event crosses several cells, and the next one crosses them again.
    let (canvas, before) = (format!("{SEARCH_VIEW} canvas"), get_frame().rows.concat());
    browser.drag_pointer(&canvas, &[(-90, -120), (90, -120), (0, -120)], "mouse");
    let after = get_frame().rows.concat();
    let cells = before.chars().zip(after.chars()).enumerate();
    let toggled = cells.filter(|(_, (old, new))| (*old == '#') != (*new == '#'));
    let toggled = Vec::from_iter(toggled.map(|(index, _)| index));
    let is_contiguous = toggled.windows(2).all(|pair| pair[1] == pair[0] + 1);
    assert!(toggled.len() >= 5 && is_contiguous, "{toggled:?}");

    // A scaled canvas would blur the cost labels.
    let widths = browser.evaluate(&format!("[$('{canvas}').width, $('{canvas}').clientWidth]"));
    assert_eq!(widths[0], widths[1]);

    browser.start_game_with(SEARCH_VIEW, ".full-game");
    assert_eq!(get_frame().value("expanded"), None);
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn maze_grows_behind_its_frontier() {
    let browser = start_chromium();
    browser.open_page("18-maze");
    browser.freeze_time();
    browser.start_game(GAME);
    browser.press_keys(ENTER);
    // Only the frontier, the player and the exit are this orange.
    let count_floor_cells_and_orange_pixels = || {
        let pixel_count = browser.evaluate(
            "((canvas) => {
                const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height - 60);
                return data.filter((red, index) => index % 4 == 0 && red > data[index + 2] + 80).length;
            })($('figure.picture canvas'))",
        );
        let cell_count = browser.get_frame(GAME).matches('.').count();
        (cell_count, pixel_count.as_u64().unwrap())
    };
    browser.advance_time(50);
    let early = count_floor_cells_and_orange_pixels();
    (0..4).for_each(|_| browser.advance_time(250));
    let later = count_floor_cells_and_orange_pixels();
    (0..12).for_each(|_| browser.advance_time(250));
    let last = count_floor_cells_and_orange_pixels();
    assert!(early.0 < later.0 && later.0 < last.0);
    assert!(
        early.1 < later.1 && last.1 < later.1,
        "{early:?} {later:?} {last:?}"
    );
}
