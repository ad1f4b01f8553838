use crate::cube::Cube;
use crate::geometry::Point;
use crate::maze::DIRECTIONS;
use crate::tile::Tile;
use crate::world::World;
use engine::State;
use std::collections::HashMap;

/// Removes the old trail, and sets the cells between the player and the exit to `Tile::Trail`.
pub fn lay_trail(world: &mut World) {
    for &cell in &world.opened_cells {
        world.cube.set(cell, Tile::Floor);
    }
    let next_cells = find_next_cells(&world.cube, world.exit);
    let mut cell = next_cells[&world.player.point()];
    while cell != world.exit {
        world.cube.set(cell, Tile::Trail);
        cell = next_cells[&cell];
    }
}

/// Takes the turn that leads toward the exit. Returns the game's state after that.
pub fn step_toward_exit(world: &mut World) -> State {
    let next = find_next_cells(&world.cube, world.exit)[&world.player.point()];
    let direction = DIRECTIONS
        .into_iter()
        .find(|&direction| world.player.walk(direction, &world.cube).point() == next);
    world.take_turn(direction.expect("some direction leads to each open neighbour"))
}

/// Returns, for each open cell, the neighbour that is one step nearer to `exit`.
fn find_next_cells(cube: &Cube, exit: Point) -> HashMap<Point, Point> {
    let mut next_cells = HashMap::from([(exit, exit)]);
    let mut stack = vec![exit];
    while let Some(cell) = stack.pop() {
        for neighbour in cube.list_open_neighbours(cell) {
            if neighbour != next_cells[&cell] {
                next_cells.insert(neighbour, cell);
                stack.push(neighbour);
            }
        }
    }
    next_cells
}
