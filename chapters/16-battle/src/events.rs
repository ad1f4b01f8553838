//! Records of what happened in a step. The rules create them, and the screen reports them.

use crate::pos::Pos;
use crate::sounds;
use engine::sound::Sound;

const WHITE: u32 = 0xffffff;
const RED: u32 = 0xff4040;
const GREY: u32 = 0x94a3bd;
const GOLD: u32 = 0xffe36e;
const GREEN: u32 = 0xa7f070;

pub struct Event {
    pub cue: Cue,
    /// The cell of the entity that caused the event.
    pub from: Pos,
    /// The cell where the event happened.
    pub at: Pos,
    /// Text that the window shows above `at` for a moment.
    pub label: String,
}

/// The type of an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Hit,
    Hurt,
    MonsterDeath,
    PlayerDeath,
    Miss,
    Treasure,
    Heal,
    Stairs,
}

impl Cue {
    pub fn sound_and_colour(self) -> (Sound, u32) {
        match self {
            Cue::Hit => (sounds::HIT, WHITE),
            Cue::Hurt => (sounds::HURT, RED),
            Cue::MonsterDeath => (sounds::MONSTER_DEATH, WHITE),
            Cue::PlayerDeath => (sounds::PLAYER_DEATH, RED),
            Cue::Miss => (sounds::MISS, GREY),
            Cue::Treasure => (sounds::TREASURE, GOLD),
            Cue::Heal => (sounds::HEAL, GREEN),
            Cue::Stairs => (sounds::STAIRS, WHITE),
        }
    }
}
