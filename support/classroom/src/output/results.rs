//! A marked class. Its records are on disk, so that memory use does not grow with the class.

use crate::record::{Note, StudentRecord, round_points};
use crate::resolved::ResolvedAssignment;
use crate::roster::{Roster, Student};
use anyhow::Result;
use course::Course;
use std::path::{Path, PathBuf};

pub struct ClassResults<'a> {
    pub course: &'a Course,
    pub assignment: &'a ResolvedAssignment,
    pub roster: &'a Roster,
    pub is_confined: bool,
    /// Holds one file per student.
    pub record_directory: &'a Path,
}

#[derive(Default)]
pub struct Summary {
    /// The total of each student who has one.
    pub totals: Vec<f64>,
    pub source_count: usize,
    /// The number of sources that were not in the cache.
    pub built_count: usize,
    /// Each note with the label of its student, the most severe first.
    pub notes: Vec<(String, Note)>,
    /// The number of marks entered in the gradebook.
    pub entered_count: Option<usize>,
    /// The directory to which earlier output moved because the teacher had edited it.
    pub backup_directory: Option<PathBuf>,
}

impl ClassResults<'_> {
    pub fn store_record(&self, record: &StudentRecord) -> Result<()> {
        let file = self
            .record_directory
            .join(format!("{}.json", record.feedback_directory));
        Ok(fs_err::write(file, serde_json::to_vec(record)?)?)
    }

    /// In the order of the roster.
    pub fn iter_records(&self) -> impl Iterator<Item = Result<StudentRecord>> {
        self.roster.iter_students().map(
            |Student {
                 feedback_directory, ..
             }| {
                let file = self
                    .record_directory
                    .join(format!("{feedback_directory}.json"));
                Ok(serde_json::from_slice(&fs_err::read(file)?)?)
            },
        )
    }
}

impl Summary {
    pub fn compute_mean_and_median(&self) -> Option<(f64, f64)> {
        let mut totals = self.totals.clone();
        totals.sort_by(f64::total_cmp);
        let count = totals.len();
        let median = totals.get(count / 2)?.midpoint(totals[(count - 1) / 2]);
        let mean = totals.iter().sum::<f64>() / count as f64;
        Some((round_points(mean), round_points(median)))
    }
}
