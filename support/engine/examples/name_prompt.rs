//! A text prompt, which needs raw keys: `cargo run -p rocks-engine --example name_prompt`.

use engine::{Frame, Game, Key, Lesson};

#[derive(Default)]
struct NamePrompt {
    name: String,
    is_confirmed: bool,
}

impl Game for NamePrompt {
    fn uses_raw_keys(&self) -> bool {
        !self.is_confirmed
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Enter => self.is_confirmed = !self.is_confirmed,
            _ if self.is_confirmed => {}
            Key::ESCAPE => self.name.clear(),
            Key::BACKSPACE => _ = self.name.pop(),
            Key::Letter(character) => self.name.push(character),
            Key::Wait => self.name.push(' '),
            _ => {}
        }
    }

    fn draw(&self) -> Frame {
        let mut frame = Frame::filled(15, 5, '.');
        frame.put(7, 4, '@');
        frame.show_controls("prompt");
        frame.hidden_status("name", &self.name);
        frame.say(&match self.is_confirmed {
            true => format!("Hello, {}!", self.name),
            false => format!("Your name: {}_", self.name),
        });
        frame
    }
}

fn main() {
    Lesson::new("name-prompt")
        .control_set("prompt", &[("enter", "confirm or edit")])
        .play(|_| NamePrompt::default());
}
