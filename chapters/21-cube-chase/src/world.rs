//! One level of the chase, and the rules for a turn.

use crate::chaser::{Chaser, is_occupied, move_chasers};
use crate::cube::Cube;
use crate::cube_maze::create_player;
use crate::direction::Direction;
use crate::geometry::Point;
use crate::level::{create_chasers, open_loops, place_dots};
use crate::maze::carve_maze;
use crate::rng::GameRng;
use crate::tile::Tile;
use crate::walker::Walker;
use engine::State;

/// The chasers rest in one turn out of this many, so that a player who runs can escape.
const REST_INTERVAL: u32 = 3;

pub struct World {
    cube: Cube,
    /// The number of dots on `cube`. Both fields are private, so that they always agree.
    dot_count: usize,
    turn_count: u32,
    /// The open cells, in the order in which they were carved.
    pub opened_cells: Vec<Point>,
    pub player: Walker,
    pub chasers: Vec<Chaser>,
}

impl World {
    pub fn new(size: i32, rng: &mut GameRng) -> World {
        let mut cube = Cube::filled(size, Tile::Wall);
        let player = create_player(size);
        let mut opened_cells = carve_maze(&mut cube, player.point(), rng);
        opened_cells.extend(open_loops(&mut cube, &opened_cells, rng));
        let dot_count = place_dots(&mut cube, &opened_cells, player.point());
        World {
            cube,
            dot_count,
            turn_count: 0,
            opened_cells,
            player,
            chasers: create_chasers(size),
        }
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn dot_count(&self) -> usize {
        self.dot_count
    }

    pub fn is_player_caught(&self) -> bool {
        is_occupied(self.player.point(), &self.chasers)
    }

    /// Moves the player, and then the chasers. Returns the game's state after that.
    pub fn take_turn(&mut self, direction: Direction) -> State {
        let next = self.player.walk(direction, &self.cube);
        // A bump into a wall is not a turn, or holding an arrow a moment too long would be fatal.
        if next == self.player && direction != Direction::Stay {
            return State::Playing;
        }
        self.player = next;
        self.turn_count += 1;
        if self.is_player_caught() {
            return State::Dead;
        }
        self.eat_dot();
        if self.dot_count == 0 {
            return State::Won;
        }
        self.chase_player()
    }

    fn eat_dot(&mut self) {
        if self.cube.get(self.player.point()) == Tile::Dot {
            self.cube.set(self.player.point(), Tile::Floor);
            self.dot_count -= 1;
        }
    }

    /// Moves the chasers, unless they rest in this turn. Returns the game's state after that.
    fn chase_player(&mut self) -> State {
        if !self.turn_count.is_multiple_of(REST_INTERVAL) {
            move_chasers(&mut self.chasers, self.player.point(), &self.cube);
        }
        if self.is_player_caught() {
            State::Dead
        } else {
            State::Playing
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::DIRECTIONS;
    use crate::store::list_points;
    use std::collections::{HashMap, HashSet, VecDeque};

    /// The default of `--size`.
    const SIZE: i32 = 9;
    const GAME_COUNT: usize = 50;
    const MAX_TURN_COUNT: usize = 1000;
    const CAREFUL_SIGHT_RANGE: i32 = 3;

    #[test]
    fn no_dot_lies_in_a_dead_end() {
        for size in [5, 7, 9, 11] {
            for seed in 0..25 {
                let world = World::new(size, &mut GameRng::new(seed));
                let mut dots = list_points(size);
                dots.retain(|&cell| world.cube.get(cell) == Tile::Dot);
                assert_eq!(dots.len(), world.dot_count, "size {size}, seed {seed}");
                for dot in dots {
                    let neighbours = world.cube.list_open_neighbours(dot);
                    assert!(neighbours.len() >= 2, "size {size}, seed {seed}, {dot:?}");
                }
            }
        }
    }

    #[test]
    fn a_careful_bot_mostly_wins_and_a_careless_bot_mostly_dies() {
        let (careful, careless) = (count_wins(CAREFUL_SIGHT_RANGE), count_wins(0));
        println!("wins in {GAME_COUNT} games: careful bot {careful}, careless bot {careless}");
        assert!(careful > GAME_COUNT / 2, "{careful} wins");
        assert!(careful < GAME_COUNT, "{careful} wins");
        assert!(careless < GAME_COUNT / 10, "{careless} wins");
    }

    /// Counts the games won by a bot that avoids the chasers within `sight_range` steps.
    fn count_wins(sight_range: i32) -> usize {
        let seeds = (0..).take(GAME_COUNT);
        let results = seeds.map(|seed| play_game(seed, sight_range));
        results.filter(|&state| state == State::Won).count()
    }

    fn play_game(seed: u64, sight_range: i32) -> State {
        let mut world = World::new(SIZE, &mut GameRng::new(seed));
        for _ in 0..MAX_TURN_COUNT {
            let state = world.take_turn(choose_direction(&world, sight_range));
            if state != State::Playing {
                return state;
            }
        }
        State::Playing
    }

    /// Returns the first step toward the nearest dot that no chaser reaches first.
    /// If there is no such dot, the step leads toward the farthest safe cell.
    fn choose_direction(world: &World, sight_range: i32) -> Direction {
        let chaser_distances = measure_chaser_distances(world, sight_range);
        let mut visited = HashSet::from([world.player.point()]);
        let mut queue = VecDeque::from([(world.player, Direction::Stay, 0)]);
        let mut choice = Direction::Stay;
        while let Some((walker, first_step, distance)) = queue.pop_front() {
            choice = first_step;
            if world.cube.get(walker.point()) == Tile::Dot {
                break;
            }
            for direction in DIRECTIONS {
                let next = walker.walk(direction, &world.cube);
                let chaser_distance = chaser_distances.get(&next.point());
                let is_safe = chaser_distance.is_none_or(|&steps| steps > distance + 1);
                if is_safe && visited.insert(next.point()) {
                    let first_step = if distance == 0 { direction } else { first_step };
                    queue.push_back((next, first_step, distance + 1));
                }
            }
        }
        choice
    }

    /// Returns each cell's distance from the nearest chaser, where that is below `sight_range`.
    fn measure_chaser_distances(world: &World, sight_range: i32) -> HashMap<Point, i32> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::new();
        queue.extend(world.chasers.iter().map(|chaser| (chaser.point, 0)));
        while let Some((cell, distance)) = queue.pop_front() {
            if distance < sight_range && !distances.contains_key(&cell) {
                distances.insert(cell, distance);
                let neighbours = world.cube.list_open_neighbours(cell);
                queue.extend(neighbours.into_iter().map(|next| (next, distance + 1)));
            }
        }
        distances
    }
}
