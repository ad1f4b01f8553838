//! Parses printed frames, so that they can be compared.

use std::fmt::{self, Display};

/// A frame as a lesson printed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    pub rows: Vec<String>,
    pub status: Vec<(String, String)>,
}

impl Printed {
    /// Every frame in a lesson's output. A last frame that is truncated before its status is omitted.
    pub fn parse_all(output: &str) -> Vec<Printed> {
        let mut lines = output.lines();
        std::iter::from_fn(|| Printed::parse_next(&mut lines)).collect()
    }

    /// Reads one frame, and the empty line after it.
    pub fn parse_next<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Option<Printed> {
        let rows = lines.take_while(|line| !line.is_empty());
        let rows = rows.map(|row| row.trim_end().to_string()).collect();
        let status: Vec<(String, String)> = lines
            .take_while(|line| !line.is_empty())
            .map(|line| line.split_once(':').unwrap_or((line, "")))
            .map(|(name, value)| (name.to_string(), value.trim().to_string()))
            .collect();
        (!status.is_empty()).then_some(Printed { rows, status })
    }

    /// The value of the status `name`.
    pub fn value(&self, name: &str) -> Option<&str> {
        let entry = self.status.iter().find(|(key, _)| key == name);
        entry.map(|(_, value)| value.as_str())
    }

    /// This frame with only the status names that `other` has, in `other`'s order.
    pub fn with_status_names_of(&self, other: &Printed) -> Printed {
        let status = other.status.iter().filter_map(|(name, _)| {
            self.value(name)
                .map(|value| (name.clone(), value.to_string()))
        });
        Printed {
            rows: self.rows.clone(),
            status: status.collect(),
        }
    }
}

impl Display for Printed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for row in &self.rows {
            // An empty line would end the map.
            writeln!(formatter, "{row:1}")?;
        }
        writeln!(formatter)?;
        for (name, value) in &self.status {
            writeln!(formatter, "{}", format!("{name}: {value}").trim_end())?;
        }
        Ok(())
    }
}
