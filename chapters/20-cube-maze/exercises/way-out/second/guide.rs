use crate::geometry::Point;
use crate::maze::DIRECTIONS;
use crate::tile::Tile;
use crate::world::World;
use engine::State;

/// Removes the old trail, and sets the cells between the player and the exit to `Tile::Trail`.
pub fn lay_trail(world: &mut World) {
    for &cell in &world.opened_cells {
        if world.cube.get(cell) == Tile::Trail {
            world.cube.set(cell, Tile::Floor);
        }
    }
    for cell in list_route_cells(world) {
        if !is_route_end(world, cell) {
            world.cube.set(cell, Tile::Trail);
        }
    }
}

/// Takes the turn that leads toward the exit. Returns the game's state after that.
pub fn step_toward_exit(world: &mut World) -> State {
    let route = list_route_cells(world);
    for direction in DIRECTIONS {
        let next = world.player.walk(direction, &world.cube).point();
        if next != world.player.point() && route.contains(&next) {
            return world.take_turn(direction);
        }
    }
    State::Playing
}

/// Fills the dead ends of a copy of the maze, until only the route is left.
fn list_route_cells(world: &World) -> Vec<Point> {
    let mut maze = world.cube.clone();
    let mut stack = world.opened_cells.clone();
    while let Some(cell) = stack.pop() {
        let neighbours = maze.list_open_neighbours(cell);
        if neighbours.len() == 1 && maze.get(cell) != Tile::Wall && !is_route_end(world, cell) {
            maze.set(cell, Tile::Wall);
            stack.extend(neighbours);
        }
    }
    let mut route = world.opened_cells.clone();
    route.retain(|&cell| maze.get(cell) != Tile::Wall);
    route
}

fn is_route_end(world: &World, cell: Point) -> bool {
    cell == world.player.point() || cell == world.exit
}
