//! `rocks init`: writes the course that this program embeds, or updates a course directory.

use crate::backup::choose_backup_path;
use crate::{book, migrate};
use anyhow::{Context, Result, ensure};
use cli::print_line;
use cli::ui::{self, BOLD};
use course::Course;
use course::files::{list_course_files, read_released};
use course::fs::{Files, acquire_lock, copy_durably, is_vacant, write_atomically};
use course::hash::hash_bytes;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

/// The released files by path. See `build.rs`.
const EMBEDDED_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Has a line for each file that `init` wrote: its SHA-256, a space and its path. That tells a file
/// that the user has changed from one that is only outdated.
const RECEIPT: &str = ".course-files";

pub fn run(directory: &Path) -> Result<ExitCode> {
    let (receipt, shown_path) = (directory.join(RECEIPT), ui::format_path(directory));
    let is_update = Course::is_course_directory(directory) || receipt.exists();
    ensure!(
        is_update || is_vacant(directory),
        "{shown_path} holds other files; name a new or empty folder, or a course folder to update"
    );
    let files = load_released_files()?;
    fs_err::create_dir_all(directory)?;
    // The first file there, so that an interrupted `init` can be run again.
    fs_err::OpenOptions::new()
        .create(true)
        .append(true)
        .open(&receipt)?;
    let _lock = acquire_lock(directory, "init")?;
    migrate::migrate_and_report(directory, directory, &Vec::from_iter(files.keys().cloned()))?;
    let backup = choose_backup_path(directory, "changed-by-you");
    update_files(
        directory,
        &files,
        &fs_err::read_to_string(&receipt)?,
        &backup,
    )?;
    let lines = files
        .iter()
        .map(|(path, contents)| format_receipt_line(path, contents) + "\n");
    write_atomically(&receipt, String::from_iter(lines))?;
    book::install_bundled_book(directory)?;

    if is_update {
        print_line!(
            "The course in {BOLD}{shown_path}{BOLD:#} is up to date. Your work and progress are as they were."
        );
    } else {
        print_line!(
            "The course is in {BOLD}{shown_path}{BOLD:#}. Go there, and run {}",
            ui::highlight_command("rocks")
        );
    }
    if backup.exists() {
        print_line!(
            "Course files that you had changed are kept in {}",
            ui::format_path(&backup)
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes `files`, and removes those of `receipt` that are no longer released.
fn update_files(directory: &Path, files: &Files, receipt: &str, backup: &Path) -> Result<()> {
    let receipt: BTreeSet<&str> = receipt.lines().collect();
    let back_up_if_changed = |path: &str| {
        let (file, copy) = (directory.join(path), backup.join(path));
        let result = match fs_err::read(&file) {
            Ok(contents) if receipt.contains(format_receipt_line(path, &contents).as_str()) => {
                Ok(())
            }
            Ok(_) => copy_durably(&file, &copy),
            Err(_) if file.symlink_metadata().is_err() => Ok(()),
            // What cannot be read can still be moved.
            Err(_) => move_file(&file, &copy),
        };
        result.with_context(|| format!("{path} could not be backed up, so it was not replaced"))
    };
    for (path, contents) in files {
        if fs_err::read(directory.join(path)).ok().as_ref() != Some(contents) {
            back_up_if_changed(path)?;
            write_atomically(&directory.join(path), contents)?;
        }
    }
    let old_paths = BTreeSet::from_iter(
        receipt
            .iter()
            .filter_map(|line| Some(line.split_once(' ')?.1)),
    );
    for path in list_course_files(directory)? {
        if old_paths.contains(path.as_str()) && !files.contains_key(&path) {
            back_up_if_changed(&path)?;
            remove_with_empty_parents(directory, &path)?;
        }
    }
    Ok(())
}

fn load_released_files() -> Result<Files> {
    if !EMBEDDED_FILES.is_empty() {
        let files = EMBEDDED_FILES.iter();
        return Ok(files
            .map(|(path, contents)| (path.to_string(), contents.to_vec()))
            .collect());
    }
    let checkout = Course::find(Path::new(env!("CARGO_MANIFEST_DIR")))?.root;
    let read_file = |path: String| Ok((path.clone(), fs_err::read(checkout.join(path))?));
    read_released(&checkout)?
        .into_iter()
        .map(read_file)
        .collect()
}

fn format_receipt_line(path: &str, contents: &[u8]) -> String {
    format!("{} {path}", hash_bytes(contents))
}

fn move_file(source: &Path, destination: &Path) -> Result<()> {
    fs_err::create_dir_all(destination.with_file_name(""))?;
    Ok(fs_err::rename(source, destination)?)
}

fn remove_with_empty_parents(root: &Path, path: &str) -> Result<()> {
    // An unreadable file has been moved to the backup already.
    if root.join(path).exists() {
        fs_err::remove_file(root.join(path))?;
    }
    for parent in Path::new(path).ancestors().skip(1) {
        if fs_err::remove_dir(root.join(parent)).is_err() {
            break;
        }
    }
    Ok(())
}
