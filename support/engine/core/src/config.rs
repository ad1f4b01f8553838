//! A lesson's static configuration: its name, legend, sprites, goal, controls and options.

use crate::art::Art;

/// The values that `engine::Lesson` collects.
#[derive(Clone)]
pub struct LessonConfig {
    pub name: &'static str,
    /// The glyphs that a typed map may contain. `None` if the lesson takes no map.
    pub legend: Option<&'static str>,
    pub art: Art,
    /// The text of the opening screen. Empty if the lesson has none.
    pub goal: &'static str,
    /// The game's controls, without the engine's own pause and quit keys.
    pub controls: Vec<Control>,
    /// Named replacements for `controls`, of which a frame may select one.
    pub control_sets: Vec<(&'static str, &'static [Control])>,
    pub options: Vec<LessonOption>,
    pub is_real_time: bool,
    pub has_sound: bool,
}

impl LessonConfig {
    /// Whether live play has an opening screen and a pause key.
    pub fn is_pausable(&self) -> bool {
        self.is_real_time || !self.goal.is_empty()
    }

    /// The controls of the set `set_name`, or else the default ones, and then the engine's own.
    pub fn list_controls(&self, set_name: &str, uses_raw_keys: bool) -> Vec<Control> {
        let selected = self.control_sets.iter().find(|(name, _)| *name == set_name);
        let mut controls = selected.map_or(&self.controls[..], |set| set.1).to_vec();
        if uses_raw_keys {
            controls.push(("ctrl-c", "quit"));
            return controls;
        }
        if self.is_pausable() {
            controls.push(("backspace", "pause"));
        }
        if controls.iter().all(|(key, _)| *key != "esc") {
            controls.push(("esc", "quit"));
        }
        controls
    }
}

/// A key's name, and a description of its action.
pub type Control = (&'static str, &'static str);

/// A command-line flag that one lesson adds to the common flags.
#[derive(Clone)]
pub struct LessonOption {
    pub name: &'static str,
    /// The value's placeholder in `--help`. `None` for a switch.
    pub value: Option<&'static str>,
    pub help: &'static str,
}
