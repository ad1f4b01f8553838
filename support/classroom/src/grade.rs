//! Marks a whole class in parallel, and writes the output directory.

use crate::assignment::Assignment;
use crate::collect::download::list_uploads;
use crate::gradebook::Gradebook;
use crate::marker::Marker;
use crate::output::{ClassResults, GRADEBOOK_FILE, Summary, is_output_name, write_outputs};
use crate::record::StudentRecord;
use crate::resolved::{ResolvedAssignment, open_cache};
use crate::roster::Roster;
use anyhow::{Context, Result};
use course::Course;
use course::hash::hash_bytes;
use course::output::OutputDirectory;
use grader::Kit;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

const RECEIPT_FILE: &str = ".rocks-marks";

/// The validated inputs of `grade`.
pub struct GradingJob<'a> {
    course: &'a Course,
    assignment: Assignment<'a>,
    roster: Roster,
    gradebook: Option<Gradebook>,
    output_directory: OutputDirectory,
}

impl<'a> GradingJob<'a> {
    pub fn new(
        course: &'a Course,
        assignment: Assignment<'a>,
        submissions: &Path,
        gradebook: Option<Gradebook>,
        output_directory: &Path,
    ) -> Result<GradingJob<'a>> {
        let uploads = list_uploads(submissions, output_directory)?;
        let roster = Roster::new(uploads, gradebook.as_ref());
        Ok(GradingJob {
            course,
            assignment,
            roster: roster.with_context(|| submissions.display().to_string())?,
            gradebook,
            output_directory: OutputDirectory::claim(
                output_directory,
                RECEIPT_FILE,
                is_output_name,
            )?,
        })
    }

    pub fn count_students(&self) -> usize {
        self.roster.iter_students().count()
    }

    /// `is_fresh` ignores cached results. `on_student_marked` is called once per student.
    pub fn run(
        mut self,
        kit: &Kit,
        is_fresh: bool,
        on_student_marked: &(dyn Fn() + Sync),
    ) -> Result<Summary> {
        let (course, scratch_directory) = (self.course, self.create_scratch_directory()?);
        kit.check_host(&scratch_directory)?;
        let cache = open_cache(course, kit)?.ignore_entries(is_fresh);
        let assignment =
            ResolvedAssignment::new(course, kit, &self.assignment, &self.assignment.secret)?;
        let marker = Marker::new(course, kit, &cache, &assignment, &scratch_directory)?;
        let results = ClassResults {
            course,
            assignment: &assignment,
            roster: &self.roster,
            is_confined: kit.runner().confinement().is_some(),
            record_directory: &scratch_directory,
        };
        self.roster
            .submissions
            .iter()
            .par_bridge()
            .try_for_each(|submission| {
                let marks = marker.mark_submission(&submission.uploads);
                submission.students.iter().try_for_each(|student| {
                    let mut marks = marks.clone();
                    marks.notes.splice(..0, student.notes.clone());
                    on_student_marked();
                    results.store_record(&StudentRecord {
                        id: student.id.clone(),
                        name: student.name.clone(),
                        feedback_directory: student.feedback_directory.clone(),
                        marks,
                    })
                })
            })?;

        let mut summary = enter_marks_and_summarize(&results, self.gradebook.as_mut())?;
        (summary.built_count, summary.source_count) = marker.count_sources();
        let staging_directory = self.output_directory.create_staging_directory()?;
        if let Some(gradebook) = &self.gradebook {
            fs_err::write(
                staging_directory.join(GRADEBOOK_FILE),
                gradebook.render_copy(),
            )?;
            summary.entered_count = Some(gradebook.count_entered_marks());
        }
        write_outputs(&results, &summary, &staging_directory)?;
        summary.backup_directory = self.output_directory.publish(is_output_name)?;
        fs_err::remove_dir_all(&scratch_directory)?;
        cache.prune();
        Ok(summary)
    }

    /// Its name depends on the output directory, so that a run deletes the files of a killed one.
    fn create_scratch_directory(&self) -> Result<PathBuf> {
        let hash = hash_bytes(self.output_directory.path.as_os_str().as_encoded_bytes());
        let directory = self.course.root.join("target/grade").join(&hash[..16]);
        let _ = fs_err::remove_dir_all(&directory);
        fs_err::create_dir_all(&directory)?;
        Ok(directory)
    }
}

fn enter_marks_and_summarize(
    results: &ClassResults,
    mut gradebook: Option<&mut Gradebook>,
) -> Result<Summary> {
    let mut summary = Summary::default();
    let stray_notes = results.roster.stray_notes.iter();
    summary
        .notes
        .extend(stray_notes.map(|note| (String::new(), note.clone())));
    for (student, record) in results.roster.iter_students().zip(results.iter_records()) {
        let record = record?;
        let (label, mut marks) = (record.format_label(), record.marks);
        marks.notes.extend(student.teacher_notes.clone());
        if let (Some(gradebook), Some(row), Some(total)) =
            (&mut gradebook, student.gradebook_row, marks.total)
        {
            marks.notes.extend(gradebook.enter_mark(row, total));
        }
        summary.totals.extend(marks.total);
        summary
            .notes
            .extend(marks.notes.into_iter().map(|note| (label.clone(), note)));
    }
    summary.notes.sort_by_key(|(_, note)| note.kind);
    Ok(summary)
}
