//! Reads one submission's source files into memory, from directories and from nested archives.
//!
//! No file is written under a name from an archive, and no symlink is followed.

use super::layout::{self, is_named, join_path, list_ancestors, split_path};
use super::names::{ArchiveFormat, parse_archive_name};
use crate::archive::MANIFEST_FILE;
use crate::record::{Note, NoteKind};
use crate::text::{decode_name, strip_suffix_ignore_case};
use anyhow::{Context, Result, bail, ensure};
use course::files::is_incidental;
use course::fs::Files;
use std::collections::BTreeSet;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use walkdir::WalkDir;
use zip::ZipArchive;

// The limits for one submission, which the teacher's guide states.
const MAX_ARCHIVE_BYTES: u64 = 1_000_000_000;
const MAX_ENTRIES: usize = 100_000;
const MAX_ARCHIVES_AND_CRATES: usize = 300;
const MAX_ARCHIVE_DEPTH: usize = 3;
/// Outside `src`, a larger file is not read as data that the source includes.
const MAX_LOOSE_DATA_BYTES: u64 = 100_000;
const MAX_SKIPPED_NOTES: usize = 5;

/// What a submission holds. Each path starts with the path of its upload.
#[derive(Default)]
pub struct Contents {
    pub files: Files,
    /// The paths of symlinks, and of files that cannot be source.
    pub unread_paths: BTreeSet<String>,
    pub symlinks: BTreeSet<String>,
    pub notes: Vec<Note>,
}

pub struct Unpacker<'a> {
    pub contents: Contents,
    scratch_directory: &'a Path,
    archive_depth: usize,
    entry_count: usize,
    archive_and_crate_count: usize,
    source_bytes: u64,
    archive_bytes: u64,
}

/// A file or a symlink in a directory or an archive. `L` locates its contents there.
struct Entry<L> {
    /// `None` if the name points outside its container.
    path: Option<String>,
    is_regular_file: bool,
    size: u64,
    location: L,
}

