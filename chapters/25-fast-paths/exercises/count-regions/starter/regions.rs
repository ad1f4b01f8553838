//! The regions of a map: the parts that no path connects to each other.

use crate::map::Map;

pub fn count_regions(_map: &Map) -> usize {
    0
}
