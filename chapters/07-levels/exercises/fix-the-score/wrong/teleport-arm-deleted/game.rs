/// Wrong: the arm for `t` is deleted instead of repaired.
fn handle_key(world: &mut World, key: Key) {
    match key {
        Key::Left => world.move_player(Direction::Left),
        Key::Right => world.move_player(Direction::Right),
        Key::Up => world.move_player(Direction::Up),
        Key::Down => world.move_player(Direction::Down),
        Key::Wait => world.move_player(Direction::Stay),
        _ => {}
    }
}
