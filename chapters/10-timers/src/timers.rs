//! The game's own clock, and the timers that wait for it.

use crate::entities::EntityId;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

/// What happens when a timer fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Job {
    Step,
    Pose,
}

/// Timers are ordered field by field: by `due`, then by `id`, then by `job`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timer {
    pub due: Duration,
    pub id: EntityId,
    pub job: Job,
}

#[derive(Default)]
pub struct Timers {
    now: Duration,
    heap: BinaryHeap<Reverse<Timer>>,
}

impl Timers {
    /// The time since the level started.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Adds a timer that is due `delay` from now.
    pub fn set(&mut self, delay: Duration, id: EntityId, job: Job) {
        let due = self.now + delay;
        self.heap.push(Reverse(Timer { due, id, job }));
    }

    /// Removes the earliest timer if it is due by `until`, and moves the clock to its due time.
    pub fn pop_due(&mut self, until: Duration) -> Option<Timer> {
        let &Reverse(timer) = self.heap.peek()?;
        if timer.due > until {
            return None;
        }
        self.heap.pop();
        self.now = timer.due;
        Some(timer)
    }

    /// Moves the clock forward to `time`.
    pub fn advance_to(&mut self, time: Duration) {
        self.now = time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::PLAYER;

    #[test]
    fn a_timer_fires_exactly_at_its_due_time() {
        let mut timers = Timers::default();
        timers.set(Duration::from_millis(500), PLAYER, Job::Step);
        assert!(timers.pop_due(Duration::from_millis(499)).is_none());
        assert!(timers.pop_due(Duration::from_millis(500)).is_some());
    }
}
