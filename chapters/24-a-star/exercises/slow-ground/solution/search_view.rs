use crate::cost::{compute_slow_path_cost, cost_to_tiles, estimate_cost, path_length};
use crate::map::{Map, PLAYER_GLYPH, Tile};
use crate::paths::Pathfinder;
use crate::pos::{Direction, Pos};
use crate::progress::{ReachedTile, SearchOutcome, SearchProgress};
use crate::render::{FrameBuilder, Point};
use engine::{Frame, Game, Key};
use std::time::Duration;

impl SearchView {
    fn add_status(&self, frame: &mut Frame) {
        let expanded_count = self.progress.count_expanded();
        frame.status("expanded", expanded_count);
        frame.status("frontier", self.progress.reached.len() - expanded_count);
        match &self.progress.outcome {
            SearchOutcome::Unfinished => frame.status("length", "not yet known"),
            SearchOutcome::NoPath => frame.status("length", "no path"),
            SearchOutcome::Path(path) => {
                frame.status("length", format!("{:.2}", path_length(path)))
            }
        }
        if let SearchOutcome::Path(path) = &self.progress.outcome
            && let Some(cost) = compute_slow_path_cost(&self.map, path)
        {
            frame.status("cost", format!("{:.2}", cost_to_tiles(cost)));
        }
    }
}
