//! The command line of `rocks`.

use clap::{Args, Parser, Subcommand};
use std::ffi::OsString;
use std::path::PathBuf;

/// Rocks & Robots: learn Rust by growing a grid game.
///
/// With no command, shows the lessons and your progress, and lets you choose one.
#[derive(Parser)]
#[command(name = "rocks", version)]
#[command(
    after_help = "Exit status: 0 passed or done, 1 the work fails, 2 the call, an input or this computer is at fault."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct ExerciseArgument {
    /// Its name or its path. Without it: the one whose folder you are in, or that you last worked on
    pub exercise: Option<String>,
}

#[derive(Args, Default)]
pub struct BookFlags {
    /// Only build it, into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["port", "no_open"])]
    pub out: Option<PathBuf>,
    /// Serve it on this port, and not on 3000 or any free one
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Serve it without opening a browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the lessons and their exercises
    List {
        /// Print JSON, for other programs
        #[arg(long)]
        json: bool,
    },
    /// Play a lesson's game
    #[command(disable_help_flag = true, arg_required_else_help = true)]
    Play {
        /// Its number or name, such as 5 or flag
        #[arg(allow_hyphen_values = true)]
        lesson: String,
        /// Flags for the game; `play 5 --help` lists them
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Build the book, serve it to this computer alone, and open it
    Book(BookFlags),
    /// Write an exercise's starter to my-work/, and show its task
    Start {
        /// Without it: the next one that is not done
        exercise: Option<String>,
    },
    /// Mark your work on an exercise
    Check(ExerciseArgument),
    /// Mark your work each time you save it
    Watch(ExerciseArgument),
    /// Show one more hint
    Hint(ExerciseArgument),
    /// Show how the solution differs from your work
    Solution {
        #[command(flatten)]
        exercise: ExerciseArgument,
        /// Write the solved crate to this new folder instead
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// Do not ask first, even if the exercise is unsolved
        #[arg(long, short)]
        yes: bool,
    },
    /// Go back to the starter, and keep your work as a dated backup
    Reset(ExerciseArgument),
    /// Write a lesson as a project of your own, which needs no course
    Export {
        /// Its number or name, such as 7 or levels
        lesson: String,
        /// A new or empty folder
        dir: PathBuf,
    },
    /// Write a course folder, or bring one up to date
    Init {
        /// A new or empty folder, or a course folder
        dir: PathBuf,
    },
    /// Give each exercise of your own a copy of the lesson that it was written for
    Migrate {
        /// A course folder with those lessons
        #[arg(long, value_name = "DIR")]
        from: PathBuf,
    },
    /// Print the script that lets your shell complete these commands
    Completions { shell: clap_complete::Shell },
    #[command(flatten)]
    Classroom(crate::classroom::Command),
    /// Prove that each starter and wrong answer fails, and that each solution passes
    Verify {
        /// Without any: all of them
        exercises: Vec<String>,
    },
}
