//! Runs a lesson as WebAssembly, in a host such as a page of the book.
//!
//! A page cannot block in a loop, so `main` only creates the game, and the host then calls the
//! exported functions. It calls `main` again to restart. Text passes in both directions under a
//! topic name, and `book/src/engine.md` lists the topics.

use engine_core::config::LessonConfig;
use engine_core::hud::Phase;
use engine_core::live::LiveSession;
use engine_core::paint::{MIN_PICTURE_WIDTH, Painter};
use engine_core::scenario::{Scenario, parse_seed};
use engine_core::script::{self, Input};
use engine_core::session::{GameFactory, Session};
use engine_core::sound::SAMPLE_RATE;
use engine_core::{Arguments, Error, launch};
use std::cell::RefCell;
use std::fmt::Display;

/// The functions that the host provides. Each pointer comes with the length of its data.
mod host {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// Returns the length of the topic's text, and copies it to `buffer` if it fits.
        #[link_name = "ask"]
        pub fn read_topic(
            topic: *const u8,
            topic_length: usize,
            buffer: *mut u8,
            capacity: usize,
        ) -> usize;
        #[link_name = "tell"]
        pub fn write_topic(topic: *const u8, topic_length: usize, text: *const u8, length: usize);
        #[link_name = "show"]
        pub fn show_pixels(rgba: *const u32, width: i32, height: i32);
        #[link_name = "sound"]
        pub fn play_samples(samples: *const f32, count: usize, rate: u32);
    }
}

struct WebGame {
    live: LiveSession,
    /// Created by `rocks_fit`, so that a host which only prints frames parses no sprites.
    screen: Option<Screen>,
}

struct Screen {
    painter: Painter,
    size: (i32, i32),
    is_text_hidden: bool,
    rgba: Vec<u32>,
}

thread_local! {
    static GAME: RefCell<Option<WebGame>> = const { RefCell::new(None) };
}

/// Starts the topic `scenario`. Its keys are not played, but published as the topic `script`.
pub fn launch_game(lesson: &LessonConfig, create_game: GameFactory) {
    std::panic::set_hook(Box::new(|panic| {
        write_topic("error", &format!("the game {panic}"))
    }));
    GAME.set(None);
    match start_session(lesson, create_game) {
        Ok(live) => GAME.set(Some(WebGame { live, screen: None })),
        Err(error) => write_topic("error", &error.to_string()),
    }
}

fn start_session(lesson: &LessonConfig, create_game: GameFactory) -> Result<LiveSession, Error> {
    let scenario = Scenario::parse(&read_topic("scenario"))?;
    let seed = Some(read_topic("seed")).filter(|seed| !seed.is_empty());
    let arguments = Arguments {
        scenario: Some("the scenario".into()),
        seed: seed.as_deref().map(parse_seed).transpose()?,
        ..Arguments::default()
    };
    let start = launch::build_start(lesson, &arguments, &scenario)?;
    write_topic("script", &script::write(&scenario.keys));
    write_topic("real-time", &lesson.is_real_time.to_string());
    write_topic("sound", &lesson.has_sound.to_string());
    let live = LiveSession::new(lesson, Session::new(start, create_game, None)?);
    publish_hud(&live);
    Ok(live)
}

/// Plays the topic `keys` as a script, exactly as `--keys` does.
#[unsafe(no_mangle)]
extern "C" fn rocks_play(is_audible: bool) {
    apply_keys(is_audible, LiveSession::apply_scripted);
}

/// Handles the topic `keys` as live input, which a briefing or a pause can intercept.
#[unsafe(no_mangle)]
extern "C" fn rocks_input(is_audible: bool) {
    apply_keys(is_audible, |live, input| live.handle_input(input).map(drop));
}

/// Opens the briefing, if the game has a goal or a clock.
#[unsafe(no_mangle)]
extern "C" fn rocks_brief() {
    with_game(|game| {
        game.live.brief_new_goal();
        publish_hud(&game.live);
        Ok(())
    });
}

/// Chooses the picture's size, with at most `width` x `height` pixels for the map.
#[unsafe(no_mangle)]
extern "C" fn rocks_fit(width: i32, height: i32, is_text_hidden: bool) {
    with_game(|WebGame { live, screen }| {
        let painter = Painter::new(live.lesson().art);
        let hud = (!is_text_hidden).then(|| live.build_hud());
        let min_width = if is_text_hidden { 1 } else { MIN_PICTURE_WIDTH };
        *screen = Some(Screen {
            size: painter.choose_size(live.frame(), hud.as_ref(), min_width, (width, height)),
            painter,
            is_text_hidden,
            rgba: Vec::new(),
        });
        Ok(())
    });
}

