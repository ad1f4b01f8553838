//! The view state of lessons 22 and 23, which printed frames omit.

#[path = "../../chapters/22-missions/src/briefing.rs"]
pub mod briefing;
#[path = "../../chapters/23-waypoints/src/flight.rs"]
pub mod flight;
#[path = "../../chapters/23-waypoints/src/flight_screen.rs"]
pub mod flight_screen;
#[path = "../../chapters/22-missions/src/formats.rs"]
pub mod formats;
#[path = "../../chapters/23-waypoints/src/headquarters.rs"]
pub mod headquarters;
#[path = "../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../chapters/22-missions/src/mission.rs"]
pub mod mission;
#[path = "../../chapters/23-waypoints/src/pilot.rs"]
pub mod pilot;
#[path = "../../chapters/22-missions/src/plan.rs"]
pub mod plan;
#[path = "../../chapters/22-missions/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/22-missions/src/render.rs"]
pub mod render;
#[path = "../../chapters/22-missions/src/setup.rs"]
pub mod setup;
#[path = "../../chapters/23-waypoints/src/ship.rs"]
pub mod ship;
#[path = "../../chapters/23-waypoints/src/timestep.rs"]
pub mod timestep;
#[path = "../../chapters/22-missions/src/viewer.rs"]
pub mod viewer;

#[path = "ships/scene.rs"]
mod scene;

use engine::Frame;
use engine::ships::Scene;
use engine::view::Camera;
use scene::{assert_scene_eq, create_flier, create_start, play_script};

const SMALL_MAP: &str = ".......\n.......\n.......\n#@.....";
const ROUTE: [(&str, &str); 1] = [("plan", "ship 0: 2,1 2,1 3,2 6,2")];

fn play_viewer(map: &str, keys: &str) -> Frame {
    play_script(
        viewer::Viewer::new(create_start(map, &ROUTE)).expect("the start is valid"),
        keys,
    )
}

fn play_flight(map: &str, options: &[(&str, &str)], keys: &str) -> Frame {
    play_script(
        flight::Flight::new(create_start(map, options)).expect("the start is valid"),
        keys,
    )
}

fn create_empty_scene() -> Scene {
    Scene::new(&create_start(&SMALL_MAP.replace('@', "."), &[]).map_or(Vec::new()))
}

/// Open ground, with the player on (1, 0).
fn create_open_map(width: usize, height: usize) -> String {
    let mut map = format!("{}\n", ".".repeat(width)).repeat(height);
    map.replace_range(1..2, "@");
    map
}

fn create_follow_camera(x: f32, y: f32) -> Camera {
    Camera::Follow { x, y, rows: 16 }
}

#[test]
fn viewer_draws_a_line_and_points_its_ship_along_it() {
    let mut scene = create_empty_scene();
    scene.routes = vec![('0', vec![(2, 1), (3, 2), (6, 2)])];
    scene.fliers = vec![
        create_flier('@', (1.0, 3.0), (0, -1)),
        create_flier('0', (2.0, 1.0), (1, 1)),
    ];
    assert_scene_eq(&play_viewer(SMALL_MAP, ""), &scene);
}

#[test]
fn tab_zooms_in_unless_the_whole_city_is_that_small() {
    let get_camera = |width, height, keys| {
        play_viewer(&create_open_map(width, height), keys)
            .view
            .camera
    };
    assert_eq!(get_camera(49, 1, "tab"), create_follow_camera(1.0, 0.0));
    assert_eq!(get_camera(2, 17, "tab"), create_follow_camera(1.0, 0.0));
    assert_eq!(get_camera(48, 16, "tab"), Camera::Whole);
    assert_eq!(get_camera(49, 17, ""), Camera::Whole);
    assert_eq!(get_camera(49, 17, "tab tab"), Camera::Whole);
}

#[test]
fn ship_position_is_interpolated_between_tiles() {
    let mut scene = create_empty_scene();
    scene.fliers = vec![
        create_flier('@', (1.0, 3.0), (-1, 0)),
        create_flier('0', (2.25, 1.25), (1, 1)),
    ];
    assert_scene_eq(&play_flight(SMALL_MAP, &ROUTE, "left 60ms"), &scene);
}

#[test]
fn whole_map_shows_what_is_left_of_each_route() {
    let mut scene = create_empty_scene();
    scene.routes = vec![('0', vec![(4, 2), (6, 2)])];
    scene.fliers = vec![
        create_flier('@', (1.0, 3.0), (0, -1)),
        create_flier('0', (3.5, 2.0), (1, 0)),
    ];
    assert_scene_eq(&play_flight(SMALL_MAP, &ROUTE, "m 310ms"), &scene);
}

#[test]
fn camera_follows_the_interpolated_player_until_m_is_pressed() {
    let get_camera = |keys| play_flight(&create_open_map(3, 17), &[], keys).view.camera;
    assert_eq!(get_camera("down 20ms"), create_follow_camera(1.0, 0.25));
    assert_eq!(get_camera("m"), Camera::Whole);
    assert_eq!(get_camera("m m"), create_follow_camera(1.0, 0.0));
}

#[test]
fn message_appears_when_the_last_ship_has_finished() {
    let get_message = |map, keys| play_flight(map, &[], keys).view.message;
    assert!(get_message("@0a8", "600ms").starts_with("Every ship has finished"));
    assert_eq!(get_message("@0a8", "300ms"), "");
    assert_eq!(get_message("@", "600ms"), "");
}
