impl Index<Pos> for Map {
    /// The tile at `pos`. Every cell outside the map is a wall.
    fn index(&self, pos: Pos) -> &Tile {
        match self.index_of(pos) {
            Some(index) => &self.tiles[index],
            None => Tile::Wall,
        }
    }
}
