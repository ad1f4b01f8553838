//! Use by keyboard alone, and the checks of axe-core.

use crate::browser::{Browser, ENTER, ESCAPE, LEFT, RIGHT, TAB};
use crate::{GAME, site, start_chromium};
use rocks_tests::run_command;
use serde_json::json;
use std::path::Path;
use std::process::Command;

/// More presses than there are controls before any that a test looks for.
const MAX_TAB_COUNT: usize = 150;

test_in_both_browsers!(
    keyboard_reaches_the_contents_a_game_and_a_copy_button,
    arrow_keys_do_not_turn_the_page_from_a_figure_or_a_scroll_box,
);

#[track_caller]
pub fn press_tab_until_focused(browser: &Browser, selector: &str) {
    let is_focused = (0..MAX_TAB_COUNT).any(|_| {
        browser.press_keys(TAB);
        browser.evaluate(&format!("document.activeElement.matches({selector:?})")) == true
    });
    assert!(is_focused, "Tab does not reach {selector}");
}

fn keyboard_reaches_the_contents_a_game_and_a_copy_button(browser: &Browser) {
    browser.resize_window(900, 900);
    browser.open_page("02-player");
    press_tab_until_focused(browser, ".sidebar-toggle[aria-expanded=false]");
    browser.press_keys(ENTER);
    browser.wait_until("$('.sidebar-toggle[aria-expanded=true]') && $('.sidebar .active:focus')");

    browser.open_page("09-rooms");
    press_tab_until_focused(browser, ".skip-link");
    browser.press_keys(ENTER);
    press_tab_until_focused(browser, ".play");
    browser.press_keys(ENTER);
    browser.wait_until("$('[data-state=running]:focus')");
    // This game uses Tab itself.
    browser.press_keys(ESCAPE);
    press_tab_until_focused(browser, ".listing .clip-button");
    browser.wait_until("getComputedStyle(document.activeElement.parentNode).opacity == 1");
    browser.press_keys(ENTER);
    browser.wait_until("$('.clip-button:focus')?.textContent == 'Copied!'");
}

fn arrow_keys_do_not_turn_the_page_from_a_figure_or_a_scroll_box(browser: &Browser) {
    browser.resize_window(520, 900);
    browser.open_page("06-rock-deaths");
    browser.evaluate(
        "(window.pageTurnCount = 0, document.addEventListener('keydown', () => pageTurnCount++))",
    );
    browser.click_element(".scenario .edit");
    browser.wait_until("$('.preview:not([hidden])')");
    for selector in [
        ".scenario .line-numbers",
        ".scenario .run",
        ".scenario canvas",
        ".scenario figcaption",
        ".listing code[tabindex]",
    ] {
        browser.click_element(selector);
        browser.press_keys(&[LEFT, RIGHT, RIGHT].concat());
        assert_eq!(browser.evaluate("window.pageTurnCount"), 0, "{selector}");
    }
    browser.wait_until("$('.listing code[tabindex]').scrollLeft > 0");
}

/// Installs axe-core from the npm registry, and returns its script.
fn install_axe() -> String {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("axe");
    let mut npm = Command::new("npm");
    npm.args(["install", "--no-audit", "--prefer-offline", "axe-core@4"]);
    run_command(npm.arg("--prefix").arg(&directory)).assert_status(0);
    std::fs::read_to_string(directory.join("node_modules/axe-core/axe.min.js")).unwrap()
}

#[test]
#[ignore = "needs chromedriver, npm and the wasm target"]
fn every_page_has_unique_ids_and_passes_axe_in_both_themes() {
    let browser = start_chromium();
    let script = json!({ "source": install_axe() });
    browser.call_devtools("Page.addScriptToEvaluateOnNewDocument", script);
    let mut violations = Vec::new();
    for page in site::list_pages() {
        browser.open_page(&page);
        let duplicate_ids = "$$('[id]').map((it) => it.id).filter((id, index, ids) => \
                             ids.indexOf(id) < index)";
        assert_eq!(browser.evaluate(duplicate_ids), json!([]), "{page}");
        if page == "16-battle" {
            browser.click_element(".scenario .edit");
            browser.wait_until("$('.preview:not([hidden])')");
            browser.freeze_time();
            browser.start_game(GAME);
        }
        // Only colours differ between the themes.
        for (color_scheme, theme, options) in [
            ("light", "light", "{}"),
            (
                "dark",
                "navy",
                "{ runOnly: ['color-contrast', 'link-in-text-block'] }",
            ),
        ] {
            browser.emulate_media("screen", color_scheme);
            browser.wait_until(&format!(
                "$('html.{theme}') && document.getAnimations().length == 0"
            ));
            let found = browser.evaluate(&format!(
                "(await axe.run({{ ...{options}, resultTypes: ['violations'] }})).violations.map(({{ id, nodes }}) =>
                    `{page} ({theme}): ${{id}} in ${{nodes.length}}, such as ${{nodes[0].html.slice(0, 120)}} ${{nodes[0].any[0]?.message ?? ''}}`)"
            ));
            violations.extend(serde_json::from_value::<Vec<String>>(found).unwrap());
        }
    }
    assert!(violations.is_empty(), "{}", violations.join("\n"));
}
