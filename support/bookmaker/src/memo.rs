//! Computes each value once, however many threads request it.

use anyhow::{Result, anyhow};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Entry<T> = Arc<OnceLock<Result<T, String>>>;

pub struct Memo<T>(Mutex<HashMap<String, Entry<T>>>);

impl<T> Default for Memo<T> {
    fn default() -> Memo<T> {
        Memo(Mutex::default())
    }
}

impl<T: Clone> Memo<T> {
    /// An error is memoized too, so a failed build is not repeated for each page.
    pub fn get_or_compute(&self, key: &str, compute: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = entries.entry(key.to_string()).or_default().clone();
        drop(entries);
        let result = entry.get_or_init(|| compute().map_err(|error| format!("{error:#}")));
        result.clone().map_err(|error| anyhow!(error))
    }
}
