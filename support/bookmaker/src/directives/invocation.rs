//! A program and its flags, which a directive runs for its output, its picture or its recording.

use crate::context::{BuildContext, Program};
use crate::directive::Directive;
use crate::html::{Html, html};
use crate::native::{PICTURE_FILE, RECORDING_FILE, RunOutput};
use anyhow::{Context, Result, ensure};
use course::Lesson;
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use snapshots::SnapshotTest;
use std::path::{Component, Path};

#[derive(Clone)]
pub struct Invocation<'a> {
    context: &'a BuildContext,
    pub program: Program,
    pub flags: Vec<String>,
}

impl<'a> Invocation<'a> {
    /// The unchanged `lesson`, with no flags.
    pub fn new(context: &'a BuildContext, lesson: &Lesson) -> Result<Self> {
        Ok(Invocation {
            context,
            program: context.load_program(lesson, None)?,
            flags: Vec::new(),
        })
    }

    /// `lesson` with the `attempt=` option and the flags of `directive`.
    pub fn from_directive(
        context: &'a BuildContext,
        lesson: &Lesson,
        directive: &mut Directive,
    ) -> Result<Self> {
        Ok(Invocation {
            context,
            program: context.load_program(lesson, directive.take_option("attempt").as_deref())?,
            flags: directive.take_flags(),
        })
    }

    /// Applies the `scenario=` option of `directive`, which names a test of `lesson`.
    pub fn with_scenario_option(self, lesson: &Lesson, directive: &mut Directive) -> Result<Self> {
        match directive.take_option("scenario") {
            Some(name) => self.with_scenario(&find_test(lesson, &name)?),
            None => Ok(self),
        }
    }

    pub fn with_scenario(mut self, test: &SnapshotTest) -> Result<Self> {
        let path = self.context.get_relative_path(&test.scenario)?;
        self.flags.splice(..0, ["--scenario".to_string(), path]);
        Ok(self)
    }

    /// The unchanged `lesson`, with the same flags.
    pub fn with_lesson(&self, lesson: &Lesson) -> Result<Self> {
        Ok(Invocation {
            flags: self.flags.clone(),
            ..Invocation::new(self.context, lesson)?
        })
    }

    pub fn with_flags(&self, flags: &[&str]) -> Self {
        let mut invocation = self.clone();
        (invocation.flags).extend(flags.iter().map(|flag| flag.to_string()));
        invocation
    }

    pub fn run(&self, expected_exit_code: i32) -> Result<RunOutput> {
        let output = (self.context).run_program(&self.program, &self.flags, &self.list_inputs())?;
        ensure!(
            output.exit_code == Some(expected_exit_code),
            "the program ended with {}, not status {expected_exit_code}:\n{}",
            (output.exit_code).map_or("a signal".into(), |code| format!("status {code}")),
            output.text.trim_end()
        );
        Ok(output)
    }

    /// An `<img>` of the last frame, as the window shows it.
    pub fn render_image(&self, alt: &str) -> Result<Html> {
        let output = self.with_flags(&["--picture", PICTURE_FILE]).run(0)?;
        let url = Html::from_safe_string(output.picture_url.context("no picture was saved")?);
        Ok(html!(r#"<img alt="{{ alt }}" src="{{ url }}">"#, alt, url))
    }

    /// The frame before each step, and the last one.
    pub fn list_frames(&self) -> Result<Vec<Printed>> {
        let output = self.with_flags(&["--every-step"]).run(0)?;
        Ok(Printed::parse_all(&output.text))
    }

    /// The scenario that is equivalent to the flags, as the program records it.
    pub fn record_scenario(&self) -> Result<Scenario> {
        let output = self.with_flags(&["--record", RECORDING_FILE]).run(0)?;
        let text = output.recording.context("no recording was saved")?;
        Ok(Scenario::parse(&text)?)
    }

    /// Whether an option of `scenario` names a file, which a game in a page cannot read.
    pub fn reads_files(&self, scenario: &Scenario) -> bool {
        let inputs = self.list_inputs();
        (scenario.options.values()).any(|value| inputs.contains(value))
    }

    /// The paths in the course that the flags name, directly or in a scenario's options.
    fn list_inputs(&self) -> Vec<String> {
        let (root, mut paths) = (&self.context.course.root, self.flags.clone());
        for pair in self.flags.windows(2).filter(|pair| pair[0] == "--scenario") {
            let scenario = Scenario::read(&root.join(&pair[1])).unwrap_or_default();
            paths.extend(scenario.options.into_values());
        }
        paths.retain(|path| {
            let mut components = Path::new(path).components();
            let is_inside = components.all(|it| matches!(it, Component::Normal(_)));
            is_inside && path.contains('/') && root.join(path).exists()
        });
        paths
    }
}

/// The snapshot test `name` of `lesson`, which may come from an earlier lesson.
pub fn find_test(lesson: &Lesson, name: &str) -> Result<SnapshotTest> {
    let test = (lesson.read_suite()?.iter().find(|test| test.name == name)).cloned();
    test.with_context(|| format!("the lesson {} has no scenario `{name}`", lesson.name))
}
