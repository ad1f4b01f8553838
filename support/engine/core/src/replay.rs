//! Runs a script without a device, and prints the frames.

use crate::arguments::Arguments;
use crate::config::LessonConfig;
use crate::error::Error;
use crate::frame::Frame;
use crate::hud::{Hud, Phase};
use crate::paint::{MAX_MAP_AREA, MIN_PICTURE_WIDTH, Painter};
use crate::script::Input;
use crate::session::Session;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// The start of the line that a lesson prints when it has neither a window nor a terminal.
pub const NO_DEVICE_MESSAGE: &str = "To play, run this in a terminal or on a desktop";

pub fn replay_script(
    lesson: &LessonConfig,
    session: &mut Session,
    inputs: &[Input],
    arguments: &Arguments,
) -> Result<(), Error> {
    let mut output = FrameOutput::open(arguments.frames.as_deref())?;
    let mut frame = session.draw_frame();
    for (step, &input) in (1..).zip(inputs) {
        if arguments.every_step {
            output.write_text(&format!("{frame}\n"))?;
        }
        // Drawing takes time in proportion to the map, so a frame is drawn only when it is needed.
        if arguments.every_step || step == inputs.len() {
            frame = session.apply_and_draw(input)?;
        } else {
            session.apply_input(input)?;
            if arguments.picture.is_some() {
                // The picture's seed label depends on whether the game restarted.
                session.draw_frame();
            }
        }
    }
    output.write_text(&frame.to_string())?;
    let Some(path) = &arguments.picture else {
        return Ok(());
    };
    let hud = Hud::new(lesson, session, &frame, Phase::Playing);
    let mut painter = Painter::new(lesson.art);
    let size = painter.choose_size(&frame, Some(&hud), MIN_PICTURE_WIDTH, MAX_MAP_AREA);
    let image = painter.paint_frame(&frame, Some(&hud), size).to_ppm();
    fs::write(path, image).map_err(|error| Error::from_write_failure(path, error))
}

/// Prints `frame` and [`NO_DEVICE_MESSAGE`].
pub fn print_first_frame(frame: &Frame, seed: u64) -> Result<(), Error> {
    FrameOutput::open(None)?.write_text(&format!(
        "{frame}\n{NO_DEVICE_MESSAGE}, or give it a script: --seed {seed} --keys \"left up wait\"\n"
    ))
}

/// Unbuffered, so that a game which panics has printed all its earlier frames.
struct FrameOutput<'a> {
    name: &'a Path,
    writer: Box<dyn Write>,
}

impl FrameOutput<'_> {
    /// Creates the file at `path`, or uses standard output if `path` is `None`.
    fn open(path: Option<&Path>) -> Result<FrameOutput<'_>, Error> {
        let name = path.unwrap_or(Path::new("standard output"));
        let writer: Box<dyn Write> = match path.map(File::create) {
            Some(file) => Box::new(file.map_err(|error| Error::from_write_failure(name, error))?),
            None => Box::new(io::stdout()),
        };
        Ok(FrameOutput { name, writer })
    }

    fn write_text(&mut self, text: &str) -> Result<(), Error> {
        match self.writer.write_all(text.as_bytes()) {
            // The reader closed the pipe, as `| head` does.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result.map_err(|error| Error::from_write_failure(self.name, error)),
        }
    }
}
