use crate::cost::get_slowdown;
use crate::map::{Map, PLAYER_GLYPH};
use crate::mission::Route;
use crate::pos::{Direction, Pos};
use crate::shots::{Shot, Side};
use std::collections::VecDeque;
use std::time::Duration;

impl Ship {
    /// Executes commands from the queue for as long as the ship is ready. Returns the shot if it
    /// fires. There is at most one, since firing starts a cooldown.
    pub fn execute_commands(&mut self, map: &Map) -> Option<Shot> {
        while let Some(command) = self.pop_command() {
            match command {
                Command::Move(direction) => {
                    self.start_step(direction);
                    self.cooldown *= get_slowdown(map, self.pos);
                }
                Command::Turn(direction) => self.heading = direction,
                Command::Fire => return Some(self.fire()),
            }
        }
        None
    }
}
