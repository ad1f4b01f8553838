//! A typed map, which is also the form of the course's own city.
#![no_main]

use engine::Start;
use engine::map::TypedMap;
use rocks_fuzz::session::LEGEND;
use rocks_fuzz::{MAX_CELLS, assert_error_has_line, decode_text, play_lesson_24};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = decode_text(file);
    match TypedMap::new(text.clone()).parse(LEGEND) {
        Ok(rows) => {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()));
            assert!(rows.iter().flatten().all(|&glyph| LEGEND.contains(glyph)));
            assert_eq!(rows.iter().flatten().filter(|&&it| it == '@').count(), 1);
            assert_eq!(TypedMap::from_rows(&rows).parse(LEGEND).as_ref(), Ok(&rows));
            if rows.len() * rows[0].len() <= MAX_CELLS {
                let map = Some(rows);
                play_lesson_24(Start {
                    map,
                    ..Start::default()
                });
            }
        }
        Err(_) if text.trim().is_empty() => {}
        Err(error) => assert_error_has_line(error, text.as_bytes()),
    }
});
