//! The keys that a game receives, and the standard mapping from typed characters to them.

/// The letter keys of a US keyboard, row by row.
const QWERTY_LETTERS: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The characters on the same keys in the Russian, Ukrainian and Greek layouts.
const NON_LATIN_LAYOUTS: [&str; 3] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
];

/// A key, as a game receives it.
// A new variant would break every exhaustive `match` in learners' code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// The space bar.
    Wait,
    Enter,
    Tab,
    /// A letter from `a` to `z`. W, A, S and D arrive as the arrows.
    ///
    /// A game that uses raw keys receives every character here, exactly as it was typed.
    Letter(char),
}

impl Key {
    /// The Esc key. Only a game that uses raw keys receives it.
    pub const ESCAPE: Key = Key::Letter('\u{1b}');
    /// The Backspace key. Only a game that uses raw keys receives it.
    pub const BACKSPACE: Key = Key::Letter('\u{8}');

    /// The key that a game without raw keys receives for this one, if any.
    pub fn to_standard(self) -> Option<Key> {
        let Key::Letter(character) = self else {
            return Some(self);
        };
        Some(match to_latin_letter(character)? {
            'w' => Key::Up,
            'a' => Key::Left,
            's' => Key::Down,
            'd' => Key::Right,
            letter => Key::Letter(letter),
        })
    }
}

/// The lowercase Latin letter on the key that produced `character`.
fn to_latin_letter(character: char) -> Option<char> {
    let lowercase = character.to_lowercase().next()?;
    if character.is_ascii() {
        return lowercase.is_ascii_lowercase().then_some(lowercase);
    }
    let mut pairs = NON_LATIN_LAYOUTS
        .iter()
        .flat_map(|layout| layout.chars().zip(QWERTY_LETTERS.chars()));
    pairs.find_map(|(local, latin)| (local == lowercase).then_some(latin))
}
