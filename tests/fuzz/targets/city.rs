//! The game's city file.
#![no_main]

use rocks_fuzz::pos::Pos;
use rocks_fuzz::{assert_error_has_offset, formats};

const SIDE: usize = 201;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match formats::read_city(file) {
        Ok(city) => {
            assert_eq!((city.width(), city.height()), (201, 201));
            // The file goes column by column, and equal bytes are equal tiles.
            let mut is_open = [None; 256];
            for (offset, &byte) in file.iter().enumerate() {
                let open = city.is_open(Pos::new((offset / SIDE) as i32, (offset % SIDE) as i32));
                assert_eq!(*is_open[usize::from(byte)].get_or_insert(open), open);
            }
        }
        Err(error) => {
            assert_ne!(file.len(), SIDE * SIDE);
            assert_error_has_offset(error, file);
        }
    }
});
