impl Mode {
    /// The mode that follows `event`. Without a transition for `event`, the mode stays the same.
    pub fn apply_event(self, event: Event) -> Mode {
        match (self, event) {
            (Mode::Inactive, Event::Launched) => Mode::Move,
            (Mode::Move, Event::RouteEnded) => Mode::Finished,
            _ => self,
        }
    }
}
