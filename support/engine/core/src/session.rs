//! A running game. All input passes through here, whatever its source.

use crate::effects::{FLASH_TIME, Flash};
use crate::error::Error;
use crate::frame::Frame;
use crate::game::{Game, Start};
use crate::record::Recorder;
use crate::script::Input;

/// Creates a lesson's game, or rejects the `Start`.
pub type GameFactory<'a> = Box<dyn FnOnce(Start) -> Result<Box<dyn Game>, Error> + 'a>;

pub struct Session {
    game: Box<dyn Game>,
    recorder: Option<Recorder>,
    /// The flashes of earlier steps that are still on screen.
    flashes: Vec<Flash>,
    initial_seed: u64,
    has_ended: bool,
    has_restarted: bool,
}

impl Session {
    /// `recorder` is created before the game, so it also records a `start` that panics.
    pub fn new(
        start: Start,
        create_game: GameFactory,
        recorder: Option<Recorder>,
    ) -> Result<Session, Error> {
        let initial_seed = start.seed;
        match create_game(start) {
            Ok(game) => Ok(Session {
                game,
                recorder,
                flashes: Vec::new(),
                initial_seed,
                has_ended: false,
                has_restarted: false,
            }),
            Err(error) => {
                if let Some(recorder) = recorder {
                    recorder.delete_file();
                }
                Err(error)
            }
        }
    }

    pub fn initial_seed(&self) -> u64 {
        self.initial_seed
    }

    /// Whether a frame that is not over was drawn after one that is.
    pub fn has_restarted(&self) -> bool {
        self.has_restarted
    }

    pub fn uses_raw_keys(&self) -> bool {
        self.game.uses_raw_keys()
    }

    pub fn apply_input(&mut self, typed: Input) -> Result<(), Error> {
        let input = match self.game.uses_raw_keys() {
            true => Some(typed),
            false => typed.to_standard(),
        };
        // Recorded first, so that the recording includes an input that makes the game panic.
        if let Some(recorder) = &mut self.recorder {
            recorder.record_input(input.unwrap_or(typed))?;
        }
        match input {
            Some(Input::Key(key)) => self.game.press(key),
            Some(Input::Time(elapsed)) => self.game.tick(elapsed),
            Some(Input::Click { x, y }) => self.game.click(x, y),
            None => {}
        }
        Ok(())
    }

    /// Applies `input`, and returns the next frame with the flashes that are still running. Live
    /// play draws after every input, because a frame has only the last step's sounds and flashes.
    pub fn apply_and_draw(&mut self, input: Input) -> Result<Frame, Error> {
        self.apply_input(input)?;
        if let Input::Time(elapsed) = input {
            self.flashes.retain_mut(|flash| {
                flash.age += elapsed;
                flash.age < FLASH_TIME
            });
        }
        let mut frame = self.draw_frame();
        self.flashes.append(&mut frame.view.flashes);
        frame.view.flashes.clone_from(&self.flashes);
        Ok(frame)
    }

    pub fn draw_frame(&mut self) -> Frame {
        let frame = self.game.draw();
        self.has_restarted |= self.has_ended && !frame.is_over();
        self.has_ended |= frame.is_over();
        frame
    }

    pub fn finish_recording(self) -> Result<(), Error> {
        self.recorder
            .map_or(Ok(()), |mut recorder| recorder.flush())
    }
}
