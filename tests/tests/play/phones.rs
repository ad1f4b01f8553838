//! The book on a small touch screen.

use crate::browser::Browser;
use crate::{GAME, site, start_chromium};

/// mdbook gives `.content` a scroll bar of its own.
const COUNT_OVERFLOWS: &str =
    "$$('html, .content, main').filter((it) => it.scrollWidth > 360).length";

fn tap_key(browser: &Browser, token: &str) {
    browser.drag_pointer(&format!("{GAME} [data-key={token}]"), &[(0, 0)], "touch");
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn every_page_fits_a_phone_and_the_keypad_plays() {
    let browser = start_chromium();
    browser.emulate_phone(360, 740);
    for page in site::list_pages() {
        browser.open_page(&page);
        assert_eq!(browser.evaluate(COUNT_OVERFLOWS), 0, "{page}");
    }
    browser.open_page("07-levels");
    browser.start_game(GAME);
    for token in ["left", "t", "wait"] {
        browser.start_game_with(GAME, ".restart");
        tap_key(&browser, "enter");
        let first_frame = browser.get_frame(GAME);
        tap_key(&browser, token);
        assert_ne!(browser.get_frame(GAME), first_frame, "{token}");
    }
    assert_eq!(browser.evaluate(COUNT_OVERFLOWS), 0);
    assert_eq!(browser.list_requested_games(site::get_url()), ["07-levels"]);
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn game_survives_a_resize_while_it_is_hidden() {
    let browser = start_chromium();
    browser.open_page("07-levels");
    browser.start_game(GAME);
    browser.emulate_media("print", "light");
    browser.evaluate("dispatchEvent(new Event('resize'))");
    assert_eq!(browser.get_text(&format!("{GAME} .error")), "");
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn keypad_restarts_a_lost_dungeon() {
    let browser = start_chromium();
    browser.emulate_phone(390, 844);
    browser.open_page("14-corpses");
    browser.freeze_time();
    browser.start_game(GAME);
    tap_key(&browser, "down");
    browser.evaluate("Array.from({ length: 240 }, () => frameCallback(now += 250)).length");
    assert_eq!(browser.get_phase(GAME), "over");
    assert_eq!(
        browser.get_text(&format!("{GAME} .banner strong")),
        "You died"
    );
    tap_key(&browser, "enter");
    assert!(browser.get_frame(GAME).contains("state: playing"));
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn game_status_and_keypad_are_on_screen_in_both_orientations() {
    let browser = start_chromium();
    for (width, height) in [(390, 844), (844, 390)] {
        browser.emulate_phone(width, height);
        for page in ["07-levels", "17-light", "21-cube-chase", "24-a-star"] {
            browser.open_page(page);
            browser.freeze_time();
            // Scrolling up makes mdbook show its menu bar.
            browser.evaluate("scrollTo(0, 3000)");
            browser.start_game_with(GAME, ".play");
            for part in [".screen", ".values", ".keypad"] {
                let is_on_screen = browser.is_on_screen(&format!("{GAME} {part}"));
                assert!(is_on_screen, "{part} of {page} at {width} by {height}");
            }
            assert_ne!(browser.get_text(&format!("{GAME} .values")), "");
            let font_size = browser.evaluate("parseFloat(getComputedStyle($('.values')).fontSize)");
            assert!(font_size.as_f64() >= Some(14.0), "{font_size}");
        }
    }
}
