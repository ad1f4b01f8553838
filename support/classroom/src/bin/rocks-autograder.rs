//! The program that the scripts of a generated autograder build and run.

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match classroom::autograder::run_autograder(&Vec::from_iter(
        arguments.iter().map(String::as_str),
    )) {
        Ok(results) => {
            println!("{results}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
