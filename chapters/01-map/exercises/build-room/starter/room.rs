/// Returns the room as a list of rows, from the top down. Each row runs from left to right.
pub fn build_room() -> Vec<Vec<char>> {
    Vec::new()
}
