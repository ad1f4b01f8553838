//! The README's pictures are snapshots, so they stay true to the games.
// The cube is drawn with floating point, whose last bits may differ on other systems.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

#[path = "../../support/bookmaker/src/picture.rs"]
mod picture;

use rocks_tests::{create_lesson_command, get_course_root, run_command};
use std::fs;

#[test]
fn each_game_looks_as_the_readme_shows_it() {
    let readme = fs::read_to_string(get_course_root().join("README.md")).unwrap();
    for (game, name, seed, keys) in [
        ("robots", "07-levels", "7", "up up right"),
        ("dungeon", "16-battle", "1", "down down right right 2s"),
        (
            "cube",
            "21-cube-chase",
            "1",
            "right right right right right right",
        ),
        ("ships", "24-a-star", "1", "8s"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let flags = ["--seed", seed, "--keys", keys, "--picture"];
        run_command(create_lesson_command(name).args(flags).arg(file.path())).assert_status(0);
        let png = picture::encode_png(&fs::read(file).unwrap()).unwrap();
        insta::assert_binary_snapshot!(&format!("{game}.png"), png);
        assert!(readme.contains(&format!("tests/tests/snapshots/readme__{game}.snap.png")));
    }
}
