impl Craft {
    fn for_route(route: Route) -> Craft {
        let pilot = Pilot::new(route);
        let ship = Ship::for_route(&route);
        Craft { ship, pilot }
    }
}
