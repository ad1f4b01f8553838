// Wrong: a half rounds to the even number, not away from the lamp.

impl Line {
    /// The part of `distance` that `steps_taken` steps cover. A half rounds away from zero.
    fn scale_distance(&self, distance: i32) -> i32 {
        let exact = f64::from(distance * self.steps_taken) / f64::from(self.step_count);
        exact.round_ties_even() as i32
    }
}
