//! The dungeon in real time: its recording, its light, and its sound on a real sound server.
#![cfg(target_os = "linux")]

use engine::sound::{SAMPLE_RATE, Sound, Tone};
use rocks_tests::{Display, Terminal, capture_frames, create_lesson_command, wait_until};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The same sound as in lesson 15.
const HIT: Sound = Sound::new(
    "hit",
    &[Tone::noise(6000, 2000, 40), Tone::square(520, 260, 90)],
);

fn create_game_command(name: &str, map: &str, directory: &TempDir) -> Command {
    let file = directory.path().join("map.txt");
    fs::write(&file, map).unwrap();
    let mut game = create_lesson_command(name);
    game.args(["--seed", "2", "--map"]).arg(file);
    game.env("PULSE_SERVER", format_server_address(directory.path()));
    game
}

fn format_server_address(directory: &Path) -> String {
    format!("unix:{}", directory.join("socket").display())
}

#[test]
fn a_recorded_game_replays_to_the_frame_that_was_on_screen() {
    let directory = tempfile::tempdir().unwrap();
    let map = "#######b.......#\n#@TTTT#...b..m.#\n#######m.....b.#\n";
    let record_path = directory.path().join("play.txt");
    let mut game = create_game_command("16-battle", map, &directory);
    let mut terminal = Terminal::start(game.args(["--terminal", "--record"]).arg(&record_path));
    terminal.wait_for("hp: 5");
    // The player attacks in every iteration, until death stops the clock.
    assert!(wait_until(|| {
        terminal.send("d");
        terminal.screen().contents().contains("You died")
    }));
    terminal.wait_for("hp: 0");
    let screen = terminal.screen().contents();
    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);

    let last =
        capture_frames("16-battle", &["--scenario", record_path.to_str().unwrap()]).remove(0);
    assert_eq!(last.value("state"), Some("dead"));
    assert!(
        screen.starts_with(&last.rows.join("\n")),
        "{screen}\n{last}"
    );
    for name in ["level", "gold", "keys", "hp"] {
        assert!(screen.contains(&format!("{name}: {}", last.value(name).unwrap())));
    }
}

#[test]
fn the_terminal_dims_with_distance_and_leaves_the_unseen_blank() {
    let directory = tempfile::tempdir().unwrap();
    let mut game = create_game_command("17-light", "@.........k\n", &directory);
    let mut terminal = Terminal::start(game.arg("--terminal"));
    terminal.wait_for("hp: 5");
    let screen = terminal.screen();
    assert_eq!(
        screen.contents().lines().next().unwrap().trim_end(),
        "@......."
    );
    let get_colour = |column| screen.cell(0, column).unwrap().fgcolor();
    assert_ne!(get_colour(1), get_colour(7));
    terminal.send("\t");
    terminal.wait_for("@.........k");
}

/// Kills the process when it is dropped.
struct ChildGuard(Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A PulseAudio server with a null sink, and a recording of all that is played on it.
struct SoundServer {
    _recorder: ChildGuard,
    _server: ChildGuard,
    capture_path: PathBuf,
}

impl SoundServer {
    fn start(directory: &Path) -> SoundServer {
        let command = |program: &str| {
            let mut command = Command::new(program);
            command
                .env("HOME", directory)
                .env("XDG_RUNTIME_DIR", directory);
            command
                .env("PULSE_SERVER", format_server_address(directory))
                .stderr(Stdio::null());
            command
        };
        let socket = directory.join("socket");
        let server = command("pulseaudio")
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
            ])
            .arg(format!(
                "--load=module-null-sink sink_name=room rate={SAMPLE_RATE}"
            ))
            .arg(format!(
                "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
                socket.display()
            ))
            .spawn();
        let server = ChildGuard(server.expect("PulseAudio is installed"));
        assert!(wait_until(|| socket.exists()));
        let capture_path = directory.join("capture.raw");
        let recorder = command("parec")
            .args([
                "--device=room.monitor",
                "--format=float32le",
                "--channels=1",
                "--latency-msec=30",
            ])
            .arg(format!("--rate={SAMPLE_RATE}"))
            .stdout(File::create(&capture_path).unwrap())
            .spawn();
        let sound_server = SoundServer {
            _recorder: ChildGuard(recorder.expect("parec is installed")),
            _server: server,
            capture_path,
        };
        sound_server.wait_one_second();
        sound_server
    }

    fn read_samples(&self) -> Vec<f32> {
        let bytes = fs::read(&self.capture_path).unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&sample| f32::from_le_bytes(sample))
            .collect()
    }

    fn wait_one_second(&self) {
        let end = self.read_samples().len() + SAMPLE_RATE as usize;
        assert!(wait_until(|| self.read_samples().len() >= end));
    }
}

/// The audible samples that are played while the player hits one monster once.
fn record_one_hit(flags: &[&str]) -> Vec<f32> {
    let directory = tempfile::tempdir().unwrap();
    // The player runs round the wall, strikes and runs back, so the monster never does.
    let mut game = create_game_command("15-hit-points", "@#m\n.#.\n...\n", &directory);
    let sound_server = SoundServer::start(directory.path());
    let record_path = directory.path().join("play.txt");
    game.args(["--terminal", "--record"]).arg(&record_path);
    let mut terminal = Terminal::start(game.args(flags));
    terminal.wait_for("hp: 5");
    sound_server.wait_one_second();
    terminal.send("ssddwwsaaww");
    let replay_flags = ["--scenario", record_path.to_str().unwrap()];
    assert!(wait_until(|| capture_frames(
        "15-hit-points",
        &replay_flags
    )[0]
    .value("monsters")
        == Some("1")));
    sound_server.wait_one_second();
    sound_server
        .read_samples()
        .into_iter()
        .filter(|&sample| is_audible(sample))
        .collect()
}

fn is_audible(sample: f32) -> bool {
    sample.abs() > 0.001
}

#[test]
#[ignore = "needs PulseAudio"]
fn hit_is_audible_unless_the_game_is_muted() {
    let actual = record_one_hit(&[]);
    let expected: Vec<f32> = HIT
        .samples()
        .into_iter()
        .filter(|&sample| is_audible(sample))
        .collect();
    // The sink rounds to 16 bits, which can move the point at which a tone has faded.
    let is_close = |(actual, expected): (&f32, &f32)| (actual - expected).abs() < 0.01;
    let matching_count = actual
        .iter()
        .zip(&expected)
        .filter(|&pair| is_close(pair))
        .count();
    assert!(
        matching_count > expected.len() * 9 / 10,
        "{matching_count} of {} samples",
        expected.len()
    );
    assert_eq!(record_one_hit(&["--mute"]).len(), 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn hit_is_visible_in_the_window_and_a_missing_sound_server_is_not_reported() {
    let (directory, display) = (tempfile::tempdir().unwrap(), Display::start());
    let mut game = create_game_command("15-hit-points", "#####\n#.@m#\n#####\n", &directory);
    let (game, window) = display.launch_game(game.stdout(Stdio::piped()).stderr(Stdio::piped()));
    let is_hit_visible = || {
        let image = display.capture_window(&window);
        image.windows(3).any(|pixel| pixel == [0xff, 0x40, 0x40])
    };
    assert!(wait_until(|| {
        display.run_xdotool(&["key", "Return"]);
        is_hit_visible()
    }));
    assert!(wait_until(|| !is_hit_visible()), "the flash never fades");
    display.run_xdotool(&["key", "Escape"]);
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty() && output.stderr.is_empty());
}
