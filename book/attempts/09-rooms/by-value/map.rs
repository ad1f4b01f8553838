impl Index<Pos> for Map {
    fn index(&self, pos: Pos) -> &Tile {
        match self.index_of(pos) {
            Some(index) => self.tiles[index],
            None => Tile::Wall,
        }
    }
}
