//! `rocks reset`: restores the starter, after the work has been copied to a dated backup.

use crate::backup::choose_backup_path;
use crate::start;
use anyhow::{Context, Result};
use cli::print_line;
use cli::ui::{self, BOLD};
use course::files::{is_incidental, walk_files};
use course::fs::{
    acquire_lock, copy_durably, create_directory, get_file_name, list_entries, write_atomically,
};
use course::standalone::Crate;
use course::work::WorkFiles;
use course::{Course, Exercise};
use std::path::Path;
use std::process::ExitCode;

/// The directories of a crate whose contents are replaced.
const RESTORED_DIRECTORIES: [&str; 2] = ["src", "tests"];

pub fn run(course: &Course, exercise: &Exercise) -> Result<ExitCode> {
    let directory = course.work_directory(exercise);
    if start::begin_exercise(course, exercise)? {
        print_line!(
            "There was no work to keep. The starter is in {}",
            ui::format_path(&directory)
        );
        return Ok(ExitCode::SUCCESS);
    }
    let starter = start::assemble_starter(course, exercise)?;
    let _lock = acquire_lock(&course.my_work_directory(), "work")?;
    let backup = choose_backup_path(&course.my_work_directory().join("backups"), &exercise.name);
    create_directory(&backup, |temporary| copy_crate(&directory, temporary))
        .context("your work could not be backed up, so nothing was reset")?;
    print_line!(
        "Your work is kept in {BOLD}{}{BOLD:#}",
        ui::format_path(&backup)
    );
    restore_starter(&directory, &starter)?;
    print_line!("{} is the starter again.", ui::format_path(&directory));
    Ok(ExitCode::SUCCESS)
}

/// Copies the contents behind symlinks too, except for linked directories that a reset never enters.
fn copy_crate(directory: &Path, destination: &Path) -> Result<()> {
    for entry in list_entries(directory)? {
        let name = get_file_name(&entry);
        let is_restored = RESTORED_DIRECTORIES.contains(&name.as_str());
        if name == "target" || (entry.is_symlink() && entry.is_dir() && !is_restored) {
            continue;
        }
        for (_, file) in walk_files(&entry, |_| true)? {
            copy_durably(&file, &destination.join(file.strip_prefix(directory)?))?;
        }
    }
    Ok(())
}

/// Directories stay, because a shell or an editor may have them open. So do the files that are no
/// part of the work, such as notes beside `src` or a git history.
fn restore_starter(directory: &Path, starter: &Crate) -> Result<()> {
    // A work that is too large to be read can still be reset.
    let work = WorkFiles::read(&directory.join("src")).unwrap_or_default();
    for top in RESTORED_DIRECTORIES.map(|name| directory.join(name)) {
        for (relative, file) in walk_files(&top, |_| true)? {
            let path = format!("{}/{relative}", get_file_name(&top));
            let is_work =
                work.files().contains_key(&relative) || !relative.split('/').any(is_incidental);
            if is_work && !starter.0.contains_key(&path) {
                remove_without_following(&top, &file)?;
            }
        }
    }
    for (path, text) in &starter.0 {
        write_atomically(&directory.join(path), text)?;
    }
    Ok(())
}

/// Removes `file`, or the first symlink between `top` and it, whose target may have other users.
fn remove_without_following(top: &Path, file: &Path) -> Result<()> {
    let below_top = file.ancestors().take_while(|ancestor| *ancestor != top);
    let path = below_top
        .filter(|ancestor| ancestor.is_symlink())
        .last()
        .unwrap_or(file);
    if path.exists() {
        // On Windows a link to a directory is removed as a directory.
        fs_err::remove_file(path).or_else(|_| fs_err::remove_dir(path))?;
    }
    Ok(())
}
