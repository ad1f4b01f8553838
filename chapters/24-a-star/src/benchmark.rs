//! `--routes`: finds each path of a Moving AI benchmark, and times the search.

use crate::cost::path_length;
use crate::map::Map;
use crate::paths::Pathfinder;
use crate::{cli, scen};
use engine::{Error, octile, text};
use std::path::Path;
use std::time::Instant;

/// Prints the length of each path, or `inf` if there is none. The times go to standard error.
pub fn run(map_file: Option<&Path>, routes_file: &Path) -> Result<(), Error> {
    let Some(map_file) = map_file else {
        return Err(Error::new("--routes needs the --map that it belongs to"));
    };
    let rows =
        octile::parse(&text::read(map_file)?).map_err(|error| error.at(map_file.display()))?;
    let map = Map::from_rows(&rows);
    let problems = scen::parse_problems(&text::read(routes_file)?, &map)
        .map_err(|error| error.at(routes_file.display()))?;

    let clock = Instant::now();
    let mut pathfinder = Pathfinder::new(&map);
    let prepare_time = clock.elapsed();

    let clock = Instant::now();
    let mut lengths = Vec::new();
    for problem in problems {
        let path = pathfinder.find_path(problem.start, problem.goal);
        lengths.push(path.map_or(f64::INFINITY, |path| path_length(&path)));
    }
    let search_time = clock.elapsed();

    let output: String = lengths
        .iter()
        .map(|length| format!("{length:.5}\n"))
        .collect();
    cli::print_text(&output)?;
    eprintln!("prepare_ms: {:.3}", prepare_time.as_secs_f64() * 1000.0);
    eprintln!("search_ms: {:.3}", search_time.as_secs_f64() * 1000.0);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_need_a_map() {
        let error = run(None, Path::new("a.scen")).unwrap_err();
        assert!(error.to_string().contains("needs the --map"));
    }
}
