//! Names the directories in which `reset` and `init` keep what they replace.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A path in `parent` that does not exist yet, such as `walk-2027-01-31T09-30-00Z`.
pub fn choose_backup_path(parent: &Path, name: &str) -> PathBuf {
    let now = humantime::format_rfc3339_seconds(SystemTime::now());
    let stem = format!("{name}-{now}").replace(':', "-");
    let (mut path, mut number) = (parent.join(&stem), 1);
    while path.exists() {
        number += 1;
        path = parent.join(format!("{stem}-{number}"));
    }
    path
}
