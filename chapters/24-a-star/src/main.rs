//! Lesson 24: A* and the hunt. Read along in [its chapter](../../../book/src/24-a-star.md).

mod astar;
mod benchmark;
mod cost;
mod flight;
mod flight_screen;
mod headquarters;
mod mode;
mod paths;
mod pilot;
mod pos;
mod progress;
mod scen;
mod search_view;
mod session;
mod ship;
mod shots;
mod sight;

#[path = "../../22-missions/src/briefing.rs"]
mod briefing;
#[path = "../../22-missions/src/cli.rs"]
mod cli;
#[path = "../../22-missions/src/formats.rs"]
mod formats;
#[path = "../../22-missions/src/map.rs"]
mod map;
#[path = "../../22-missions/src/mission.rs"]
mod mission;
#[path = "../../22-missions/src/plan.rs"]
mod plan;
#[path = "../../22-missions/src/render.rs"]
mod render;
#[path = "../../22-missions/src/setup.rs"]
mod setup;
#[path = "../../23-waypoints/src/timestep.rs"]
mod timestep;

use engine::{Error, Lesson};
use std::path::Path;

fn main() {
    let lesson = cli::create_lesson("24-a-star")
        .legend(session::LEGEND)
        .real_time()
        .switch("night", "Fly the mission by night")
        .switch("search", "Start in the search view")
        .option(
            "routes",
            "FILE",
            "Print the length of each route of a Moving AI .scen on --map",
        )
        .control("arrows", "fly")
        .control("space", "fire")
        .control("m", "map")
        .control("enter", "again")
        .control("tab", "search view")
        .control_set(search_view::CONTROL_SET, &search_view::CONTROLS);
    if let Err(error) = run(lesson) {
        engine::fail(error);
    }
}

/// Runs the command that the flags ask for, or else the game.
fn run(lesson: Lesson) -> Result<(), Error> {
    let arguments = lesson.arguments();
    if let Some(routes_file) = arguments.options.get("routes") {
        return benchmark::run(arguments.map.as_deref(), Path::new(routes_file));
    }
    if cli::has_file_command(&arguments.options) {
        return cli::run_file_commands(&arguments.options);
    }
    lesson.try_play(session::GameSession::new);
    Ok(())
}
