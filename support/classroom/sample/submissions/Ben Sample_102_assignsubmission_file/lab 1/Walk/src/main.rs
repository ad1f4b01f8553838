use engine::{Frame, Game, Key, Start};

struct Walker {
    map: Vec<Vec<char>>,
    place: (i32, i32),
}

fn glyph(x: i32, y: i32) -> char {
    match (x, y) {
        (0 | 59, _) | (_, 0 | 20) => '#',
        (20, 6) => '*',
        (30, 10) => '@',
        _ => '.',
    }
}

impl Walker {
    fn new(start: Start) -> Walker {
        let room = (0..21).map(|y| (0..60).map(|x| glyph(x, y)).collect());
        let mut map = start.map_or(room.collect());
        let y = map.iter().position(|row| row.contains(&'@')).unwrap();
        let x = map[y].iter().position(|&it| it == '@').unwrap();
        map[y][x] = '.';
        let place = (x as i32, y as i32);
        Walker { map, place }
    }
}

impl Game for Walker {
    fn draw(&self) -> Frame {
        let mut picture = Frame::new(&self.map);
        picture.put(self.place.0, self.place.1, '@');
        picture
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.place.0 -= 1,
            Key::Right => self.place.0 += 1,
            Key::Up => self.place.1 -= 1,
            Key::Down => self.place.1 += 1,
            _ => {}
        }
    }
}

fn main() {
    engine::Lesson::new("02-player")
        .legend("#.*@")
        .play(Walker::new);
}
