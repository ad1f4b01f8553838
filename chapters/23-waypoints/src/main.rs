//! Lesson 23: pilots and waypoints. Read along in [its chapter](../../../book/src/23-waypoints.md).

mod flight;
mod flight_screen;
mod headquarters;
mod pilot;
mod ship;
mod timestep;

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
#[path = "../../22-missions/src/pos.rs"]
mod pos;
#[path = "../../22-missions/src/render.rs"]
mod render;
#[path = "../../22-missions/src/setup.rs"]
mod setup;

/// The glyphs that a typed map may contain.
const LEGEND: &str = "#.@012345678abcdef";

fn main() {
    let lesson = cli::create_lesson("23-waypoints")
        .legend(LEGEND)
        .goal("Fly around the city, and watch the ships follow their routes.")
        .real_time()
        .control("arrows", "fly")
        .control("m", "whole map")
        .control("enter", "again");
    let options = lesson.arguments().options;
    if !cli::has_file_command(&options) {
        lesson.try_play(flight::Flight::new);
    } else if let Err(error) = cli::run_file_commands(&options) {
        engine::fail(error);
    }
}
