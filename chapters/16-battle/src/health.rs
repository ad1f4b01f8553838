//! Hit points, and the damage that reduces them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Health(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damage(pub u32);

impl Health {
    pub const ZERO: Health = Health(0);

    /// The health that is left after `damage`. It is never less than zero.
    pub fn reduce_by(self, damage: Damage) -> Health {
        Health(self.0.saturating_sub(damage.0))
    }

    pub fn increase_by(self, healing: Health) -> Health {
        Health(self.0 + healing.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn health_stops_at_zero() {
        assert_eq!(Health(5).reduce_by(Damage(2)), Health(3));
        assert_eq!(Health(1).reduce_by(Damage(2)), Health::ZERO);
    }
}
