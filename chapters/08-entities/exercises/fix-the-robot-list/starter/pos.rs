/// The position of a cell: `x` counts columns from the left, and `y` counts rows from the top.
///
/// `y` is the first field, so that the derived `Ord` is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}
