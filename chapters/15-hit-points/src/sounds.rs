//! The sounds. A tone has a first pitch and a last pitch in hertz, and a length in milliseconds.

use engine::sound::{Sound, Tone};

pub const HIT: Sound = Sound::new(
    "hit",
    &[Tone::noise(6000, 2000, 40), Tone::square(520, 260, 90)],
);

pub const HURT: Sound = Sound::new("hurt", &[Tone::square(190, 90, 200)]);

pub const MONSTER_DEATH: Sound = Sound::new(
    "monster-death",
    &[Tone::square(700, 140, 160), Tone::noise(1800, 200, 260)],
);

pub const PLAYER_DEATH: Sound = Sound::new(
    "player-death",
    &[
        Tone::square(392, 392, 220),
        Tone::square(311, 311, 220),
        Tone::square(262, 65, 700),
    ],
);
