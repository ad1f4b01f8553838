fn main() {
    let wall = "#".repeat(60);
    let mut lines = vec![format!("#{}#", ".".repeat(58)); 19];
    lines[5].replace_range(20..21, "*");
    lines.insert(0, wall.clone());
    lines.push(wall);
    let rows = lines.iter().map(|line| line.chars().collect()).collect();
    engine::Lesson::new("01-map").legend("#.*").show(rows);
}
