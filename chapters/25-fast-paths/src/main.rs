//! Lesson 25: fast paths. Read along in [its chapter](../../../book/src/25-fast-paths.md).

mod board;
mod jumps;
mod landmarks;
mod paths;
mod search;

#[path = "../../24-a-star/src/benchmark.rs"]
mod benchmark;
#[path = "../../22-missions/src/briefing.rs"]
mod briefing;
#[path = "../../22-missions/src/cli.rs"]
mod cli;
#[path = "../../24-a-star/src/cost.rs"]
mod cost;
#[path = "../../24-a-star/src/flight.rs"]
mod flight;
#[path = "../../24-a-star/src/flight_screen.rs"]
mod flight_screen;
#[path = "../../22-missions/src/formats.rs"]
mod formats;
#[path = "../../24-a-star/src/headquarters.rs"]
mod headquarters;
#[path = "../../22-missions/src/map.rs"]
mod map;
#[path = "../../22-missions/src/mission.rs"]
mod mission;
#[path = "../../24-a-star/src/mode.rs"]
mod mode;
#[path = "../../24-a-star/src/pilot.rs"]
mod pilot;
#[path = "../../22-missions/src/plan.rs"]
mod plan;
#[path = "../../24-a-star/src/pos.rs"]
mod pos;
#[path = "../../24-a-star/src/progress.rs"]
mod progress;
#[path = "../../22-missions/src/render.rs"]
mod render;
#[path = "../../24-a-star/src/scen.rs"]
mod scen;
#[path = "../../24-a-star/src/search_view.rs"]
mod search_view;
#[path = "../../24-a-star/src/session.rs"]
mod session;
#[path = "../../22-missions/src/setup.rs"]
mod setup;
#[path = "../../24-a-star/src/ship.rs"]
mod ship;
#[path = "../../24-a-star/src/shots.rs"]
mod shots;
#[path = "../../24-a-star/src/sight.rs"]
mod sight;
#[path = "../../23-waypoints/src/timestep.rs"]
mod timestep;

use engine::{Error, Lesson};
use std::path::Path;

fn main() {
    let lesson = cli::create_lesson("25-fast-paths")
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
