//! Compares the frames that a program printed with a case's expected frames.

use crate::program::Play;
use course::cases::Case;
use engine_core::printed::Printed;

/// The similarity from which a printed status name is taken for a misspelling of a missing one.
const MIN_SIMILARITY: f64 = 0.75;

/// `step` counts the script's words that were played: 0 is the first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongFrame {
        step: usize,
    },
    /// The frames before this step are right, and then the game stopped or failed.
    Stopped {
        step: usize,
    },
}

impl Fault {
    pub fn step(self) -> usize {
        let (Fault::WrongFrame { step } | Fault::Stopped { step }) = self;
        step
    }
}

/// How a rule treats one expected status value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatusCheck {
    NameAndValue,
    /// A misspelt name is charged to another rule.
    Value,
    Ignored,
}

/// The first difference, if there is one. An additional status value is none.
pub fn find_fault(
    case: &Case,
    play: &Play,
    get_check: &dyn Fn(&str) -> StatusCheck,
) -> Option<Fault> {
    if play.frames == case.frames && play.termination.is_success() {
        return None;
    }
    let (expected, actual) = (
        Printed::parse_all(&case.frames),
        Printed::parse_all(&play.frames),
    );
    let is_wrong = |(expected, actual): (&Printed, &Printed)| {
        expected.rows != actual.rows
            || list_wrong_status(expected, actual, get_check)
                .next()
                .is_some()
    };
    if let Some(step) = expected.iter().zip(&actual).position(is_wrong) {
        return Some(Fault::WrongFrame { step });
    }
    let step = actual.len().min(expected.len());
    (actual.len() != expected.len() || !play.termination.is_success())
        .then_some(Fault::Stopped { step })
}

/// Whether a program prints a case's frames, with every status name and value.
pub fn matches_exactly(case: &Case, play: &Play) -> bool {
    find_fault(case, play, &|_| StatusCheck::NameAndValue).is_none()
}

/// The expected status names whose check fails.
pub fn list_wrong_status<'a>(
    expected: &'a Printed,
    actual: &'a Printed,
    get_check: &'a dyn Fn(&str) -> StatusCheck,
) -> impl Iterator<Item = &'a str> {
    let is_wrong = move |(name, value): &&(String, String)| {
        actual.value(name) != Some(value)
            && match get_check(name) {
                StatusCheck::NameAndValue => true,
                StatusCheck::Value => get_value_leniently(name, expected, actual) != Some(value),
                StatusCheck::Ignored => false,
            }
    };
    expected
        .status
        .iter()
        .filter(is_wrong)
        .map(|(name, _)| name.as_str())
}

/// The value that `actual` has under `name`, or under a misspelling of it.
fn get_value_leniently<'a>(name: &str, expected: &Printed, actual: &'a Printed) -> Option<&'a str> {
    actual.value(name).or_else(|| {
        let nearest = find_nearest_name(name, expected, actual)?;
        actual
            .value(nearest)
            .filter(|_| measure_similarity(name, nearest) >= MIN_SIMILARITY)
    })
}

/// Among the names that `actual` has and `expected` has not, the one that is most like `name`.
pub fn find_nearest_name<'a>(
    name: &str,
    expected: &Printed,
    actual: &'a Printed,
) -> Option<&'a str> {
    let names = actual.status.iter().map(|(name, _)| name.as_str());
    let unexpected = names.filter(|name| expected.value(name).is_none());
    unexpected.max_by(|left, right| {
        measure_similarity(name, left).total_cmp(&measure_similarity(name, right))
    })
}

fn measure_similarity(expected: &str, printed: &str) -> f64 {
    // A program can print a name of any length.
    let printed: String = printed.trim().chars().take(2 * expected.len()).collect();
    strsim::jaro_winkler(&expected.to_lowercase(), &printed.to_lowercase())
}
