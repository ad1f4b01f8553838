//! The heads-up display: all the text that a device shows with the map.

use crate::config::{Control, LessonConfig};
use crate::frame::{Frame, State};
use crate::session::Session;
use crate::styled::{Style, StyledText, Wrapper, apply_style};

/// The status is truncated to this many lines, so that it cannot displace the map.
const MAX_STATUS_LINES: usize = 4;

/// The stage of live play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The goal is displayed, and the game waits for a key.
    Briefing,
    Playing,
    Paused,
    /// The game is won or lost. It still receives input, so that it can restart.
    Over,
}

impl Phase {
    /// Whether the game's clock is stopped until the next key.
    pub fn is_waiting(self) -> bool {
        matches!(self, Phase::Briefing | Phase::Paused)
    }
}

pub struct Hud {
    pub lesson_name: &'static str,
    pub phase: Phase,
    pub headline: String,
    pub headline_style: Style,
    pub goal: String,
    pub message: String,
    /// Names the key that ends a briefing or a pause. Empty in the other phases.
    pub prompt: &'static str,
    pub status: Vec<(String, String)>,
    pub controls: Vec<Control>,
    /// The seed of the current game. `None` if it restarted without reporting its new seed.
    pub seed: Option<u64>,
    initial_seed: u64,
}

impl Hud {
    /// The text for `frame`. The `phase` `Playing` becomes `Over` if the frame's game has ended.
    pub fn new(lesson: &LessonConfig, session: &Session, frame: &Frame, phase: Phase) -> Hud {
        let phase = match phase {
            Phase::Playing if frame.is_over() => Phase::Over,
            other => other,
        };
        let view = &frame.view;
        let (headline, headline_style) = match (phase, frame.state, view.ending.as_str()) {
            (Phase::Briefing | Phase::Playing, _, _) => ("", Style::Plain),
            (Phase::Paused, _, _) => ("Paused", Style::Key),
            (Phase::Over, State::Won, "") => ("You won", Style::Success),
            (Phase::Over, State::Won, ending) => (ending, Style::Success),
            (Phase::Over, _, "") => ("You died", Style::Failure),
            (Phase::Over, _, ending) => (ending, Style::Failure),
        };
        let status = frame
            .values()
            .iter()
            .filter(|(name, value)| !value.is_empty() && !view.hidden_status_names.contains(name));
        let initial_seed = session.initial_seed();
        Hud {
            lesson_name: lesson.name,
            phase,
            headline: headline.to_string(),
            headline_style,
            goal: select_goal(lesson, frame).to_string(),
            message: view.message.clone(),
            prompt: match phase {
                Phase::Briefing => "Press Enter to start",
                Phase::Paused => "Press Enter to resume",
                Phase::Playing | Phase::Over => "",
            },
            status: status.cloned().collect(),
            controls: lesson.list_controls(view.control_set, session.uses_raw_keys()),
            seed: view
                .seed
                .or((!session.has_restarted()).then_some(initial_seed)),
            initial_seed,
        }
    }

    /// The name and the value under which a device displays the seed.
    pub fn describe_seed(&self) -> (String, String) {
        match self.seed {
            Some(seed) => ("seed".into(), seed.to_string()),
            None => ("first seed".into(), self.initial_seed.to_string()),
        }
    }

    /// The lines below the headline: the goal while the game waits, the message and the prompt.
    pub fn wrap_body(&self, wrapper: &Wrapper) -> Vec<StyledText> {
        let goal = if self.phase.is_waiting() {
            &self.goal
        } else {
            ""
        };
        let paragraphs = [
            apply_style(goal, Style::Plain),
            apply_style(&self.message, Style::Plain),
            apply_style(self.prompt, Style::Key),
        ];
        paragraphs
            .iter()
            .flat_map(|text| wrapper.wrap_paragraph(text))
            .collect()
    }

    pub fn wrap_controls(&self, wrapper: &Wrapper) -> Vec<StyledText> {
        let items = self.controls.iter().map(|(key, action)| {
            let key = apply_style(&format!("{key} "), Style::Key);
            [key, apply_style(action, Style::Label)].concat()
        });
        wrapper.wrap_items(&items.collect::<Vec<_>>())
    }
}

/// The goal of `frame`, or else that of `lesson`.
pub(crate) fn select_goal<'a>(lesson: &LessonConfig, frame: &'a Frame) -> &'a str {
    match frame.view.goal.as_str() {
        "" => lesson.goal,
        goal => goal,
    }
}

/// At least one line with `values`, each written as its name, `delimiter` and its value.
pub fn wrap_status(
    values: &[(String, String)],
    delimiter: &str,
    wrapper: &Wrapper,
) -> Vec<StyledText> {
    let items = values.iter().map(|(name, value)| {
        let name = apply_style(&format!("{name}{delimiter}"), Style::Label);
        [name, apply_style(value, Style::Plain)].concat()
    });
    let mut lines = wrapper.wrap_items(&items.collect::<Vec<_>>());
    if lines.len() > MAX_STATUS_LINES {
        lines[MAX_STATUS_LINES - 1] = apply_style("...", Style::Label);
    }
    lines.resize(lines.len().clamp(1, MAX_STATUS_LINES), Vec::new());
    lines
}
