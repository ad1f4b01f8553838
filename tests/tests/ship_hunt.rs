//! State of lesson 24 that printed frames omit: the window's scene and the messages.

#[path = "../../chapters/24-a-star/src/astar.rs"]
pub mod astar;
#[path = "../../chapters/22-missions/src/briefing.rs"]
pub mod briefing;
#[path = "../../chapters/24-a-star/src/cost.rs"]
pub mod cost;
#[path = "../../chapters/24-a-star/src/flight.rs"]
pub mod flight;
#[path = "../../chapters/24-a-star/src/flight_screen.rs"]
pub mod flight_screen;
#[path = "../../chapters/22-missions/src/formats.rs"]
pub mod formats;
#[path = "../../chapters/24-a-star/src/headquarters.rs"]
pub mod headquarters;
#[path = "../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../chapters/22-missions/src/mission.rs"]
pub mod mission;
#[path = "../../chapters/24-a-star/src/mode.rs"]
pub mod mode;
#[path = "../../chapters/24-a-star/src/paths.rs"]
pub mod paths;
#[path = "../../chapters/24-a-star/src/pilot.rs"]
pub mod pilot;
#[path = "../../chapters/22-missions/src/plan.rs"]
pub mod plan;
#[path = "../../chapters/24-a-star/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/24-a-star/src/progress.rs"]
pub mod progress;
#[path = "../../chapters/22-missions/src/render.rs"]
pub mod render;
#[path = "../../chapters/24-a-star/src/search_view.rs"]
pub mod search_view;
#[path = "../../chapters/24-a-star/src/session.rs"]
pub mod session;
#[path = "../../chapters/22-missions/src/setup.rs"]
pub mod setup;
#[path = "../../chapters/24-a-star/src/ship.rs"]
pub mod ship;
#[path = "../../chapters/24-a-star/src/shots.rs"]
pub mod shots;
#[path = "../../chapters/24-a-star/src/sight.rs"]
pub mod sight;
#[path = "../../chapters/23-waypoints/src/timestep.rs"]
pub mod timestep;

#[path = "ships/scene.rs"]
mod scene;

use engine::Frame;
use engine::ships::Scene;
use engine::view::Camera;
use scene::{assert_scene_eq, create_flier, create_start, play_script};

fn play_session(map: &str, options: &[(&str, &str)], keys: &str) -> Frame {
    play_script(
        session::GameSession::new(create_start(map, options)).expect("the start is valid"),
        keys,
    )
}

fn create_scene(map: &str) -> Scene {
    Scene::new(&create_start(map, &[]).map_or(Vec::new()))
}

fn create_open_scene() -> Scene {
    create_scene(&".......\n".repeat(5))
}

/// The barge is at (2, 1) when it first checks for the player, three diagonal steps from the player.
const OPEN_MAP: &str = ".......\n.8....a\n.......\n.......\n.....@.";

#[test]
fn hunter_shows_its_mode_and_its_path() {
    let mut scene = create_open_scene();
    scene.fliers = vec![
        create_flier('@', (5.0, 4.0), (0, -1)),
        create_flier('8', (2.5, 1.5), (1, 1)),
    ];
    scene.routes = vec![('8', vec![(3, 2), (4, 3)])];
    scene.labels = vec![(2.5, 0.8, "hunt".into())];
    assert_scene_eq(&play_session(OPEN_MAP, &[], "760ms"), &scene);
}

#[test]
fn shot_position_is_interpolated_toward_the_next_tile() {
    let mut expected = create_open_scene();
    expected.routes = vec![('8', vec![(3, 2)])];
    expected.labels = vec![(3.0, 1.3, "fire".into())];
    expected.fliers = vec![
        create_flier('@', (5.0, 4.0), (0, -1)),
        create_flier('8', (3.0, 2.0), (1, 1)),
        create_flier('*', (3.75, 2.75), (1, 1)),
    ];
    // The barge fires at 1,010 ms, from (3, 2) toward the player.
    assert_scene_eq(&play_session(OPEN_MAP, &[], "1030ms"), &expected);
}

#[test]
fn whole_map_shows_the_routes_and_night_limits_the_light_radius() {
    let mut scene = create_open_scene();
    scene.fliers = vec![
        create_flier('@', (5.0, 4.0), (0, -1)),
        create_flier('8', (1.5, 1.0), (1, 0)),
    ];
    assert_scene_eq(&play_session(OPEN_MAP, &[], "260ms"), &scene);
    scene.routes = vec![('8', vec![(2, 1), (6, 1)])];
    scene.night = Some(6);
    assert_scene_eq(
        &play_session(OPEN_MAP, &[("night", "yes")], "m 260ms"),
        &scene,
    );
}

#[test]
fn camera_follows_the_player_until_m_is_pressed() {
    let get_camera = |keys| {
        play_session(&format!("@{}", ".".repeat(48)), &[], keys)
            .view
            .camera
    };
    let (x, y, rows) = (0.25, 0.0, 16);
    assert_eq!(get_camera("right 20ms"), Camera::Follow { x, y, rows });
    assert_eq!(get_camera("m"), Camera::Whole);
}

#[test]
fn path_is_a_line_unless_the_costs_are_shown() {
    let search = |keys| play_session("@..\n..G", &[("search", "yes")], keys);
    let mut scene = create_scene("+oo\no++");
    scene.fliers = vec![
        create_flier('@', (0.0, 0.0), (0, -1)),
        create_flier('G', (2.0, 1.0), (0, -1)),
    ];
    scene.routes = vec![('+', vec![(0, 0), (1, 1), (2, 1)])];
    assert_scene_eq(&search("e"), &scene);
    scene.routes.clear();
    let costs = ["0.0", "1.0", "2.8", "1.0", "1.4", "2.4"];
    let label = |(index, cost): (u8, &str)| ((index % 3).into(), (index / 3).into(), cost.into());
    scene.labels = (0..).zip(costs).map(label).collect();
    assert_scene_eq(&search("e c"), &scene);
}

#[test]
fn second_goal_is_rejected_with_its_row_and_column() {
    let error = session::GameSession::new(create_start("@G...\n.....\n....G", &[])).err();
    let message = error.expect("the result is an error").to_string();
    assert_eq!(message, "the map's row 3, column 5: a second goal `G`");
}

#[test]
fn message_says_why_a_mission_is_lost() {
    let message = |map, keys| play_session(map, &[], keys).view.message;
    assert_eq!(message(OPEN_MAP, "5s"), "Press Enter to fly again");
    assert!(message("@#0a", "1s").starts_with("Too many got away"));
}
