pub fn measure_distance(from: Point, to: Point, _size: i32) -> i32 {
    (from.x - to.x).abs() + (from.y - to.y).abs() + (from.z - to.z).abs()
}
