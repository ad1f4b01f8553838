//! The command line: the flags that select a mission, and `--list` and `--convert`.

use crate::briefing::{self, Briefing};
use crate::formats::Format;
use crate::mission::Mission;
use engine::{Error, Lesson, Options};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Declares the flags that every lesson of this game has.
pub fn create_lesson(name: &'static str) -> Lesson {
    Lesson::new(name)
        .art(engine::ships::ART)
        .option(
            "mission",
            "FILE",
            "A file, a name such as convoy, or a number from 1 to 60",
        )
        .option(
            "plan",
            "TEXT",
            "A mission typed here: \"ship 3: 2,2 9,2; ship 0: 1,5 1,9\"",
        )
        .option(
            "city",
            "FILE",
            "The city of Traffic Department 2192, TD.MAP",
        )
        .switch("list", "Print the mission's ships, and do not play")
        .option(
            "convert",
            "OUT",
            "Write the mission in its other form, and do not play",
        )
}

/// Whether `options` has `--list` or `--convert`, which run instead of the game.
pub fn has_file_command(options: &Options) -> bool {
    options.contains_key("list") || options.contains_key("convert")
}

pub fn run_file_commands(options: &Options) -> Result<(), Error> {
    let Some(briefing) = Briefing::from_options(options)? else {
        return Err(Error::new("--list and --convert need a --mission"));
    };
    if let Some(output_path) = options.get("convert") {
        let format = briefing.format.map_or(Format::Binary, Format::other);
        write_new_file(Path::new(output_path), &format.write(&briefing.mission))
            .map_err(|error| error.at(output_path))?;
    }
    if options.contains_key("list") {
        print_text(&format_routes(&briefing.mission))?;
    }
    Ok(())
}

/// Writes to standard output. `print!` would panic if the reader closes the pipe, as `head` does.
pub fn print_text(text: &str) -> Result<(), Error> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::new(error)),
        _ => Ok(()),
    }
}

/// Refuses to overwrite different contents, which may be the only copy of a mission.
fn write_new_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let has_contents = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_contents && briefing::read_file(path).as_deref() != Ok(bytes) {
        return Err(Error::new(
            "this file exists; delete it, or choose another name",
        ));
    }
    fs::write(path, bytes).map_err(Error::new)
}

/// A header, and one line of tab-separated columns for each route.
fn format_routes(mission: &Mission) -> String {
    let mut text = String::from("slot\ttype\tpoints\tfirst_x\tfirst_y\tlast_x\tlast_y\n");
    for route in mission.routes() {
        let count = route.waypoints.len();
        let (first, last) = (route.waypoints[0], route.waypoints[count - 1]);
        text += &format!("{}\t{}\t{count}\t", route.slot, route.ship_type);
        text += &format!("{}\t{}\t{}\t{}\n", first.x, first.y, last.x, last.y);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn list_shows_the_first_and_the_last_waypoint() {
        let mut mission = Mission::empty();
        mission.write_slot(2, 7, &[(1, 4), (9, 9), (5, 6)]);
        let text = format_routes(&mission);
        assert_eq!(text.lines().nth(1), Some("2\t7\t3\t1\t4\t5\t6"));
    }
}
