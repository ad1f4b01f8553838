use engine::{Frame, Game, Key, Start};

struct World {
    rows: Vec<Vec<char>>,
    x: usize,
    y: usize,
}

fn new_world(start: Start) -> World {
    let mut room = vec![vec!['#'; 60]; 21];
    for row in &mut room[1..20] {
        row[1..59].fill('.');
    }
    room[6][20] = '*';
    let mut rows = start.map_or(room);
    let (mut x, mut y) = (30, 10);
    for (number, row) in rows.iter_mut().enumerate() {
        if let Some(column) = row.iter().position(|&glyph| glyph == '@') {
            row[column] = '.';
            (x, y) = (column, number);
        }
    }
    World { rows, x, y }
}

impl Game for World {
    fn press(&mut self, key: Key) {
        let (x, y) = match key {
            Key::Left if self.x > 0 => (self.x - 1, self.y),
            Key::Up if self.y > 0 => (self.x, self.y - 1),
            Key::Right => (self.x + 1, self.y),
            Key::Down => (self.x, self.y + 1),
            _ => return,
        };
        if y < self.rows.len() && x < self.rows[y].len() && self.rows[y][x] != '#' {
            (self.x, self.y) = (x, y);
        }
    }

    fn draw(&self) -> Frame {
        let mut frame = Frame::new(&self.rows);
        frame.put(self.x as i32, self.y as i32, '@');
        frame
    }
}

fn main() {
    let lesson = engine::Lesson::new("02-player").legend("#.*@");
    lesson.play(new_world);
}
