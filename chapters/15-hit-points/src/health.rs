//! Hit points, and the blows that take them away.

use crate::pos::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damage(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: Damage,
    /// The tile that the attacker stood on.
    pub from: Pos,
}

impl Health {
    pub const NONE: Health = Health(0);

    /// A blow may be harder than it needed to be. Health stops at none.
    pub fn after(self, damage: Damage) -> Health {
        Health(self.0.saturating_sub(damage.0))
    }
}

#[test]
fn health_stops_at_none() {
    assert_eq!(Health(5).after(Damage(2)), Health(3));
    assert_eq!(Health(1).after(Damage(2)), Health::NONE);
}
