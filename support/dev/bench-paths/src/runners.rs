//! The searches that are timed. Each returns every tile of its path.

use crate::board::{Board, Compass};
use crate::cost::{estimate_cost, step_cost};
use crate::map::Map;
use crate::pos::Pos;
use crate::search::Expander;
use crate::{fast, plain};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;

pub trait Runner {
    /// The search's own tile type, so that no conversion is timed.
    type Tile;

    fn from_city(city: &Map) -> Self;

    fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Self::Tile>>;

    /// The length of `path`, to check against the expected one. `None` if its movement rules differ.
    fn get_length(path: &[Self::Tile]) -> Option<f64>;
}

impl Runner for plain::Pathfinder {
    type Tile = Pos;

    fn from_city(city: &Map) -> Self {
        Self::new(city)
    }

    fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
        plain::Pathfinder::find_path(self, start, goal)
    }

    fn get_length(path: &[Pos]) -> Option<f64> {
        Some(crate::cost::path_length(path))
    }
}

/// Lesson 25, or one of its intermediate stages.
pub struct Lesson25Stage<E, const LANDMARKS: usize>(fast::GenericPathfinder<E>);

impl<E: Expander, const LANDMARKS: usize> Runner for Lesson25Stage<E, LANDMARKS> {
    type Tile = Pos;

    fn from_city(city: &Map) -> Self {
        Lesson25Stage(fast::GenericPathfinder::with_landmarks(city, LANDMARKS))
    }

    fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
        self.0.find_path(start, goal)
    }

    fn get_length(path: &[Pos]) -> Option<f64> {
        plain::Pathfinder::get_length(path)
    }
}

/// `pathfinding`'s A*, given every advantage that a caller can give it: integer costs, the same
/// estimate, a flat grid, and neighbours that allocate nothing.
pub struct Pathfinding(Board);

impl Runner for Pathfinding {
    type Tile = Tile;

    fn from_city(city: &Map) -> Self {
        Pathfinding(Board::new(city))
    }

    fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Tile>> {
        let board = &self.0;
        let neighbours = |&(x, y): &Tile| {
            let index = board.index_of(Pos::new(x, y));
            Compass::ALL
                .iter()
                .filter(move |&&heading| board.can_step(index, heading))
                .map(|heading| heading.direction())
                .map(move |step| ((x + step.dx, y + step.dy), step_cost(step)))
        };
        let heuristic = |&(x, y): &Tile| estimate_cost(Pos::new(x, y), goal);
        let is_goal = |&tile: &Tile| tile == (goal.x, goal.y);
        let found =
            pathfinding::prelude::astar(&(start.x, start.y), neighbours, heuristic, is_goal);
        found.map(|(path, _)| path)
    }

    fn get_length(path: &[Tile]) -> Option<f64> {
        let path: Vec<Pos> = path.iter().map(|&(x, y)| Pos::new(x, y)).collect();
        plain::Pathfinder::get_length(&path)
    }
}

type Tile = (i32, i32);

/// `grid_pathfinding`'s jump point search, set up as in its own benchmarks.
pub struct GridPathfinding<const IMPROVED_PRUNING: bool>(PathingGrid);

impl<const IMPROVED_PRUNING: bool> Runner for GridPathfinding<IMPROVED_PRUNING> {
    type Tile = Point;

    fn from_city(city: &Map) -> Self {
        let mut grid = PathingGrid::new(city.width() as usize, city.height() as usize, true);
        for pos in city.positions() {
            grid.grid.set(pos.x, pos.y, !city.is_open(pos));
        }
        grid.allow_diagonal_move = true;
        grid.improved_pruning = IMPROVED_PRUNING;
        grid.initialize();
        grid.generate_components();
        GridPathfinding(grid)
    }

    fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Point>> {
        let [start, goal] = [start, goal].map(|pos| Point::new(pos.x, pos.y));
        self.0.get_path_single_goal(start, goal, false)
    }

    /// It cuts corners, so its paths are shorter.
    fn get_length(_: &[Point]) -> Option<f64> {
        None
    }
}
