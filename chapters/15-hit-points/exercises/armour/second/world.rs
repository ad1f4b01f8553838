pub struct World {
    pub map: Map,
    pub entities: Entities,
    pub rng: GameRng,
    pub timers: Timers,
    /// How many keys the player carries.
    pub key_count: u32,
    pub armour: u32,
    /// What happened during the last key press or tick.
    pub events: Vec<Event>,
}

impl World {
    pub fn new(start: &Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let Level { map, entities } = match &start.map {
            Some(rows) => Level::from_rows(rows),
            None => Level::generate(&mut rng),
        };
        let mut world = World {
            map,
            entities,
            rng,
            timers: Timers::default(),
            key_count: 0,
            armour: 0,
            events: Vec::new(),
        };
        world.start_monster_timers();
        world
    }
}
