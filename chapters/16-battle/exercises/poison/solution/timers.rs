/// What happens when a timer fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Job {
    Step,
    Pose,
    /// Holds the cell that an attack came from.
    StrikeBack(Pos),
    Poison,
}
