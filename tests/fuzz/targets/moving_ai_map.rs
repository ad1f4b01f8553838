//! A `.map` of the Moving AI benchmarks.
#![no_main]

use engine::octile;
use rocks_fuzz::{assert_error_has_line, decode_text};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = decode_text(file);
    match octile::parse(&text) {
        Ok(rows) => {
            assert!(octile::is_map(&text), "is_map rejects a text that parses");
            let (height, width) = (rows.len(), rows[0].len());
            let mut written = format!("type octile\nheight {height}\nwidth {width}\nmap\n");
            for row in &rows {
                written += &(String::from_iter(row).replace('#', "@") + "\n");
            }
            assert_eq!(octile::parse(&written), Ok(rows));
        }
        Err(error) => assert_error_has_line(error, text.as_bytes()),
    }
});
