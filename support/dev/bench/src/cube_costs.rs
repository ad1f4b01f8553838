//! The cost of carving a cube, and of computing a distance on it.

use crate::cost::measure_command_median;
use crate::distance::measure_distance;
use crate::geometry::Point;
use crate::table::{Table, format_duration};
use anyhow::Result;
use rocks_tests::create_lesson_command;
use std::hint::black_box;
use std::time::{Duration, Instant};

const PAIR_COUNT: u32 = 1_000_000;

pub fn run_benchmark() -> Result<Table> {
    let mut table = Table::new("Size | Cells | Carve and print | Peak | A cell | A distance");
    for size in [151, 477, 499] {
        let flags = ["--size", &size.to_string(), "--keys", ""];
        let cost = measure_command_median(3, create_lesson_command("20-cube-maze").args(flags))?;
        let cell_count = 6 * size * (size - 2);
        let (cell_time, distance_time) = (
            format_duration(cost.cpu / cell_count),
            format_duration(time_distance(size as i32)),
        );
        table.add_row(format!(
            "{size} | {cell_count} | {cost} | {cell_time} | {distance_time}"
        ));
    }
    Ok(table)
}

fn time_distance(size: i32) -> Duration {
    let start = Instant::now();
    for pair in 0..PAIR_COUNT as i32 {
        let (a, b) = (1 + pair % (size - 2), 1 + pair / 7 % (size - 2));
        let to = [Point::new(b, a, size - 1), Point::new(0, a, b)][pair as usize % 2];
        black_box(measure_distance(Point::new(a, b, 0), to, size));
    }
    start.elapsed() / PAIR_COUNT
}
