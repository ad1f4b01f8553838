fn main() {
    let rows = vec![vec!['.'; 60]; 21];
    rows[6][20] = '*';
    engine::Lesson::new("01-map").legend("#.*").show(rows);
}
