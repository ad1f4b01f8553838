//! Converts elapsed real time to steps of whole milliseconds.

use engine_core::live::TIME_STEP;
use engine_core::script::Input;
use std::time::{Duration, Instant};

/// Caps one step, so that the game does not jump ahead after a stall such as a system suspend.
const MAX_TIME_STEP: Duration = Duration::from_millis(250);

pub struct Clock {
    /// The end of the last step. `None` for a turn-based game.
    last_step: Option<Instant>,
}

impl Clock {
    pub fn new(is_real_time: bool) -> Clock {
        let last_step = is_real_time.then(Instant::now);
        Clock { last_step }
    }

    /// The time until the next step is due, capped at `max_timeout`.
    pub fn get_timeout(&self, max_timeout: Duration) -> Duration {
        let until_due = |last_step: Instant| TIME_STEP.saturating_sub(last_step.elapsed());
        self.last_step
            .map_or(max_timeout, until_due)
            .min(max_timeout)
    }

    /// The time since the last step, if that is at least [`TIME_STEP`].
    pub fn take_step(&mut self) -> Option<Input> {
        let last_step = self.last_step.as_mut()?;
        let elapsed = Duration::from_millis(last_step.elapsed().as_millis() as u64);
        (elapsed >= TIME_STEP).then(|| {
            *last_step += elapsed;
            Input::Time(elapsed.min(MAX_TIME_STEP))
        })
    }
}
