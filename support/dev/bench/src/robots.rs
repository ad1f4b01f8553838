//! The cost of a turn of the robots game, on maps up to the largest.

use crate::cost::measure_command_median;
use crate::table::{Table, format_duration, format_megabytes};
use anyhow::Result;
use rocks_tests::create_lesson_command;

const TURN_COUNT: u32 = 4;

pub fn run_benchmark() -> Result<Table> {
    let mut table = Table::new("Lesson | Map | A turn | A cell | Peak");
    let directory = tempfile::tempdir()?;
    let file = directory.path().join("map.txt");
    for name in ["05-flag", "07-levels"] {
        for side in [200, 632, 2000] {
            std::fs::write(&file, generate_map(side))?;
            let measure_turns = |turn_count: u32| {
                let keys = "wait ".repeat(turn_count as usize);
                measure_command_median(
                    3,
                    create_lesson_command(name)
                        .args(["--keys", &keys, "--map"])
                        .arg(&file),
                )
            };
            let (startup, played) = (measure_turns(0)?, measure_turns(TURN_COUNT)?);
            let turn = played.cpu.saturating_sub(startup.cpu) / TURN_COUNT;
            let (cell, peak) = (
                turn / (side * side) as u32,
                format_megabytes(played.peak_bytes),
            );
            let (turn, cell) = (format_duration(turn), format_duration(cell));
            table.add_row(format!(
                "{name} | {side} × {side} | {turn} | {cell} | {peak}"
            ));
        }
    }
    Ok(table)
}

/// One cell in twenty is a robot and one in fifty a rock. The player is walled in, and so survives.
pub fn generate_map(side: usize) -> String {
    let glyph = |x: usize, y: usize| match (
        x.abs_diff(side / 2) + y.abs_diff(side / 2),
        (x * 31 + y * y * 17) % 100,
    ) {
        (0, _) => '@',
        (1, _) => '#',
        (_, 0..5) => 'r',
        (_, 5..7) => '*',
        _ => '.',
    };
    (0..side)
        .flat_map(|y| (0..side).map(move |x| glyph(x, y)).chain(['\n']))
        .collect()
}
