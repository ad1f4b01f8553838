//! Computes the values for `report.html`, whose template escapes each of them.

use super::results::{ClassResults, Summary};
use crate::record::{ExerciseMark, Status, format_points};
use anyhow::Result;
use minijinja::{Environment, UndefinedBehavior, Value, context};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

const BIN_COUNT: usize = 10;
const MAX_BAR_PIXELS: usize = 120;

/// By exercise and rule index: how many students failed, and how many were tested. The index `None`
/// stands for the build.
type FailureCounts = BTreeMap<(String, Option<usize>), (usize, usize)>;

pub fn write_report(
    results: &ClassResults,
    summary: &Summary,
    output: &mut dyn Write,
) -> Result<()> {
    let (mut students, mut failure_counts) = (Vec::new(), FailureCounts::new());
    for record in results.iter_records() {
        let record = record?;
        let marks = &record.marks.exercises;
        marks
            .iter()
            .for_each(|mark| count_failures(mark, &mut failure_counts));
        students.push(context! {
            label => record.format_label(),
            directory => record.feedback_directory.as_str(),
            marks => Vec::from_iter(marks.iter().map(describe_mark)),
            total => format_points(record.marks.total),
        });
    }
    let (assignment, max) = (results.assignment, results.assignment.sum_points());
    let (mean, median) = summary.compute_mean_and_median().unzip();
    let notes = summary.notes.iter().map(|(label, note)| {
        context! { kind => note.kind.to_string(), label => label.as_str(), text => note.text.as_str() }
    });
    let exercises = assignment.exercises.iter().map(|it| {
        context! { name => it.name.as_str(), points => it.points.to_string() }
    });
    let values = context! {
        title => assignment.title.as_str(),
        style => Value::from_safe_string(include_str!("report.css").into()),
        student_count => students.len(),
        marked_count => summary.totals.len(),
        mean => format_points(mean),
        median => format_points(median),
        max => max.to_string(),
        is_confined => results.is_confined,
        bins => build_histogram(&summary.totals, max),
        rules => list_failed_rules(results, failure_counts)?,
        notes => Vec::from_iter(notes),
        exercises => Vec::from_iter(exercises),
        students => students,
    };
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    // The name's extension selects HTML escaping.
    let page = environment.render_named_str("report.html", include_str!("report.html"), values)?;
    Ok(writeln!(output, "{page}")?)
}

/// Full marks have a bin of their own.
fn build_histogram(totals: &[f64], max: f64) -> Vec<Value> {
    let mut counts = [0; BIN_COUNT + 1];
    let to_hundredths = |points: f64| (points * 100.0).round() as usize;
    for &total in totals {
        counts[(to_hundredths(total) * BIN_COUNT / to_hundredths(max)).min(BIN_COUNT)] += 1;
    }
    let max_count = counts.into_iter().max().unwrap_or(0).max(1);
    let describe_bin = |(index, count): (usize, usize)| {
        let label = match index {
            BIN_COUNT => "100%".to_string(),
            _ => format!(
                "{}–{}",
                index * 100 / BIN_COUNT,
                (index + 1) * 100 / BIN_COUNT - 1
            ),
        };
        context! { label, count, height => count * MAX_BAR_PIXELS / max_count }
    };
    counts.into_iter().enumerate().map(describe_bin).collect()
}

/// Work that does not build is not counted under any rule.
fn count_failures(mark: &ExerciseMark, counts: &mut FailureCounts) {
    let Some(source) = mark.get_scored_source() else {
        return;
    };
    let is_built = source.build_error.is_none();
    let rules = source.rules.iter().enumerate().filter(|_| is_built);
    let outcomes = rules.map(|(index, it)| (Some(index), it.passed));
    for (index, passed) in outcomes.chain([(None, is_built)]) {
        let (failed, tested) = counts.entry((mark.exercise.clone(), index)).or_default();
        (*failed, *tested) = (*failed + usize::from(!passed), *tested + 1);
    }
}

fn list_failed_rules(results: &ClassResults, counts: FailureCounts) -> Result<Vec<Value>> {
    let mut rows = Vec::from_iter(counts.into_iter().filter(|(_, (failed, _))| *failed > 0));
    rows.sort_by_key(|(_, (failed, _))| Reverse(*failed));
    let describe_row = |((exercise, index), (failed, tested)): (
        (String, Option<usize>),
        (usize, usize),
    )| {
        let rules = &results.course.find_exercise(&exercise)?.rules;
        let (name, description) = match index {
            Some(index) => (&*rules[index].name, &*rules[index].says),
            None => (
                "does not build",
                "Such work is not counted under the rules.",
            ),
        };
        Ok(context! { exercise, name, description => description.replace('`', ""), failed, tested })
    };
    rows.into_iter().map(describe_row).collect()
}

fn describe_mark(mark: &ExerciseMark) -> Value {
    let has_build_error = mark
        .get_scored_source()
        .is_some_and(|it| it.build_error.is_some());
    let remark = match mark.status {
        Status::Marked if has_build_error => "does not build",
        Status::Marked => "",
        Status::Missing => "missing",
        Status::Undecided => "undecided",
        Status::GraderFault => "grader fault",
    };
    context! { score => format_points(mark.score), remark }
}
