//! Live play in a minifb window.

use super::clock::Clock;
use super::event::{Event, dispatch_events};
use super::mouse::Mouse;
use super::speaker::Speaker;
use engine_core::live::{LiveSession, Response};
use engine_core::paint::{MAX_MAP_AREA, Painter};
use engine_core::script::Input;
use engine_core::{Error, Frame, Key};
use minifb::{InputCallback, ScaleMode, Window, WindowOptions};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// The sleep between two polls for input: less than a third of a frame at 60 Hz.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// minifb does not report that a window was uncovered, so its pixels are presented this often.
const REFRESH_INTERVAL: Duration = Duration::from_millis(500);
/// The width at which the status bar has its large font.
const MIN_WINDOW_WIDTH: i32 = 800;
/// The character that Ctrl+C produces.
const CTRL_C: char = '\u{3}';

/// Runs until the player quits. Returns `false` if no window opens.
pub fn play_in_window(live: &mut LiveSession, is_audible: bool) -> Result<bool, Error> {
    let Some((mut screen, keys)) = Screen::open(live) else {
        return Ok(false);
    };
    let speaker = Speaker::new(is_audible);
    let mut clock = Clock::new(live.lesson().is_real_time);
    while screen.window.is_open() {
        let clicks = screen.take_clicks(live.frame());
        let inputs = clock.take_step().into_iter().chain(clicks);
        let events = inputs.map(Event::Input).chain(keys.try_iter());
        match dispatch_events(events, live, &speaker)? {
            Response::Quit => break,
            Response::Repaint => screen.paint_frame(live)?,
            Response::None if screen.is_resized() => screen.paint_frame(live)?,
            Response::None if screen.is_refresh_due() => screen.present_pixels()?,
            Response::None => {
                std::thread::sleep(clock.get_timeout(POLL_INTERVAL));
                screen.window.update();
            }
        }
    }
    Ok(true)
}

/// A window, and the painter of its pixels.
struct Screen {
    mouse: Option<Mouse>,
    window: Window,
    painter: Painter,
    presented_at: Instant,
}

impl Screen {
    fn open(live: &LiveSession) -> Option<(Screen, Receiver<Event>)> {
        if cfg!(all(unix, not(target_os = "macos"))) {
            // minifb crashes if this names an input method that is not running.
            // SAFETY: the engine has started no thread yet that could read the environment.
            unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        }
        let (painter, hud) = (Painter::new(live.lesson().art), live.build_hud());
        let (width, height) =
            painter.choose_size(live.frame(), Some(&hud), MIN_WINDOW_WIDTH, MAX_MAP_AREA);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let title = format!("Rocks & Robots: {}", live.lesson().name);
        let mut window = Window::new(&title, width as usize, height as usize, options).ok()?;
        // minifb's frame limiter would delay each key by up to a frame.
        window.set_target_fps(0);
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(Keyboard {
            sender,
            is_modifier_down: false,
        }));
        window.update();
        let screen = Screen {
            mouse: Mouse::connect(&window),
            window,
            painter,
            presented_at: Instant::now(),
        };
        Some((screen, keys))
    }

    fn window_size(&self) -> (i32, i32) {
        let (width, height) = self.window.get_size();
        (width.max(1) as i32, height.max(1) as i32)
    }

    fn is_resized(&self) -> bool {
        let canvas = self.painter.canvas();
        (canvas.width(), canvas.height()) != self.window_size()
    }

    fn is_refresh_due(&self) -> bool {
        self.presented_at.elapsed() > REFRESH_INTERVAL
    }

    /// Paints at the window's own size, so that nothing is stretched.
    fn paint_frame(&mut self, live: &LiveSession) -> Result<(), Error> {
        let (hud, size) = (live.build_hud(), self.window_size());
        self.painter.paint_frame(live.frame(), Some(&hud), size);
        self.present_pixels()
    }

    /// Copies the last painted pixels to the window.
    fn present_pixels(&mut self) -> Result<(), Error> {
        self.presented_at = Instant::now();
        let canvas = self.painter.canvas();
        let (width, height) = (canvas.width() as usize, canvas.height() as usize);
        let result = self
            .window
            .update_with_buffer(canvas.pixels(), width, height);
        result.map_err(|error| Error::new(error).at("the window"))
    }

    /// The clicks on cells of `frame` since the last call.
    fn take_clicks(&mut self, frame: &Frame) -> Vec<Input> {
        let pixels = std::iter::from_fn(|| self.mouse.as_mut()?.take_click(&self.window));
        pixels
            .filter_map(|pixel| self.painter.convert_click(frame, pixel))
            .collect()
    }
}

/// Queues each key press. Polling the key states would miss a quick tap.
struct Keyboard {
    sender: Sender<Event>,
    /// Whether the modifier of the quit shortcut is down: Ctrl on macOS, and Alt elsewhere.
    is_modifier_down: bool,
}

impl Keyboard {
    /// Detects Alt+F4, which minifb keeps from Windows, and Ctrl+C on macOS, where it is no text.
    fn detect_quit_shortcut(&mut self, key: minifb::Key, is_down: bool) -> bool {
        use minifb::Key::{C, F4, LeftAlt, LeftCtrl, RightAlt, RightCtrl};
        let (modifiers, quit_key) = match cfg!(target_os = "macos") {
            true => ([LeftCtrl, RightCtrl], C),
            false => ([LeftAlt, RightAlt], F4),
        };
        if modifiers.contains(&key) {
            self.is_modifier_down = is_down;
        }
        // On Windows, minifb does not report Alt.
        is_down && key == quit_key && (self.is_modifier_down || cfg!(windows))
    }
}

impl InputCallback for Keyboard {
    // Characters arrive as text, so they follow the player's keyboard layout.
    fn add_char(&mut self, code_point: u32) {
        let event = match char::from_u32(code_point) {
            Some(CTRL_C) => Event::Interrupt,
            Some(typed) if !typed.is_control() && !typed.is_whitespace() => {
                Key::Letter(typed).into()
            }
            _ => return,
        };
        let _ = self.sender.send(event);
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let event = match key {
            _ if self.detect_quit_shortcut(key, is_down) => Event::Interrupt,
            minifb::Key::Left => Key::Left.into(),
            minifb::Key::Right => Key::Right.into(),
            minifb::Key::Up => Key::Up.into(),
            minifb::Key::Down => Key::Down.into(),
            minifb::Key::Space => Key::Wait.into(),
            minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter.into(),
            minifb::Key::Tab => Key::Tab.into(),
            minifb::Key::Escape => Key::ESCAPE.into(),
            minifb::Key::Backspace => Key::BACKSPACE.into(),
            _ => return,
        };
        if is_down {
            let _ = self.sender.send(event);
        }
    }
}
