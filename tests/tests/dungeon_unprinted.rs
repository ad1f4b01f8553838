//! What the dungeon's last lesson shows in a window, and a printed frame does not.

#[path = "../../chapters/16-battle/src/ai.rs"]
mod ai;
#[path = "../../chapters/16-battle/src/arbiter.rs"]
mod arbiter;
#[path = "../../chapters/16-battle/src/combat.rs"]
mod combat;
#[path = "../../chapters/15-hit-points/src/entities.rs"]
mod entities;
#[path = "../../chapters/16-battle/src/events.rs"]
mod events;
#[path = "../../chapters/16-battle/src/health.rs"]
mod health;
#[path = "../../chapters/16-battle/src/kind.rs"]
mod kind;
#[path = "../../chapters/16-battle/src/level.rs"]
mod level;
#[path = "../../chapters/17-light/src/light.rs"]
mod light;
#[path = "../../chapters/09-rooms/src/map.rs"]
mod map;
#[path = "../../chapters/11-chase/src/pos.rs"]
mod pos;
#[path = "../../chapters/12-keys/src/rng.rs"]
mod rng;
#[path = "../../chapters/16-battle/src/screen.rs"]
mod screen;
#[path = "../../chapters/17-light/src/session.rs"]
mod session;
#[path = "../../chapters/16-battle/src/sounds.rs"]
mod sounds;
#[path = "../../chapters/16-battle/src/timers.rs"]
mod timers;
#[path = "../../chapters/16-battle/src/world.rs"]
mod world;

use engine::view::Camera;
use engine::{Game, Key, Start};
use session::GameSession;
use std::time::Duration;

fn create_session(rows: &[&str]) -> GameSession {
    let map = Some(rows.iter().map(|row| row.chars().collect()).collect());
    GameSession::new(Start {
        map,
        ..Start::default()
    })
}

#[test]
fn the_camera_follows_the_player_until_tab_shows_the_whole_map() {
    let mut session = create_session(&["...", "...", ".@."]);
    let follow_camera = |x, y| Camera::Follow { x, y, rows: 7 };
    assert_eq!(session.draw().view.camera, follow_camera(1.0, 2.0));
    session.press(Key::Tab);
    assert_eq!(session.draw().view.camera, Camera::Whole);
    session.press(Key::Left);
    session.press(Key::Tab);
    assert_eq!(session.draw().view.camera, follow_camera(0.0, 2.0));

    let dungeon_camera = GameSession::new(Start::default()).draw().view.camera;
    assert!(matches!(dungeon_camera, Camera::Follow { rows: 15, .. }));
}

#[test]
fn a_monster_changes_between_two_poses() {
    let mut session = create_session(&["@#m"]);
    session.press(Key::Tab);
    for expected in [1, 0, 1] {
        // The longest delay of a pose timer.
        session.tick(Duration::from_millis(550));
        assert_eq!(session.draw().view.figures[1].pose, expected);
    }
}

#[test]
fn light_fades_with_the_square_of_the_distance() {
    let mut session = create_session(&["..@........", "...........", "..........."]);
    session.press(Key::Down);
    let frame = session.draw();
    let row: Vec<u8> = (0..11).map(|x| frame.light(x, 1)).collect();
    assert_eq!(row, [244, 253, 255, 253, 244, 229, 208, 182, 149, 110, 0]);
    assert_eq!([frame.light(2, 0), frame.light(4, 2)], [253, 241]);
}

#[test]
fn a_wall_beyond_the_radius_is_dim_and_what_is_remembered_is_dimmer() {
    let mut session = create_session(&[".@.......#"]);
    assert_eq!(session.draw().light(9, 0), 110);
    session.press(Key::Left);
    assert_eq!(session.draw().light(9, 0), 70);
}

#[test]
fn hit_points_show_only_in_the_light() {
    let figures = create_session(&["m@#T"]).draw().view.figures;
    let pips: Vec<_> = figures.iter().map(|it| (it.x, it.pips)).collect();
    assert_eq!(pips, [(1, 5), (0, 2)]);
}

#[test]
fn an_opened_chest_shows_its_gold() {
    let mut session = create_session(&["@kc"]);
    session.press(Key::Right);
    session.press(Key::Right);
    assert_eq!(session.draw().view.flashes[0].label, "25 gold");
}
