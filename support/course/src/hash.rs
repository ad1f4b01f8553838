//! SHA-256 hashes, as hexadecimal text.

use anyhow::Result;
use serde::Serialize;
use sha2::{Digest, Sha256};
use std::path::Path;

pub fn hash_bytes(bytes: impl AsRef<[u8]>) -> String {
    format_hex(&Sha256::digest(bytes))
}

/// Hashes any serializable value, such as a tuple of all the inputs of a computation.
pub fn hash_value(value: &impl Serialize) -> Result<String> {
    Ok(hash_bytes(postcard::to_vec(value)?))
}

/// Hashes paths and contents in the given order. Progress files and submissions store this hash.
pub fn hash_contents(
    files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> String {
    let mut hasher = Sha256::new();
    for (path, contents) in files {
        hasher.update(format!("{}\0{}\0", path.as_ref(), contents.as_ref().len()));
        hasher.update(contents);
    }
    format_hex(&hasher.finalize())
}

/// [`hash_contents`] of the files at `paths`, which are relative to `root`.
pub fn hash_files(root: &Path, paths: &[String]) -> Result<String> {
    let read_file = |path| Ok((path, fs_err::read(root.join(path))?));
    let mut error = Ok(());
    let files = paths.iter().map(read_file);
    let hash = hash_contents(files.map_while(|file| file.map_err(|cause| error = Err(cause)).ok()));
    error.map(|()| hash)
}

fn format_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
