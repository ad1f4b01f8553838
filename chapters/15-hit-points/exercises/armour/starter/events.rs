/// The type of an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Hit,
    Hurt,
    Clang,
    MonsterDeath,
    PlayerDeath,
}

impl Cue {
    pub fn sound_and_colour(self) -> (Sound, u32) {
        match self {
            Cue::Hit => (sounds::HIT, WHITE),
            Cue::Hurt => (sounds::HURT, RED),
            Cue::Clang => (sounds::CLANG, WHITE),
            Cue::MonsterDeath => (sounds::MONSTER_DEATH, WHITE),
            Cue::PlayerDeath => (sounds::PLAYER_DEATH, RED),
        }
    }
}
