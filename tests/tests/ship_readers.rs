//! Lesson 22's readers on seeded random input: any bytes give a mission or an error.

#[path = "../../chapters/22-missions/src/briefing.rs"]
pub mod briefing;
#[path = "../../chapters/22-missions/src/formats.rs"]
pub mod formats;
#[path = "../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../chapters/22-missions/src/mission.rs"]
pub mod mission;
#[path = "../../chapters/22-missions/src/plan.rs"]
pub mod plan;
#[path = "../../chapters/24-a-star/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/24-a-star/src/scen.rs"]
pub mod scen;
#[path = "../../chapters/22-missions/src/setup.rs"]
pub mod setup;

use engine::map::TypedMap;
use engine::octile;
use formats::Format;
use map::Map;
use mission::Mission;
use plan::Plan;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const FORMATS: [Format; 2] = [Format::Binary, Format::TextSafe];

fn generate_bytes(rng: &mut Xoshiro256PlusPlus, length: usize) -> Vec<u8> {
    (0..length).map(|_| rng.random()).collect()
}

fn generate_mission(rng: &mut Xoshiro256PlusPlus) -> Mission {
    let types: Vec<u8> = (0..20).map(|_| rng.random_range(0..12)).collect();
    Mission::from_tables(
        &types,
        &generate_bytes(rng, 10_000),
        &generate_bytes(rng, 10_000),
    )
}

/// Returns `file` with one range deleted, repeated or overwritten, or truncated.
fn corrupt_bytes(file: &[u8], rng: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let start = rng.random_range(0..file.len());
    let end = file.len().min(start + rng.random_range(1..5));
    let middle = match rng.random_range(0..4) {
        0 => Vec::new(),
        1 => file[start..end].repeat(rng.random_range(2..12)),
        2 => generate_bytes(rng, end - start),
        _ => return file[..start].to_vec(),
    };
    [&file[..start], &middle, &file[end..]].concat()
}

#[track_caller]
fn assert_error_has_location(error: impl ToString) {
    let message = error.to_string();
    assert!(
        message.starts_with("offset ") || message.starts_with("line "),
        "{message}"
    );
}

#[test]
fn both_forms_round_trip_every_byte() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..10 {
        let mission = generate_mission(rng);
        for format in FORMATS {
            assert_eq!(format.read(&format.write(&mission)).as_ref(), Ok(&mission));
        }
        let mut unix = Format::TextSafe.write(&mission);
        unix.retain(|&byte| byte != b'\r');
        assert_eq!(Format::TextSafe.read(&unix), Ok(mission));
    }
}

#[test]
fn corrupted_mission_gives_a_mission_or_an_error() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for format in FORMATS {
        let (file, mut route_count, mut error_count) = (format.write(&generate_mission(rng)), 0, 0);
        for _ in 0..200 {
            match format.read(&corrupt_bytes(&file, rng)) {
                Ok(mission) => route_count += mission.routes().len(),
                Err(error) => {
                    assert_error_has_location(error);
                    error_count += 1;
                }
            }
        }
        assert!(
            route_count > 0 && error_count > 0,
            "{format:?}: {route_count} routes, {error_count} errors"
        );
    }
}

#[test]
fn random_bytes_are_rejected_with_a_location() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    for length in (0..100).chain([20_079, 20_080, 20_081, 40_400, 40_402, 60_060, 80_080]) {
        let random_bytes = generate_bytes(rng, length);
        for format in FORMATS {
            assert_error_has_location(
                format
                    .read(&random_bytes)
                    .expect_err("random bytes are not a mission"),
            );
        }
        assert_error_has_location(
            formats::read_city(&random_bytes)
                .err()
                .expect("random bytes are not a city"),
        );
        let text = String::from_utf8_lossy(&random_bytes);
        assert_error_has_location(octile::parse(&text).expect_err("random bytes are not a map"));
    }
}

#[test]
fn corrupted_text_gives_a_result_or_an_error() {
    const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.GT\nS@.";
    const SCEN: &str = "version 1\n0\ta.map\t3\t2\t0\t0\t1\t0\t1\n0 a.map 3 2 0 1 1 0 2.00\n\n";
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let rows = octile::parse(MAP).expect("the map is valid");
    let city = Map::from_rows(&rows);
    assert_eq!(city.to_rows(), [['.', '.', '#'], ['.', '#', '.']]);
    let problems = scen::parse_problems(SCEN, &city).expect("the routes are valid");
    let lengths: Vec<f64> = problems.iter().map(|it| it.length).collect();
    assert_eq!(lengths, [1.0, 2.0]);
    let mut corrupt_text = |valid_text: &str| {
        String::from_utf8_lossy(&corrupt_bytes(valid_text.as_bytes(), rng)).to_string()
    };
    for _ in 0..2000 {
        let errors = [
            Plan::parse(&corrupt_text(briefing::BUILT_IN_MISSIONS[0].1))
                .err()
                .map(|e| e.to_string()),
            octile::parse(&corrupt_text(MAP))
                .err()
                .map(|e| e.to_string()),
            scen::parse_problems(&corrupt_text(SCEN), &city)
                .err()
                .map(|e| e.to_string()),
        ];
        errors
            .into_iter()
            .flatten()
            .for_each(assert_error_has_location);
    }
}

#[test]
fn bundled_missions_cross_no_buildings() {
    let rows = TypedMap::new(setup::BUILT_IN_CITY.into())
        .rows()
        .expect("the city is a map");
    let city = Map::from_rows(&rows);
    let mut crossing_buildings = Vec::new();
    for (name, text) in briefing::BUILT_IN_MISSIONS {
        for route in Plan::parse(text)
            .expect("the plan is valid")
            .mission
            .routes()
        {
            let (mut pos, mut is_clear) = (route.waypoints[0], true);
            for &waypoint in &route.waypoints {
                while pos != waypoint {
                    is_clear &= city.is_open(pos);
                    pos = pos.step(pos.direction_to(waypoint));
                }
            }
            if !is_clear {
                crossing_buildings.push((name, route.slot));
            }
        }
    }
    assert_eq!(
        crossing_buildings,
        [("night-raid", 7)],
        "only this route may cross a building"
    );
}
