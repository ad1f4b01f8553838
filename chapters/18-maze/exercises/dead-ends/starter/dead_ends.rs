//! Finds the cells that lead nowhere.

use crate::world::World;

/// Sets every dead end to `Tile::Mark`.
pub fn mark_dead_ends(_world: &mut World) {}

/// Sets every dead end to `Tile::Wall`.
pub fn fill_dead_ends(_world: &mut World) {}
