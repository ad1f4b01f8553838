//! Guards a directory that a command writes repeatedly, such as a class's marks or a built book.
//!
//! A run replaces only what an earlier run wrote and nobody has changed since.

use crate::files::list_files;
use crate::fs::{get_file_name, list_entries, write_atomically};
use crate::hash::hash_files;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const LOCK_FILE: &str = ".lock";
const STAGING_DIRECTORY: &str = ".draft";

/// A locked output directory.
pub struct OutputDirectory {
    /// The canonical path.
    pub path: PathBuf,
    /// A file with one hash for each top-level entry that the last run wrote.
    receipt: PathBuf,
    _lock: fs_err::File,
}

impl OutputDirectory {
    /// Creates and locks `path`. Without a file `receipt_name` from an earlier run, it refuses a
    /// directory with a top-level entry for whose name `is_conflict` returns `true`.
    pub fn claim(
        path: &Path,
        receipt_name: &str,
        is_conflict: impl Fn(&str) -> bool,
    ) -> Result<OutputDirectory> {
        let name = path.display();
        ensure!(!path.is_file(), "{name} is a file; name a directory");
        fs_err::create_dir_all(path)?;
        let path = fs_err::canonicalize(path)?;
        let receipt = path.join(receipt_name);
        let mut entries = list_output(&path, &receipt)?.into_iter();
        if let Some(entry) = entries.find(|entry| !receipt.exists() && is_conflict(entry)) {
            bail!(
                "{name} holds `{entry}`, which this command did not write; name another directory"
            );
        }
        let lock = fs_err::File::create(path.join(LOCK_FILE))?;
        ensure!(
            lock.file().try_lock().is_ok(),
            "another command is writing to {name}"
        );
        Ok(OutputDirectory {
            path,
            receipt,
            _lock: lock,
        })
    }

    /// Creates the empty directory to write the new output into.
    pub fn create_staging_directory(&self) -> Result<PathBuf> {
        let staging = self.path.join(STAGING_DIRECTORY);
        let _ = fs_err::remove_dir_all(&staging);
        fs_err::create_dir(&staging)?;
        Ok(staging)
    }

    /// Replaces the last run's output with the staging directory's entries.
    ///
    /// An entry that the user edited or added stays, unless the new output has its name or
    /// `is_reserved` returns `true` for it. It then moves to `edited-N`, whose path is returned.
    pub fn publish(&self, is_reserved: impl Fn(&str) -> bool) -> Result<Option<PathBuf>> {
        let staging = self.path.join(STAGING_DIRECTORY);
        let old_hashes = fs_err::read_to_string(&self.receipt).unwrap_or_default();
        let old_hashes: BTreeSet<&str> = old_hashes.lines().collect();
        let new_entries = list_output(&staging, &self.receipt)?;
        let mut backups = (1..).map(|number| self.path.join(format!("edited-{number}")));
        let backup = backups.find(|path| !path.exists()).unwrap_or_default();

        let mut new_hashes = String::new();
        for entry in &new_entries {
            new_hashes += &(hash_entry(&staging, entry)? + "\n");
        }
        for entry in list_output(&self.path, &self.receipt)? {
            let old = self.path.join(&entry);
            if !new_entries.contains(&entry) && !is_reserved(&entry) {
                continue;
            }
            if old_hashes.contains(hash_entry(&self.path, &entry)?.as_str()) {
                fs_err::rename(old, staging.join(format!(".old-{entry}")))?;
            } else {
                fs_err::create_dir_all(&backup)?;
                fs_err::rename(old, backup.join(entry))?;
            }
        }
        write_atomically(&self.receipt, new_hashes)?;
        for entry in new_entries {
            fs_err::rename(staging.join(&entry), self.path.join(entry))?;
        }
        fs_err::remove_dir_all(staging)?;
        Ok(backup.exists().then_some(backup))
    }
}

/// The names in `directory`, except for the guard's own files.
fn list_output(directory: &Path, receipt: &Path) -> Result<Vec<String>> {
    let own_names = [LOCK_FILE, STAGING_DIRECTORY, &get_file_name(receipt)];
    let names = list_entries(directory)?.into_iter();
    let names = names.map(|path| get_file_name(&path));
    Ok(names
        .filter(|name| !own_names.contains(&name.as_str()))
        .collect())
}

fn hash_entry(directory: &Path, name: &str) -> Result<String> {
    hash_files(directory, &list_files(directory, name)?)
}
