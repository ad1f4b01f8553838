/// What happens when a timer fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Job {
    Step,
    Pose,
}

impl Timers {
    /// Adds a timer that is due `delay` from now.
    pub fn set(&mut self, delay: Duration, id: EntityId, job: Job) {
        let due = self.now + delay;
        self.heap.push(Timer { due, id, job });
    }

    /// Removes the earliest timer if it is due by `until`, and moves the clock to its due time.
    pub fn pop_due(&mut self, until: Duration) -> Option<Timer> {
        let &Reverse(timer) = self.heap.peek();
        if timer.due > until {
            return None;
        }
        self.heap.pop();
        self.now = timer.due;
        Some(timer)
    }
}
