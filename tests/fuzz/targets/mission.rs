//! A mission in the game's two forms, which lesson 24 then flies.
#![no_main]

use engine::script;
use rocks_fuzz::briefing::Briefing;
use rocks_fuzz::flight::Flight;
use rocks_fuzz::formats::Format;
use rocks_fuzz::map::{Map, Tile};
use rocks_fuzz::mission::Mission;
use rocks_fuzz::pos::Pos;
use rocks_fuzz::setup::Setup;
use rocks_fuzz::{assert_error_has_line, assert_error_has_offset, play_inputs};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match Format::Binary.read(file) {
        Ok(mission) => {
            assert_eq!(Format::Binary.write(&mission), file);
            convert_and_play(mission, Format::TextSafe);
        }
        Err(error) => assert_error_has_offset(error, file),
    }
    match Format::TextSafe.read(file) {
        Ok(mission) => convert_and_play(mission, Format::Binary),
        Err(error) => assert_error_has_line(error, file),
    }
});

fn convert_and_play(mission: Mission, other_format: Format) {
    assert_eq!(
        other_format.read(&other_format.write(&mission)).as_ref(),
        Ok(&mission)
    );
    let setup = Setup {
        map: Map::filled(201, 201, Tile::Street),
        player: Pos::new(107, 109),
        briefing: Briefing {
            name: "fuzz".into(),
            mission,
            format: None,
            is_night: false,
        },
    };
    let keys = script::parse("700ms wait 700ms").unwrap();
    assert!(play_inputs(Flight::new(setup), &keys).contains("\nstate: "));
}
