//! Packs a student's source into one small archive.

use crate::archive::{MANIFEST_FILE, MANIFEST_VERSION, Manifest, create_zip};
use crate::assignment::{AssignmentFile, PUBLIC_FILE};
use anyhow::{Result, ensure};
use course::fs::Files;
use course::work::{WorkFiles, check_size};
use course::{Course, Exercise, read_toml};
use grader::{Build, Kit, Work};
use rayon::prelude::*;
use std::path::Path;

pub struct PackedWork<'a> {
    pub zip: Vec<u8>,
    pub exercises: Vec<(&'a Exercise, WorkFiles)>,
    /// The exercises of the handout's assignment that are not started.
    pub missing_names: Vec<String>,
}

impl PackedWork<'_> {
    /// The names of the packed exercises that do not build.
    pub fn list_failed_builds(&self, course: &Course) -> Result<Vec<String>> {
        let kit = Kit::prepare(course)?;
        let check_build = |(exercise, files): &(&Exercise, WorkFiles)| {
            let directory = tempfile::tempdir_in(course.root.join("target"))?;
            let build = kit.compile(&Work::new(files.clone(), directory.path()))?;
            Ok(matches!(build, Build::Failed(_)).then(|| exercise.name.clone()))
        };
        let results = self.exercises.par_iter().map(check_build);
        results.filter_map(Result::transpose).collect()
    }
}

/// Packs the `src` directory of each started exercise.
pub fn pack_work(course: &Course) -> Result<PackedWork<'_>> {
    let (mut files, mut exercises) = (Files::new(), Vec::new());
    for exercise in course.exercises() {
        let work = WorkFiles::read(&course.work_directory(exercise).join("src"))?;
        for (path, contents) in work.files() {
            files.insert(
                format!("my-work/{}/src/{path}", exercise.name),
                contents.clone(),
            );
        }
        exercises.extend((!work.files().is_empty()).then_some((exercise, work)));
    }
    ensure!(
        !exercises.is_empty(),
        "there is nothing to hand in: no exercise in my-work/ has a src/main.rs"
    );
    check_size(files.len(), files.values().map(|it| it.len() as u64).sum())?;
    let hashes = exercises
        .iter()
        .map(|(it, work)| (it.name.clone(), work.compute_hash()));
    let manifest = Manifest {
        version: MANIFEST_VERSION,
        sources: hashes.collect(),
    };
    files.insert(MANIFEST_FILE.into(), toml::to_string(&manifest)?.into());
    let mut missing_names = list_assigned_names(course)?;
    missing_names.retain(|name| !manifest.sources.contains_key(name));
    Ok(PackedWork {
        zip: create_zip(&files)?,
        exercises,
        missing_names,
    })
}

fn list_assigned_names(course: &Course) -> Result<Vec<String>> {
    let file = course.root.join(PUBLIC_FILE);
    Ok(match file.exists() {
        true => read_toml::<AssignmentFile>(&file)?
            .exercises
            .into_keys()
            .collect(),
        false => Vec::new(),
    })
}

pub fn is_submission(archive: &Path) -> bool {
    let zip = fs_err::File::open(archive).map(zip::ZipArchive::new);
    matches!(zip, Ok(Ok(zip)) if zip.index_for_name(MANIFEST_FILE).is_some())
}
