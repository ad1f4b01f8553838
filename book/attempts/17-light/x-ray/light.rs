fn is_in_sight(map: &Map, _lamp: Pos, pos: Pos) -> bool {
    map[pos] != Tile::Wall
}
