//! Divides elapsed time into equal timesteps, so that the frame rate does not affect the game.

use std::time::Duration;

pub const TIMESTEP: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct FixedTimestep {
    /// Elapsed time that is not yet a whole timestep.
    remainder: Duration,
}

impl FixedTimestep {
    /// Adds `elapsed`, and returns the number of timesteps that are now due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.remainder += elapsed;
        let step_count = (self.remainder.as_millis() / TIMESTEP.as_millis()) as u32;
        self.remainder -= TIMESTEP * step_count;
        step_count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remainder_counts_toward_the_next_timestep() {
        let mut timestep = FixedTimestep::default();
        assert_eq!(timestep.advance(Duration::from_millis(27)), 2);
        assert_eq!(timestep.advance(Duration::from_millis(2)), 0);
        assert_eq!(timestep.advance(Duration::from_millis(1)), 1);
    }
}
