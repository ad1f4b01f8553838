//! The random number generator (RNG). The same seed always gives the same numbers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;

pub struct GameRng {
    generator: Xoshiro256PlusPlus,
}

impl GameRng {
    pub fn new(seed: u64) -> GameRng {
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        GameRng { generator }
    }

    /// A random index into a list of `length` elements. `length` must not be 0.
    pub fn random_index(&mut self, length: usize) -> usize {
        self.generator.random_range(0..length)
    }

    /// A random number in `range`, which must not be empty.
    pub fn random_i32(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.generator.random_range(range)
    }

    /// The same as `random_i32`, for numbers that cannot be negative.
    pub fn random_u32(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.generator.random_range(range)
    }

    /// Returns `true` or `false`, with equal probability.
    pub fn random_bool(&mut self) -> bool {
        self.random_index(2) == 0
    }

    /// A seed for the next game.
    pub fn random_seed(&mut self) -> u64 {
        self.generator.random()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_new_game_gets_a_different_seed() {
        let mut rng = GameRng::new(0);
        assert_ne!(rng.random_seed(), rng.random_seed());
    }
}
