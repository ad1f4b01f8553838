//! Writes code from the course out as a flat, ordinary crate with its snapshot tests.

use crate::cases::Case;
use crate::catalog::Course;
use crate::exercise::{Exercise, Kind, Stage};
use crate::fs::{create_directory, write_files};
use crate::lesson::Lesson;
use crate::sources::{MAIN, Sources};
use crate::toml_file::read_toml;
use crate::{files, items};
use anyhow::{Context, Result};
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use snapshots::{Snapshot, SnapshotTest};
use std::collections::BTreeMap;
use std::path::Path;
use toml::{Table, Value};

/// What an exported lesson takes along from the course.
const EXPORTED_PATHS: [&str; 4] = [
    "support/engine",
    "support/snapshots",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

/// A crate's files, by their paths from its root, with `/` between the parts.
#[derive(Default)]
pub struct Crate(pub BTreeMap<String, String>);

impl Crate {
    /// An exercise at one stage. `course_path` leads from the new crate to the course directory.
    pub fn from_exercise(
        course: &Course,
        exercise: &Exercise,
        stage: Stage,
        cases: &[Case],
        course_path: &Path,
    ) -> Result<Crate> {
        let lesson = course.find_lesson_of(exercise)?;
        let sources = course.assemble_sources(exercise, stage)?;
        let mut package =
            Crate::from_sources(course, lesson, &exercise.name, sources, course_path)?;
        package.add_file("README.md", exercise.render_readme()?);
        if exercise.kind != Kind::Challenge {
            package.add_suite(lesson)?;
        }
        for case in cases {
            let file = |prefix| format!("tests/{prefix}scenarios/{}.txt", case.name);
            let exists = ["", "earlier/"]
                .iter()
                .any(|prefix| package.0.contains_key(&file(prefix)));
            if case.variation == 0 && !exists {
                let keys = Scenario::parse(&case.scenario)?.keys;
                let snapshot = Snapshot::from_frames(&keys, &Printed::parse_all(&case.frames));
                package.add_test("tests", &case.name, case.scenario.clone(), &snapshot);
            }
        }
        Ok(package)
    }

    /// A lesson with its own copy of the engine, so that it builds anywhere.
    pub fn from_lesson(course: &Course, lesson: &Lesson) -> Result<Crate> {
        let mut sources = lesson.read_sources()?;
        let (number, main) = (lesson.number, sources.0.entry(MAIN.into()).or_default());
        let header = format!("//! A game that grew from lesson {number} of Rocks & Robots.\n");
        main.replace_range(..items::measure_header(main), &header);
        let mut package = Crate::from_sources(course, lesson, "my-game", sources, Path::new("."))?;
        package.add_suite(lesson)?;
        package.add_file("README.md", include_str!("exported.md").into());
        package.add_file(".gitignore", "/target/\n*.snap.new\n".into());
        for part in EXPORTED_PATHS {
            for file in files::list_files(&course.root, part)? {
                package.add_file(&file, engine_core::text::read(&course.root.join(&file))?);
            }
        }
        Ok(package)
    }

    /// Writes the whole crate or nothing, to a directory that is absent or empty.
    pub fn create(&self, directory: &Path) -> Result<()> {
        create_directory(directory, |temporary| write_files(temporary, &self.0))
    }

    /// The source, the manifest and the test runner, with no scenarios yet.
    fn from_sources(
        course: &Course,
        lesson: &Lesson,
        name: &str,
        sources: Sources,
        course_path: &Path,
    ) -> Result<Crate> {
        let mut package = Crate::default();
        for (file, text) in sources.0 {
            package.add_file(&format!("src/{file}"), text);
        }
        package.add_file(
            "Cargo.toml",
            render_manifest(course, lesson, name, course_path)?,
        );
        package.add_file(
            "Cargo.lock",
            engine_core::text::read(&course.root.join("Cargo.lock"))?,
        );
        let runner = engine_core::text::read(&lesson.directory.join("tests/scenarios.rs"))?;
        package.add_file(
            "tests/scenarios.rs",
            runner.replace(&lesson.package_name(), name),
        );
        Ok(package)
    }

    fn add_suite(&mut self, lesson: &Lesson) -> Result<()> {
        let suite = lesson.read_suite()?;
        self.copy_tests("tests", &suite.own)?;
        if !suite.earlier.is_empty() {
            self.add_file("tests/earlier.toml", "follows = \"earlier\"\n".into());
        }
        self.copy_tests("tests/earlier", &suite.earlier)
    }

    fn copy_tests(&mut self, tests: &str, suite: &[SnapshotTest]) -> Result<()> {
        for test in suite {
            let scenario = engine_core::text::read(&test.scenario)?;
            self.add_test(
                tests,
                &test.name,
                scenario,
                &Snapshot::read(&test.snapshot)?,
            );
        }
        Ok(())
    }

    fn add_test(&mut self, tests: &str, name: &str, scenario: String, snapshot: &Snapshot) {
        self.add_file(&format!("{tests}/scenarios/{name}.txt"), scenario);
        self.add_file(
            &format!("{tests}/snapshots/{name}.snap"),
            snapshot.to_file_contents(),
        );
    }

    fn add_file(&mut self, path: &str, text: String) {
        self.0.insert(path.to_string(), text);
    }
}

/// The lesson's manifest, with all that it inherits from the workspace written out.
fn render_manifest(
    course: &Course,
    lesson: &Lesson,
    name: &str,
    course_path: &Path,
) -> Result<String> {
    let root: Table = read_toml(&course.root.join("Cargo.toml"))?;
    let shared = root
        .get("workspace")
        .and_then(|table| table.get("dependencies"));
    let name = Value::from(name);
    let mut text = format!("[package]\nname = {name}\nversion = \"0.1.0\"\nedition = \"2024\"\n");
    text += concat!("rust-version = \"", env!("CARGO_PKG_RUST_VERSION"), "\"\n");
    for section in ["dependencies", "dev-dependencies"] {
        text += &format!("\n[{section}]\n");
        let listed = lesson.manifest.get(section).and_then(Value::as_table);
        for (name, own) in listed.into_iter().flatten() {
            let inherited = shared.and_then(|table| table.get(name));
            let inherited = inherited.with_context(|| format!("the workspace lacks `{name}`"))?;
            text += &format!(
                "{name} = {}\n",
                resolve_dependency(inherited, own, course_path)
            );
        }
    }
    text += "\n[[test]]\nname = \"scenarios\"\nharness = false\n";
    text += "\n# A starter may not use each dependency yet.\n[lints.cargo]\nunused_dependencies = \"allow\"\n";
    text += "\n# This crate stands alone, also inside the course's folder.\n[workspace]\n\n";
    Ok(text + &toml::to_string(&extract_profile(root))?)
}

/// The workspace's build settings, so that both share what is built. Cargo would warn of those
/// for a package that the crate does not use.
fn extract_profile(mut root: Table) -> Table {
    root.retain(|key, _| key == "profile");
    let packages = root
        .get_mut("profile")
        .and_then(|table| table.get_mut("dev")?.get_mut("package"));
    if let Some(Value::Table(packages)) = packages {
        packages.retain(|name, _| name == "*" || name.starts_with("rocks-engine"));
    }
    root
}

fn resolve_dependency(inherited: &Value, own: &Value, course_path: &Path) -> Value {
    let mut merged = match inherited {
        Value::Table(table) => table.clone(),
        version => Table::from_iter([("version".into(), version.clone())]),
    };
    let lists = [inherited, own].map(|side| side.get("features").and_then(Value::as_array));
    let features: Vec<Value> = lists.into_iter().flatten().flatten().cloned().collect();
    if !features.is_empty() {
        merged.insert("features".into(), features.into());
    }
    if let Some(Value::String(path)) = merged.get_mut("path") {
        *path = format!("{}/{path}", course_path.display());
    }
    merged.into()
}
