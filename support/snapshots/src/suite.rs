//! Finds the scenarios that a lesson must pass: its own, and those of the lessons before it.

use engine_core::{Error, text};
use std::fs;
use std::path::{Path, PathBuf};

/// A longer chain of `follows` is treated as a cycle.
const MAX_CHAIN_LENGTH: usize = 100;

/// A scenario file, and the snapshot that pins its result.
#[derive(Clone, Debug)]
pub struct SnapshotTest {
    pub name: String,
    pub scenario: PathBuf,
    pub snapshot: PathBuf,
}

/// The scenarios of one `tests` directory.
pub struct Suite {
    pub own: Vec<SnapshotTest>,
    /// Those of the same game's earlier lessons, except any that a lesson changed on purpose.
    pub earlier: Vec<SnapshotTest>,
}

impl Suite {
    /// Reads a `tests` directory. Its `earlier.toml`, if it has one, looks like this:
    ///
    /// ```toml
    /// follows = "../../04-robots/tests"
    ///
    /// [changed]
    /// robot-moves-again-after-a-step-right = "This is the bug that the flag fixes."
    /// ```
    pub fn read(tests_directory: &Path) -> Result<Suite, Error> {
        Suite::read_chain(tests_directory, MAX_CHAIN_LENGTH)
    }

    pub fn iter(&self) -> impl Iterator<Item = &SnapshotTest> {
        self.own.iter().chain(&self.earlier)
    }

    fn read_chain(tests_directory: &Path, remaining_depth: usize) -> Result<Suite, Error> {
        let own = list_scenarios(tests_directory)?;
        let file = tests_directory.join("earlier.toml");
        if !file.exists() {
            let earlier = Vec::new();
            return Ok(Suite { own, earlier });
        }
        let create_error = |message: &str| Error::new(message).at(file.display());
        let table = text::read(&file)?.parse::<toml::Table>();
        let table = table.map_err(|error| create_error(&error.to_string()))?;
        let is_known = |key: &str| key == "follows" || (key == "changed" && table[key].is_table());
        if let Some(key) = table.keys().find(|key| !is_known(key)) {
            return Err(create_error(&format!(
                "expected `follows` or the table `[changed]`, and found `{key}`"
            )));
        }
        let follows = table.get("follows").and_then(toml::Value::as_str);
        let follows =
            follows.ok_or_else(|| create_error("`follows` must name a tests directory"))?;
        let follows = fs::canonicalize(tests_directory.join(follows))
            .map_err(|error| create_error(&format!("cannot follow {follows}: {error}")))?;
        let remaining_depth = remaining_depth.checked_sub(1);
        let remaining_depth =
            remaining_depth.ok_or_else(|| create_error("`follows` forms a cycle"))?;

        let previous = Suite::read_chain(&follows, remaining_depth)?;
        let mut earlier = [previous.earlier, previous.own].concat();
        let changed = table.get("changed").and_then(toml::Value::as_table);
        for name in changed.iter().flat_map(|changed| changed.keys()) {
            let index = earlier.iter().position(|test| test.name == *name);
            earlier.remove(
                index.ok_or_else(|| create_error(&format!("no earlier scenario is `{name}`")))?,
            );
        }
        match own
            .iter()
            .find(|new| earlier.iter().any(|old| old.name == new.name))
        {
            Some(duplicate) => Err(Error::new("an earlier lesson has a scenario of this name")
                .at(duplicate.scenario.display())),
            None => Ok(Suite { own, earlier }),
        }
    }
}

fn list_scenarios(tests_directory: &Path) -> Result<Vec<SnapshotTest>, Error> {
    let directory = tests_directory.join("scenarios");
    let convert_error = |error| Error::new(format!("cannot read {}: {error}", directory.display()));
    let mut tests = Vec::new();
    for entry in fs::read_dir(&directory).map_err(convert_error)? {
        let scenario = entry.map_err(convert_error)?.path();
        let name = scenario.file_stem().unwrap_or_default().to_string_lossy();
        let is_text = scenario
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        if is_text && !name.starts_with('.') {
            tests.push(SnapshotTest {
                snapshot: tests_directory
                    .join("snapshots")
                    .join(format!("{name}.snap")),
                name: name.into_owned(),
                scenario,
            });
        }
    }
    tests.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(tests)
}
