pub fn estimate_cost(_from: Pos, _to: Pos) -> Cost {
    0
}
