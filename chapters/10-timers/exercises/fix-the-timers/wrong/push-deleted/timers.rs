// Wrong: the line that adds a timer to the heap is deleted.

impl Timers {
    /// Adds a timer that is due `delay` from now.
    pub fn set(&mut self, delay: Duration, id: EntityId, job: Job) {
        let due = self.now + delay;
    }
}
