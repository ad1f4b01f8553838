/// The floor within `radius` that is in sight of `lamp`, and every wall that touches that floor.
fn find_lit_cells(map: &Map, lamp: Pos, radius: i32) -> HashSet<Pos> {
    let mut lit = HashSet::new();
    for pos in list_square(lamp, radius) {
        if lamp.distance_squared(pos) <= radius * radius && is_in_sight(map, lamp, pos) {
            lit.insert(&pos);
            let neighbours = list_square(pos, 1).into_iter();
            lit.extend(neighbours.filter(|&neighbour| map[neighbour] == Tile::Wall));
        }
    }
    lit
}

/// Whether `pos` is not a wall, and no wall is on the line between `lamp` and `pos`.
fn is_in_sight(map: &Map, lamp: Pos, pos: Pos) -> bool {
    let line = Line::new(lamp, pos);
    map[pos] != Tile::Wall && line.all(|cell| map[cell] != Tile::Wall)
}

impl Iterator for Line {
    fn next(&mut self) -> Option<Pos> {
        self.steps_taken += 1;
        if self.steps_taken >= self.step_count {
            return None;
        }
        Pos {
            x: self.from.x + self.scale_distance(self.to.x - self.from.x),
            y: self.from.y + self.scale_distance(self.to.y - self.from.y),
        }
    }
}
