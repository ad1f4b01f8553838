/// Wrong: the line that writes the glyph is deleted instead of repaired.
fn scatter_glyph(map: &mut Map, glyph: char, count: usize, rng: &mut GameRng) {
    let mut free_cells = find_free_cells(map, map.center(), SAFE_DISTANCE);
    for _ in 0..count {
        let pos = remove_random_cell(&mut free_cells, rng);
    }
}
