#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Job {
    Step,
    Pose,
}
