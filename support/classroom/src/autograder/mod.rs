//! Writes an autograder for a grading service. It holds the students' course directory and the
//! secret cases, but no solution and not the secret.

mod bundle;
mod run;

pub use bundle::{create_classroom50_files, create_gradescope_zip};
pub use run::run_autograder;
