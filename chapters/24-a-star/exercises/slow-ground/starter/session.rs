/// The glyphs that a typed map may contain.
pub const LEGEND: &str = "#.@012345678abcdefG~";
