//! The content of a snapshot: the frame before a scenario's keys, and the frame after them.

use engine_core::printed::Printed;
use engine_core::script::{self, Input};
use engine_core::{Error, text};
use std::fmt::{self, Display};
use std::path::Path;

/// Frames, each under a heading that says when it was printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(pub Vec<(String, Printed)>);

impl Snapshot {
    /// The snapshot of a play, from the frames that `--every-step` printed for these keys.
    pub fn from_frames(keys: &[Input], frames: &[Printed]) -> Snapshot {
        let mut sections = Vec::new();
        sections.extend(frames.first().map(|f| ("at the start:".into(), f.clone())));
        if let [_, .., last] = frames {
            sections.push((format!("after {}:", script::write(keys)), last.clone()));
        }
        Snapshot(sections)
    }

    /// Reads a file that insta wrote.
    pub fn read(path: &Path) -> Result<Snapshot, Error> {
        let text = text::read(path)?;
        let mut lines = text
            .lines()
            .skip(1)
            .skip_while(|line| *line != "---")
            .skip(1);
        let parse_section = || Some((lines.next()?.to_string(), Printed::parse_next(&mut lines)?));
        let sections: Vec<_> = std::iter::from_fn(parse_section).collect();
        if sections.is_empty() {
            return Err(Error::new("this snapshot holds no frame").at(path.display()));
        }
        Ok(Snapshot(sections))
    }

    /// The file that insta would write for this snapshot.
    pub fn to_file_contents(&self) -> String {
        format!("---\nsource: tests/scenarios.rs\n---\n{self}")
    }

    /// This snapshot with only the status names that `older` has.
    pub fn with_status_names_of(&self, older: &Snapshot) -> Snapshot {
        let pairs = self.0.iter().zip(&older.0);
        let sections = pairs.map(|(new, old)| (new.0.clone(), new.1.with_status_names_of(&old.1)));
        Snapshot(sections.collect())
    }

    /// This snapshot with each heading of `stored` that spells the same keys, such as `left` for `a`.
    pub fn with_headings_of(mut self, stored: &Snapshot) -> Snapshot {
        for (new, old) in self.0.iter_mut().zip(&stored.0) {
            if parse_heading(&new.0).is_some_and(|keys| Some(keys) == parse_heading(&old.0)) {
                new.0.clone_from(&old.0);
            }
        }
        self
    }
}

/// The keys in a heading `after KEYS:`, each as a game without raw keys receives it.
fn parse_heading(heading: &str) -> Option<Vec<Input>> {
    let keys = script::parse(heading.strip_prefix("after ")?.strip_suffix(':')?).ok()?;
    keys.into_iter().map(Input::to_standard).collect()
}

impl Display for Snapshot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (heading, frame)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "\n" };
            write!(formatter, "{separator}{heading}\n{frame}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_heading_is_kept_only_if_it_spells_the_same_keys() {
        let create_snapshot = |keys| {
            let frames = [Printed::default(), Printed::default()];
            Snapshot::from_frames(&script::parse(keys).unwrap(), &frames)
        };
        let stored = create_snapshot("left t");
        assert_eq!(create_snapshot("a T").with_headings_of(&stored), stored);
        assert_ne!(create_snapshot("d t").with_headings_of(&stored), stored);
    }
}
