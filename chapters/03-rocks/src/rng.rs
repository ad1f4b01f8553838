//! The game's random number generator (RNG). The same seed always gives the same numbers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct GameRng {
    generator: Xoshiro256PlusPlus,
}

impl GameRng {
    pub fn new(seed: u64) -> GameRng {
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        GameRng { generator }
    }

    /// Returns a number from 0 up to, but not including, `length`, which must not be 0.
    pub fn random_index(&mut self, length: usize) -> usize {
        self.generator.random_range(0..length)
    }
}
