//! A chapter's quiz file, whose answers are verified by compiling and running its programs.

use crate::context::{BuildContext, Program};
use crate::native::find_error;
use anyhow::{Context, Result, bail, ensure};
use course::Sources;
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct QuizFile {
    question: Vec<Question>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub kind: QuestionKind,
    pub program: String,
    /// The code of the compiler's first error, or words from that error's first line.
    error: Option<String>,
    output: Option<String>,
    #[serde(default)]
    pub prompt: String,
    #[serde(default)]
    pub answer: String,
    #[serde(default)]
    pub distractors: Vec<String>,
    /// Markdown.
    pub explanation: String,
}

#[derive(Clone, Copy, Deserialize, Eq, Ord, PartialEq, PartialOrd)]
#[serde(rename_all = "lowercase")]
pub enum QuestionKind {
    Compiles,
    Prints,
    Why,
}

/// What a question's program was observed to do.
pub enum Behavior {
    /// It compiles. It was not run.
    Compiles,
    /// It does not compile, and this is the compiler's first error.
    Fails(String),
    Prints(String),
}

/// Reads the quiz at `path`, and fails with every question whose answer is wrong.
pub fn load_quiz(context: &BuildContext, path: &str) -> Result<Vec<(Question, Behavior)>> {
    let file: QuizFile = toml::from_str(&context.read_text(path)?).context(path.to_string())?;
    let kinds = BTreeSet::from_iter(file.question.iter().map(|question| question.kind));
    ensure!(
        file.question.len() == 3 && kinds.len() == 3,
        "{path}: a quiz has one question of each kind: compiles, prints and why"
    );
    let (mut questions, mut errors) = (Vec::new(), Vec::new());
    for (number, question) in (1..).zip(file.question) {
        match (question.check_fields()).and_then(|()| question.verify_answer(context)) {
            Ok(behavior) => questions.push((question, behavior)),
            Err(error) => errors.push(format!("{path}, question {number}: {error:#}")),
        }
    }
    ensure!(errors.is_empty(), "{}", errors.join("\n"));
    Ok(questions)
}

impl Question {
    fn check_fields(&self) -> Result<()> {
        let has_text = |text: &String| !text.trim().is_empty();
        ensure!(has_text(&self.explanation), "`explanation` is empty");
        ensure!(self.error.iter().all(has_text), "`error` is empty");
        let choice_fields = [
            has_text(&self.prompt),
            has_text(&self.answer),
            !self.distractors.is_empty(),
        ];
        ensure!(
            choice_fields == [self.kind == QuestionKind::Why; 3],
            "a `why` question needs `prompt`, `answer` and `distractors`, and no other kind takes them"
        );
        let choices = BTreeSet::from_iter(self.distractors.iter().chain([&self.answer]));
        ensure!(
            choices.len() > self.distractors.len() && self.distractors.iter().all(has_text),
            "`distractors` has a text that is empty, repeated or equal to `answer`"
        );
        match (self.kind, &self.error, &self.output) {
            (QuestionKind::Compiles, _, Some(_)) => {
                bail!("a `compiles` question takes no `output`")
            }
            (QuestionKind::Prints, None, Some(output)) if output.trim().lines().count() == 1 => {}
            (QuestionKind::Prints, ..) => {
                bail!("a `prints` question needs an `output` of one line, and takes no `error`")
            }
            (QuestionKind::Why, Some(_), Some(_)) | (QuestionKind::Why, None, None) => {
                bail!("a `why` question needs either `error` or `output`")
            }
            _ => {}
        }
        Ok(())
    }

    fn verify_answer(&self, context: &BuildContext) -> Result<Behavior> {
        let program = Program {
            name: "quiz".into(),
            sources: Sources([("main.rs".into(), self.program.clone())].into()),
        };
        match (&self.error, context.find_compile_errors(&program)?) {
            (None, None) => {}
            (None, Some(errors)) => bail!("the program does not compile:\n{errors}"),
            (Some(code), None) => bail!("the program compiles, and has no error {code}"),
            (Some(code), Some(errors)) => {
                let first_error = find_error(&errors, "");
                return match find_error(&errors, code) {
                    Some(error) if Some(&error) == first_error.as_ref() => {
                        Ok(Behavior::Fails(error))
                    }
                    _ => bail!("the program's first error is not {code}:\n{errors}"),
                };
            }
        }
        let Some(expected) = self.output.as_deref().map(str::trim) else {
            return Ok(Behavior::Compiles);
        };
        let output = context.run_program(&program, &[], &[])?;
        let actual = output.text.trim();
        ensure!(output.exit_code == Some(0), "the program fails:\n{actual}");
        ensure!(
            actual == expected,
            "`output` is {expected:?}, but the program prints {actual:?}"
        );
        Ok(Behavior::Prints(actual.to_string()))
    }
}
