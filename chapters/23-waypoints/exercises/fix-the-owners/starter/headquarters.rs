impl Craft {
    fn for_route(route: Route) -> Craft {
        Craft {
            pilot: Pilot::new(route),
            ship: Ship::for_route(&route),
        }
    }
}

impl Headquarters {
    /// Removes each craft whose pilot has finished, and adds their number to `finished_count`.
    fn remove_finished(&self) {
        let count_before = self.others.len();
        self.others
            .retain(|craft| craft.pilot.mode() != Mode::Finished);
        self.finished_count += count_before - self.others.len();
    }
}
