//! The frame rate of the real-time games in a real window under Xvfb.

use crate::cost::wait_for_child;
use crate::table::{Table, format_duration};
use anyhow::{Context, Result};
use rocks_tests::{Display, create_lesson_command};
use std::time::Instant;

/// Each lesson with its flags, and whether it has to be steered for anything to move.
const GAMES: [(&str, &str, bool); 9] = [
    ("16-battle", "--seed 1 --mute", false),
    ("17-light", "--seed 1 --mute", false),
    ("20-cube-maze", "--size 13", true),
    ("20-cube-maze", "--size 41", true),
    ("20-cube-maze", "--size 151", true),
    ("20-cube-maze", "--size 499", true),
    ("21-cube-chase", "--seed 1", true),
    ("23-waypoints", "--mission convoy", false),
    ("24-a-star", "--mission night-raid", false),
];
const WALK: [&str; 8] = ["Left", "Left", "Up", "Up", "Right", "Right", "Down", "Down"];

pub fn run_benchmark() -> Result<Table> {
    let display = Display::start();
    let mut table = Table::new("Lesson | Frames a second | CPU for a frame");
    for (name, flags, is_steered) in GAMES {
        let (game, window) =
            display.launch_game(create_lesson_command(name).args(flags.split(' ')));
        // minifb sends all of a frame's pixels to the X server, so the bytes written count frames.
        let frame_bytes = display.capture_window(&window).len() as f64 / 3.0 * 4.0;
        let count_frames = || -> Result<f64> {
            let counts = fs_err::read_to_string(format!("/proc/{}/io", game.id()))?;
            let written = counts.lines().find_map(|line| line.strip_prefix("wchar: "));
            let written: f64 = written
                .context("/proc/PID/io has no wchar field")?
                .parse()?;
            Ok(written / frame_bytes)
        };
        // The clock runs only after the briefing.
        display.run_xdotool(&["key", "Return"]);
        let (before, start) = (count_frames()?, Instant::now());
        let steps = match is_steered {
            true => [&["key", "--delay", "120"], &WALK.repeat(5)[..]].concat(),
            false => vec!["sleep", "5"],
        };
        display.run_xdotool(&steps);
        let after = count_frames()?;
        let rate = (after - before) / start.elapsed().as_secs_f64();
        display.run_xdotool(&["key", "Escape"]);
        let frame_cpu = format_duration(wait_for_child(game, start)?.1.cpu.div_f64(after));
        table.add_row(format!("{name} `{flags}` | {rate:.0} | {frame_cpu}"));
    }
    Ok(table)
}
