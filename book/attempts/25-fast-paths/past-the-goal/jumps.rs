impl Jumper<'_> {
    fn jump_straight(&self, pos: Pos, heading: Compass) -> Option<Successor> {
        let jump = self.get_jump(pos, heading);
        if jump > 0 {
            Some((move_by(pos, heading, jump), heading))
        } else {
            None
        }
    }
}
