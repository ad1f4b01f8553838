//! A task and a verdict as text, for `start`, `check` and `watch`.

use anyhow::Result;
use cli::ui::{self, BOLD, DIM, ERROR, SUCCESS, WARNING};
use course::work::WorkFiles;
use course::{Course, Exercise, Rule};
use grader::{Failure, Outcome, Termination, Verdict, explain};
use std::fmt::Write;

/// Where a failing case is left for the learner to replay, if `tests/` does not hold it.
const FAILED_CASE: &str = "failed-case.txt";
const MAX_SHOWN_WARNINGS: usize = 5;
/// With more warnings than this, each is cut to its message and its location, so that the verdict
/// stays on the screen.
const MAX_FULL_WARNINGS: usize = 2;

pub fn render_task(exercise: &Exercise) -> Result<String> {
    let (title, kind, lesson) = (&exercise.title, exercise.kind, &exercise.lesson);
    let mut text = format!("{BOLD}{title}{BOLD:#} (the {kind} of lesson {lesson})\n\n");
    writeln!(text, "{}\n", exercise.read_task()?.trim())?;
    for rule in &exercise.rules {
        writeln!(
            text,
            "  {BOLD}{}{BOLD:#}\n{}",
            rule.name,
            ui::wrap_text(&rule.says, "    ")
        )?;
    }
    Ok(text)
}

/// The compiler's messages, or each rule with its mark and the first failure in full.
pub fn render_verdict(course: &Course, exercise: &Exercise, verdict: &Verdict) -> Result<String> {
    let rules = match verdict {
        Verdict::BuildFailed(reason) => return Ok(format!("{}\n", reason.trim_end())),
        Verdict::Marked { rules, .. } => rules,
    };
    let mut text = String::new();
    for rule in rules {
        match rule.outcome {
            Outcome::Passed => writeln!(text, "{SUCCESS}✓{SUCCESS:#} {}", rule.name)?,
            Outcome::Failed(_) => writeln!(text, "{ERROR}✗{ERROR:#} {}", rule.name)?,
            Outcome::NotTried => writeln!(text, "{DIM}· {} (not tried){DIM:#}", rule.name)?,
        }
    }
    let failure = find_first_failure(exercise, verdict);
    if let Some((rule, failure)) = failure {
        let explained =
            explain::describe_failure(failure, &course.find_lesson_of(exercise)?.read_sheet()?)?;
        writeln!(
            text,
            "\n{BOLD}{}{BOLD:#}\n{}\n",
            rule.name,
            ui::wrap_text(&rule.says, "  ")
        )?;
        text += &textwrap::indent(&explained, "  ");
    }
    if failure.is_none_or(|(_, failure)| failure.play.output.is_empty())
        && let Some((scenario, output)) = rules.iter().find_map(|rule| rule.output.as_ref())
    {
        write!(
            text,
            "\nIn {scenario}, your program printed:\n{}",
            explain::quote_output(output)
        )?;
    }
    Ok(text)
}

/// What rustc warns of, and the files that it never read. Neither affects the verdict.
pub fn render_warnings(course: &Course, exercise: &Exercise, verdict: &Verdict) -> String {
    let src = course.work_directory(exercise).join("src");
    let mut text = String::new();
    for path in WorkFiles::read(&src)
        .unwrap_or_default()
        .list_undeclared_modules()
    {
        let module = path.trim_end_matches("/mod.rs").trim_end_matches(".rs");
        let (parent, name) = match module.rsplit_once('/') {
            Some((parent, name)) => (format!("the module `{parent}`"), name),
            None => ("main.rs".into(), module),
        };
        let file = ui::format_path(&src.join(path));
        text += &format!(
            "{WARNING}warning:{WARNING:#} {file} is not compiled, because no `mod` declares it.\n  \
             To use it, add `mod {name};` to {parent}.\n"
        );
    }
    if let Verdict::Marked { warnings, .. } = verdict {
        let line_count = if warnings.len() > MAX_FULL_WARNINGS {
            2
        } else {
            usize::MAX
        };
        for warning in warnings.iter().take(MAX_SHOWN_WARNINGS) {
            let lines = Vec::from_iter(warning.trim_end().lines().take(line_count));
            text += &format!("{}\n", lines.join("\n"));
        }
        if let hidden_count @ 1.. = warnings.len().saturating_sub(MAX_SHOWN_WARNINGS) {
            text += &format!(
                "More warnings: {hidden_count}. `cargo check` in your crate shows them all.\n"
            );
        }
    }
    match text.is_empty() {
        true => text,
        false => format!("\n{DIM}Warnings do not change the verdict.{DIM:#}\n{text}"),
    }
}

/// The verdict in one line.
pub fn render_summary(verdict: &Verdict) -> String {
    let Verdict::Marked { rules, .. } = verdict else {
        return format!("{ERROR}Your work does not build yet.{ERROR:#}");
    };
    let passed_count = rules.iter().filter(|rule| rule.passed()).count();
    let style = if verdict.passed() { SUCCESS } else { ERROR };
    format!(
        "{style}Rules passed: {passed_count} of {}.{style:#}",
        rules.len()
    )
}

pub fn find_first_failure<'a>(
    exercise: &'a Exercise,
    verdict: &'a Verdict,
) -> Option<(&'a Rule, &'a Failure)> {
    let Verdict::Marked {
        rules: verdicts, ..
    } = verdict
    else {
        return None;
    };
    let mut rules = exercise.rules.iter().zip(verdicts);
    rules.find_map(|(rule, verdict)| match &verdict.outcome {
        Outcome::Failed(failure) => Some((rule, &**failure)),
        _ => None,
    })
}

/// The command that replays a failure. It leaves the case in the learner's crate if need be.
pub fn prepare_replay(course: &Course, exercise: &Exercise, failure: &Failure) -> Result<String> {
    let directory = course.work_directory(exercise);
    let mut file = format!("tests/scenarios/{}.txt", failure.case.name);
    let own = fs_err::read_to_string(directory.join(&file));
    if !own.is_ok_and(|text| text == failure.case.scenario) {
        file = FAILED_CASE.to_string();
        course::fs::write_atomically(&directory.join(&file), &failure.case.scenario)?;
    }
    let note = match failure.play.termination {
        Termination::Exited(_) => "",
        _ => " (Ctrl-C ends it)",
    };
    let replay = ui::highlight_command(format!("cargo run -- --scenario {file} --every-step"));
    Ok(format!(
        "  To replay it, run this in the folder {}{note}:\n    {replay}",
        ui::format_path(&directory)
    ))
}
