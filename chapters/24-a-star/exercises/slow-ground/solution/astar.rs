impl<'a> Search<'a> {
    fn expand(&mut self, pos: Pos, cost: Cost) {
        for heading in HEADINGS {
            if can_step(self.city, pos, heading) {
                let next = pos.step(heading);
                let factor = crate::cost::factor(self.city, next);
                self.reach(next, pos, cost + step_cost(heading) * factor);
            }
        }
    }
}
