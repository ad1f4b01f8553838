//! Each flag of the lessons, on a usual input and on one ten times as large.

use crate::cost::{compute_median, measure_command, measure_median};
use crate::robots;
use crate::table::{Table, format_duration};
use anyhow::Result;
use rocks_tests::{Terminal, create_lesson_command};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const RUN_COUNT: usize = 5;

/// `SCRIPT`, `TIME`, `SIDE` and `PLAN` stand for inputs that grow. `out` is a new file for each run.
const COMMAND_LINES: [(&str, &str); 22] = [
    ("07-levels", "--help"),
    ("07-levels", "--map map"),
    ("07-levels", "--seed 7 --keys SCRIPT"),
    ("07-levels", "--map map --keys wait"),
    ("07-levels", "--scenario scenario"),
    ("07-levels", "--scenario scenario --every-step"),
    ("07-levels", "--scenario scenario --every-step --frames out"),
    ("07-levels", "--scenario scenario --record out"),
    ("07-levels", "--map map --keys wait --picture out"),
    ("17-light", "--mute --keys TIME"),
    ("18-maze", "--size SIDE --keys enter"),
    ("19-cube", "--size SIDE --keys wait"),
    ("20-cube-maze", "--size SIDE --keys wait"),
    ("21-cube-chase", "--size SIDE --keys 10s"),
    ("22-missions", "--mission plan --list"),
    ("22-missions", "--mission plan --convert out"),
    ("23-waypoints", "--mission convoy --keys TIME"),
    ("23-waypoints", "--plan PLAN --keys TIME"),
    ("24-a-star", "--night --keys TIME"),
    ("24-a-star", "--search --map grid --keys 10s"),
    ("24-a-star", "--map grid --routes routes"),
    ("25-fast-paths", "--map grid --routes routes"),
];

/// The inputs of one size, as files in a directory.
struct Inputs {
    directory: tempfile::TempDir,
    scale: usize,
}

pub fn run_benchmark() -> Result<Table> {
    let sizes = [Inputs::new(1)?, Inputs::new(10)?];
    let mut table = Table::new("Lesson and flags | Usual | Peak | Ten times | Peak");
    for (name, flags) in COMMAND_LINES {
        let mut row = format!("{} `{flags}`", &name[..2]);
        for inputs in &sizes {
            let cost = measure_median(RUN_COUNT, |_| {
                measure_command(&mut inputs.create_command(name, flags))
            })?;
            row += &format!(" | {cost}");
        }
        table.add_row(row);
    }
    let flags = "--map map --terminal";
    let [usual, large] = sizes.map(|inputs| {
        let run = |_| time_first_screen(&inputs.create_command("07-levels", flags));
        format_duration(compute_median((0..RUN_COUNT).map(run).collect()))
    });
    table.add_row(format!("07 `{flags}` | {usual} | | {large} |"));
    Ok(table)
}

fn time_first_screen(command: &Command) -> Duration {
    let start = Instant::now();
    let terminal = Terminal::start(command);
    terminal.wait_for("@");
    start.elapsed()
}

impl Inputs {
    fn new(scale: usize) -> Result<Inputs> {
        let inputs = Inputs {
            directory: tempfile::tempdir()?,
            scale,
        };
        let write = |name, text: String| fs_err::write(inputs.directory.path().join(name), text);
        let map = robots::generate_map(inputs.scale_side(35));
        write(
            "scenario",
            format!("keys: {}\nmap:\n{map}", generate_script(1)),
        )?;
        write("map", map)?;
        write("plan", generate_plan(scale))?;
        let side = inputs.scale_side(101);
        write("grid", generate_grid(side))?;
        write("routes", generate_routes(side))?;
        Ok(inputs)
    }

    /// The odd side of a square with `scale` times the cells.
    fn scale_side(&self, usual: usize) -> usize {
        (usual * usual * self.scale).isqrt() | 1
    }

    fn create_command(&self, name: &str, flags: &str) -> Command {
        let directory: &Path = self.directory.path();
        let _ = fs_err::remove_file(directory.join("out"));
        let mut command = create_lesson_command(name);
        command.current_dir(directory);
        command.args(flags.split(' ').map(|word| match word {
            "SCRIPT" => generate_script(self.scale),
            "TIME" => "100ms ".repeat(600 * self.scale),
            "SIDE" => self.scale_side(21).to_string(),
            "PLAN" => generate_plan(self.scale),
            other => other.to_string(),
        }));
        command
    }
}

fn generate_script(scale: usize) -> String {
    "left up right down enter ".repeat(20 * scale)
}

fn generate_plan(ship_count: usize) -> String {
    let ship = |index| format!("ship 3: {},2 97,2 97,43 2,43;", 2 + 3 * index);
    (0..ship_count).map(ship).collect()
}

/// A Moving AI map on which a fifth of the cells are blocked, but none at its left or right.
fn generate_grid(side: usize) -> String {
    let is_blocked = |x, y| x % (side - 1) != 0 && (x * x * 7 + y * y * 13 + x * y) % 11 < 2;
    let row = |y| (0..side).map(move |x| if is_blocked(x, y) { '@' } else { '.' });
    let rows: String = (0..side).flat_map(|y| row(y).chain(['\n'])).collect();
    format!("type octile\nheight {side}\nwidth {side}\nmap\n{rows}")
}

/// Twenty routes from the left of the map to its right.
fn generate_routes(side: usize) -> String {
    let last = side - 1;
    let route = |n| {
        let (from, to) = (n * last / 19, n * 7 % 20 * last / 19);
        format!("0\tgrid\t{side}\t{side}\t0\t{from}\t{last}\t{to}\t0\n")
    };
    "version 1\n".to_string() + &(0..20).map(route).collect::<String>()
}
