impl Ship {
    /// The position of the ship after all the commands in its queue.
    pub fn destination(&self) -> Pos {
        let mut pos = self.pos;
        for command in self.commands {
            if let Command::Move(direction) = command {
                pos = pos.step(direction);
            }
        }
        pos
    }
}
