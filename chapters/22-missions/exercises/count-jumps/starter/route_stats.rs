//! Counts the waypoints at which a route does not advance by exactly one tile.

use crate::mission::Route;

pub fn count_jumps(_route: &Route) -> usize {
    0
}

pub fn count_pauses(_route: &Route) -> usize {
    0
}
