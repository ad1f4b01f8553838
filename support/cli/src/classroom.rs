//! The command line of the commands for a class.

use clap::{Args, Subcommand, ValueEnum};
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Pack your work into one small archive, to hand in
    Submit {
        /// Without it: submission.zip in the course's directory
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Write a course directory for students, without solutions or secrets
    Handout {
        /// A new or empty directory
        #[arg(value_name = "DIR")]
        directory: PathBuf,
        /// The assignment that it is for
        #[arg(long, value_name = "FILE")]
        assignment: Option<PathBuf>,
    },
    /// Mark a class's submissions
    Grade(GradeArguments),
    /// Write an autograder for Gradescope or Classroom 50
    Autograder {
        service: Service,
        #[command(flatten)]
        assignment: AssignmentArguments,
        /// A new zip for Gradescope, or a new directory for Classroom 50
        #[arg(long, value_name = "PATH")]
        out: PathBuf,
    },
    /// Create an exercise of your own
    NewExercise {
        /// Such as wall-bounce
        name: String,
        /// Build on this lesson's code, with the rule still to write
        #[arg(long, required_unless_present = "like", conflicts_with = "like")]
        lesson: Option<String>,
        /// Or begin with a copy of this challenge
        #[arg(long, value_name = "EXERCISE")]
        like: Option<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Service {
    Gradescope,
    Classroom50,
}

/// What is to be marked.
#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct AssignmentArguments {
    /// A TOML file with the exercises, their points and a secret
    #[arg(long, value_name = "FILE")]
    pub assignment: Option<PathBuf>,
    /// Or an exercise for one point; repeat it for more
    #[arg(long, value_name = "NAME")]
    pub exercise: Vec<String>,
}

#[derive(Args)]
pub struct GradeArguments {
    /// A Canvas or Moodle download, or a directory with one directory or archive per student
    pub submissions: PathBuf,
    /// The directory for the marks, the feedback and the report
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub assignment: AssignmentArguments,
    /// Your Canvas or Moodle export, of which a copy gets the marks
    #[arg(long, value_name = "FILE", requires = "column")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column to fill
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,
    /// The gradebook's column that matches the submissions, if not ID or Identifier
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub id_column: Option<String>,
    /// Replace the marks that the column has already
    #[arg(long, requires = "gradebook")]
    pub overwrite: bool,
    /// Scale the marks to the column's maximum, if that is not the assignment's
    #[arg(long, requires = "gradebook", conflicts_with = "no_scale")]
    pub scale: bool,
    /// Enter the points as they are, whatever the column's maximum
    #[arg(long, requires = "gradebook")]
    pub no_scale: bool,
    /// Build and run everything again, even what has been marked before
    #[arg(long)]
    pub fresh: bool,
    /// Run the students' programs with all of your rights
    #[arg(long)]
    pub unconfined: bool,
}
