//! What `--list` does when its output cannot be written.

use rocks_tests::{CommandOutput, create_lesson_command, run_command};
use std::process::Stdio;

fn list_ships_into(stdout: impl Into<Stdio>) -> CommandOutput {
    let flags = ["--mission", "convoy", "--list"];
    run_command(
        create_lesson_command("22-missions")
            .args(flags)
            .stdout(stdout),
    )
}

#[test]
fn closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().expect("a pipe can be created");
    drop(reader);
    assert_eq!(list_ships_into(writer).assert_status(0).err, "");
}

#[cfg(target_os = "linux")]
#[test]
fn full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full");
    let output = list_ships_into(full.expect("/dev/full exists"));
    output.assert_status(2).assert_contains("No space left");
}
