//! One directory of a lesson's `exercises/`: a task, named rules and hints.

use crate::fs::get_file_name;
use crate::toml_file::read_toml;
use crate::vary::Variation;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// In a self-contained exercise, the directory with its own copy of the lesson's source.
pub const BASE: &str = "base";
/// The same for the lesson before, from which a practice starts.
pub const PREVIOUS_BASE: &str = "base-previous";

const RANDOM_RULE_NAME: &str = "random-plays";
const RANDOM_RULE_TEXT: &str =
    "All of the rules above hold together, also when the scenarios go on with random keys.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Follows the chapter. Its solution is the lesson.
    Practice,
    /// Asks for a rule that the book does not solve.
    Challenge,
    /// The lesson with compile errors to repair. Its solution is the lesson.
    Drill,
}

impl Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Kind::Practice => "practice",
            Kind::Challenge => "challenge",
            Kind::Drill => "drill",
        })
    }
}

/// A state of an exercise's code. Its directory in the exercise holds the items that make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Starter,
    Solution,
    /// A challenge's other solution, written from the task alone.
    Second,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Stage::Starter => "starter",
            Stage::Solution => "solution",
            Stage::Second => "second",
        }
    }
}

/// Which lesson's code a practice's starter is made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StarterBase {
    #[default]
    Previous,
    This,
}

/// The contents of `exercise.toml`, and its location.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Exercise {
    #[serde(skip)]
    pub name: String,
    /// The name of its lesson.
    #[serde(skip)]
    pub lesson: String,
    #[serde(skip)]
    pub directory: PathBuf,
    pub kind: Kind,
    pub title: String,
    /// From a small hint to nearly the answer.
    pub hints: [String; 3],
    /// The file's rules, and then the rule for the random plays if they are on.
    #[serde(rename = "rule")]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub(crate) from: StarterBase,
    /// Files, or `file::item`, that a practice's starter takes finished from its lesson.
    #[serde(default)]
    pub supplied: Vec<String>,
    /// The files or `file::item`s that each stage omits.
    #[serde(default)]
    pub(crate) remove: BTreeMap<Stage, Vec<String>>,
    #[serde(default = "Variation::list_defaults")]
    pub vary: Vec<Variation>,
    /// Whether its cases take so long that the work is better built with optimisation.
    #[serde(default)]
    pub optimise: bool,
    #[serde(default = "default_to_true")]
    pub random_plays: bool,
}

fn default_to_true() -> bool {
    true
}

/// One thing that the work must do. It earns its share only when all its cases pass.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rule {
    pub name: String,
    /// The rule in a sentence, followed by what it needs.
    pub says: String,
    /// Scenarios in which the rule has its effect.
    pub applies: Vec<String>,
    /// Scenarios that look as if it might, and in which it must not.
    #[serde(default)]
    pub must_not: Vec<String>,
    /// Other rules without which its scenarios cannot pass.
    #[serde(default)]
    pub needs: Vec<String>,
    /// New status values that the rule is about, and therefore always compares.
    #[serde(default)]
    pub status: Vec<String>,
    /// Whether this is the rule for the random plays, which has no scenarios of its own.
    #[serde(skip)]
    pub is_random: bool,
}

impl Rule {
    pub fn scenarios(&self) -> impl Iterator<Item = &String> {
        self.applies.iter().chain(&self.must_not)
    }
}

impl Exercise {
    /// Returns `None` for a directory that is no exercise. One that may be adds to `warnings`.
    pub(crate) fn read(
        directory: &Path,
        lesson: &str,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Exercise>> {
        let (name, file) = (get_file_name(directory), directory.join("exercise.toml"));
        let problem = if !file.exists() {
            Some("it has no exercise.toml")
        } else if name
            .contains(|character: char| !character.is_alphanumeric() && !"-_".contains(character))
        {
            Some("its name cannot be a crate's")
        } else {
            None
        };
        if let Some(problem) = problem {
            if file.exists() || directory.join("task.md").exists() {
                warnings.push(format!(
                    "chapters/{lesson}/exercises/{name} is ignored, because {problem}"
                ));
            }
            return Ok(None);
        }
        let mut exercise = Exercise {
            name,
            lesson: lesson.to_string(),
            directory: directory.to_path_buf(),
            ..read_toml(&file)?
        };
        exercise
            .validate()
            .with_context(|| file.display().to_string())?;
        exercise.complete_rules();
        Ok(Some(exercise))
    }

    /// The stages that solve it.
    pub fn solution_stages(&self) -> &'static [Stage] {
        match self.kind {
            Kind::Practice | Kind::Drill => &[Stage::Solution],
            Kind::Challenge => &[Stage::Solution, Stage::Second],
        }
    }

    /// `false` for a challenge in a handout.
    pub fn has_solutions(&self) -> bool {
        self.kind != Kind::Challenge || self.directory.join(Stage::Solution.name()).is_dir()
    }

    /// What the learner is asked to do, in Markdown.
    pub fn read_task(&self) -> Result<String> {
        let file = self.directory.join("task.md");
        let task = engine_core::text::read(&file)?;
        ensure!(!task.trim().is_empty(), "{} is empty", file.display());
        Ok(task)
    }

    /// The title, the task and the rules, for the `README.md` of the learner's crate.
    pub fn render_readme(&self) -> Result<String> {
        let mut text = format!(
            "# {}\n\n{}\n\n## Rules\n\n",
            self.title,
            self.read_task()?.trim()
        );
        for rule in &self.rules {
            text += &format!("- `{}`: {}\n", rule.name, rule.says);
        }
        Ok(text)
    }

    fn validate(&self) -> Result<()> {
        ensure!(!self.title.trim().is_empty(), "`title` is empty");
        ensure!(!self.rules.is_empty(), "it has no [[rule]]");
        let count_rules =
            |name: &String| self.rules.iter().filter(|rule| rule.name == *name).count();
        for Rule {
            name,
            applies,
            must_not,
            needs,
            ..
        } in &self.rules
        {
            ensure!(
                !applies.is_empty() && (self.kind == Kind::Drill || !must_not.is_empty()),
                "the rule `{name}` needs a scenario in `applies` and one in `must-not`"
            );
            ensure!(count_rules(name) == 1, "it has two rules named `{name}`");
            for needed in needs {
                ensure!(
                    needed != name && count_rules(needed) > 0,
                    "`needs` of the rule `{name}` has `{needed}`, which is not another rule's name"
                );
            }
        }
        Ok(())
    }

    /// Adds each rule's `needs` to its text, and appends the rule for the random plays.
    fn complete_rules(&mut self) {
        for rule in self.rules.iter_mut().filter(|rule| !rule.needs.is_empty()) {
            rule.says += &format!(" (Needs `{}`.)", rule.needs.join("`, `"));
        }
        let mut name = RANDOM_RULE_NAME.to_string();
        while self.rules.iter().any(|rule| rule.name == name) {
            name.insert_str(0, "more-");
        }
        let says = RANDOM_RULE_TEXT.into();
        self.rules.extend(self.random_plays.then(|| Rule {
            name,
            says,
            is_random: true,
            ..Rule::default()
        }));
    }
}
