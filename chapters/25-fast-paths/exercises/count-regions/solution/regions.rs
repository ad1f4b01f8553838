use crate::board::{Board, Compass};
use crate::map::Map;
use crate::pos::Pos;

pub fn count_regions(map: &Map) -> usize {
    Regions::new(map).count
}

pub struct Regions {
    board: Board,
    /// The number of each open tile's region.
    labels: Vec<Option<usize>>,
    count: usize,
}

impl Regions {
    pub fn new(map: &Map) -> Regions {
        let board = Board::new(map);
        let mut labels = vec![None; board.tile_count()];
        let mut count = 0;
        for index in board.open_indices() {
            if labels[index].is_none() {
                fill_region(&board, &mut labels, index, count);
                count += 1;
            }
        }
        Regions {
            board,
            labels,
            count,
        }
    }

    /// Whether two open tiles are in the same region.
    pub fn are_connected(&self, start: Pos, goal: Pos) -> bool {
        self.labels[self.board.index_of(start)] == self.labels[self.board.index_of(goal)]
    }
}

fn fill_region(board: &Board, labels: &mut [Option<usize>], start: usize, label: usize) {
    let mut stack = vec![start];
    while let Some(index) = stack.pop() {
        if labels[index].replace(label).is_none() {
            let neighbours = Compass::STRAIGHT.map(|heading| board.neighbour(index, heading));
            stack.extend(neighbours.into_iter().filter(|&next| board.is_open(next)));
        }
    }
}
