//! A deterministic hash, for noise and for sprite variants.

/// Hashes `value` to a number from 0 to 255.
pub fn hash_to_byte(value: u32) -> u32 {
    let mixed = value.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 24
}
