//! A `.scen` of the Moving AI benchmarks, for a map of 49 x 49.
#![no_main]

use rocks_fuzz::map::{Map, Tile};
use rocks_fuzz::{assert_error_has_line, decode_text, scen};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let (text, city) = (decode_text(file), Map::filled(49, 49, Tile::Street));
    match scen::parse_problems(&text, &city) {
        Ok(problems) => {
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            assert_eq!(problems.len(), lines.count() - 1);
            for problem in problems {
                assert!(city.is_open(problem.start) && city.is_open(problem.goal));
                assert!(problem.length.is_finite() && problem.length >= 0.0);
            }
        }
        Err(error) => assert_error_has_line(error, text.as_bytes()),
    }
});
