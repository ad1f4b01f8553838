fn create_power(kind: Kind) -> dyn Power {
    match kind {
        Kind::Monster(Breed::Bat) => Flutter,
        _ => Hunt,
    }
}
