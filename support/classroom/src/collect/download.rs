//! Lists the top-level entries of a class's submissions, which are a directory or a zip.

use super::layout::MAC_METADATA_DIRECTORY;
use super::names::{Platform, parse_upload_name};
use super::unpack::{Contents, Unpacker, list_zip_members};
use crate::archive::MANIFEST_FILE;
use crate::text::decode_name;
use anyhow::{Context, Result, ensure};
use course::Course;
use std::collections::BTreeMap;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use zip::ZipArchive;

/// A top-level file or directory.
pub struct Upload {
    pub name: String,
    pub is_directory: bool,
    location: Location,
}

enum Location {
    Disk(PathBuf),
    /// The download, and the index and the path inside the upload of each of its entries.
    Zip(
        Arc<Mutex<ZipArchive<BufReader<fs_err::File>>>>,
        Vec<(usize, String)>,
    ),
}

/// Omits `output_directory`, which may be inside `submissions`.
pub fn list_uploads(submissions: &Path, output_directory: &Path) -> Result<Vec<Upload>> {
    let name = submissions.display();
    if fs_err::metadata(submissions)?.is_dir() {
        let exists = |path| submissions.join(path).exists();
        ensure!(
            !Course::is_course_directory(submissions)
                && !["my-work", "src/main.rs"].iter().any(exists),
            "{name} is one person's work; name a directory that holds one directory or archive per student"
        );
        return skip_wrapper(None, |wrapper| {
            list_directory(&submissions.join(wrapper), output_directory)
        });
    }
    let zip = ZipArchive::new(BufReader::new(fs_err::File::open(submissions)?))
        .with_context(|| format!("{name} is neither a directory nor a complete zip"))?;
    ensure!(
        zip.index_for_name(MANIFEST_FILE).is_none(),
        "{name} is one student's submission; put it in a directory, and name that"
    );
    let (members, zip) = (list_zip_members(&zip)?, Arc::new(Mutex::new(zip)));
    skip_wrapper(
        submissions.file_stem().and_then(|it| it.to_str()),
        |wrapper| {
            let create_upload = |((name, is_directory), members)| Upload {
                name,
                is_directory,
                location: Location::Zip(zip.clone(), members),
            };
            Ok(group_members(&members, wrapper)
                .into_iter()
                .map(create_upload)
                .collect())
        },
    )
}

/// Reads the uploads of one submission, each under the path that it is paired with.
pub fn unpack_uploads(uploads: &[(String, Upload)], scratch_directory: &Path) -> Contents {
    let mut unpacker = Unpacker::new(scratch_directory);
    for (path, upload) in uploads {
        unpacker.read_or_discard(path, |unpacker| match &upload.location {
            Location::Disk(source) => unpacker.read_from_disk(path, source),
            Location::Zip(zip, members) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                unpacker.read_from_zip(path, &mut zip, members)
            }
        });
    }
    unpacker.contents
}

impl Upload {
    pub fn from_path(name: String, path: PathBuf) -> Upload {
        Upload {
            name,
            is_directory: path.is_dir(),
            location: Location::Disk(path),
        }
    }

    fn is_from_platform(&self) -> bool {
        let names = parse_upload_name(&self.name, self.is_directory);
        names
            .iter()
            .any(|it| it.owner.platform != Platform::Directory)
    }
}

/// Lists the top level, or the inside of its only directory if that merely wraps the class.
///
/// `list` takes the prefix of the directory to list: `""`, or a name followed by `/`.
fn skip_wrapper(
    zip_stem: Option<&str>,
    list: impl Fn(&str) -> Result<Vec<Upload>>,
) -> Result<Vec<Upload>> {
    let uploads = list("")?;
    if let [only] = uploads.as_slice()
        && only.is_directory
        && !only.is_from_platform()
        && let Ok(inner) = list(&format!("{}/", only.name))
        && (inner.iter().any(Upload::is_from_platform) || zip_stem == Some(&only.name))
    {
        return Ok(inner);
    }
    Ok(uploads)
}

fn list_directory(directory: &Path, output_directory: &Path) -> Result<Vec<Upload>> {
    let output_directory = output_directory.canonicalize().ok();
    let mut uploads = Vec::new();
    for path in course::fs::list_entries(directory)? {
        let name = decode_name(path.file_name().unwrap_or_default().as_encoded_bytes());
        let is_output = output_directory.is_some() && path.canonicalize().ok() == output_directory;
        if is_visible(&name) && !is_output {
            uploads.push(Upload::from_path(name, path));
        }
    }
    Ok(uploads)
}

/// Groups the zip entries below `prefix` by their first component, and whether that is a directory.
fn group_members(
    members: &[(usize, String)],
    prefix: &str,
) -> BTreeMap<(String, bool), Vec<(usize, String)>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, path) in members {
        let path = path.trim_start_matches("./").trim_start_matches('/');
        let path = path.strip_prefix(prefix).unwrap_or_default();
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        if is_visible(name) {
            let group = groups.entry((name.to_string(), path.contains('/')));
            group.or_default().push((*index, rest.to_string()));
        }
    }
    groups
}

fn is_visible(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && name != MAC_METADATA_DIRECTORY
}
