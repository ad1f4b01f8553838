//! The scenarios' sliders and their editor, with and without WebAssembly.

use crate::browser::{Browser, RIGHT};
use crate::{run_natively, site, start_chromium};
use engine::printed::Printed;
use rocks_tests::{build_binary, get_course_root, open_course, run_command};
use serde_json::json;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const FIGURE: &str = "[data-scenario=two-robots-leave-a-wreck]";

test_in_both_browsers!(
    every_slider_ends_on_its_binarys_last_frame,
    editor_runs_steps_through_and_copies_a_scenario,
    editor_shows_an_error_on_screen_and_marks_its_line,
);

fn select_in_figure(selector: &str) -> String {
    format!("{FIGURE} {selector}")
}

fn run_in_editor(browser: &Browser, scenario: &str) {
    browser.fill_field(&select_in_figure("textarea"), scenario);
    browser.click_element(&select_in_figure(".run"));
}

fn list_native_frames(scenario: &str) -> Vec<Printed> {
    Printed::parse_all(&run_natively("06-rock-deaths", scenario, &["--every-step"]).out)
}

#[track_caller]
fn wait_for_frame(browser: &Browser, frame: &Printed) {
    let expected = json!(frame.to_string());
    browser.wait_until(&format!("$('{FIGURE} .frame').textContent == {expected}"));
}

fn every_slider_ends_on_its_binarys_last_frame(browser: &Browser) {
    for name in open_course().lessons.iter().map(|lesson| &lesson.name) {
        browser.open_page(name);
        browser.evaluate(
            "$$('.scenario [type=range]').forEach((slider) => {
                slider.value = slider.max;
                slider.dispatchEvent(new Event('input'));
            })",
        );
        browser.wait_until("!$('.scenario:not(:has(.preview:not([hidden]), .error:not(:empty)))')");
        let figures = browser.evaluate(
            "$$('.scenario .interactive').map((it) => ({
                ...JSON.parse(it.dataset.stepper),
                error: it.querySelector('.error').textContent,
                frame: it.querySelector('.frame').textContent,
                hasSlider: it.querySelector('output').checkVisibility(),
            }))",
        );
        assert_ne!(figures, json!([]), "{name}");
        for figure in figures.as_array().unwrap() {
            assert_eq!(figure["error"], "", "{name}");
            assert_eq!(figure["hasSlider"], figure["script"] != "", "{name}");
            let module = figure["programs"][0]["module"].as_str();
            if let Some(lesson) = module.filter(|module| !module.contains('.')) {
                let output = run_natively(lesson, figure["scenario"].as_str().unwrap(), &[]);
                assert_eq!(figure["frame"], output.assert_status(0).out, "{name}");
            }
        }
        browser.list_requested_games(site::get_url());
    }
}

fn editor_runs_steps_through_and_copies_a_scenario(browser: &Browser) {
    browser.open_page("06-rock-deaths");
    browser.click_element(&select_in_figure(".edit"));
    let scenario = "keys: right wait wait\nmap:\n#########\n#r.*..@.#\n#########\n";
    run_in_editor(browser, scenario);
    let frames = list_native_frames(scenario);
    wait_for_frame(browser, &frames[3]);
    browser.click_element(&select_in_figure(".previous-step"));
    wait_for_frame(browser, &frames[2]);
    assert_eq!(
        browser.get_text(&select_in_figure("output")),
        "2 of 3, after wait"
    );
    browser.evaluate(&format!("$('{FIGURE} [type=range]').focus()"));
    browser.press_keys(RIGHT);
    wait_for_frame(browser, &frames[3]);

    browser.click_element(&select_in_figure(".copy"));
    browser.wait_until(&format!(
        "$('{FIGURE} .hint').textContent.startsWith('Copied')"
    ));
    assert_eq!(browser.read_clipboard(), scenario);
    assert_eq!(
        browser.list_requested_games(site::get_url()),
        ["06-rock-deaths"]
    );
}

