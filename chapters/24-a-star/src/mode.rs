//! A pilot's state machine: its six modes, and the events that change them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Inactive,
    Move,
    PathSeek,
    Hunt,
    Fire,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Launched,
    /// A scan finds the player near, without a clear line of fire.
    Near,
    /// A scan finds the player near, with a clear line of fire.
    InLine,
    /// A scan does not find the player.
    Alone,
    BackOnRoute,
    RouteEnded,
}

impl Mode {
    /// The mode that follows `event`. Without a transition for `event`, the mode stays the same.
    pub fn apply_event(self, event: Event) -> Mode {
        match (self, event) {
            (Mode::Inactive, Event::Launched) => Mode::Move,
            (Mode::Move, Event::RouteEnded) => Mode::Finished,
            (Mode::Move | Mode::PathSeek, Event::Near | Event::InLine) => Mode::Hunt,
            (Mode::Hunt, Event::InLine) => Mode::Fire,
            (Mode::Fire, Event::Near) => Mode::Hunt,
            (Mode::Hunt | Mode::Fire, Event::Alone) => Mode::PathSeek,
            (Mode::PathSeek, Event::BackOnRoute) => Mode::Move,
            _ => self,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Mode::Inactive => "inactive",
            Mode::Move => "move",
            Mode::PathSeek => "path-seek",
            Mode::Hunt => "hunt",
            Mode::Fire => "fire",
            Mode::Finished => "finished",
        }
    }
}
