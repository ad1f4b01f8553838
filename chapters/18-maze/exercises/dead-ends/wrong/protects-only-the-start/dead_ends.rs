/// Wrong: it protects the cell where the player started, not the cell where the player is.
pub fn fill_dead_ends(world: &mut World) {
    let start = crate::maze::FIRST_ROOM;
    let mut cells = world.opened_cells.clone();
    cells.retain(|&pos| pos != start && pos != world.exit && is_dead_end(&world.map, pos));
    for pos in cells {
        world.map.set(pos, Tile::Wall);
    }
}
