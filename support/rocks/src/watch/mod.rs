//! `rocks watch`: marks the work each time it is saved.

mod app;
mod checker;
mod game;
mod page;
mod screen;

use crate::{report, start};
use anyhow::Result;
use checker::{Checker, POLL_INTERVAL};
use cli::ui;
use course::{Course, Exercise};
use grader::Kit;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

pub fn run(course: &Course, exercise: &Exercise) -> Result<ExitCode> {
    let kit = Kit::prepare(course)?;
    start::begin_exercise(course, exercise)?;
    thread::scope(|scope| {
        let checker = Checker::new(scope, course, &kit, exercise)?;
        match ui::is_interactive() {
            true => app::run(course, checker),
            false => print_verdicts(course, checker),
        }
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Without a terminal there are no keys and no screen: each verdict follows the last.
fn print_verdicts(course: &Course, mut checker: Checker) -> Result<()> {
    let (quit, quit_requests) = mpsc::channel();
    thread::spawn(move || {
        if io::stdin()
            .lines()
            .map_while(Result::ok)
            .any(|line| line.trim() == "q")
        {
            let _ = quit.send(());
        }
    });
    let exercise = checker.exercise();
    let mut text =
        report::render_task(exercise)? + "\nWatching. Ctrl-C ends it, and so does a line with q.\n";
    // A closed pipe means that nobody reads on.
    while write!(anstream::stdout(), "{text}").is_ok() && quit_requests.try_recv().is_err() {
        thread::sleep(POLL_INTERVAL);
        text = match checker.poll() {
            None => String::new(),
            Some(Err(error)) => format!("\nerror: {error:#}\n"),
            Some(Ok(verdict)) => {
                let details = report::render_verdict(course, exercise, &verdict)?;
                let warnings = report::render_warnings(course, exercise, &verdict);
                format!(
                    "\n{details}\n{}\n{warnings}",
                    report::render_summary(&verdict)
                )
            }
        };
    }
    Ok(())
}
