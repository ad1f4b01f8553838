//! Plans: missions written by hand, with a line such as `ship 3: 2,5 10,5` for each slot.

use crate::mission::{MAX_SHIP_TYPE, Mission, NO_SHIP, SLOT_COUNT, slot_range};
use engine::Error;

const SYNTAX_ERROR: &str = "expected a line such as `ship 3: 2,5 10,5`, `empty` or `night`";

#[derive(Debug, PartialEq)]
pub struct Plan {
    pub mission: Mission,
    pub is_night: bool,
    /// The slot that `add_slot` fills next.
    next_slot: usize,
}

impl Plan {
    pub fn empty() -> Plan {
        Plan {
            mission: Mission::empty(),
            is_night: false,
            next_slot: 0,
        }
    }

    /// `#` starts a comment, and `;` separates entries as a line break does.
    pub fn parse(text: &str) -> Result<Plan, Error> {
        let mut plan = Plan::empty();
        for (line_number, line) in (1..).zip(text.lines()) {
            let (entries, _comment) = line.split_once('#').unwrap_or((line, ""));
            for entry in entries.to_lowercase().split(';') {
                plan.add_entry(entry)
                    .map_err(|error| error.at(format!("line {line_number}")))?;
            }
        }
        Ok(plan)
    }

    pub fn add_slot(&mut self, ship_type: u8, waypoints: &[(u8, u8)]) -> Result<(), Error> {
        if self.next_slot == SLOT_COUNT {
            let message = format!("a mission has room for {SLOT_COUNT} ships");
            return Err(Error::new(message));
        }
        let capacity = slot_range(self.next_slot).len();
        if waypoints.len() > capacity {
            let message = format!("this ship has room for {capacity} waypoints");
            return Err(Error::new(message));
        }
        self.mission
            .write_slot(self.next_slot, ship_type, waypoints);
        self.next_slot += 1;
        Ok(())
    }

    fn add_entry(&mut self, entry: &str) -> Result<(), Error> {
        let (head, route) = entry.split_once(':').unwrap_or((entry, ""));
        let words: Vec<&str> = head.split_whitespace().collect();
        match (words.as_slice(), route.trim()) {
            ([] | ["day"], "") => {}
            (["night"], "") => self.is_night = true,
            (["empty"], _) => self.add_slot(NO_SHIP, &parse_waypoints(route)?)?,
            (["ship", _], "") => return Err(Error::new("a ship needs a waypoint to start on")),
            (["ship", word], _) => {
                self.add_slot(parse_ship_type(word)?, &parse_waypoints(route)?)?;
            }
            _ => return Err(Error::new(SYNTAX_ERROR)),
        }
        Ok(())
    }
}

/// Tells a plan from a text-safe mission, whose lines are too short to contain the word "ship".
pub fn is_plan(text: &str) -> bool {
    text.to_lowercase().contains("ship")
}

fn parse_ship_type(word: &str) -> Result<u8, Error> {
    match word.parse() {
        Ok(ship_type @ 0..=MAX_SHIP_TYPE) => Ok(ship_type),
        _ => Err(Error::new(format!(
            "a ship's type is from 0 to {MAX_SHIP_TYPE}"
        ))),
    }
}

fn parse_waypoints(route: &str) -> Result<Vec<(u8, u8)>, Error> {
    // Removes the spaces around commas, so that each waypoint is one word.
    let parts: Vec<&str> = route.split(',').map(str::trim).collect();
    let mut waypoints = Vec::new();
    for (number, word) in (1..).zip(parts.join(",").split_whitespace()) {
        let Some(waypoint) = parse_waypoint(word) else {
            let syntax = "x,y with each from 0 to 255, and not both 0";
            return Err(Error::new(format!("waypoint {number} must be {syntax}")));
        };
        waypoints.push(waypoint);
    }
    Ok(waypoints)
}

/// The word `end` is the only way to write the (0, 0) that ends a route.
fn parse_waypoint(word: &str) -> Option<(u8, u8)> {
    if word == "end" {
        return Some((0, 0));
    }
    let (x, y) = word.split_once(',')?;
    let waypoint = (x.parse().ok()?, y.parse().ok()?);
    (waypoint != (0, 0)).then_some(waypoint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plan_says_whether_it_is_night() {
        assert!(!Plan::parse("day").unwrap().is_night);
        assert!(Plan::parse("night").unwrap().is_night);
    }
}
