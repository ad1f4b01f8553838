//! `rocks book`: runs the bookmaker unless the book is up to date, and serves the book.

use crate::{cargo, serve};
use anyhow::{Context, Result, ensure};
use cli::arguments::BookFlags;
use cli::print_line;
use cli::ui;
use course::Course;
use course::files::{self, BUILT_BOOK, GAMES_DIRECTORY};
use course::fs::{acquire_lock, create_directory, is_vacant, write_atomically};
use course::hash::hash_files;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

/// In a built book, the hash of the course's files that it was built from. A book that was built
/// without the WebAssembly target has none, so it is built again once the target is installed.
const SOURCE_HASH_FILE: &str = ".made-from";

/// `page` is the one that the browser opens, such as `05-flag.html`.
pub fn book(course: &Course, flags: &BookFlags, page: &str) -> Result<ExitCode> {
    let default_directory = course.root.join(BUILT_BOOK);
    let directory = flags.out.as_ref().unwrap_or(&default_directory);
    let defers_games = flags.out.is_none();
    let lock = acquire_lock(&course.root.join("target"), "book")?;
    let hash = hash_course(&course.root)?;
    let is_usable = |book: &Path| {
        is_built_from(book, &hash) && (defers_games || !is_vacant(&book.join(GAMES_DIRECTORY)))
    };
    if !is_usable(directory) {
        if is_usable(&default_directory) && is_vacant(directory) {
            copy_book(&default_directory, directory)?;
        } else {
            build_book(course, directory, defers_games, &hash)?;
        }
    }
    drop(lock);
    if flags.out.is_some() {
        print_line!(
            "The book is at {}",
            ui::format_path(&directory.join("index.html"))
        );
    } else {
        let build_game = |name: &str| build_game(course, name);
        serve::serve_book(directory, flags.port, page, !flags.no_open, &build_game)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Copies the built book that a release archive has beside this executable into the course `root`.
pub fn install_bundled_book(root: &Path) -> Result<()> {
    let bundled = fs_err::canonicalize(std::env::current_exe()?)?.with_file_name("book");
    let (directory, hash) = (root.join(BUILT_BOOK), hash_course(root)?);
    if is_built_from(&bundled, &hash) && !is_built_from(&directory, &hash) {
        if directory.exists() {
            fs_err::remove_dir_all(&directory)?;
        }
        copy_book(&bundled, &directory)?;
    }
    Ok(())
}

fn copy_book(source: &Path, destination: &Path) -> Result<()> {
    create_directory(destination, |staging| {
        for (path, file) in files::walk_files(source, |_| true)? {
            write_atomically(&staging.join(path), fs_err::read(file)?)?;
        }
        Ok(())
    })
}

fn build_book(course: &Course, directory: &Path, defers_games: bool, hash: &str) -> Result<()> {
    // An interrupted build must not look up to date.
    let _ = fs_err::remove_file(directory.join(SOURCE_HASH_FILE));
    let mut bookmaker = create_bookmaker_command(course);
    bookmaker.args(["build", "--out"]).arg(directory);
    bookmaker.args(defers_games.then_some("--defer-games"));
    // Its standard output is only the book's path, which this command prints itself.
    let exit_code = cargo::wait_for_status(bookmaker.stdout(Stdio::null()))?;
    ensure!(exit_code == 0, "the book was not built");
    if directory.join(GAMES_DIRECTORY).is_dir() {
        write_atomically(&directory.join(SOURCE_HASH_FILE), hash)?;
    }
    Ok(())
}

/// The script of the game `name`, which the bookmaker compiles or finds in its cache.
fn build_game(course: &Course, name: &str) -> Result<Vec<u8>> {
    let mut bookmaker = create_bookmaker_command(course);
    bookmaker.args(["game", name]).current_dir(&course.root);
    let output = bookmaker.stderr(Stdio::inherit()).output();
    let output = output.context("cannot start cargo")?;
    ensure!(output.status.success(), "the game `{name}` was not built");
    Ok(output.stdout)
}

fn create_bookmaker_command(course: &Course) -> Command {
    cargo::create_run_command(course, "rocks-bookmaker")
}

fn hash_course(root: &Path) -> Result<String> {
    hash_files(root, &files::list_course_files(root)?)
}

fn is_built_from(book: &Path, expected_hash: &str) -> bool {
    fs_err::read_to_string(book.join(SOURCE_HASH_FILE)).is_ok_and(|hash| hash == expected_hash)
}
