//! The teacher's tools: writes handouts and autograders, finds each student's work in a download,
//! has the grader mark it, and writes the marks for a teacher, a gradebook or a grading service.

pub mod autograder;
pub mod scaffold;
pub mod submit;

mod archive;
mod assignment;
mod collect;
mod grade;
mod gradebook;
mod handout;
mod marker;
mod output;
mod record;
mod resolved;
mod roster;
mod text;

pub use assignment::Assignment;
pub use grade::GradingJob;
pub use gradebook::{Gradebook, GradebookOptions, Scale};
pub use handout::Handout;
pub use output::Summary;
pub use record::NoteKind;
