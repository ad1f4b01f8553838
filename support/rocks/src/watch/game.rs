//! Builds the learner's game with its window, and plays a copy of it.
//!
//! Windows lets nobody replace a program that is running, so the original would block the next build.

use anyhow::{Context, Result, bail};
use course::Course;
use grader::toolchain;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The state of a game.
pub enum GameStatus {
    /// It is being built. This is cargo's last line.
    Building(String),
    Open,
    Closed,
    /// It found no display to open a window on.
    NeedsTerminal,
}

pub struct Game {
    /// First cargo, and then the game.
    child: Child,
    copy: Option<PathBuf>,
    work: PathBuf,
    directory: TempDir,
}

impl Game {
    pub fn start(course: &Course, work: &Path) -> Result<Game> {
        let directory = tempfile::tempdir_in(course.root.join("target"))?;
        let mut cargo = toolchain::create_cargo_command();
        cargo.args(["build", "--color=never", "--message-format=json"]);
        // Without symlinks resolved, the manifest's relative path to the engine stays valid.
        cargo.arg("--manifest-path").arg(work.join("Cargo.toml"));
        Ok(Game {
            child: spawn_logged(&mut cargo, work, directory.path())
                .context(toolchain::INSTALL_RUST)?,
            copy: None,
            work: work.to_path_buf(),
            directory,
        })
    }

    pub fn poll(&mut self) -> Result<GameStatus> {
        match (self.child.try_wait()?, &self.copy) {
            (None, Some(_)) => Ok(GameStatus::Open),
            (None, None) => {
                let log = self.read_log("err")?;
                Ok(GameStatus::Building(
                    log.lines().last().unwrap_or("").trim().into(),
                ))
            }
            (Some(status), _) if !status.success() => bail!("{}", self.read_log("err")?),
            (Some(_), None) => self.open(),
            (Some(_), Some(_))
                if self
                    .read_log("out")?
                    .contains(engine_core::NO_DEVICE_MESSAGE) =>
            {
                Ok(GameStatus::NeedsTerminal)
            }
            (Some(_), Some(_)) => Ok(GameStatus::Closed),
        }
    }

    /// Hands the terminal to the game until it ends.
    pub fn play_in_terminal(&self) -> Result<()> {
        let mut game = Command::new(self.copy.as_ref().context("the game is not built")?);
        let errors = fs_err::File::create(self.directory.path().join("err"))?;
        game.arg("--terminal")
            .current_dir(&self.work)
            .stderr(errors.into_file());
        if !game.status()?.success() {
            bail!("{}", self.read_log("err")?);
        }
        Ok(())
    }

    fn open(&mut self) -> Result<GameStatus> {
        let messages = fs_err::read_to_string(self.directory.path().join("out"))?;
        let built = crate::cargo::find_executable(&messages)?;
        let copy = self
            .directory
            .path()
            .join(course::fs::get_file_name(&built));
        fs_err::copy(built, &copy)?;
        self.child = spawn_logged(&mut Command::new(&copy), &self.work, self.directory.path())?;
        self.copy = Some(copy);
        Ok(GameStatus::Open)
    }

    /// The end of what the child has printed.
    fn read_log(&self, stream: &str) -> Result<String> {
        const MAX_BYTES: u64 = 4096;
        let mut file = fs_err::File::open(self.directory.path().join(stream))?;
        file.seek(std::io::SeekFrom::Start(
            file.metadata()?.len().saturating_sub(MAX_BYTES),
        ))?;
        let mut bytes = Vec::new();
        file.take(MAX_BYTES).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What the child prints goes to the files `out` and `err`, and not over the screen.
fn spawn_logged(command: &mut Command, work: &Path, logs: &Path) -> Result<Child> {
    let log = |name| fs_err::File::create(logs.join(name)).map(fs_err::File::into_file);
    command.current_dir(work).stdin(Stdio::null());
    Ok(command.stdout(log("out")?).stderr(log("err")?).spawn()?)
}
