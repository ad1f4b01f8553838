//! Live play in the terminal, whose state is restored on every kind of exit.

use super::clock::Clock;
use super::event::{Event, dispatch_events};
use super::speaker::Speaker;
use super::terminal_screen::Screen;
use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, style, terminal};
use engine_core::live::{LiveSession, Response};
use engine_core::{Error, Key};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

/// How often a resize or a signal is checked for. A key is handled immediately.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// How long the game may take to exit after Ctrl-C, before the process exits without it.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
const INTERRUPTED_STATUS: i32 = 130;

pub fn play_in_terminal(live: &mut LiveSession, is_audible: bool) -> Result<(), Error> {
    let convert_error = |error: io::Error| Error::new(error).at("the terminal");
    let _guard = RawModeGuard::acquire().map_err(convert_error)?;
    let (sender, keys) = mpsc::channel();
    std::thread::spawn(move || read_keys(&sender));

    let mut screen = Screen::new(live.lesson().art);
    let speaker = Speaker::new(is_audible);
    let mut clock = Clock::new(live.lesson().is_real_time);
    loop {
        screen
            .draw_frame(live.frame(), &live.build_hud())
            .map_err(convert_error)?;
        let first_key = match keys.recv_timeout(clock.get_timeout(POLL_INTERVAL)) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            result => result.ok(),
        };
        let time_step = clock.take_step().map(Event::Input);
        let events = time_step
            .into_iter()
            .chain(first_key)
            .chain(keys.try_iter());
        if dispatch_events(events, live, &speaker)? == Response::Quit {
            return Ok(());
        }
    }
}

/// Keeps the terminal in raw mode and on the alternate screen until it is dropped.
struct RawModeGuard;

impl RawModeGuard {
    fn acquire() -> io::Result<RawModeGuard> {
        // Restored first, or the panic's message would be lost with the alternate screen.
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore_terminal();
            print_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        let guard = RawModeGuard;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(guard)
    }
}

impl Drop for RawModeGuard {
    fn drop(&mut self) {
        restore_terminal();
    }
}

fn restore_terminal() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let leave = terminal::LeaveAlternateScreen;
        let _ = execute!(io::stdout(), style::ResetColor, cursor::Show, leave);
        let _ = terminal::disable_raw_mode();
    }
}

/// Runs on a thread of its own, so that Ctrl-C also ends a game that is stuck in a loop.
fn read_keys(sender: &Sender<Event>) -> io::Result<()> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    while !is_interrupted.load(Ordering::Relaxed) {
        if event::poll(POLL_INTERVAL)?
            && let event::Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
        {
            if key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char('c') {
                break;
            }
            if let Some(key) = translate_key(key) {
                let _ = sender.send(key.into());
            }
        }
    }
    let _ = sender.send(Event::Interrupt);
    std::thread::sleep(EXIT_TIMEOUT);
    restore_terminal();
    std::process::exit(INTERRUPTED_STATUS)
}

fn translate_key(event: KeyEvent) -> Option<Key> {
    let is_ctrl = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(match event.code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Char(' ') => Key::Wait,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::ESCAPE,
        KeyCode::Backspace => Key::BACKSPACE,
        // Some terminals send Ctrl-H for Backspace.
        KeyCode::Char('h') if is_ctrl => Key::BACKSPACE,
        KeyCode::Char(typed) if !is_ctrl && !typed.is_control() && !typed.is_whitespace() => {
            Key::Letter(typed)
        }
        _ => return None,
    })
}
