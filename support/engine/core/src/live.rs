//! Live play on any device: the briefing, the pause key and the quit keys.

use crate::config::LessonConfig;
use crate::error::Error;
use crate::frame::Frame;
use crate::hud::{Hud, Phase, select_goal};
use crate::key::Key;
use crate::script::Input;
use crate::session::Session;
use crate::sound::Sound;
use std::time::Duration;

/// The shortest time step of live play: slightly less than a frame at 60 Hz.
pub const TIME_STEP: Duration = Duration::from_millis(16);

/// What a device has to do after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    None,
    Repaint,
    Quit,
}

/// A [`Session`] with a player, and its current frame.
pub struct LiveSession {
    lesson: LessonConfig,
    session: Session,
    frame: Frame,
    /// Never `Over`, which [`Hud::new`] derives from the frame.
    phase: Phase,
    /// The goals that have had a briefing.
    briefed_goals: Vec<String>,
}

impl LiveSession {
    pub fn new(lesson: &LessonConfig, mut session: Session) -> LiveSession {
        LiveSession {
            lesson: lesson.clone(),
            frame: session.draw_frame(),
            session,
            phase: Phase::Playing,
            briefed_goals: Vec::new(),
        }
    }

    pub fn lesson(&self) -> &LessonConfig {
        &self.lesson
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn into_session(self) -> Session {
        self.session
    }

    pub fn build_hud(&self) -> Hud {
        Hud::new(&self.lesson, &self.session, &self.frame, self.phase)
    }

    /// Removes the sounds from the current frame, so that each is played once.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.frame.view.sounds)
    }

    /// Enters the `Briefing` phase, unless the current goal has had its briefing.
    pub fn brief_new_goal(&mut self) {
        let goal = select_goal(&self.lesson, &self.frame);
        let is_new = !self.briefed_goals.iter().any(|briefed| briefed == goal);
        let is_needed =
            !goal.is_empty() || (self.lesson.is_real_time && self.briefed_goals.is_empty());
        if is_new && is_needed && !self.frame.is_over() {
            self.briefed_goals.push(goal.to_string());
            self.phase = Phase::Briefing;
        }
    }

    /// Passes `input` to the game as a script does, whatever the phase.
    pub fn apply_scripted(&mut self, input: Input) -> Result<(), Error> {
        self.phase = Phase::Playing;
        self.frame = self.session.apply_and_draw(input)?;
        Ok(())
    }

    /// Handles one `input` from the player or the clock. A key is given as it was typed.
    pub fn handle_input(&mut self, input: Input) -> Result<Response, Error> {
        if let Input::Key(key) = input
            && !self.session.uses_raw_keys()
        {
            match (key, key.to_standard()) {
                (Key::ESCAPE, _) | (_, Some(Key::Letter('q'))) => return Ok(Response::Quit),
                (Key::BACKSPACE, _) => return Ok(self.toggle_pause()),
                (_, None) if !self.phase.is_waiting() => return Ok(Response::None),
                _ => {}
            }
        }
        if self.phase.is_waiting() {
            match input {
                Input::Time(_) => return Ok(Response::None),
                Input::Key(Key::Enter | Key::Wait) | Input::Click { .. } => {
                    self.resume_game()?;
                    return Ok(Response::Repaint);
                }
                Input::Key(_) => self.resume_game()?,
            }
        }
        self.apply_scripted(input)?;
        self.brief_new_goal();
        Ok(Response::Repaint)
    }

    fn toggle_pause(&mut self) -> Response {
        self.phase = match self.phase {
            Phase::Playing if self.lesson.is_pausable() && !self.frame.is_over() => Phase::Paused,
            Phase::Paused => Phase::Playing,
            _ => return Response::None,
        };
        Response::Repaint
    }

    fn resume_game(&mut self) -> Result<(), Error> {
        // A real-time game gets a tick before its first key, so it can tell that the clock runs.
        if self.phase == Phase::Briefing && self.lesson.is_real_time {
            self.apply_scripted(Input::Time(TIME_STEP))?;
        }
        self.phase = Phase::Playing;
        Ok(())
    }
}
