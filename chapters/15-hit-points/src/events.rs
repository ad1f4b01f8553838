//! What happened in the last step. The rules write it down, and the frame reports it.

use crate::cue::Cue;
use crate::pos::Pos;
use engine::Frame;

pub struct Event {
    pub cue: Cue,
    pub from: Pos,
    pub at: Pos,
    /// Floats above the cell for a moment.
    pub label: String,
}

pub fn report(frame: &mut Frame, events: &[Event]) {
    let mut names = Vec::new();
    for event in events {
        let (sound, colour) = event.cue.effect();
        let (from, at) = (event.from, event.at);
        frame.play(sound);
        frame.flash((from.x, from.y), (at.x, at.y), &event.label, colour);
        names.push(sound.name);
    }
    frame.hidden_status("sounds", names.join(" "));
}
