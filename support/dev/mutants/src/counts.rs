//! Counts caught and surviving mutants, for one subject and for each game.

use course::{Course, Lesson};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct MutantCounts {
    pub caught: usize,
    pub explained: usize,
    /// Each with its line of source.
    pub unexplained: Vec<String>,
}

/// A row of the table: the lessons or the exercises of one game.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    kind: &'static str,
    first_lesson: Option<usize>,
    game: String,
}

impl Group {
    pub fn new(course: &Course, lesson: &Lesson, kind: &'static str) -> Group {
        Group {
            kind,
            first_lesson: course.lessons.iter().position(|it| it.game == lesson.game),
            game: lesson.game.clone(),
        }
    }
}

impl MutantCounts {
    pub fn add(&mut self, other: &MutantCounts) {
        self.caught += other.caught;
        self.explained += other.explained;
        self.unexplained.extend_from_slice(&other.unexplained);
    }

    pub fn format_summary(&self) -> String {
        let (caught, viable, unexplained) =
            (self.caught, self.count_viable(), self.unexplained.len());
        format!("{caught} of {viable} caught; {unexplained} survive without a reason")
    }

    fn count_viable(&self) -> usize {
        self.caught + self.explained + self.unexplained.len()
    }
}

pub fn render_table(groups: &BTreeMap<Group, MutantCounts>) -> String {
    let mut text =
        String::from("| Mutants of | Viable | Caught | Share | With a reason | Without |\n");
    text += "|---|--:|--:|--:|--:|--:|\n";
    for (Group { kind, game, .. }, counts) in groups {
        let (viable, caught, explained) = (counts.count_viable(), counts.caught, counts.explained);
        let (share, unexplained) = (
            100.0 * caught as f64 / viable as f64,
            counts.unexplained.len(),
        );
        text += &format!(
            "| {game}: {kind} | {viable} | {caught} | {share:.1}% | {explained} | {unexplained} |\n"
        );
    }
    text
}
