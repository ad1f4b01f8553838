//! The command line.

use anyhow::{Result, ensure};
use lexopt::{Arg, ValueExt};

const USAGE: &str = "\
Usage: cargo run -p rocks-bench -- [OPTIONS] [BENCHMARK]...

  With no BENCHMARK, it runs all of them.
  --baseline REVISION  first-page: also measure this git revision, as the peer
  --no-peer            first-verdict, first-page: measure only the course's HEAD
  --lessons N,N,...    verdict: the lessons to measure
  --installed          verdict: measure a release build of `rocks`, as `cargo install` makes it
  --students N         grading: the size of the class (300)";

/// Part I, and the largest lessons of the other games.
const DEFAULT_LESSONS: [u32; 12] = [1, 2, 3, 4, 5, 6, 7, 16, 17, 21, 24, 25];

pub struct Options {
    /// The benchmarks to run, in order.
    pub names: Vec<String>,
    pub baseline_revision: Option<String>,
    pub skip_peer: bool,
    pub lesson_numbers: Vec<u32>,
    pub use_release_build: bool,
    pub student_count: usize,
}

impl Options {
    /// Parses the process's arguments. Each benchmark that they name must be in `all_names`.
    pub fn parse(all_names: &[&str]) -> Result<Options> {
        let mut options = Options {
            names: Vec::new(),
            baseline_revision: None,
            skip_peer: false,
            lesson_numbers: DEFAULT_LESSONS.into(),
            use_release_build: false,
            student_count: 300,
        };
        let name_list = all_names.join(", ");
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Long("baseline") => {
                    options.baseline_revision = Some(parser.value()?.string()?);
                }
                Arg::Long("no-peer") => options.skip_peer = true,
                Arg::Long("lessons") => {
                    let parse_list = |list: &str| list.split(',').map(str::parse).collect();
                    options.lesson_numbers = parser.value()?.parse_with(parse_list)?;
                }
                Arg::Long("installed") => options.use_release_build = true,
                Arg::Long("students") => options.student_count = parser.value()?.parse()?,
                Arg::Long("help") | Arg::Short('h') => {
                    println!("{USAGE}\n\nBenchmarks: {name_list}");
                    std::process::exit(0);
                }
                Arg::Value(name) => {
                    let name = name.string()?;
                    ensure!(
                        all_names.contains(&name.as_str()),
                        "unknown benchmark `{name}`; expected one of {name_list}"
                    );
                    options.names.push(name);
                }
                other => return Err(other.unexpected().into()),
            }
        }
        ensure!(options.student_count > 0, "--students must be at least 1");
        if options.names.is_empty() {
            options.names = all_names.iter().map(|name| name.to_string()).collect();
        }
        Ok(options)
    }
}
