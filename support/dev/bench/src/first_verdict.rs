//! From a fresh clone to the first verdict, beside rustlings from `cargo install` to its first.

use crate::fresh_clone::{FreshClone, StartupCost, StartupRow, create_startup_table};
use crate::options::Options;
use crate::rustlings;
use crate::table::Table;
use anyhow::Result;

/// The exit code of `rocks check` for work that fails, as a starter does.
const WORK_FAILED: i32 = 1;

pub fn run_benchmark(options: &Options) -> Result<Table> {
    let course = measure_course()?;
    let peer = (!options.skip_peer).then(measure_rustlings).transpose()?;
    Ok(create_startup_table(peer, course))
}

fn measure_course() -> Result<StartupRow> {
    let clone = FreshClone::new("HEAD")?;
    let mut cost = StartupCost::default();
    cost.add_command(0, &mut clone.create_cargo_run(&["start"]))?;
    cost.add_command(WORK_FAILED, &mut clone.create_cargo_run(&["check"]))?;
    Ok(("This course".into(), cost))
}

fn measure_rustlings() -> Result<StartupRow> {
    let (download, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let project = home.path().join(rustlings::PROJECT_DIRECTORY);
    let run_arguments = ["run", rustlings::EXERCISE_NAME];
    let mut cost = StartupCost::default();
    cost.add_command(0, &mut rustlings::prepare_install(download.path())?)?;
    cost.add_command(0, &mut rustlings::create_command(home.path(), &["init"]))?;
    cost.add_command(0, &mut rustlings::create_command(&project, &run_arguments))?;
    Ok((rustlings::read_version()?, cost))
}
