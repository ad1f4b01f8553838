//! Styled text and word wrapping, for the painter and the terminal.

/// The role of a character. Each device chooses a colour for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Label,
    Key,
    Success,
    Failure,
}

pub type StyledText = Vec<(char, Style)>;

pub fn apply_style(text: &str, style: Style) -> StyledText {
    text.chars().map(|character| (character, style)).collect()
}

/// The rules for breaking text into lines on one device.
pub struct Wrapper {
    pub max_width: i32,
    /// Returns the width of a character, in the unit of `max_width`.
    pub measure_char: fn(char) -> i32,
    /// The text between two items on one line.
    pub separator: &'static str,
}

impl Wrapper {
    pub fn measure_text(&self, text: &[(char, Style)]) -> i32 {
        text.iter().map(|cell| (self.measure_char)(cell.0)).sum()
    }

    /// Fills lines with `items`. An item is broken only if it is wider than a whole line.
    pub fn wrap_items(&self, items: &[StyledText]) -> Vec<StyledText> {
        let mut lines: Vec<StyledText> = Vec::new();
        for item in items {
            match lines.last_mut() {
                Some(line) if self.can_append(line, item) => {
                    line.extend(apply_style(self.separator, Style::Plain));
                    line.extend(item);
                }
                _ => lines.extend(self.wrap_paragraph(item)),
            }
        }
        lines
    }

    /// Whether `item` fits after `line` and the separator.
    pub fn can_append(&self, line: &[(char, Style)], item: &[(char, Style)]) -> bool {
        let separator_width: i32 = self.separator.chars().map(self.measure_char).sum();
        self.measure_text(line) + separator_width + self.measure_text(item) <= self.max_width
    }

    /// Breaks `text` at spaces and newlines, and inside a word that is wider than a whole line.
    pub fn wrap_paragraph(&self, mut text: &[(char, Style)]) -> Vec<StyledText> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let (line_end, next_start) = self.find_break(text);
            lines.push(text[..line_end].to_vec());
            text = &text[next_start..];
        }
        lines
    }

    /// The index at which the first line of `text` ends, and the index at which the next starts.
    fn find_break(&self, text: &[(char, Style)]) -> (usize, usize) {
        let (mut width, mut last_space) = (0, None);
        for (index, &(character, _)) in text.iter().enumerate() {
            match character {
                '\n' => return (index, index + 1),
                ' ' => last_space = Some(index),
                _ => {}
            }
            width += (self.measure_char)(character);
            if width > self.max_width && index > 0 {
                return last_space.map_or((index, index), |space| (space, space + 1));
            }
        }
        (text.len(), text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrap_strings(items: &[&str], max_width: i32) -> Vec<String> {
        let wrapper = Wrapper {
            max_width,
            measure_char: |_| 1,
            separator: "  ",
        };
        let items: Vec<_> = items
            .iter()
            .map(|item| apply_style(item, Style::Plain))
            .collect();
        let lines = wrapper.wrap_items(&items).into_iter();
        lines
            .map(|line| line.iter().map(|cell| cell.0).collect())
            .collect()
    }

    #[test]
    fn breaks_between_items_before_breaking_inside_one() {
        assert_eq!(wrap_strings(&["a b", "c d", "e f"], 8), ["a b  c d", "e f"]);
        assert_eq!(
            wrap_strings(&["a", "one two three"], 7),
            ["a", "one two", "three"]
        );
    }

    #[test]
    fn breaks_at_newlines_and_inside_overlong_words() {
        assert_eq!(wrap_strings(&["a\nbcdef"], 3), ["a", "bcd", "ef"]);
        assert_eq!(wrap_strings(&["ab"], 0), ["a", "b"]);
    }
}
