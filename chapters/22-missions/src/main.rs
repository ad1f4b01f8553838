//! Lesson 22: missions in files. Read along in [its chapter](../../../book/src/22-missions.md).

mod briefing;
mod cli;
mod formats;
mod map;
mod mission;
mod plan;
mod pos;
mod render;
mod setup;
mod viewer;

/// The glyphs that a typed map may contain.
const LEGEND: &str = "#.@012345678abcdef";

fn main() {
    let lesson = cli::create_lesson("22-missions")
        .legend(LEGEND)
        .goal("Look at a mission's routes. Then damage its file, and read the error.")
        .control("space", "route")
        .control("tab", "zoom")
        .control("c", "convert")
        .control("x", "cut")
        .control("p", "pad")
        .control("z", "corrupt")
        .control("t", "type 9")
        .control("enter", "restore");
    let options = lesson.arguments().options;
    if !cli::has_file_command(&options) {
        lesson.try_play(viewer::Viewer::new);
    } else if let Err(error) = cli::run_file_commands(&options) {
        engine::fail(error);
    }
}
