//! Finds the route from the player to the exit.

use crate::world::World;
use engine::State;

/// Removes the old trail, and sets the cells between the player and the exit to `Tile::Trail`.
pub fn lay_trail(_world: &mut World) {}

/// Takes the turn that leads toward the exit. Returns the game's state after that.
pub fn step_toward_exit(_world: &mut World) -> State {
    State::Playing
}
