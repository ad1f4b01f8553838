//! From a save to its verdict in `rocks watch` and `rocks check`, beside rustlings' equivalents.

use crate::cost::{compute_median, measure_command, measure_median};
use crate::options::Options;
use crate::rustlings;
use crate::table::{Table, format_duration};
use anyhow::{Result, ensure};
use rocks_tests::{Terminal, TestCourse, build_binary, get_course_root};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

const SAVE_COUNT: usize = 7;
const MAIN_SIGNATURE: &str = "fn main() {";

/// The median times from a save to its verdict.
struct Latencies {
    /// In a running watcher.
    watch: Duration,
    /// With a command that is started after the save.
    command: Duration,
}

pub fn run_benchmark(options: &Options) -> Result<Table> {
    let (rocks, build_label) = match options.use_release_build {
        true => (build_release_rocks()?, "release"),
        false => (build_binary("rocks"), "debug"),
    };
    let peer = measure_rustlings()?;
    let mut table = Table::new(&format!(
        "Lesson ({build_label} `rocks`) | Watch | Of `rustlings run` | Of its watch | One command | Of `rustlings run`"
    ));
    let mut add_row = |label: String, latencies: &Latencies| {
        let Latencies { watch, command } = *latencies;
        table.add_row(format!(
            "{label} | {} | {:.2} | {:.2} | {} | {:.2}",
            format_duration(watch),
            watch.div_duration_f64(peer.command),
            watch.div_duration_f64(peer.watch),
            format_duration(command),
            command.div_duration_f64(peer.command),
        ));
    };
    add_row(rustlings::read_version()?, &peer);
    let (copy, course) = (TestCourse::acquire(), rocks_tests::open_course());
    for number in &options.lesson_numbers {
        let practice = &course.find_lesson(&number.to_string())?.exercises[0].name;
        copy.solve(practice);
        let latencies = measure_rocks(&rocks, &copy.root, practice)?;
        add_row(number.to_string(), &latencies);
    }
    Ok(table)
}

/// Builds `rocks` as `cargo install` does, and returns the executable.
fn build_release_rocks() -> Result<PathBuf> {
    let (mut cargo, target_directory) = (Command::new("cargo"), get_course_root().join("target"));
    cargo.args(["build", "--release", "--package", "rocks", "--target-dir"]);
    measure_command(cargo.arg(&target_directory).current_dir(get_course_root()))?;
    Ok(target_directory.join("release/rocks"))
}

fn measure_rocks(rocks: &Path, course_root: &Path, exercise: &str) -> Result<Latencies> {
    let create_command = |subcommand| {
        let mut command = Command::new(rocks);
        command
            .args([subcommand, exercise])
            .current_dir(course_root);
        command
    };
    let file = SourceFile::read(course_root.join(format!("my-work/{exercise}/src/main.rs")))?;
    // Untimed: it builds the kit and generates the expected frames.
    measure_command(&mut create_command("check"))?;
    let command = file.time_command(&mut create_command("check"))?;
    let terminal = Terminal::start(&create_command("watch"));
    let watch = file.time_watcher(&terminal, "Press n", Duration::from_millis(250))?;
    Ok(Latencies { watch, command })
}

fn measure_rustlings() -> Result<Latencies> {
    rustlings::install_if_missing()?;
    let home = tempfile::tempdir()?;
    measure_command(&mut rustlings::create_command(home.path(), &["init"]))?;
    let project = home.path().join(rustlings::PROJECT_DIRECTORY);
    let file = SourceFile {
        path: project.join(rustlings::EXERCISE_PATH),
        original: format!("{MAIN_SIGNATURE}\n}}\n"),
    };
    let mut terminal = Terminal::start(&rustlings::create_command(&project, &[]));
    terminal.wait_for("ENTER");
    terminal.send("\n");
    // The pause is longer than for `rocks`, so that its debounce cannot merge two saves.
    let watch = file.time_watcher(&terminal, "Exercise done", Duration::from_millis(600))?;
    drop(terminal);
    let run_arguments = ["run", rustlings::EXERCISE_NAME];
    let command = file.time_command(&mut rustlings::create_command(&project, &run_arguments))?;
    Ok(Latencies { watch, command })
}

/// The file that is saved. Each save makes its `main` print a different marker.
struct SourceFile {
    path: PathBuf,
    original: String,
}

impl SourceFile {
    fn read(path: PathBuf) -> Result<SourceFile> {
        let original = fs_err::read_to_string(&path)?;
        ensure!(
            original.contains(MAIN_SIGNATURE),
            "{} does not contain `{MAIN_SIGNATURE}`",
            path.display()
        );
        Ok(SourceFile { path, original })
    }

    fn save_with_marker(&self, marker: &str) -> Result<()> {
        let replacement = format!("{MAIN_SIGNATURE}\n    println!({marker:?});");
        let source = self.original.replace(MAIN_SIGNATURE, &replacement);
        Ok(fs_err::write(&self.path, source)?)
    }

    /// Returns the median wall time of `command`, which must pass after each save.
    fn time_command(&self, command: &mut Command) -> Result<Duration> {
        let median = measure_median(SAVE_COUNT, |index| {
            self.save_with_marker(&format!("command {index}."))?;
            measure_command(command)
        })?;
        Ok(median.wall)
    }

    /// Returns the median time until `terminal` shows both a save's marker and `pass_text`.
    fn time_watcher(
        &self,
        terminal: &Terminal,
        pass_text: &str,
        pause: Duration,
    ) -> Result<Duration> {
        terminal.wait_for(pass_text);
        let mut durations = Vec::new();
        for index in 0..SAVE_COUNT {
            // The pause varies, so that the saves are not in phase with a polling interval.
            sleep(pause + Duration::from_millis(11 * index as u64));
            let (marker, start) = (format!("save {index}."), Instant::now());
            self.save_with_marker(&marker)?;
            terminal.wait_for_all(&[&marker, pass_text]);
            durations.push(start.elapsed());
        }
        Ok(compute_median(durations))
    }
}
