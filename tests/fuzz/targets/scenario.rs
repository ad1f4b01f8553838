//! A scenario, which lesson 17 then plays if the map is in its glyphs.
#![no_main]

#[path = "../../../chapters/16-battle/src/ai.rs"]
mod ai;
#[path = "../../../chapters/16-battle/src/arbiter.rs"]
mod arbiter;
#[path = "../../../chapters/16-battle/src/combat.rs"]
mod combat;
#[path = "../../../chapters/15-hit-points/src/entities.rs"]
mod entities;
#[path = "../../../chapters/16-battle/src/events.rs"]
mod events;
#[path = "../../../chapters/16-battle/src/health.rs"]
mod health;
#[path = "../../../chapters/16-battle/src/kind.rs"]
mod kind;
#[path = "../../../chapters/16-battle/src/level.rs"]
mod level;
#[path = "../../../chapters/17-light/src/light.rs"]
mod light;
#[path = "../../../chapters/09-rooms/src/map.rs"]
mod map;
#[path = "../../../chapters/11-chase/src/pos.rs"]
mod pos;
#[path = "../../../chapters/12-keys/src/rng.rs"]
mod rng;
#[path = "../../../chapters/16-battle/src/screen.rs"]
mod screen;
#[path = "../../../chapters/17-light/src/session.rs"]
mod session;
#[path = "../../../chapters/16-battle/src/sounds.rs"]
mod sounds;
#[path = "../../../chapters/16-battle/src/timers.rs"]
mod timers;
#[path = "../../../chapters/16-battle/src/world.rs"]
mod world;

use engine::Start;
use engine::scenario::Scenario;
use rocks_fuzz::{MAX_CELLS, assert_error_has_line, decode_text, play_inputs};

const LEGEND: &str = "#.@m%kcobT>";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = decode_text(file);
    match Scenario::parse(&text) {
        Ok(scenario) => {
            let written = Scenario::parse(&scenario.to_string());
            assert_eq!(
                written.map(reset_map_line),
                Ok(reset_map_line(scenario.clone()))
            );
            replay_scenario(scenario, &text);
        }
        Err(error) if error.to_string().starts_with("this is not a scenario") => {}
        Err(error) if error.to_string().starts_with("the limit") => {}
        Err(error) => assert_error_has_line(error, text.as_bytes()),
    }
});

/// Writing a scenario may move its map to another line.
fn reset_map_line(mut scenario: Scenario) -> Scenario {
    if let Some(map) = &mut scenario.map {
        map.first_line = 1;
    }
    scenario
}

fn replay_scenario(scenario: Scenario, text: &str) {
    let Some(typed) = scenario.map else { return };
    match typed.parse(LEGEND) {
        Ok(rows) if rows.len() * rows[0].len() <= MAX_CELLS => {
            let (seed, map) = (scenario.seed, Some(rows));
            let start = Start {
                seed,
                map,
                ..Start::default()
            };
            let session = session::GameSession::new(start);
            assert!(play_inputs(session, &scenario.keys).contains("\nstate: "));
        }
        Err(error) if !typed.text.trim().is_empty() => {
            assert_error_has_line(error, text.as_bytes())
        }
        _ => {}
    }
}
