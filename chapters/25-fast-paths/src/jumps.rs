//! Jump point search: continues only to the tiles where a shortest path may have to turn.

use crate::board::{Board, Compass};
use crate::pos::{Direction, Pos};
use crate::search::{Expander, Expansion, Successor};
use prefetch_index::prefetch_index;

/// A positive value is the number of steps to the next jump point. Any other value means that
/// there is none: it is the number of free steps before a building, negated.
type Jump = i16;

/// For each tile of a board, the `Jump` for each `Compass` value.
pub struct JumpTable {
    jumps: Vec<[Jump; 8]>,
}

impl JumpTable {
    fn get(&self, index: usize, heading: Compass) -> Jump {
        self.jumps[index][heading.index()]
    }

    fn fill_tile(
        &mut self,
        board: &Board,
        index: usize,
        headings: impl IntoIterator<Item = Compass>,
    ) {
        for heading in headings {
            self.jumps[index][heading.index()] = self.measure_jump(board, index, heading);
        }
    }

    /// The jump from `index` toward `heading`. The tile ahead is already in the table.
    fn measure_jump(&self, board: &Board, index: usize, heading: Compass) -> Jump {
        if !board.can_step(index, heading) {
            return 0;
        }
        let ahead = board.neighbour(index, heading);
        let is_jump_point = if heading.is_diagonal() {
            self.get(ahead, heading.rotate(1)) > 0 || self.get(ahead, heading.rotate(-1)) > 0
        } else {
            passes_corner(board, index, heading)
        };
        match self.get(ahead, heading) {
            _ if is_jump_point => 1,
            jump if jump > 0 => jump + 1,
            jump => jump - 1,
        }
    }
}

/// Whether a straight step from `index` passes the corner of a building, on either side.
fn passes_corner(board: &Board, index: usize, heading: Compass) -> bool {
    let is_open = |eighths| board.is_open(board.neighbour(index, heading.rotate(eighths)));
    (!is_open(2) && is_open(1)) || (!is_open(-2) && is_open(-1))
}

impl Expander for JumpTable {
    /// Each pass visits the tile ahead before the tile behind it. A diagonal jump also needs the
    /// straight jumps of the tile ahead, so those come first.
    fn new(board: &Board) -> JumpTable {
        use Compass::*;
        let mut table = JumpTable {
            jumps: vec![[0; 8]; board.tile_count()],
        };
        for index in board.open_indices() {
            table.fill_tile(board, index, [North, West]);
        }
        for index in board.open_indices().rev() {
            table.fill_tile(board, index, [East, South, SouthEast, SouthWest]);
        }
        for index in board.open_indices() {
            table.fill_tile(board, index, [NorthEast, NorthWest]);
        }
        table
    }

    fn find_successors(&self, board: &Board, from: Expansion, successors: &mut Vec<Successor>) {
        let Expansion { pos, heading, goal } = from;
        let jumper = Jumper {
            table: self,
            board,
            goal,
        };
        let Some(heading) = heading else {
            for heading in Compass::STRAIGHT {
                successors.extend(jumper.jump_straight(pos, heading));
                jumper.jump_diagonally(pos, heading.rotate(1), successors);
            }
            return;
        };
        successors.extend(jumper.jump_straight(pos, heading));
        // A path turns only around a corner: to an open side that has a building just behind it.
        for turn in [1, -1] {
            let (side, behind) = (heading.rotate(2 * turn), heading.rotate(3 * turn));
            if jumper.get_jump(pos, side) != 0 && jumper.get_jump(pos, behind) == 0 {
                successors.extend(jumper.jump_straight(pos, side));
                jumper.jump_diagonally(pos, heading.rotate(turn), successors);
            }
        }
    }

    fn prefetch(&self, index: usize) {
        prefetch_index(&self.jumps, index);
    }
}

/// Reads the table for a search with one particular goal.
struct Jumper<'a> {
    table: &'a JumpTable,
    board: &'a Board,
    goal: Pos,
}

impl Jumper<'_> {
    fn get_jump(&self, pos: Pos, heading: Compass) -> i32 {
        self.table.get(self.board.index_of(pos), heading).into()
    }

    /// The goal if the jump from `pos` reaches or passes it, or else the next jump point, if any.
    fn jump_straight(&self, pos: Pos, heading: Compass) -> Option<Successor> {
        let jump = self.get_jump(pos, heading);
        let distance = pos.distance_to(self.goal);
        if distance <= jump.abs() && move_by(pos, heading, distance) == self.goal {
            Some((self.goal, heading))
        } else if jump > 0 {
            Some((move_by(pos, heading, jump), heading))
        } else {
            None
        }
    }

    /// Follows a diagonal to its end. Wherever it stops, it jumps straight to both sides.
    fn jump_diagonally(&self, mut pos: Pos, heading: Compass, successors: &mut Vec<Successor>) {
        loop {
            let jump = self.get_jump(pos, heading);
            let steps_to_align = self.count_steps_to_align(pos, heading);
            if 0 < steps_to_align && steps_to_align <= jump.abs() {
                pos = move_by(pos, heading, steps_to_align);
            } else if jump > 0 {
                pos = move_by(pos, heading, jump);
            } else {
                return;
            }
            successors.extend(self.jump_straight(pos, heading.rotate(1)));
            successors.extend(self.jump_straight(pos, heading.rotate(-1)));
        }
    }

    /// The number of diagonal steps to the goal's row or column. It is 0 or less if the goal is not
    /// ahead.
    fn count_steps_to_align(&self, pos: Pos, heading: Compass) -> i32 {
        let Direction { dx, dy } = heading.direction();
        ((self.goal.x - pos.x) * dx).min((self.goal.y - pos.y) * dy)
    }
}

fn move_by(pos: Pos, heading: Compass, step_count: i32) -> Pos {
    let Direction { dx, dy } = heading.direction();
    Pos::new(pos.x + dx * step_count, pos.y + dy * step_count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Map, Tile};

    #[test]
    fn path_turns_only_to_the_side_that_has_a_corner() {
        let mut map = Map::filled(4, 5, Tile::Street);
        map.set(Pos::new(1, 1), Tile::Building);
        let board = Board::new(&map);
        let table = JumpTable::new(&board);
        let can_find = |goal| {
            let (pos, heading) = (Pos::new(2, 2), Some(Compass::East));
            let mut successors = Vec::new();
            table.find_successors(&board, Expansion { pos, heading, goal }, &mut successors);
            successors.iter().any(|&(pos, _)| pos == goal)
        };
        assert!(can_find(Pos::new(2, 1)));
        assert!(!can_find(Pos::new(2, 3)));
    }
}