/// Paints the current frame, and passes its pixels to the host.
#[unsafe(no_mangle)]
extern "C" fn rocks_paint() {
    with_screen(|live, screen| {
        let hud = (!screen.is_text_hidden).then(|| live.build_hud());
        let canvas = screen
            .painter
            .paint_frame(live.frame(), hud.as_ref(), screen.size);
        let to_rgba = |pixel: &u32| (pixel << 8 | 0xff).to_be();
        screen.rgba.clear();
        screen.rgba.extend(canvas.pixels().iter().map(to_rgba));
        // SAFETY: the host reads `width * height` pixels, and only during the call.
        unsafe { host::show_pixels(screen.rgba.as_ptr(), canvas.width(), canvas.height()) };
    });
}

/// Publishes the printed form of the current frame as the topic `frame`.
#[unsafe(no_mangle)]
extern "C" fn rocks_print() {
    with_game(|game| {
        write_topic("frame", &game.live.frame().to_string());
        Ok(())
    });
}

/// Publishes the script word for a click on the pixel (`x`, `y`) as the topic `click`. The topic
/// is empty for a pixel outside the map.
#[unsafe(no_mangle)]
extern "C" fn rocks_point(x: i32, y: i32) {
    with_screen(|live, screen| {
        let click = screen.painter.convert_click(live.frame(), (x, y));
        write_topic("click", &script::write(click.as_slice()));
    });
}

fn apply_keys(is_audible: bool, apply_input: fn(&mut LiveSession, Input) -> Result<(), Error>) {
    with_game(|game| {
        for input in script::parse(&read_topic("keys"))? {
            apply_input(&mut game.live, input)?;
            for sound in game.live.take_sounds().iter().filter(|_| is_audible) {
                let samples = sound.samples();
                // SAFETY: the host reads `samples.len()` samples, and only during the call.
                unsafe { host::play_samples(samples.as_ptr(), samples.len(), SAMPLE_RATE) };
            }
        }
        publish_hud(&game.live);
        Ok(())
    });
}

fn publish_hud(live: &LiveSession) {
    let hud = live.build_hud();
    let phase = match hud.phase {
        Phase::Briefing => "briefing",
        Phase::Playing => "playing",
        Phase::Paused => "paused",
        Phase::Over => "over",
    };
    write_topic("phase", phase);
    write_topic("goal", &hud.goal);
    write_topic("headline", &hud.headline);
    write_topic("message", &hud.message);
    write_topic("prompt", hud.prompt);
    write_topic("status", &format_table(&hud.status));
    write_topic("controls", &format_table(&hud.controls));
    write_topic("seed", &hud.seed.map_or_default(|seed| seed.to_string()));
    write_topic("raw-keys", &live.session().uses_raw_keys().to_string());
}

/// One line for each of `rows`, with a tab between its two cells.
fn format_table(rows: &[(impl Display, impl Display)]) -> String {
    let lines: Vec<_> = rows
        .iter()
        .map(|(name, value)| format!("{name}\t{value}"))
        .collect();
    lines.join("\n")
}

/// Runs `action` on the game, and publishes a failure as the topic `error`.
fn with_game(action: impl FnOnce(&mut WebGame) -> Result<(), Error>) {
    let result = GAME.with_borrow_mut(|game| match game {
        Some(game) => action(game),
        None => Err(Error::new("no game is running")),
    });
    if let Err(error) = result {
        write_topic("error", &error.to_string());
    }
}

fn with_screen(action: impl FnOnce(&LiveSession, &mut Screen)) {
    with_game(|WebGame { live, screen }| {
        action(
            live,
            screen
                .as_mut()
                .ok_or_else(|| Error::new("call `rocks_fit` first"))?,
        );
        Ok(())
    });
}

fn read_topic(topic: &str) -> String {
    let fill_buffer = |buffer: &mut [u8]| {
        // SAFETY: the host writes at most `buffer.len()` bytes.
        unsafe {
            host::read_topic(
                topic.as_ptr(),
                topic.len(),
                buffer.as_mut_ptr(),
                buffer.len(),
            )
        }
    };
    let mut buffer = vec![0; fill_buffer(&mut [])];
    fill_buffer(&mut buffer);
    String::from_utf8_lossy(&buffer).into_owned()
}

fn write_topic(topic: &str, text: &str) {
    // SAFETY: the host reads both strings, and only during the call.
    unsafe { host::write_topic(topic.as_ptr(), topic.len(), text.as_ptr(), text.len()) }
}
