const PATROL_TYPE: u8 = 1;

impl Pilot {
    /// The number of completed laps.
    pub fn lap_count(&self) -> usize {
        0
    }
}
