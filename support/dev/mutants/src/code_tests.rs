//! Runs the `#[test]`s of a lesson's code on a mutant that its snapshots did not catch.

use anyhow::Result;
use course::Sources;
use course::files::list_plain_files;
use grader::runner::{Job, JobKind};
use grader::{Kit, Work};
use std::path::Path;
use std::process::Command;

/// The crate roots whose tests read one file of the lesson in `src`: the lesson's own `main.rs`, and
/// those in the course's `tests/tests` that carry the file. `None` stands for `main.rs`.
pub fn find_test_roots(sources: &Sources, src: &Path, file: &str) -> Result<Vec<Option<String>>> {
    let has_tests = sources.0.values().any(|text| text.contains("#[test]"));
    let mut roots = Vec::from_iter(has_tests.then_some(None));
    let lesson = course::fs::get_file_name(&src.with_file_name(""));
    let carried_path = format!("../../chapters/{lesson}/src/{file}");
    let tests = src.join("../../../tests/tests");
    for test in &list_plain_files(&tests)? {
        let text = engine::text::read(test)?;
        if text.contains(&carried_path) {
            // The copy is in another directory, so each `#[path]` becomes absolute, except
            // that of the mutated file.
            let directory = format!("{}/", tests.display());
            let text = text.replace("#[path = \"", &format!("#[path = \"{directory}"));
            let mutated_path = format!("{directory}{carried_path}");
            roots.push(Some(text.replace(&mutated_path, &format!("src/{file}"))));
        }
    }
    Ok(roots)
}

/// Whether the tests pass. `None` if they need a library that the kit lacks, such as insta.
pub fn run_tests(kit: &Kit, work: &Work, root: Option<&str>) -> Result<Option<bool>> {
    work.stage()?;
    let main = root.map_or("src/main.rs", |_| "carrier.rs");
    if let Some(text) = root {
        fs_err::write(work.staging_directory().join(main), text)?;
    }
    let binary = work.build_directory.join("tests");
    let (mut rustc, _) = kit.create_tool_job("rustc", work, &work.build_directory);
    rustc.args([
        main,
        "--test",
        "-Awarnings",
        "-Cincremental=../test-incremental",
        "-o",
    ]);
    if !rustc.arg(&binary).output()?.status.success() {
        return Ok(None);
    }
    // Tests need threads, as the compiler does.
    let job = Job::new(JobKind::Compile, &work.build_directory);
    let job = Job {
        readable_paths: vec![binary.clone()],
        ..job
    };
    let execution = confinement::create_kernel_runner()?.run(Command::new(&binary), &job)?;
    Ok(Some(execution.termination.is_success()))
}
