//! The animation that reveals a finished maze in the order in which it was carved.

use std::time::Duration;

const DURATION: Duration = Duration::from_secs(3);
/// A maze with more open cells is far larger than the screen, so it is not animated.
const MAX_CELL_COUNT: usize = 10_000;

#[derive(Default)]
pub struct GrowthAnimation {
    elapsed: Duration,
    /// False until the first tick, so that a script in which no time passes sees the whole maze.
    is_clock_running: bool,
}

impl GrowthAnimation {
    pub fn tick(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
        self.is_clock_running = true;
    }

    pub fn finish(&mut self) {
        self.elapsed = DURATION;
    }

    pub fn restart(&mut self) {
        self.elapsed = Duration::ZERO;
    }

    /// Returns how many of a maze's `cell_count` open cells are visible by now.
    pub fn count_visible(&self, cell_count: usize) -> usize {
        if !self.is_clock_running || self.elapsed >= DURATION || cell_count > MAX_CELL_COUNT {
            return cell_count;
        }
        cell_count * self.elapsed.as_millis() as usize / DURATION.as_millis() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maze_of_more_than_ten_thousand_cells_is_not_animated() {
        let mut growth = GrowthAnimation::default();
        growth.tick(Duration::from_secs(1));
        assert_eq!(growth.count_visible(10_000), 3_333);
        assert_eq!(growth.count_visible(10_001), 10_001);
    }
}
