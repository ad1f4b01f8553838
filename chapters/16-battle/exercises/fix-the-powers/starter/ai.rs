fn create_power(kind: Kind) -> Box<Power> {
    match kind {
        Kind::Monster(Breed::Bat) => Flutter,
        Kind::Monster(Breed::Troll) => Box::new(Regenerate {
            healing: TROLL_HEALING,
        }),
        _ => Box::new(Hunt),
    }
}
