//! File system operations that leave either the old state or the new one if they are interrupted.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The prefix of every temporary file and directory. A killed process may leave one behind.
const TEMPORARY_PREFIX: &str = ".rocks-tmp-";

/// File contents by relative path, with `/` as the separator.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Replaces or creates `file` in one step, and creates its parent directories.
pub fn write_atomically(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> Result<()> {
        let directory = std::path::absolute(file)?.with_file_name("");
        fs_err::create_dir_all(&directory)?;
        // `make_in` gives the file the default permissions, which `tempfile_in` restricts.
        let mut temporary =
            temporary_builder().make_in(directory, |path| std::fs::File::create_new(path))?;
        temporary.write_all(contents.as_ref())?;
        temporary.persist(file).map_err(|error| error.error)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}

/// Writes each file below `directory`. Use [`create_directory`] around it for atomicity.
pub fn write_files<'a>(
    directory: &Path,
    files: impl IntoIterator<Item = (&'a String, impl AsRef<[u8]>)>,
) -> Result<()> {
    for (path, contents) in files {
        let file = directory.join(path);
        fs_err::create_dir_all(file.with_file_name(""))?;
        fs_err::write(file, contents)?;
    }
    Ok(())
}

/// Creates `directory` with all that `fill` writes, or not at all. It must be absent or empty.
pub fn create_directory(directory: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    ensure!(
        is_vacant(directory),
        "{} is in use; name a new or empty directory",
        directory.display()
    );
    let directory = std::path::absolute(directory)?;
    // An existing directory may be a shell's working directory or a symlink, so it is not replaced.
    let exists = directory.exists();
    let parent = match exists {
        true => &directory,
        false => directory.parent().context("name a directory")?,
    };
    fs_err::create_dir_all(parent)?;
    let temporary = temporary_builder().tempdir_in(parent)?;
    fill(temporary.path())?;
    if !exists {
        return Ok(fs_err::rename(&temporary, directory)?);
    }
    for entry in list_entries(temporary.path())? {
        fs_err::rename(&entry, directory.join(get_file_name(&entry)))?;
    }
    Ok(())
}

/// Whether `directory` is absent, or holds nothing except abandoned temporary files.
pub fn is_vacant(directory: &Path) -> bool {
    !directory.exists() || list_entries(directory).is_ok_and(|entries| entries.is_empty())
}

/// The entries of `directory` in name order, hidden ones included, without temporary files.
pub fn list_entries(directory: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs_err::read_dir(directory)?.map(|entry| Ok(entry?.path()));
    let mut entries = entries.collect::<Result<Vec<_>>>()?;
    entries.retain(|path| !get_file_name(path).starts_with(TEMPORARY_PREFIX));
    entries.sort();
    Ok(entries)
}

/// Copies a file, and returns only when the copy is on the disk.
pub fn copy_durably(source: &Path, destination: &Path) -> Result<()> {
    let mut reader = fs_err::File::open(source)?;
    fs_err::create_dir_all(destination.with_file_name(""))?;
    let mut writer = fs_err::File::create(destination)?;
    std::io::copy(&mut reader, &mut writer)?;
    writer.set_permissions(reader.metadata()?.permissions())?;
    Ok(writer.sync_all()?)
}

/// Waits for the lock `name` in `directory`. It is held until the returned file is dropped.
pub fn acquire_lock(directory: &Path, name: &str) -> Result<fs_err::File> {
    fs_err::create_dir_all(directory)?;
    let file = fs_err::File::create(directory.join(format!(".{name}.lock")))?;
    file.lock()?;
    Ok(file)
}

pub(crate) fn temporary_builder() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX);
    builder
}

/// The last component of a path, as text.
pub fn get_file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failed_fill_leaves_no_partial_directory() {
        let parent = tempfile::tempdir().unwrap();
        let fill_partly = |directory: &Path| {
            fs_err::write(directory.join("Cargo.toml"), "")?;
            anyhow::bail!("no space left on device")
        };
        for directory in [parent.path().join("absent"), parent.path().into()] {
            assert!(create_directory(&directory, fill_partly).is_err());
            assert_eq!(parent.path().read_dir().unwrap().count(), 0);
        }
    }
}
