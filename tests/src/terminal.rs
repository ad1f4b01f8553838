//! A pseudo-terminal with a program in it, and an emulated screen.

use crate::{TIMEOUT, wait_until};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex};

const COLUMNS: NonZeroU16 = NonZeroU16::new(100).unwrap();
const ROWS: NonZeroU16 = NonZeroU16::new(50).unwrap();

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
    has_changed: Arc<Condvar>,
    initial_settings: String,
}

impl Terminal {
    pub fn start(command: &Command) -> Terminal {
        let size = PtySize {
            rows: ROWS.get(),
            cols: COLUMNS.get(),
            ..PtySize::default()
        };
        let pair = native_pty_system().openpty(size).expect("a terminal opens");
        let initial_settings = read_settings(&*pair.master);
        let child = pair.slave.spawn_command(convert_command(command));
        let mut output = pair
            .master
            .try_clone_reader()
            .expect("the terminal is readable");
        let parser = Arc::new(Mutex::new(vt100::Parser::new(ROWS, COLUMNS, 0)));
        let has_changed = Arc::new(Condvar::new());
        let (shared, signal) = (Arc::clone(&parser), Arc::clone(&has_changed));
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                shared
                    .lock()
                    .expect("the lock is not poisoned")
                    .process(&chunk[..length]);
                signal.notify_all();
            }
        });
        Terminal {
            keys: pair.master.take_writer().expect("the terminal is writable"),
            master: pair.master,
            child: child.expect("the command starts"),
            parser,
            has_changed,
            initial_settings,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keys
            .write_all(keys.as_bytes())
            .expect("the keys are written");
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser
            .lock()
            .expect("the lock is not poisoned")
            .screen()
            .clone()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_for_all(&[text]);
    }

    /// Waits until one screen contains all of `expected`. It checks only after a change, so that a
    /// benchmark takes no CPU time from the program that it measures.
    #[track_caller]
    pub fn wait_for_all(&self, expected: &[&str]) {
        let mut contents = String::new();
        let is_any_missing = |parser: &mut vt100::Parser| {
            contents = parser.screen().contents();
            expected.iter().any(|text| !contents.contains(text))
        };
        let parser = self.parser.lock().expect("the lock is not poisoned");
        let result = (self.has_changed).wait_timeout_while(parser, TIMEOUT, is_any_missing);
        let has_timed_out = result.expect("the lock is not poisoned").1.timed_out();
        assert!(!has_timed_out, "no {expected:?} on screen:\n{contents}");
    }

    /// Waits for the program to end, and returns its exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let has_exited = wait_until(|| matches!(self.child.try_wait(), Ok(Some(_))));
        assert!(
            has_exited,
            "the program did not exit:\n{}",
            self.screen().contents()
        );
        self.child
            .wait()
            .expect("the program has exited")
            .exit_code()
    }

    /// Asserts that the terminal's screen, cursor and settings are restored.
    #[track_caller]
    pub fn assert_restored(&self) {
        let is_restored = || !self.screen().alternate_screen() && !self.screen().hide_cursor();
        assert!(
            wait_until(is_restored),
            "the screen or the cursor is not restored"
        );
        assert_eq!(read_settings(&*self.master), self.initial_settings);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

#[cfg(unix)]
fn read_settings(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios())
}

#[cfg(not(unix))]
fn read_settings(_: &dyn MasterPty) -> String {
    String::new()
}

fn convert_command(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.cwd(
        command
            .get_current_dir()
            .unwrap_or(crate::get_course_root()),
    );
    builder.env("TERM", "xterm-256color");
    builder.env_remove("NO_COLOR");
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    builder
}
