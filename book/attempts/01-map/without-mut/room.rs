pub fn build_room() -> Vec<Vec<char>> {
    let rows = Vec::new();
    rows.push(vec![WALL, FLOOR, WALL]);
    rows
}
