//! The cost of a dungeon step, by the number of monsters and the size of the map.

use crate::cost::measure_command_median;
use crate::table::{Table, format_duration};
use anyhow::Result;
use rocks_tests::create_lesson_command;
use std::time::Duration;

/// A pose every 525 ms, and a step every 1,250 ms.
const TIMERS_PER_SECOND: f64 = 1.0 / 0.525 + 1.0 / 1.25;
/// Monsters times simulated seconds. It is constant, so that each run fires as many timers.
const MONSTER_SECONDS: usize = 200_000;
const IDLE_STEPS: usize = 500_000;

pub fn run_benchmark() -> Result<Table> {
    let mut table = Table::new("Monsters | Map | A timer that fires | A step in which none does");
    let directory = tempfile::tempdir()?;
    let file = directory.path().join("scenario.txt");
    for (monster_count, side) in [(1_000, 300), (10_000, 300), (1_000, 1000), (10_000, 1000)] {
        let map = generate_map(monster_count, side);
        let measure_cpu = |word: &str, count: usize| -> Result<Duration> {
            let keys = format!("{word} ").repeat(count);
            std::fs::write(&file, format!("keys: {keys} 0ms\nmap:\n{map}"))?;
            Ok(measure_command_median(
                3,
                create_lesson_command("16-battle")
                    .arg("--scenario")
                    .arg(&file),
            )?
            .cpu)
        };
        let startup = measure_cpu("", 0)?;
        let busy =
            measure_cpu("20ms", 50 * MONSTER_SECONDS / monster_count)?.saturating_sub(startup);
        let timer = busy.div_f64(MONSTER_SECONDS as f64 * TIMERS_PER_SECOND);
        let idle = measure_cpu("0ms", IDLE_STEPS)?.saturating_sub(startup) / IDLE_STEPS as u32;
        let (timer, idle) = (format_duration(timer), format_duration(idle));
        table.add_row(format!(
            "{monster_count} | {side} × {side} | {timer} | {idle}"
        ));
    }
    Ok(table)
}

/// Monsters spread evenly over open floor. The player is walled in, and so survives.
fn generate_map(monster_count: usize, side: usize) -> String {
    let mut cells = vec![b'.'; side * side];
    let stride = (cells.len() - 2 * side) / monster_count;
    for index in 0..monster_count {
        cells[2 * side + index * stride] = b'm';
    }
    (cells[0], cells[1], cells[side]) = (b'@', b'#', b'#');
    String::from_utf8_lossy(&cells.chunks(side).collect::<Vec<_>>().join(&b'\n')).into_owned()
}
