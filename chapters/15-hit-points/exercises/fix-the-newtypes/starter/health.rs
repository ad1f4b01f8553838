impl Health {
    /// The health that is left after `damage`. It is never less than zero.
    pub fn reduce_by(self, damage: Damage) -> Health {
        Health(self.0.saturating_sub(damage))
    }
}
