//! Reads a directory of Moving AI files.

use crate::map::Map;
use crate::scen::{self, Problem};
use anyhow::{Context, Result, ensure};
use engine::octile;
use engine::text;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct BenchmarkMap {
    pub name: String,
    pub city: Map,
    /// Never empty.
    pub problems: Vec<Problem>,
}

/// Maps and their `.scen` files are paired by name, in any subdirectory of `directory`.
pub fn read_maps(directory: &Path, max_routes: usize) -> Result<Vec<BenchmarkMap>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(directory).sort_by_file_name() {
        files.push(entry?.into_path());
    }
    let mut maps = Vec::new();
    for map in &files {
        if map.is_file() && map.extension().is_some_and(|extension| extension == "map") {
            match find_routes_file(map, &files) {
                Some(routes) => maps.push(read_pair(map, routes, max_routes)?),
                None => eprintln!("{} has no .scen, and is skipped", map.display()),
            }
        }
    }
    ensure!(
        !maps.is_empty(),
        "{} contains no X.map with an X.map.scen",
        directory.display()
    );
    Ok(maps)
}

/// Prefers the `.scen` file in the directory of `map`.
fn find_routes_file<'a>(map: &Path, files: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let names = [map.with_extension("map.scen"), map.with_extension("scen")];
    let has_matching_name = |file: &&PathBuf| {
        names
            .iter()
            .any(|name| name.file_name() == file.file_name())
    };
    files
        .iter()
        .filter(has_matching_name)
        .min_by_key(|file| file.parent() != map.parent())
}

fn read_pair(map: &Path, routes: &Path, max_routes: usize) -> Result<BenchmarkMap> {
    let rows = octile::parse(&text::read(map)?).with_context(|| map.display().to_string())?;
    let city = Map::from_rows(&rows);
    let problems = scen::parse_problems(&text::read(routes)?, &city);
    let problems = problems.with_context(|| routes.display().to_string())?;
    ensure!(
        !problems.is_empty(),
        "{} contains no route",
        routes.display()
    );
    let stride = problems.len().div_ceil(max_routes);
    Ok(BenchmarkMap {
        name: map.file_stem().unwrap_or_default().to_string_lossy().into(),
        problems: problems.into_iter().step_by(stride).collect(),
        city,
    })
}
