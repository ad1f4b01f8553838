//! The test runner: one test for each scenario, under the scenario's name.

use crate::snapshot::Snapshot;
use crate::suite::{SnapshotTest, Suite};
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, process};

/// Plays every scenario of the crate under test with the binary `game`.
///
/// The crate's own scenarios go to `assert_snapshot`, with their name and the text to pin. An
/// earlier lesson's are compared here, so that nothing can rewrite their snapshots.
pub fn run(game: &'static str, assert_snapshot: fn(&str, &str)) {
    let package_directory = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let suite = Suite::read(&Path::new(&package_directory).join("tests"));
    let suite = suite.unwrap_or_else(|error| engine_core::fail(error));

    let own = suite.own.into_iter().map(|test| {
        Trial::test(test.name.clone(), move || {
            let mut actual = run_scenario(game, &test)?;
            if let Ok(stored) = Snapshot::read(&test.snapshot) {
                actual = actual.with_headings_of(&stored);
            }
            let mut settings = insta::Settings::clone_current();
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            settings.bind(|| assert_snapshot(&test.name, &actual.to_string()));
            Ok(())
        })
    });
    let earlier = suite.earlier.into_iter().map(|test| {
        let name = format!("earlier::{}", test.name);
        Trial::test(name, move || compare_with_snapshot(game, &test))
    });
    libtest_mimic::run(&Arguments::from_args(), own.chain(earlier).collect()).exit();
}

fn compare_with_snapshot(game: &str, test: &SnapshotTest) -> Result<(), Failed> {
    let expected = Snapshot::read(&test.snapshot)?;
    let actual = run_scenario(game, test)?
        .with_status_names_of(&expected)
        .with_headings_of(&expected);
    if actual == expected {
        return Ok(());
    }
    let file = test.scenario.display();
    Err(format!("{file} has another result.\n\nIt was, {expected}\nIt is now, {actual}").into())
}

fn run_scenario(game: &str, test: &SnapshotTest) -> Result<Snapshot, Failed> {
    let keys = Scenario::read(&test.scenario)?.keys;
    // The frames go to a file, so that a game's own `println!` cannot mix with them.
    let file = format!("frames-{}-{}.txt", process::id(), test.name);
    let file = Path::new(game).with_file_name(file);
    let status = Command::new(game)
        .args(["--every-step", "--scenario"])
        .arg(&test.scenario)
        .arg("--frames")
        .arg(&file)
        .stdin(Stdio::null())
        .status()?;
    let frames = Printed::parse_all(&fs::read_to_string(&file).unwrap_or_default());
    let _ = fs::remove_file(&file);
    if !status.success() || frames.len() != keys.len() + 1 {
        return Err(format!("the game ended before the scenario did ({status})").into());
    }
    Ok(Snapshot::from_frames(&keys, &frames))
}
