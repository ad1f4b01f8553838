//! A ship: its position, its speed, and its queue of commands.

use crate::map::PLAYER_GLYPH;
use crate::mission::Route;
use crate::pos::{Direction, Pos};
use std::collections::VecDeque;
use std::time::Duration;

/// The milliseconds that a step of one tile takes, for each ship type.
const STEP_MILLIS: [u64; 9] = [200, 250, 150, 300, 180, 400, 120, 100, 500];
const PLAYER_STEP_MILLIS: u64 = 80;
/// A held key repeats faster than a ship flies. With a longer queue, the ship would keep flying
/// after the key is released.
const MAX_QUEUE_LENGTH: usize = 2;

/// What the keyboard or a pilot can tell a ship to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Move(Direction),
    Turn(Direction),
}

pub struct Ship {
    glyph: char,
    pos: Pos,
    /// Where the current step started. Only the window uses it.
    previous_pos: Pos,
    heading: Direction,
    step_duration: Duration,
    /// The time until the ship can execute its next command.
    cooldown: Duration,
    commands: VecDeque<Command>,
}

impl Ship {
    /// Creates the ship of `route`, on its first waypoint.
    pub fn for_route(route: &Route) -> Ship {
        let step_millis = STEP_MILLIS[usize::from(route.ship_type)];
        Ship::new(route.glyph(), route.waypoints[0], step_millis)
    }

    pub fn for_player(pos: Pos) -> Ship {
        Ship::new(PLAYER_GLYPH, pos, PLAYER_STEP_MILLIS)
    }

    fn new(glyph: char, pos: Pos, step_millis: u64) -> Ship {
        Ship {
            glyph,
            pos,
            previous_pos: pos,
            heading: Direction::UP,
            step_duration: Duration::from_millis(step_millis),
            cooldown: Duration::ZERO,
            commands: VecDeque::new(),
        }
    }

    pub fn glyph(&self) -> char {
        self.glyph
    }

    pub fn pos(&self) -> Pos {
        self.pos
    }

    pub fn previous_pos(&self) -> Pos {
        self.previous_pos
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The part of the current step that is left: 1.0 at its start, and 0.0 at its end.
    pub fn remaining_fraction(&self) -> f32 {
        self.cooldown.div_duration_f32(self.step_duration).min(1.0)
    }

    pub fn is_idle(&self) -> bool {
        self.cooldown.is_zero() && self.commands.is_empty()
    }

    /// The position of the ship after all the commands in its queue.
    pub fn destination(&self) -> Pos {
        let mut pos = self.pos;
        for command in &self.commands {
            if let Command::Move(direction) = command {
                pos = pos.step(*direction);
            }
        }
        pos
    }

    /// Adds `command` to the queue, unless the queue is full.
    pub fn push_command(&mut self, command: Command) {
        if self.commands.len() < MAX_QUEUE_LENGTH {
            self.commands.push_back(command);
        }
    }

    pub fn advance_time(&mut self, elapsed: Duration) {
        self.cooldown = self.cooldown.saturating_sub(elapsed);
    }

    /// Executes commands from the queue for as long as the ship is ready.
    pub fn execute_commands(&mut self) {
        while let Some(command) = self.pop_command() {
            match command {
                Command::Move(direction) => self.start_step(direction),
                Command::Turn(direction) => self.heading = direction,
            }
        }
    }

    /// Removes the oldest command. Returns `None` during the cooldown, or if the queue is empty.
    fn pop_command(&mut self) -> Option<Command> {
        if self.cooldown.is_zero() {
            self.commands.pop_front()
        } else {
            None
        }
    }

    fn start_step(&mut self, direction: Direction) {
        self.previous_pos = self.pos;
        self.pos = self.pos.step(direction);
        self.heading = direction;
        self.cooldown = self.step_duration;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_queue_ignores_a_command() {
        let mut ship = Ship::for_player(Pos::new(0, 0));
        for _ in 0..3 {
            ship.push_command(Command::Move(Direction::RIGHT));
        }
        assert_eq!(ship.destination(), Pos::new(2, 0));
    }
}
