pub struct Pilot {
    mode: Mode,
    itinerary: Itinerary,
    is_patrol: bool,
    lap_count: usize,
}

impl Pilot {
    pub fn new(mut route: Route) -> Pilot {
        let is_patrol = route.ship_type == PATROL_TYPE;
        if is_patrol {
            route.waypoints.push(route.waypoints[0]);
        }
        Pilot {
            mode: Mode::Move,
            itinerary: Itinerary::new(route.waypoints),
            is_patrol,
            lap_count: 0,
        }
    }

    /// Creates the pilot of the player's ship, which gives no commands.
    pub fn inactive() -> Pilot {
        Pilot {
            mode: Mode::Inactive,
            itinerary: Itinerary::new(Vec::new()),
            is_patrol: false,
            lap_count: 0,
        }
    }

    /// In the mode `Move`, gives an idle `ship` its next step, or finishes at the end of the route.
    pub fn steer(&mut self, ship: &mut Ship) {
        if self.mode != Mode::Move || !ship.is_idle() {
            return;
        }
        match self.itinerary.next_direction(ship.pos()) {
            Some(direction) => ship.push_command(Command::Move(direction)),
            None if self.is_patrol => {
                if self.itinerary.has_distinct_waypoints() {
                    self.lap_count += 1;
                    self.itinerary.restart();
                    self.steer(ship);
                }
            }
            None => self.mode = Mode::Finished,
        }
    }

    /// The number of completed laps.
    pub fn lap_count(&self) -> usize {
        self.lap_count
    }
}

impl Itinerary {
    fn has_distinct_waypoints(&self) -> bool {
        self.waypoints.iter().any(|&pos| pos != self.waypoints[0])
    }

    fn restart(&mut self) {
        self.next_index = 0;
    }
}
