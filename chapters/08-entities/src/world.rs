//! The state of a game, and the rules of a turn.

use crate::chase::move_robots;
use crate::level::{choose_teleport_target, generate_level, parse_level};
use crate::map::{Map, Tile};
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::robots::Robots;
use engine::{Start, State};

const FIRST_LEVEL: usize = 1;
const POINTS_PER_ROBOT: usize = 10;

pub struct World {
    pub map: Map,
    pub robots: Robots,
    pub player: Pos,
    pub state: State,
    pub rng: GameRng,
    pub level_number: usize,
    pub score: usize,
}

impl World {
    pub fn new(start: Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let level = match start.map {
            Some(rows) => parse_level(&rows),
            None => generate_level(FIRST_LEVEL, &mut rng),
        };
        World {
            map: level.map,
            robots: Robots::new(level.robots),
            player: level.player,
            state: State::Playing,
            rng,
            level_number: FIRST_LEVEL,
            score: 0,
        }
    }

    /// Replaces the map and the robots with those of the next level. The score is kept.
    pub fn start_next_level(&mut self) {
        self.level_number += 1;
        let level = generate_level(self.level_number, &mut self.rng);
        self.map = level.map;
        self.robots = Robots::new(level.robots);
        self.player = level.player;
        self.state = State::Playing;
    }

    /// Takes a turn in which the player steps in `direction`.
    pub fn move_player(&mut self, direction: Direction) {
        self.take_turn(self.player.step(direction));
    }

    /// Takes a turn in which the player jumps to a random free cell.
    pub fn teleport_player(&mut self) {
        let target = choose_teleport_target(&self.map, &self.robots, self.player, &mut self.rng);
        self.take_turn(target);
    }

    /// Moves the player to `target`, unless it is a wall. If the player survives, the robots move.
    fn take_turn(&mut self, target: Pos) {
        if self.map.get(target) != Tile::Wall {
            self.player = target;
        }
        if !self.is_player_hit() {
            self.play_robots_turn();
        }
        if self.is_player_hit() {
            self.state = State::Dead;
        }
    }

    /// Moves the robots, and adds points for those that die. If the last one dies, sets `Won`.
    fn play_robots_turn(&mut self) {
        let count_before = self.robots.count();
        move_robots(&mut self.map, &mut self.robots, self.player, &mut self.rng);
        let count_after = self.robots.count();
        self.score += (count_before - count_after) * POINTS_PER_ROBOT;
        if count_before > 0 && count_after == 0 {
            self.state = State::Won;
        }
    }

    /// Returns whether a rock or a robot is in the player's cell.
    fn is_player_hit(&self) -> bool {
        self.map.get(self.player) == Tile::Rock || self.robots.find_at(self.player).is_some()
    }
}
