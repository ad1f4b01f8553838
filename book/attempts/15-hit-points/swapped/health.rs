impl Health {
    pub fn reduce_by(self, damage: Damage) -> Health {
        self - damage
    }
}
