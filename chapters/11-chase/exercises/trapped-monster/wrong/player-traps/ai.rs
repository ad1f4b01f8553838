// Wrong: the player counts as an obstacle.

fn is_trapped(world: &World, pos: Pos) -> bool {
    DIRECTIONS.iter().all(|&direction| {
        let neighbour = pos.step(direction);
        let residents = world.entities.list_residents(neighbour);
        world.map[neighbour] == Tile::Wall || !residents.is_empty()
    })
}