impl<'a> Unpacker<'a> {
    pub fn new(scratch_directory: &'a Path) -> Unpacker<'a> {
        Unpacker {
            contents: Contents::default(),
            scratch_directory,
            archive_depth: 0,
            entry_count: 0,
            archive_and_crate_count: 0,
            source_bytes: 0,
            archive_bytes: 0,
        }
    }

    /// Runs `read`. If that fails, discards the files below `path` and records the error.
    pub fn read_or_discard(&mut self, path: &str, read: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = read(self) {
            let is_outside = |it: &str| it != path && layout::strip_directory(it, path).is_none();
            self.contents.files.retain(|it, _| is_outside(it));
            self.contents.unread_paths.retain(|it| is_outside(it));
            let note = Note::new(NoteKind::Unreadable, format!("{path}: {error:#}"));
            self.contents.notes.push(note);
        }
    }

    /// Reads the file or directory `source` as `container`.
    pub fn read_from_disk(&mut self, container: &str, source: &Path) -> Result<()> {
        let get_name = |path: &Path| {
            let relative = path.strip_prefix(source).unwrap_or(path);
            decode_name(relative.as_os_str().as_encoded_bytes()).replace('\\', "/")
        };
        let exists = |path: &str| source.join(path).exists();
        let walk = WalkDir::new(source).sort_by_file_name().into_iter();
        let mut entries = Vec::new();
        for entry in walk.filter_entry(|it| !layout::is_generated(&get_name(it.path()), &exists)) {
            let entry = entry?;
            self.count_entry()?;
            let metadata = match entry.depth() {
                0 => fs_err::metadata(source)?,
                _ => fs_err::symlink_metadata(entry.path())?,
            };
            entries.extend((!metadata.is_dir()).then(|| Entry {
                path: resolve_path(container, &get_name(entry.path())),
                is_regular_file: metadata.is_file(),
                size: metadata.len(),
                location: entry.into_path(),
            }));
        }
        self.read_entries(container, entries, |file, read| {
            read(&mut fs_err::File::open(file)?)
        })
    }

    /// Reads `members` of `zip`: each is an entry's index and its name inside `container`.
    pub fn read_from_zip(
        &mut self,
        container: &str,
        zip: &mut ZipArchive<impl Read + Seek>,
        members: &[(usize, String)],
    ) -> Result<()> {
        let mut entries = Vec::new();
        for (index, name) in members {
            self.count_entry()?;
            let entry = zip.by_index_data(*index)?;
            entries.extend((!entry.is_dir()).then(|| Entry {
                path: resolve_path(container, name),
                is_regular_file: entry.is_file(),
                size: entry.size(),
                location: *index,
            }));
        }
        self.read_entries(container, entries, |index, read| {
            read(&mut zip.by_index(index)?)
        })
    }

    /// Reads those `entries` that may be source. `open` passes an entry's reader to its callback.
    fn read_entries<L>(
        &mut self,
        container: &str,
        entries: Vec<Entry<L>>,
        mut open: impl FnMut(L, &mut dyn FnMut(&mut dyn Read) -> Result<()>) -> Result<()>,
    ) -> Result<()> {
        let paths = BTreeSet::from_iter(entries.iter().filter_map(|it| it.path.clone()));
        let exists = |path: &str| {
            let prefix = format!("{path}/");
            let next = paths.range(prefix.clone()..).next();
            paths.contains(path) || next.is_some_and(|it| it.starts_with(&prefix))
        };
        let main_files = paths.iter().filter(|it| layout::is_main_file(it));
        let main_directories = BTreeSet::from_iter(main_files.map(|it| split_path(it).0));
        let is_src = |it: &str| is_named(it, "src") && main_directories.contains(it);

        for entry in entries {
            let Some(path) = entry.path else {
                self.note_skipped(format!(
                    "{container} has an entry whose path leaves it, which was not read"
                ));
                continue;
            };
            let is_generated =
                |it: &str| it.len() > container.len() && layout::is_generated(it, &exists);
            if list_ancestors(&path).any(is_generated) {
                continue;
            }
            let (parent, name) = split_path(&path);
            let is_in_src = list_ancestors(&path).any(is_src);
            let is_hidden = path[container.len()..].contains("/.");
            let is_loose_data = entry.size <= MAX_LOOSE_DATA_BYTES
                && (main_directories.contains(parent)
                    || strip_suffix_ignore_case(name, ".txt").is_some());
            let format = parse_archive_name(name).filter(|_| !is_in_src && !is_hidden);
            let is_needed = is_in_src
                || is_loose_data
                || (layout::is_rust_file(name) && !is_hidden)
                || ["Cargo.toml", MANIFEST_FILE].contains(&name);

            if !entry.is_regular_file {
                if !is_hidden && !is_incidental(name) {
                    self.note_skipped(format!("{path} is a symlink or a device, and was not read"));
                    self.contents.symlinks.insert(path.clone());
                    self.contents.unread_paths.insert(path);
                }
            } else if let Some((_, format)) = format {
                self.count_archive_or_crate()?;
                self.archive_depth += 1;
                self.read_or_discard(&path, |unpacker| {
                    open(entry.location, &mut |it| {
                        unpacker.read_archive(&path, format, it)
                    })
                });
                self.archive_depth -= 1;
            } else if is_needed {
                open(entry.location, &mut |it| {
                    self.read_file(&path, entry.size, it)
                })?;
            } else {
                self.contents.unread_paths.insert(path);
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: &str, size: u64, reader: &mut dyn Read) -> Result<()> {
        if layout::is_main_file(path) {
            self.count_archive_or_crate()?;
        }
        let files = &mut self.contents.files;
        self.source_bytes = self.source_bytes.saturating_add(size);
        course::work::check_size(files.len() + 1, self.source_bytes)?;
        let mut bytes = Vec::new();
        let length = reader.take(size + 1).read_to_end(&mut bytes)?;
        ensure!(length as u64 == size, "{path} is corrupt");
        ensure!(
            files.get(path).is_none_or(|earlier| *earlier == bytes),
            "{path} occurs twice, with different contents"
        );
        files.insert(path.into(), bytes);
        Ok(())
    }

    fn read_archive(
        &mut self,
        path: &str,
        format: ArchiveFormat,
        reader: &mut dyn Read,
    ) -> Result<()> {
        ensure!(
            self.archive_depth <= MAX_ARCHIVE_DEPTH,
            "archives may be nested only {MAX_ARCHIVE_DEPTH} deep"
        );
        let decoder: Box<dyn Read> = match format {
            ArchiveFormat::Zip | ArchiveFormat::Tar => Box::new(reader),
            ArchiveFormat::TarGz => Box::new(flate2::read::GzDecoder::new(reader)),
            ArchiveFormat::TarBz2 => Box::new(bzip2::read::MultiBzDecoder::new(reader)),
            ArchiveFormat::TarXz => Box::new(lzma_rust2::XzReader::new(reader, true)),
            ArchiveFormat::Unsupported => {
                bail!("only zip, tar, tar.gz, tar.bz2 and tar.xz archives can be read")
            }
        };
        // All names are needed before any contents, so the archive has to be seekable.
        let mut copy = tempfile::tempfile_in(self.scratch_directory)?;
        let remaining_bytes = MAX_ARCHIVE_BYTES.saturating_sub(self.archive_bytes);
        self.archive_bytes += io::copy(&mut decoder.take(remaining_bytes + 1), &mut copy)?;
        ensure!(
            self.archive_bytes <= MAX_ARCHIVE_BYTES,
            "it is larger than the limit of {} MB",
            MAX_ARCHIVE_BYTES / 1_000_000
        );
        copy.rewind()?;
        if format != ArchiveFormat::Zip {
            return self.read_from_tar(path, &copy);
        }
        let mut zip = ZipArchive::new(BufReader::new(copy)).context("it is a corrupt zip")?;
        let members = list_zip_members(&zip)?;
        self.read_from_zip(path, &mut zip, &members)
    }

    fn read_from_tar(&mut self, container: &str, mut tar: &std::fs::File) -> Result<()> {
        let mut entries = Vec::new();
        for entry in tar::Archive::new(tar).entries_with_seek()? {
            let entry = entry.context("it is a corrupt tar archive")?;
            self.count_entry()?;
            let kind = entry.header().entry_type();
            entries.extend(
                (!kind.is_dir() && !kind.is_pax_global_extensions()).then(|| Entry {
                    path: resolve_path(container, &decode_name(&entry.path_bytes())),
                    is_regular_file: kind.is_file(),
                    size: entry.size(),
                    location: (entry.raw_file_position(), entry.size()),
                }),
            );
        }
        self.read_entries(container, entries, |(offset, size), read| {
            tar.seek(SeekFrom::Start(offset))?;
            read(&mut tar.take(size))
        })
    }

    fn count_entry(&mut self) -> Result<()> {
        self.entry_count += 1;
        ensure!(
            self.entry_count <= MAX_ENTRIES,
            "it holds more than the limit of {MAX_ENTRIES} entries"
        );
        Ok(())
    }

    fn count_archive_or_crate(&mut self) -> Result<()> {
        self.archive_and_crate_count += 1;
        ensure!(
            self.archive_and_crate_count <= MAX_ARCHIVES_AND_CRATES,
            "it holds more than the limit of {MAX_ARCHIVES_AND_CRATES} archives and crates"
        );
        Ok(())
    }

    fn note_skipped(&mut self, text: String) {
        if self.contents.notes.len() < MAX_SKIPPED_NOTES {
            self.contents.notes.push(Note::new(NoteKind::Skipped, text));
        }
    }
}

/// Each entry's index and name. Names are often UTF-8 without the flag, and may use `\` for `/`.
pub fn list_zip_members(zip: &ZipArchive<impl Read + Seek>) -> Result<Vec<(usize, String)>> {
    let get_member = |index| {
        let entry = zip.by_index_data(index)?;
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.into(),
            Err(_) => entry.name()?,
        };
        Ok((index, name.replace('\\', "/")))
    };
    (0..zip.len()).map(get_member).collect()
}

/// The normalized path of `name` inside `container`, or `None` if it points outside.
fn resolve_path(container: &str, name: &str) -> Option<String> {
    let components = name.split(['/', '\\']);
    let components = Vec::from_iter(components.filter(|it| !matches!(*it, "" | ".")));
    let is_escape = |it: &&str| *it == ".." || (cfg!(windows) && it.contains(':'));
    (!components.iter().any(is_escape)).then(|| join_path(container, &components.join("/")))
}
