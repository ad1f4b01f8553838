//! The front page, search, element ids and the printable book.

use crate::browser::Browser;
use crate::{site, start_chromium};
use rocks_tests::open_course;
use serde_json::json;

test_in_both_browsers!(
    front_page_plays_each_game_and_leads_to_lesson_1,
    search_finds_compiler_errors_and_identifiers_in_listings,
);

fn front_page_plays_each_game_and_leads_to_lesson_1(browser: &Browser) {
    browser.open_page("index");
    let lessons = open_course().lessons;
    let pages = Vec::from_iter(lessons.iter().map(|it| format!("{}.html", it.name)));
    let links = browser.evaluate("$$('.part a').map((it) => it.getAttribute('href'))");
    assert_eq!(links, json!(pages));
    let first_links = "$$('main p a').slice(0, 2).map((it) => it.getAttribute('href'))";
    assert_eq!(
        browser.evaluate(first_links),
        json!(["setup.html", pages[0]])
    );
    let steps = browser.get_text("main ol");
    assert!(steps.contains("play 1") && steps.contains("start build-room"));

    let mut games = Vec::from_iter(lessons.iter().map(|lesson| &lesson.game));
    games.dedup();
    for number in 1..=games.len() {
        browser.start_game(&format!(".part:nth-child({number})"));
    }
    let requested = browser.list_requested_games(site::get_url());
    assert_eq!(requested.len(), games.len());
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn theme_follows_the_system_color_scheme() {
    let browser = start_chromium();
    browser.open_page("index");
    let red = "getComputedStyle(document.documentElement).backgroundColor.match(/\\d+/)[0]";
    for (color_scheme, comparison) in [("dark", "< 64"), ("light", "> 192")] {
        browser.emulate_media("screen", color_scheme);
        browser.wait_until(&format!("{red} {comparison}"));
    }
}

fn search_finds_compiler_errors_and_identifiers_in_listings(browser: &Browser) {
    browser.open_page("setup");
    browser.click_element("#mdbook-search-toggle");
    // A compiler error, a name inside an expression, and a name that only a full source has.
    for (query, page) in [
        ("E0502", "05-flag.html"),
        ("POINTS_PER_ROBOT", "07-levels.html"),
        ("FIRST_LEVEL", "07-levels.html"),
    ] {
        browser.fill_field("#mdbook-searchbar", query);
        browser.wait_until(&format!(
            "$('#mdbook-searchresults a[href*=\"{page}?highlight={query}\"]')"
        ));
    }
    browser.click_element("#mdbook-searchresults a[href$='#source']");
    browser.wait_until("$('.source > details[open] mark')");
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn printable_book_has_every_chapter_and_fits_the_paper() {
    let browser = start_chromium();
    // The printable width of A4 paper, in CSS pixels.
    browser.resize_window(700, 1000);
    browser.emulate_media("screen", "dark");
    browser.open_page("print");
    browser.emulate_media("print", "dark");
    let count_visible = |selector: &str, condition: &str| {
        browser.evaluate(&format!(
            "$$('{selector}').filter((it) => it.checkVisibility() && ({condition})).length"
        ))
    };
    assert_eq!(
        count_visible("dl.lesson", "true"),
        open_course().lessons.len()
    );
    let controls = "main :is(input, textarea, button, .source)";
    assert_eq!(count_visible(controls, "true"), 0);
    let picture_count = browser.evaluate("$$('.picture img').length");
    assert_eq!(count_visible(".picture img", "true"), picture_count);
    assert_eq!(count_visible("main img", "it.alt.length < 20"), 0);

    let is_wrapped = "it.clientHeight > (it.textContent.split('\\n').length + 0.5) * \
                      parseFloat(getComputedStyle(it).lineHeight)";
    assert_eq!(count_visible(".map", is_wrapped), 0);
    let is_cut = "it.getBoundingClientRect().left + it.scrollWidth > \
                  $('main').getBoundingClientRect().right + 1";
    assert_eq!(count_visible("main :is(pre, table, svg)", is_cut), 0);
    let is_not_black_on_white = "getComputedStyle(it).color != 'rgb(0, 0, 0)' || \
                                 getComputedStyle(it).backgroundColor != 'rgba(0, 0, 0, 0)'";
    assert_eq!(count_visible("main code.hljs", is_not_black_on_white), 0);
    assert_eq!(browser.list_requested_games(site::get_url()), [""; 0]);
}
