//! Stores computed values on disk, under the hash of all their inputs.

use crate::fs::{list_entries, write_atomically};
use crate::hash::hash_value;
use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cmp::Reverse;
use std::fs::File;
use std::path::PathBuf;
use std::time::SystemTime;

/// The size above which [`Cache::prune`] deletes entries.
const MAX_BYTES: u64 = 200_000_000;

/// Values are stored with postcard, so their types cannot use serde's `flatten`, `untagged` or
/// `skip_serializing_if`.
pub struct Cache {
    directory: PathBuf,
    /// The hash of the inputs that all entries share.
    context: String,
    ignores_entries: bool,
}

impl Cache {
    /// `context` is part of every key: it identifies the tools that compute the values.
    pub fn open(directory: PathBuf, context: &impl Serialize) -> Result<Cache> {
        Ok(Cache {
            directory,
            context: hash_value(context)?,
            ignores_entries: false,
        })
    }

    /// With `true`, every lookup misses, so that each value is computed and stored again.
    pub fn ignore_entries(self, ignores_entries: bool) -> Cache {
        Cache {
            ignores_entries,
            ..self
        }
    }

    /// The value for `key`. A damaged entry is a miss.
    pub fn get<T: DeserializeOwned>(&self, key: &impl Serialize) -> Option<T> {
        let file = self
            .locate_entry(key)
            .ok()
            .filter(|_| !self.ignores_entries)?;
        let value = postcard::from_bytes(&fs_err::read(&file).ok()?).ok()?;
        // The modification time records the last use. Without it, the entry is only pruned sooner.
        let entry = File::options().write(true).open(file);
        let _ = entry.and_then(|entry| entry.set_modified(SystemTime::now()));
        Some(value)
    }

    pub fn insert(&self, key: &impl Serialize, value: &impl Serialize) -> Result<()> {
        write_atomically(&self.locate_entry(key)?, postcard::to_vec(value)?)
    }

    /// The value for `key`, from `compute` on a miss. An error is not stored.
    pub fn get_or_compute<T: Serialize + DeserializeOwned>(
        &self,
        key: &impl Serialize,
        compute: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if let Some(value) = self.get(key) {
            return Ok(value);
        }
        let value = compute()?;
        self.insert(key, &value)?;
        Ok(value)
    }

    /// Deletes the least recently used entries, until the rest fit in `MAX_BYTES`.
    pub fn prune(&self) {
        let files = list_entries(&self.directory).into_iter().flatten();
        let mut files =
            Vec::from_iter(files.filter_map(|file| Some((file.metadata().ok()?, file))));
        files.sort_by_key(|(metadata, _)| Reverse(metadata.modified().ok()));
        let mut byte_count = 0;
        for (metadata, file) in files {
            byte_count += metadata.len();
            if byte_count > MAX_BYTES {
                // Another process may have deleted it already.
                let _ = fs_err::remove_file(file);
            }
        }
    }

    fn locate_entry(&self, key: &impl Serialize) -> Result<PathBuf> {
        Ok(self.directory.join(hash_value(&(&self.context, key))?))
    }
}

/// The size and modification time of the running executable, for a cache's context.
pub fn identify_executable() -> Result<(u64, SystemTime)> {
    let metadata = fs_err::metadata(std::env::current_exe()?)?;
    Ok((metadata.len(), metadata.modified()?))
}
