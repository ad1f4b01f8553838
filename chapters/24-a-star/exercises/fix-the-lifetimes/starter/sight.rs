/// What the pilots borrow from headquarters for one timestep.
pub struct Surroundings<'a> {
    pub map: &Map,
    pub pathfinder: &'a mut Pathfinder,
    /// `None` once the player is dead or has won, which ends the hunt.
    pub player: Option<Pos>,
    pub is_night: bool,
}
