//! Each `rocks` command, in the course and in one with ten times the lessons, all of them solved.

use crate::cost::{measure_command, measure_median, run_command};
use crate::table::Table;
use anyhow::{Result, ensure};
use course::work::WorkFiles;
use course::{Course, Stage, files};
use rocks_tests::TestCourse;

const RUN_COUNT: usize = 5;
/// `OUT` is a path that is new for each run.
const COMMAND_LINES: [&str; 19] = [
    "",
    "list",
    "list --json",
    "completions bash",
    "play 7 --keys wait",
    "hint next-level",
    "check next-level",
    "solution next-level",
    "solution next-level --out OUT",
    "export 25 OUT",
    "submit --out OUT",
    "verify next-level",
    "handout OUT",
    "autograder gradescope --exercise next-level --out OUT",
    "grade class --exercise next-level --fresh --out OUT",
    "init OUT",
    "new-exercise NAME --like fast-robot",
    "reset walk",
    "start move-once",
];

pub fn run_benchmark() -> Result<Table> {
    let (usual, large) = (measure_commands(1)?, measure_commands(10)?);
    let mut table = Table::new("Command | Usual | Peak | Ten times | Peak");
    for ((command_line, usual), large) in COMMAND_LINES.iter().zip(usual).zip(large) {
        let command_line = format!("rocks {command_line}");
        table.add_row(format!("`{}` | {usual} | {large}", command_line.trim_end()));
    }
    Ok(table)
}

/// Returns two cells for each command line. A command may fail on a limit only if `scale` > 1.
fn measure_commands(scale: u32) -> Result<Vec<String>> {
    let copy = TestCourse::acquire();
    duplicate_lessons(&copy, scale)?;
    solve_all_exercises(&copy)?;
    for student in 0..3 * scale {
        let work = format!("class/s{student}/my-work/next-level");
        measure_command(&mut copy.create_command(&["solution", "next-level", "--out", &work]))?;
        let main = format!("{work}/src/main.rs");
        copy.write(&main, &format!("{}// {student}\n", copy.read(&main)));
    }
    let run_once = |command_line: &str, run_index: usize| {
        let output_directory = tempfile::tempdir()?;
        if command_line.starts_with("start") {
            fs_err::remove_dir_all(copy.root.join("my-work/move-once"))?;
        }
        let mut command = copy.create_command(&[]);
        run_command(
            command.args(command_line.split_whitespace().map(|word| match word {
                "OUT" => output_directory.path().join("out.zip").into_os_string(),
                "NAME" => format!("mine-{}", "x".repeat(1 + run_index)).into(),
                other => other.into(),
            })),
        )
    };
    let measure_cells = |command_line: &&str| {
        let mut has_failed = false;
        let cost = measure_median(RUN_COUNT, |run_index| {
            let (status, cost, _) = run_once(command_line, run_index)?;
            has_failed |= !status.success();
            Ok(cost)
        })?;
        ensure!(scale > 1 || !has_failed, "`rocks {command_line}` failed");
        let prefix = if has_failed { "refused in " } else { "" };
        Ok(format!("{prefix}{cost}"))
    };
    COMMAND_LINES.iter().map(measure_cells).collect()
}

/// Adds copies of every lesson: `05-flag` again as `105-flag` with `move-once-1`, and so on.
fn duplicate_lessons(copy: &TestCourse, scale: u32) -> Result<()> {
    let originals = files::list_files(&copy.root, "chapters")?;
    for (copy_index, file) in (1..scale).flat_map(|n| originals.iter().map(move |file| (n, file))) {
        let mut parts: Vec<String> = file.split('/').map(String::from).collect();
        parts[1].insert_str(0, &copy_index.to_string());
        let text = match parts[2].as_str() {
            "Cargo.toml" => copy
                .read(file)
                .replacen("\"ch", &format!("\"ch{copy_index}"), 1),
            _ => copy.read(file),
        };
        if parts[2] == "exercises" {
            parts[3] += &format!("-{copy_index}");
        }
        copy.write(&parts.join("/"), &text);
    }
    Ok(())
}

/// Writes the work and the progress file of a learner who has passed every exercise.
fn solve_all_exercises(copy: &TestCourse) -> Result<()> {
    let course = Course::open(&copy.root)?;
    let mut passed = Vec::new();
    for exercise in course.exercises() {
        let src = course.work_directory(exercise).join("src");
        course
            .assemble_sources(exercise, Stage::Solution)?
            .write(&src)?;
        passed.push(format!(
            "{:?}: {:?}",
            exercise.name,
            WorkFiles::read(&src)?.compute_hash()
        ));
    }
    let passed = passed.join(", ");
    let progress = format!(r#"{{"version": 1, "hints": {{}}, "passed": {{{passed}}}}}"#);
    copy.write("my-work/progress.json", &progress);
    Ok(())
}
