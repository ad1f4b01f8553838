//! A private X display for one test, with synthetic input and screenshots.

use crate::{run_command, wait_until};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A running Xvfb. Dropping this value stops it and closes its windows.
pub struct Display {
    server: Child,
    name: String,
}

impl Display {
    pub fn start() -> Display {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1600x1000x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        let mut output = BufReader::new(server.stdout.take().expect("its output is piped"));
        output
            .read_line(&mut number)
            .expect("Xvfb names its display");
        let name = format!(":{}", number.trim());
        Display { server, name }
    }

    /// Spawns `game`, and moves the pointer over its window to give it the keys. Returns the
    /// process and the window's id.
    pub fn launch_game(&self, game: &mut Command) -> (Child, String) {
        let child = game
            .env("DISPLAY", &self.name)
            .spawn()
            .expect("the game starts");
        (child, self.find_window())
    }

    pub fn find_window(&self) -> String {
        let mut window = String::new();
        let is_found = wait_until(|| {
            window = self.run_xdotool(&["search", "--onlyvisible", "--name", "Rocks & Robots"]);
            !window.is_empty()
        });
        assert!(is_found, "no window opened");
        self.run_xdotool(&["mousemove", "--window", &window, "5", "5"]);
        window
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn run_xdotool(&self, arguments: &[&str]) -> String {
        let mut xdotool = Command::new("xdotool");
        run_command(xdotool.args(arguments).env("DISPLAY", &self.name))
            .out
            .trim()
            .to_string()
    }

    /// A window's pixels as a PPM image, which is also what `--picture` writes.
    pub fn capture_window(&self, window: &str) -> Vec<u8> {
        let arguments = [
            "-silent", "-window", window, "-strip", "-depth", "8", "ppm:-",
        ];
        let mut import = Command::new("import");
        let output = import.args(arguments).env("DISPLAY", &self.name).output();
        output.expect("ImageMagick is installed").stdout
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // On SIGTERM, unlike SIGKILL, it removes its socket and its lock file.
        let _ = Command::new("kill")
            .arg(self.server.id().to_string())
            .status();
        let _ = self.server.wait();
    }
}
