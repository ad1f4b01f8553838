//! A mission in the plan text format, which lesson 24 then flies over a small city.
#![no_main]

use engine::Start;
use engine::map::TypedMap;
use rocks_fuzz::formats::Format;
use rocks_fuzz::plan::Plan;
use rocks_fuzz::{assert_error_has_line, decode_text, play_lesson_24};

const CITY: &str = "..........\n.##..#..#.\n.##@.#..#.\n.....####.\n..........\n";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = decode_text(file);
    match Plan::parse(&text) {
        Ok(plan) => {
            let saved = Format::Binary.write(&plan.mission);
            assert_eq!(Format::Binary.read(&saved), Ok(plan.mission));
            play_lesson_24(Start {
                seed: 0,
                map: TypedMap::new(CITY.into()).rows().ok(),
                options: [("plan".into(), text)].into(),
            });
        }
        Err(error) => assert_error_has_line(error, text.as_bytes()),
    }
});
