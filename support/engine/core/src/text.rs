//! Reads text files in the encodings and line endings that editors produce.

use crate::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The largest file that is read. The largest map takes 8 MB in UTF-16.
pub const MAX_FILE_BYTES: u64 = 20_000_000;

/// Reads a text file in UTF-8, or in UTF-16 with a byte-order mark. Every line ends in `\n`.
pub fn read(path: &Path) -> Result<String, Error> {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return Err(Error::new("a game in a page can read no files").at(path.display()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(format!("cannot read {}: {error}", path.display())))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES / 1_000_000;
        return Err(Error::new(format!("the limit for a file is {limit} MB")).at(path.display()));
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
