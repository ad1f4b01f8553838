//! Writes each input to a scenario file immediately, so that a game that hangs is recorded too.

use crate::error::Error;
use crate::game::Start;
use crate::map::TypedMap;
use crate::scenario::Scenario;
use crate::script::Input;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

const WORDS_PER_LINE: usize = 12;

pub struct Recorder {
    path: PathBuf,
    file: File,
    word_count: usize,
    /// The sum of consecutive time steps, which is written as one word. It excludes `last_time`,
    /// because a frame may report the events of the last step only.
    earlier_time: Duration,
    last_time: Option<Duration>,
}

impl Recorder {
    /// Creates the scenario file at `path`. It never overwrites one: a bug may not recur.
    pub fn create(path: &Path, start: &Start) -> Result<Recorder, Error> {
        if fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
            let message = "--record does not replace a file; delete it, or choose another name";
            return Err(Error::new(message).at(path.display()));
        }
        let mut recorder = Recorder {
            path: path.to_path_buf(),
            file: File::create(path).map_err(|error| Error::from_write_failure(path, error))?,
            word_count: 0,
            earlier_time: Duration::ZERO,
            last_time: None,
        };
        let header = Scenario {
            seed: start.seed,
            map: start.map.as_deref().map(TypedMap::from_rows),
            options: start.options.clone(),
            ..Scenario::default()
        };
        recorder.write_text(&format!("{header}keys:"))?;
        Ok(recorder)
    }

    pub fn record_input(&mut self, input: Input) -> Result<(), Error> {
        if let Input::Time(time) = input {
            self.earlier_time += self.last_time.replace(time).unwrap_or_default();
            return Ok(());
        }
        if let Some(last) = self.last_time.take() {
            self.write_time(last)?;
        }
        self.write_word(input)
    }

    /// Writes the time that passed after the last key, and ends the file.
    pub fn flush(&mut self) -> Result<(), Error> {
        if let Some(last) = self.last_time.take() {
            self.write_time(Duration::ZERO)?;
            self.write_word(Input::Time(last))?;
        }
        self.write_text("\n")
    }

    /// Deletes the recording of a game that rejected its `Start`.
    pub fn delete_file(self) {
        if self.path.is_file() {
            let _ = fs::remove_file(&self.path);
        }
    }

    fn write_time(&mut self, extra_time: Duration) -> Result<(), Error> {
        match std::mem::take(&mut self.earlier_time) + extra_time {
            Duration::ZERO => Ok(()),
            time => self.write_word(Input::Time(time)),
        }
    }

    fn write_word(&mut self, input: Input) -> Result<(), Error> {
        let is_line_full = self.word_count > 0 && self.word_count.is_multiple_of(WORDS_PER_LINE);
        self.word_count += 1;
        let prefix = if is_line_full { "\nkeys:" } else { "" };
        self.write_text(&format!("{prefix} {input}"))
    }

    fn write_text(&mut self, text: &str) -> Result<(), Error> {
        let result = self.file.write_all(text.as_bytes());
        result.map_err(|error| Error::from_write_failure(&self.path, error))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        // A panic in `tick` is reproducible only if the pending time step is written.
        if std::thread::panicking() {
            let _ = self.flush();
        }
    }
}
