//! Writes the files of the output directory.

mod feedback;
mod junit;
mod report;
mod results;
mod tables;

pub use feedback::{format_exercise, format_notes};
pub use results::{ClassResults, Summary};

use anyhow::Result;
use std::io::{BufWriter, Write};
use std::path::Path;

pub const GRADEBOOK_FILE: &str = "gradebook.csv";

type WriteFile = fn(&ClassResults, &Summary, &mut dyn Write) -> Result<()>;
const WRITERS: [(&str, WriteFile); 4] = [
    ("grades.csv", tables::write_grades),
    ("results.json", tables::write_results),
    ("junit.xml", junit::write_junit),
    ("report.html", report::write_report),
];

/// Whether `grade` may write a top-level entry with this name.
pub fn is_output_name(name: &str) -> bool {
    WRITERS.iter().any(|(file, _)| *file == name)
        || [
            GRADEBOOK_FILE,
            feedback::DIRECTORY,
            feedback::MOODLE_ARCHIVE,
        ]
        .contains(&name)
}

pub fn write_outputs(results: &ClassResults, summary: &Summary, directory: &Path) -> Result<()> {
    for (name, write_file) in WRITERS {
        let mut file = BufWriter::new(fs_err::File::create(directory.join(name))?);
        write_file(results, summary, &mut file)?;
        file.flush()?;
    }
    feedback::write_feedback(results, directory)
}
