//! Plays each file in `scenarios`, and compares its maps with those in `snapshots`.

fn main() {
    snapshots::run(env!("CARGO_BIN_EXE_ch15-hit-points"), |name, maps| {
        insta::assert_snapshot!(name, maps);
    });
}
