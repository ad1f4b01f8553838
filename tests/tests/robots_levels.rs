//! Behaviour of the robots game that no short scenario prints: its messages and its later levels.

#[path = "../../chapters/07-levels/src/game.rs"]
pub mod game;
#[path = "../../chapters/07-levels/src/level.rs"]
pub mod level;
#[path = "../../chapters/05-flag/src/map.rs"]
pub mod map;
#[path = "../../chapters/03-rocks/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/06-rock-deaths/src/rng.rs"]
pub mod rng;
#[path = "../../chapters/06-rock-deaths/src/robots.rs"]
pub mod robots;
#[path = "../../chapters/01-map/src/room.rs"]
pub mod room;
#[path = "../../chapters/06-rock-deaths/src/session.rs"]
pub mod session;
#[path = "../../chapters/07-levels/src/world.rs"]
pub mod world;

use engine::{Game, Key, Start, State};
use session::GameSession;
use world::World;

fn create_game(row: &str) -> GameSession {
    GameSession::new(Start {
        map: Some(vec![row.chars().collect()]),
        ..Start::default()
    })
}

/// Presses `key`, and returns the resulting state and message.
fn press_key(game: &mut GameSession, key: Key) -> (State, String) {
    game.press(key);
    let frame = game.draw();
    (frame.state, frame.view.message)
}

#[test]
fn the_restart_prompt_appears_only_after_death() {
    let mut game = create_game("@.*");
    assert_eq!(
        press_key(&mut game, Key::Right),
        (State::Playing, "".into())
    );
    let prompt = "Press Enter to play again".into();
    assert_eq!(press_key(&mut game, Key::Right), (State::Dead, prompt));
    assert_eq!(
        press_key(&mut game, Key::Enter),
        (State::Playing, "".into())
    );
}

#[test]
fn the_next_level_prompt_appears_only_after_a_win() {
    let mut game = create_game("@*r");
    let prompt = "Press Enter for level 2".into();
    assert_eq!(press_key(&mut game, Key::Wait), (State::Won, prompt));
    assert_eq!(
        press_key(&mut game, Key::Enter),
        (State::Playing, "".into())
    );
}

#[test]
fn each_level_has_ten_more_robots_up_to_forty() {
    let mut world = World::new(Start::default());
    for expected_count in [10, 20, 30, 40, 40] {
        assert_eq!(world.map.find_all(robots::ROBOT).len(), expected_count);
        world.start_next_level();
    }
}
