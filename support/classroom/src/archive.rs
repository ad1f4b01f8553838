//! Writes zip archives, and defines the manifest of those that `submit` writes.

use anyhow::Result;
use course::fs::Files;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{Cursor, Seek, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The manifest's path in a submission archive.
pub const MANIFEST_FILE: &str = "rocks-submission.toml";
pub const MANIFEST_VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
pub struct Manifest {
    pub version: u32,
    /// The hash of each exercise's source, by exercise name.
    #[serde(default)]
    pub sources: BTreeMap<String, String>,
}

/// The output is deterministic.
pub fn create_zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        add_to_zip(&mut zip, path, contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A file that starts with a shebang is marked executable.
pub fn add_to_zip(
    zip: &mut ZipWriter<impl Write + Seek>,
    path: &str,
    contents: &[u8],
) -> Result<()> {
    let mode = if contents.starts_with(b"#!/") {
        0o755
    } else {
        0o644
    };
    zip.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
    Ok(zip.write_all(contents)?)
}
