// Wrong: only the player holds a gate open.

impl World {
    pub fn switch_gates(&mut self) {
        for pos in self.map.positions() {
            let is_empty = self.entities[PLAYER].pos() != pos;
            if self.map[pos] == Tile::ShutGate {
                self.map[pos] = Tile::OpenGate;
            } else if self.map[pos] == Tile::OpenGate && is_empty {
                self.map[pos] = Tile::ShutGate;
            }
        }
        self.set_gate_timer();
    }
}
