//! Key-to-screen latency in a real window under Xvfb, and the CPU use of an idle window.

use crate::cost::{compute_median, wait_for_child};
use crate::table::{Table, format_duration};
use anyhow::{Context, Result, ensure};
use rocks_tests::{Display, create_lesson_command};
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;

const KEY_COUNT: u64 = 60;
const IDLE_DURATION: Duration = Duration::from_secs(10);
/// X's key codes for the left and the right arrow.
const ARROW_KEY_CODES: [u8; 2] = [113, 114];
/// A row of pixels through the player, who starts in the middle of the room.
const PIXEL_ROW: (i16, i16, u16) = (540, 210, 140);

pub fn run_benchmark() -> Result<Table> {
    let display = Display::start();
    let mut table = Table::new("Lesson 7 in a window | Measured");
    let times = measure_latencies(&display)?;
    let worst = format_duration(times.iter().max().copied().context("no key was timed")?);
    table.add_row(format!(
        "Key to screen, median | {}",
        format_duration(compute_median(times))
    ));
    table.add_row(format!("Key to screen, worst of {KEY_COUNT} | {worst}"));

    let start = Instant::now();
    let (game, _) = display.launch_game(create_lesson_command("07-levels").args(["--seed", "1"]));
    sleep(IDLE_DURATION);
    display.run_xdotool(&["key", "Escape"]);
    let share = 100.0
        * wait_for_child(game, start)?
            .1
            .cpu
            .div_duration_f64(IDLE_DURATION);
    table.add_row(format!("Share of a core when idle | {share:.1}%"));
    Ok(table)
}

/// Plays lesson 7 on a map whose robots are behind a wall, so that the game never ends.
fn measure_latencies(display: &Display) -> Result<Vec<Duration>> {
    let map = tempfile::NamedTempFile::new()?;
    let mut rows = vec![format!("#{:.<58}#", ""); 21];
    (rows[0], rows[1]) = ("r#".repeat(30), "#".repeat(60));
    rows[10].replace_range(30..31, "@");
    std::fs::write(&map, rows.join("\n"))?;
    let (mut game, window) = display.launch_game(
        create_lesson_command("07-levels")
            .arg("--map")
            .arg(map.path()),
    );

    let (connection, window) = (x11rb::connect(Some(display.name()))?.0, window.parse()?);
    let read_pixels = || -> Result<Vec<u8>> {
        let request = connection.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            PIXEL_ROW.0,
            PIXEL_ROW.1,
            PIXEL_ROW.2,
            1,
            !0,
        )?;
        Ok(request.reply()?.data)
    };
    let mut times = Vec::new();
    for key_index in 0..KEY_COUNT {
        sleep(Duration::from_micros(100_000 + 333 * key_index));
        let (before, start) = (read_pixels()?, Instant::now());
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            connection.xtest_fake_input(
                event,
                ARROW_KEY_CODES[key_index as usize % 2],
                0,
                0,
                0,
                0,
                0,
            )?;
        }
        connection.flush()?;
        while read_pixels()? == before {
            ensure!(
                start.elapsed().as_secs() < 5,
                "the screen did not change within 5 s of a key press"
            );
            sleep(Duration::from_micros(200));
        }
        times.push(start.elapsed());
    }
    display.run_xdotool(&["key", "Escape"]);
    game.wait()?;
    Ok(times)
}
