//! The book's rebuild time after an edit to one chapter's prose, and its modules' sizes.

use crate::cost::{measure_command, measure_median};
use crate::table::Table;
use anyhow::{Result, ensure};
use rocks_tests::{TestCourse, build_binary, open_course};
use std::process::Command;

const EDIT_COUNT: usize = 5;

pub fn run_benchmark() -> Result<Table> {
    let (copy, output_directory) = (TestCourse::acquire(), tempfile::tempdir()?);
    let mut table = Table::new("Step | Time | Peak");
    let mut build = Command::new(build_binary("rocks-bookmaker"));
    build.arg("build").current_dir(&copy.root);
    build.env("CARGO_TARGET_DIR", output_directory.path().join("target"));
    table.add_row(format!(
        "First build, with every game | {}",
        measure_command(&mut build)?
    ));

    ensure!(
        copy.root.join("book/book/play").exists(),
        "the book has no games; `rustup target add wasm32-unknown-unknown` turns them on"
    );

    let lessons = open_course().lessons;
    let measure_edits = |command: &mut Command| {
        measure_median(EDIT_COUNT, |edit_index| {
            let page = format!(
                "book/src/{}.md",
                lessons[edit_index * lessons.len() / EDIT_COUNT].name
            );
            copy.write(&page, &(copy.read(&page) + "\nOne more sentence.\n"));
            measure_command(command)
        })
    };
    let edited = measure_edits(&mut build)?;
    table.add_row(format!("After an edit to a chapter's prose | {edited}"));
    let mut rocks = copy.create_command(&["book", "--out"]);
    measure_command(rocks.arg(output_directory.path().join("book")))?;
    let edited = measure_edits(&mut rocks)?;
    table.add_row(format!(
        "The same through `rocks book --out DIR` | {edited}"
    ));
    table.add_row(format!(
        "That again, with no edit | {}",
        measure_command(&mut rocks)?
    ));

    let mut sizes = Vec::new();
    for lesson in &lessons {
        let script = format!("book/book/play/{}.js", lesson.name);
        // Base64 takes four characters for three bytes.
        sizes.push(fs_err::metadata(copy.root.join(script))?.len() * 3 / 4 / 1000);
    }
    sizes.sort_unstable();
    let (smallest, largest) = (sizes[0], sizes[sizes.len() - 1]);
    table.add_row(format!(
        "A lesson's gzipped module | | {smallest} to {largest} kB"
    ));
    Ok(table)
}
