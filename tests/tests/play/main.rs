//! The book in a browser.
//!
//! These tests need chromedriver, geckodriver, npm and a compiler with the WebAssembly target.
#![cfg(unix)]

/// Defines a test for each browser from a function that takes a started browser.
macro_rules! test_in_both_browsers {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            use crate::browser::{Browser, BrowserKind};

            #[test]
            #[ignore = "needs chromedriver and the wasm target"]
            fn chromium() {
                super::$name(&Browser::start(BrowserKind::Chromium));
            }

            #[test]
            #[ignore = "needs geckodriver and the wasm target"]
            fn firefox() {
                super::$name(&Browser::start(BrowserKind::Firefox));
            }
        }
    )+};
}

mod accessibility;
mod browser;
mod games;
mod pages;
mod phones;
mod scenarios;
mod serving;
mod site;
mod tasks;

use browser::{Browser, BrowserKind};
use rocks_tests::{CommandOutput, create_lesson_command, run_command};

/// The selector of a page's first picture.
const GAME: &str = "figure:nth-child(1 of .picture)";

fn start_chromium() -> Browser {
    Browser::start(BrowserKind::Chromium)
}

/// Runs the binary of the lesson `name` on the text of a scenario.
fn run_natively(name: &str, scenario: &str, flags: &[&str]) -> CommandOutput {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("the scenario"), scenario).unwrap();
    run_command(
        create_lesson_command(name)
            .args(["--scenario", "the scenario"])
            .args(flags)
            .current_dir(&directory),
    )
}

impl Browser {
    fn open_page(&self, name: &str) {
        self.open_url(&format!("{}{name}.html", site::get_url()));
    }

    /// After this, time passes in the page only through `advance_time`.
    fn freeze_time(&self) {
        self.evaluate(
            "(window.now = 0,
              window.requestAnimationFrame = (callback) => (window.frameCallback = callback, 1),
              window.cancelAnimationFrame = () => window.frameCallback = undefined, 0)",
        );
    }

    fn advance_time(&self, milliseconds: u32) {
        self.evaluate(&format!(
            "(window.frameCallback?.(window.now), window.frameCallback?.(window.now += {milliseconds}))"
        ));
    }

    /// Clicks a `button` that starts the game of `figure`, and waits until the game has the focus.
    #[track_caller]
    fn start_game_with(&self, figure: &str, button: &str) {
        self.click_element(&format!("{figure} {button}"));
        self.wait_until(&format!(
            "$('{figure} [data-state=running]:focus') || $('{figure} .error').textContent"
        ));
        assert_eq!(self.get_text(&format!("{figure} .error")), "");
    }

    /// Starts the game of `figure` with its Play button, and shows its frame as text.
    #[track_caller]
    fn start_game(&self, figure: &str) {
        self.evaluate(&format!("$('{figure} details').open = true"));
        self.start_game_with(figure, ".play");
    }

    fn get_frame(&self, figure: &str) -> String {
        self.get_text(&format!("{figure} .frame"))
    }

    /// `briefing`, `playing`, `paused` or `over`.
    fn get_phase(&self, figure: &str) -> String {
        let phase = self.evaluate(&format!("$('{figure} .view').dataset.phase"));
        phase.as_str().unwrap().to_string()
    }
}
