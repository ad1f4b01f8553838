fn main() {
    let mut rows = vec![vec!['#'; 60]; 21];
    for row in &mut rows[1..20] {
        row[1..59].fill('.');
    }
    rows[6][20] = '*';
    engine::Lesson::new("01-map").legend("#.*").show(rows);
}
