//! `rocks book` as a server, and the games that it builds on request.

use crate::browser::{Browser, RIGHT, UP};
use crate::site::{self, BookServer};
use crate::{GAME, start_chromium};
use rocks_tests::{TestCourse, build_binary, get_course_root, run_command};
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;

test_in_both_browsers!(book_plays_and_searches_from_rocks_book_a_base_path_and_a_disk);

fn book_plays_and_searches_from_rocks_book_a_base_path_and_a_disk(browser: &Browser) {
    let file_url = site::get_file_url(&site::build_book());
    let server = BookServer::start(&mut site::create_book_command());
    for url in [&server.url, site::get_url(), &file_url] {
        browser.open_url(&format!("{url}02-player.html"));
        browser.start_game(GAME);
        let first_frame = browser.get_frame(GAME);
        browser.press_keys(UP);
        assert_ne!(browser.get_frame(GAME), first_frame, "{url}");
        assert_eq!(browser.list_requested_games(url), ["02-player"]);

        browser.open_url(&format!("{url}contributing/chapters.html"));
        browser.click_element(".scenario .next-step");
        browser.wait_until("$('.scenario .frame').textContent.includes('state: ')");
        browser.click_element("#mdbook-search-toggle");
        browser.press_keys("signum");
        browser.wait_until("$('#mdbook-searchresults a[href*=\"04-robots\"]')");
        assert_eq!(browser.list_requested_games(url), ["06-rock-deaths"]);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn rocks_book_serves_no_file_outside_the_book() {
    site::build_book();
    let server = BookServer::start(&mut site::create_book_command());
    let request_path = |path: &str| {
        let address = server.url.split('/').nth(2).unwrap();
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    assert!(request_path("/?search=rock").contains("How a lesson goes"));
    for path in [
        "/missing.html",
        "/../book.toml",
        "/%2e%2e/book.toml",
        "/play/--help.js",
        "/play/01-map.../../../x.js",
    ] {
        assert!(request_path(path).starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(request_path("/play/99-missing.js").contains("`99-missing` was not built"));
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn book_opens_without_games_and_shows_that_a_game_is_loading() {
    site::build_book();
    let (course, scratch) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    // In place of `cargo run`, this starts the checkout's bookmaker. It blocks `game` until the
    // file `exit-code` exists, and fails unless that holds 0.
    let (cargo, exit_code) = (
        scratch.path().join("cargo"),
        scratch.path().join("exit-code"),
    );
    let script = format!(
        r#"#!/bin/sh
           [ "$1" = run ] || exec cargo "$@"
           while [ "$1" != -- ]; do shift; done
           shift
           if [ "$1" = game ]; then
               while [ -d {scratch:?} ] && [ ! -s {exit_code:?} ]; do sleep 0.05; done
               [ "$(cat {exit_code:?})" = 0 ] || exit 1
           fi
           exec {bookmaker:?} "$@""#,
        scratch = scratch.path(),
        bookmaker = build_binary("rocks-bookmaker"),
    );
    fs::write(&cargo, script).unwrap();
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let create_command = || {
        let mut command = course.create_command(&["book"]);
        command.env("CARGO", &cargo);
        command.env("CARGO_TARGET_DIR", get_course_root().join("target"));
        command
    };
    let (server, browser) = (BookServer::start(&mut create_command()), start_chromium());
    let games_directory = course.root.join("book/book/play");
    assert_eq!(games_directory.read_dir().unwrap().count(), 0);

    let page_url = format!("{}05-flag.html", server.url);
    browser.open_url(&page_url);
    browser.click_element(&format!("{GAME} .play"));
    assert_eq!(browser.get_text(&format!("{GAME} .play")), "Loading…");
    let loading = browser.get_text(&format!("{GAME} .loading"));
    assert!(loading.contains("compiled on first use"), "{loading}");
    browser.press_keys(&[RIGHT, "s"].concat());
    assert_eq!(
        browser.evaluate("$('.screen:focus') && location.href"),
        page_url
    );
    browser.click_element(".scenario .next-step");
    browser.wait_until("$('.scenario .loading').textContent");
    assert_eq!(browser.evaluate("(await fetch('setup.html')).status"), 200);

    fs::write(&exit_code, "1").unwrap();
    browser.wait_until("$('.picture .error').textContent.includes('see its terminal')");
    fs::write(&exit_code, "0").unwrap();
    browser.start_game(GAME);
    assert!(browser.get_frame(GAME).contains("state: playing"));
    assert_eq!(browser.get_text(&format!("{GAME} .loading")), "");

    let output_directory = scratch.path().join("site");
    run_command(create_command().arg("--out").arg(&output_directory)).assert_status(0);
    assert!(output_directory.join("play/25-fast-paths.js").exists());
}
