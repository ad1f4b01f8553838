// Wrong: the match arm for the bat is deleted.

fn create_power(kind: Kind) -> Box<dyn Power> {
    match kind {
        Kind::Monster(Breed::Troll) => Box::new(Regenerate {
            healing: TROLL_HEALING,
        }),
        _ => Box::new(Hunt),
    }
}
