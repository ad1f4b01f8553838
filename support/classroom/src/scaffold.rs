//! Creates the files of an exercise of the teacher's own.

use anyhow::{Result, ensure};
use course::files::{PRIVATE, list_files};
use course::fs::Files;
use course::{Course, Exercise, Kind, Lesson};
use std::path::PathBuf;

const PRIVATE_TEXT: &str = "\
This exercise is a teacher's own. The handout of an assignment holds it only if
that assignment names it. No handout holds its solutions. Keep this directory
out of public repositories.
";
/// An exercise's name also names a crate, a directory in a submission and a column of the marks.
const RESERVED_NAMES: &str = "backups book build chapters deps engine examples incremental max rand \
    scenarios snapshots src student support target test tests total";
const RULES_TEMPLATE: &str = r#"kind = "challenge"
title = "A title for the task"
hints = [
    "A nudge.",
    "Where to look, and what to use.",
    "Nearly the answer.",
]

# Each rule earns an equal share of the points. Add a [[rule]] for each.
# A last rule, `random-plays`, is added unless `random-plays = false` is above.
[[rule]]
name = "new-rule"
says = "The rule, in one sentence."
applies = ["rule-applies"]
must-not = ["rule-does-not-apply"]
# Other rules without which this rule's scenarios cannot pass:
# needs = ["another-rule"]
# New status values that this rule is about, and therefore always compares:
# status = ["score"]
"#;
const TASK_TEMPLATE: &str = "\
Say what the game must do. Settle every tie, so that all correct programs print
the same frames.
";
const WRONG_ANSWER_TEMPLATE: &str = "\
// Each directory in wrong/ holds a plausible mistake, as items that replace the solution's.
// `verify` proves that each loses marks. Replace this placeholder, which prints no frames.
fn main() {}
";
const STAGES: [(&str, &str); 3] = [
    ("starter", "what the students get on top of the lesson"),
    ("solution", "your solution, on top of the starter"),
    ("second", "another solution, written from the task alone"),
];

/// A new exercise's files, and their directory.
pub struct Scaffold {
    pub directory: PathBuf,
    pub files: Files,
}

/// An exercise on a lesson's code, with placeholders in every file.
pub fn create_blank(course: &Course, name: &str, lesson: &Lesson) -> Result<Scaffold> {
    let mut files = Files::new();
    files.insert("exercise.toml".into(), RULES_TEMPLATE.into());
    files.insert("task.md".into(), TASK_TEMPLATE.into());
    files.insert(
        "wrong/placeholder/main.rs".into(),
        WRONG_ANSWER_TEMPLATE.into(),
    );
    let suite = lesson.read_suite()?;
    let scenario_text = match suite.iter().next() {
        Some(test) => engine_core::text::read(&test.scenario)?,
        None => "keys: wait\n".into(),
    };
    for scenario in ["rule-applies", "rule-does-not-apply"] {
        files.insert(
            format!("scenarios/{scenario}.txt"),
            scenario_text.clone().into(),
        );
    }
    for (stage, description) in STAGES {
        let text = format!(
            "// This directory holds {description}.\n\
             // Name each file as in the lesson's src/. An item in it replaces the\n\
             // lesson's item of that name, or is added.\n"
        );
        files.insert(format!("{stage}/main.rs"), text.into());
    }
    finish_scaffold(course, name, lesson, files)
}

/// A copy of a challenge, which passes `verify` before the teacher changes it.
pub fn copy_challenge(course: &Course, name: &str, original: &Exercise) -> Result<Scaffold> {
    ensure!(
        original.kind == Kind::Challenge,
        "`{}` is a practice, whose solution is the lesson; name a challenge",
        original.name
    );
    let mut files = Files::new();
    for path in list_files(&original.directory, "")? {
        files.insert(path.clone(), fs_err::read(original.directory.join(path))?);
    }
    files.retain(|path, _| path != course::cases::EXPORTED_CASES && path != "survivors.toml");
    finish_scaffold(course, name, course.find_lesson_of(original)?, files)
}

fn finish_scaffold(
    course: &Course,
    name: &str,
    lesson: &Lesson,
    mut files: Files,
) -> Result<Scaffold> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
    ensure!(
        name.split('-').all(is_word),
        "an exercise's name is words of lowercase letters with `-` between, such as `wall-bounce`"
    );
    ensure!(
        RESERVED_NAMES.split(' ').all(|it| it != name) && course.find_exercise(name).is_err(),
        "the name `{name}` is taken; choose another"
    );
    files.insert(PRIVATE.into(), PRIVATE_TEXT.into());
    let directory = lesson.directory.join("exercises").join(name);
    Ok(Scaffold { directory, files })
}
