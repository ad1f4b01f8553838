//! The state of a search after some of its steps, for the search view to draw.

use crate::cost::Cost;
use crate::pos::Pos;

pub struct SearchProgress {
    pub reached: Vec<ReachedTile>,
    pub outcome: SearchOutcome,
}

pub struct ReachedTile {
    pub pos: Pos,
    pub cost: Cost,
    /// A reached tile that is not expanded is on the frontier.
    pub is_expanded: bool,
}

#[derive(PartialEq)]
pub enum SearchOutcome {
    Unfinished,
    Path(Vec<Pos>),
    NoPath,
}

impl SearchProgress {
    pub fn count_expanded(&self) -> usize {
        self.reached.iter().filter(|tile| tile.is_expanded).count()
    }
}
