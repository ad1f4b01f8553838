//! `rocks grade` on a class in which all sources differ, beside loops of `cargo test`.

use crate::cost::{Cost, measure_command, run_command, wait_for_child};
use crate::options::Options;
use crate::table::{Table, format_duration, format_megabytes};
use anyhow::{Context, Result, ensure};
use course::cases::{Case, PUBLIC_SEED};
use course::standalone::Crate;
use course::{Course, Exercise, Kind, Stage};
use grader::toolchain::create_cargo_command;
use grader::{Kit, load_cases};
use rocks_tests::TestCourse;
use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

const EXERCISE_COUNT: usize = 5;
/// How many crates the loop of warm `cargo test` is timed on.
const WARM_SAMPLE_SIZE: usize = 40;
/// A tenth of the class is graded too, to show the scaling, if it has at least this many students.
const MIN_SUBSET_SIZE: usize = 10;
/// One source in this many has an infinite loop.
const INFINITE_LOOP_PERIOD: usize = 250;

pub fn run_benchmark(options: &Options) -> Result<Table> {
    let mut table = Table::new("Run | Time | Peak | The grader's own peak | A source | Of `grade`");
    let copy = TestCourse::acquire();
    let course = Course::open(&copy.root)?;
    let first_game = course.lessons.iter().take_while(|it| it.number <= 7);
    let all = first_game.flat_map(|lesson| &lesson.exercises);
    let challenges: Vec<&Exercise> = all.filter(|it| it.kind == Kind::Challenge).collect();
    let exercises = &challenges[challenges.len() - EXERCISE_COUNT..];
    let points: String = exercises
        .iter()
        .map(|it| format!("{} = 6\n", it.name))
        .collect();
    copy.write(
        "lab.toml",
        &format!("secret = \"for the benchmark\"\n[exercises]\n{points}"),
    );
    let kit = Kit::prepare(&course)?;

    let mut per_source = Duration::ZERO;
    let subset_size = Some(options.student_count / 10).filter(|&it| it >= MIN_SUBSET_SIZE);
    for student_count in subset_size.into_iter().chain([options.student_count]) {
        for source_index in 0..student_count * EXERCISE_COUNT {
            let (student, exercise) = (
                source_index / EXERCISE_COUNT,
                exercises[source_index % EXERCISE_COUNT],
            );
            let mut work = generate_submission(&course, exercise, &[], source_index)?;
            work.0.retain(|path, _| path.starts_with("src/"));
            course::fs::write_files(
                &copy
                    .root
                    .join(format!("class/s{student}/my-work/{}", exercise.name)),
                &work.0,
            )?;
        }
        let (cost, grader_peak) = measure_grade(&copy)?;
        per_source = cost.wall / (student_count * EXERCISE_COUNT) as u32;
        let (grader_peak, per_source) =
            (format_megabytes(grader_peak), format_duration(per_source));
        table.add_row(format!(
            "`grade`, {student_count} students × {EXERCISE_COUNT} | {cost} | {grader_peak} | {per_source} |"
        ));
    }
    let cached = measure_command(&mut copy.create_command(&GRADE_ARGUMENTS[..6]))?;
    table.add_row(format!("The same again, from the cache | {cached} | | |"));

    let (cold, warm) = time_cargo_test(&course, &kit, exercises)?;
    for (name, sample, peer) in [("warm", WARM_SAMPLE_SIZE, warm), ("cold", 1, cold)] {
        let (ratio, peer) = (peer.div_duration_f64(per_source), format_duration(peer));
        table.add_row(format!(
            "`cargo test`, {name}, on {sample} | | | | {peer} | {ratio:.1}"
        ));
    }
    Ok(table)
}

/// Seven in ten are correct, two are the starter, and one does not compile.
fn generate_submission(
    course: &Course,
    exercise: &Exercise,
    cases: &[Case],
    source_index: usize,
) -> Result<Crate> {
    let kind = (source_index / EXERCISE_COUNT + source_index % EXERCISE_COUNT * 3) % 10;
    let stage = match kind {
        0..4 => Stage::Solution,
        4..7 => Stage::Second,
        _ => Stage::Starter,
    };
    let mut work = Crate::from_exercise(course, exercise, stage, cases, &course.root)?;
    let injected_code = match kind {
        _ if source_index % INFINITE_LOOP_PERIOD == INFINITE_LOOP_PERIOD - 1 => {
            "while std::hint::black_box(true) {}"
        }
        9 => "let _: bool = 1;",
        _ => "",
    };
    let main = work.0.get_mut("src/main.rs").context("no main.rs")?;
    let start = format!("fn main() {{ std::hint::black_box({source_index}); {injected_code}");
    *main = main.replace("fn main() {", &start);
    Ok(work)
}

const GRADE_ARGUMENTS: [&str; 7] = [
    "grade",
    "class",
    "--assignment",
    "lab.toml",
    "--out",
    "marks",
    "--fresh",
];

/// Returns the cost of `grade`, and the peak memory of its own process without its children.
fn measure_grade(copy: &TestCourse) -> Result<(Cost, u64)> {
    // Creating the command builds its executable, which must not be timed.
    let mut grade = copy.create_command(&GRADE_ARGUMENTS);
    let start = Instant::now();
    let child = grade.stdout(Stdio::null()).spawn()?;
    let status = format!("/proc/{}/status", child.id());
    let read_peak = || {
        let status = fs::read_to_string(&status).ok()?;
        let line = status.lines().find_map(|it| it.strip_prefix("VmHWM:"))?;
        std::thread::sleep(Duration::from_millis(20));
        Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
    };
    let grader_peak = std::iter::from_fn(read_peak).last().unwrap_or_default();
    let (exit_status, cost) = wait_for_child(child, start)?;
    ensure!(exit_status.success(), "`grade` failed ({exit_status})");
    Ok((cost, grader_peak))
}

/// Returns the time of the first `cargo test`, which builds the dependencies, and the mean time
/// with warm dependencies. The first crate of each exercise is excluded from that mean.
fn time_cargo_test(
    course: &Course,
    kit: &Kit,
    exercises: &[&Exercise],
) -> Result<(Duration, Duration)> {
    let directory = tempfile::tempdir()?;
    let mut durations = Vec::new();
    for source_index in 0..EXERCISE_COUNT + WARM_SAMPLE_SIZE {
        let crate_directory = directory.path().join(source_index.to_string());
        let exercise = exercises[source_index % EXERCISE_COUNT];
        let cases = load_cases(course, kit, exercise, PUBLIC_SEED)?.cases;
        generate_submission(course, exercise, &cases, source_index)?.create(&crate_directory)?;
        let mut test = create_cargo_command();
        test.args(["test", "--offline"])
            .current_dir(&crate_directory);
        test.env("CARGO_TARGET_DIR", directory.path().join("target"));
        let (status, cost, stderr) = run_command(test.env("INSTA_UPDATE", "no"))?;
        ensure!(
            status.success() || source_index > 0,
            "`cargo test` fails on a solution:\n{stderr}"
        );
        durations.push(cost.wall);
    }
    let warm_total: Duration = durations[EXERCISE_COUNT..].iter().sum();
    Ok((durations[0], warm_total / WARM_SAMPLE_SIZE as u32))
}
