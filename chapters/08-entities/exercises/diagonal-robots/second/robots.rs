pub const DIAGONAL_ROBOT: char = 'd';

#[derive(Clone, Copy, Debug)]
pub struct Robot {
    pub pos: Pos,
    /// Whether the robot has had its move in this turn.
    pub has_moved: bool,
    pub glyph: char,
    is_alive: bool,
}

impl Robot {
    pub fn new(pos: Pos) -> Robot {
        Robot {
            pos,
            has_moved: false,
            glyph: ROBOT,
            is_alive: true,
        }
    }
}

impl Glyph for Robot {
    fn glyph(&self) -> char {
        self.glyph
    }
}
