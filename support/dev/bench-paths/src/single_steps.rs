//! Lesson 25's search with single steps instead of jumps: the stage "flat arrays".

use crate::board::{Board, Compass};
use crate::search::{Expander, Expansion, Successor};

pub struct SingleSteps;

impl Expander for SingleSteps {
    fn new(_: &Board) -> SingleSteps {
        SingleSteps
    }

    fn find_successors(&self, board: &Board, from: Expansion, successors: &mut Vec<Successor>) {
        let index = board.index_of(from.pos);
        for heading in Compass::ALL {
            if board.can_step(index, heading) {
                successors.push((from.pos.step(heading.direction()), heading));
            }
        }
    }
}