fn editor_shows_an_error_on_screen_and_marks_its_line(browser: &Browser) {
    browser.open_page("06-rock-deaths");
    browser.click_element(&select_in_figure(".edit"));
    // The editor is then taller than the window.
    let long_scenario = format!("keys: jump{}", "\n".repeat(60));
    for (scenario, marked_line) in [
        ("keys: wait\nmap:\n####\n#@<#\n####\n", "4"),
        ("map:\n#.#\n", "2"),
        (&long_scenario, "1"),
    ] {
        browser.fill_field(&select_in_figure("textarea"), scenario);
        browser.evaluate(&format!(
            "($('{FIGURE} textarea').scrollIntoView(), $('{FIGURE} .run').click())"
        ));
        let expected = json!(
            run_natively("06-rock-deaths", scenario, &[])
                .assert_status(2)
                .err
                .trim()
        );
        browser.wait_until(&format!(
            "((error) => error && {expected}.endsWith(error.replace('error: ', '')))\
             ($('{FIGURE} .error').textContent)"
        ));
        assert!(browser.is_on_screen(&select_in_figure(".error")));
        assert_eq!(
            browser.get_text(&select_in_figure(".has-error")),
            marked_line
        );
    }
    browser.click_element(&select_in_figure(".reset"));
    browser.wait_until(&format!(
        "!$('{FIGURE} :is(.error:not(:empty), .has-error)')"
    ));
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn long_status_value_is_shown_whole() {
    let browser = start_chromium();
    browser.emulate_phone(390, 844);
    browser.open_page("22-missions");
    let figure = "[data-scenario=cut-off-binary-names-its-offset]";
    browser.click_element(&format!("{figure} .next-step"));
    browser.wait_until(&format!(
        "$('{figure} .frame').textContent.includes('error: ')"
    ));
    let clipped = format!(
        "$$('{figure} :is(.panel, .frame)').filter((it) => it.scrollWidth > it.clientWidth).length"
    );
    assert_eq!(browser.evaluate(&clipped), 0);
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn book_has_recorded_steps_until_the_wasm_target_is_installed() {
    site::build_book();
    let scratch = tempfile::tempdir().unwrap();
    let (rustc, output_directory) = (
        scratch.path().join("rustc"),
        scratch.path().join("the bôok"),
    );
    // A compiler whose sysroot has no targets.
    let script = format!(
        "#!/bin/sh\nexec rustc --sysroot {:?} \"$@\"\n",
        scratch.path()
    );
    fs::write(&rustc, script).unwrap();
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    // `rocks book` copies an up-to-date book into an empty directory, so this one gets a build first.
    let mut bookmaker = Command::new(build_binary("rocks-bookmaker"));
    bookmaker.args(["build", "--out"]).arg(&output_directory);
    run_command(
        bookmaker
            .current_dir(get_course_root())
            .env("ROCKS_WASM_RUSTC", "no-such-compiler"),
    )
    .assert_status(2)
    .assert_contains("ROCKS_WASM_RUSTC");
    run_command(bookmaker.env("ROCKS_WASM_RUSTC", &rustc)).assert_status(0);
    let advice = "rustup target add wasm32-unknown-unknown";
    let mut rocks = site::create_book_command();
    rocks.arg("--out").arg(&output_directory);
    run_command(rocks.env("ROCKS_WASM_RUSTC", &rustc))
        .assert_status(0)
        .assert_contains(advice);
    assert!(!output_directory.join("play").exists());

    let (url, browser) = (site::get_file_url(&output_directory), start_chromium());
    browser.open_url(&format!("{url}06-rock-deaths.html"));
    assert!(
        browser
            .get_text(".picture .games-unavailable")
            .contains(advice)
    );
    assert_eq!(
        browser.evaluate("[$('.picture img').naturalWidth > 0, $('.play, .edit')]"),
        json!([true, null])
    );
    browser.click_element(&select_in_figure(".next-step"));
    let file = "chapters/06-rock-deaths/tests/scenarios/two-robots-leave-a-wreck.txt";
    let frames = list_native_frames(&fs::read_to_string(get_course_root().join(file)).unwrap());
    wait_for_frame(&browser, &frames[1]);
    assert_eq!(browser.list_requested_games(&url), [""; 0]);

    run_command(
        site::create_book_command()
            .arg("--out")
            .arg(&output_directory),
    )
    .assert_status(0);
    assert!(output_directory.join("play/06-rock-deaths.js").exists());
}
