//! Parses and validates the value of `--size`.

const MAX_SIZE: i32 = 499;

/// The sizes that a lesson accepts.
pub struct SizeRange {
    pub min: i32,
    pub default: i32,
    pub must_be_odd: bool,
}

impl SizeRange {
    /// Returns the size in `argument`, or the default if there is no argument.
    /// The error is a message that names the valid sizes.
    pub fn parse_size(&self, argument: Option<&str>) -> Result<i32, String> {
        let Some(text) = argument else {
            return Ok(self.default);
        };
        match text.parse() {
            Ok(size) if self.contains(size) => Ok(size),
            _ => Err(self.format_error(text)),
        }
    }

    fn contains(&self, size: i32) -> bool {
        (self.min..=MAX_SIZE).contains(&size) && (size % 2 == 1 || !self.must_be_odd)
    }

    fn format_error(&self, text: &str) -> String {
        let min = self.min;
        let kind = if self.must_be_odd {
            "an odd"
        } else {
            "a whole"
        };
        format!("the size {text:?} does not work; use {kind} number from {min} to {MAX_SIZE}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANY: SizeRange = SizeRange {
        min: 5,
        default: 9,
        must_be_odd: false,
    };
    const ODD: SizeRange = SizeRange {
        min: 5,
        default: 9,
        must_be_odd: true,
    };

    fn list_accepted_sizes(range: &SizeRange) -> Vec<i32> {
        let arguments = ["3", "4", "5", "6", "498", "499", "500", "501", "nine"];
        let results = arguments.map(|text| range.parse_size(Some(text)));
        results.into_iter().flatten().collect()
    }

    #[test]
    fn a_size_must_be_in_range_and_odd_where_required() {
        assert_eq!(list_accepted_sizes(&ODD), [5, 499]);
        assert_eq!(list_accepted_sizes(&ANY), [5, 6, 498, 499]);
        assert_eq!(ODD.parse_size(None), Ok(9));
    }

    #[test]
    fn the_size_error_names_the_valid_range() {
        assert_eq!(
            ODD.parse_size(Some("6")).unwrap_err(),
            "the size \"6\" does not work; use an odd number from 5 to 499"
        );
        assert_eq!(
            ANY.parse_size(Some("4")).unwrap_err(),
            "the size \"4\" does not work; use a whole number from 5 to 499"
        );
    }
}
