/// Writes `glyph` into `count` random free cells, or into all of them if there are fewer.
fn scatter_glyph(map: &mut Map, glyph: char, count: usize, rng: &mut GameRng) {
    let mut free_cells = find_free_cells(map, map.center(), SAFE_DISTANCE);
    for _ in 0..count {
        let pos = remove_random_cell(&mut free_cells, rng);
        map.set(pos, glyph);
    }
}

/// Removes a random element of `cells` and returns it. Returns `None` if `cells` is empty.
fn remove_random_cell(cells: &mut Vec<Pos>, rng: &mut GameRng) -> Option<Pos> {
    if cells.is_empty() {
        return None;
    }
    let index = rng.random_index(cells.len());
    cells.swap_remove(index)
}
