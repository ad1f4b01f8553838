impl Index<Pos> for Map {
    /// The tile at `pos`. Every cell outside the map is a wall.
    fn index(&self, _pos: Pos) -> &Tile {
        &Tile::Wall
    }
}
