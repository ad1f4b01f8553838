pub const DIAGONAL_ROBOT: char = 'd';

#[derive(Clone, Copy, Debug)]
pub struct Robot {
    pub pos: Pos,
    /// Whether the robot has had its move in this turn.
    pub has_moved: bool,
    pub is_diagonal: bool,
    is_alive: bool,
}

impl Robot {
    pub fn new(pos: Pos) -> Robot {
        Robot {
            pos,
            has_moved: false,
            is_diagonal: false,
            is_alive: true,
        }
    }

    pub fn new_diagonal(pos: Pos) -> Robot {
        let mut robot = Robot::new(pos);
        robot.is_diagonal = true;
        robot
    }
}

impl Glyph for Robot {
    fn glyph(&self) -> char {
        if self.is_diagonal {
            DIAGONAL_ROBOT
        } else {
            ROBOT
        }
    }
}
