// Wrong: the match arm for a monster in line with the player is deleted.

/// A direction toward `player` if the player is near, and otherwise a random direction.
fn choose_direction(monster: Pos, player: Pos, rng: &mut GameRng) -> Direction {
    if !is_near(monster, player) {
        return random_direction(rng);
    }
    match find_directions(monster, player) {
        (horizontal, vertical) => choose_axis(horizontal, vertical, rng),
    }
}
