//! The two ways to install `rocks`, each tried outside the checkout.
#![cfg(unix)]

use rocks_tests::{TestCourse, get_course_root, run_command};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

const NON_ASCII_NAME: &str = "mes cours d'été";

fn create_cargo_command() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    // What matters here is what a release build carries. Optimising it would take minutes more.
    cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    cargo
}

/// Does what a newcomer does with an installed `rocks`. Returns the standard error of `rocks book`.
fn use_the_course(rocks: &Path, home: &Path) -> String {
    let course = home.join("le cours");
    let call = |arguments: &[&str]| {
        let mut command = Command::new(rocks);
        // The libraries are the same as the checkout's, and take minutes to build again.
        command.env("CARGO_TARGET_DIR", get_course_root().join("target"));
        command
            .args(arguments)
            .current_dir(&course)
            .env_remove("CARGO_PKG_NAME");
        command
    };
    run_command(call(&["init", "le cours"]).current_dir(home)).assert_status(0);
    run_command(&mut call(&["play", "2", "--keys", "left"]))
        .assert_status(0)
        .assert_contains(".@.");
    run_command(&mut call(&["start", "build-room"]))
        .assert_status(0)
        .assert_contains("rocks check");
    run_command(&mut call(&["check"]))
        .assert_status(1)
        .assert_contains("0 of 1");
    let finished = course.join("chapters/01-map/src/room.rs");
    fs::copy(finished, course.join("my-work/build-room/src/room.rs")).unwrap();
    run_command(&mut call(&["check"]))
        .assert_status(0)
        .assert_contains("1 of 1");

    if cfg!(target_os = "linux") {
        let grade = "grade SAMPLE/submissions --assignment SAMPLE/lab-1.toml --out marks --gradebook SAMPLE/worksheet.csv --column Grade";
        let grade = grade.replace("SAMPLE", "support/classroom/sample");
        run_command(&mut call(&Vec::from_iter(grade.split(' ')))).assert_status(0);
        let gradebook = fs::read_to_string(course.join("marks/gradebook.csv")).unwrap();
        assert!(
            gradebook.contains("Ada Sample,Submitted for grading,10,"),
            "{gradebook}"
        );
    }

    let log = home.join("book.log");
    let mut book = call(&["book", "--no-open", "--port", "0"]);
    book.stdout(Stdio::piped())
        .stderr(fs::File::create(&log).unwrap());
    let mut server = book.spawn().unwrap();
    let mut output = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let address =
        output.find_map(|line| Some(line.split_once("http://")?.1.split_once('/')?.0.to_string()));
    let address = address.filter(|address| address.starts_with("127.0.0.1:"));
    let fetch = |path: &str| {
        let mut response = String::new();
        if let Some(address) = &address {
            let mut stream = TcpStream::connect(address).unwrap();
            write!(stream, "GET /{path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut response).unwrap();
        }
        response
    };
    let (page, game) = (fetch("05-flag.html"), fetch("play/07-levels.js"));
    server.kill().unwrap();
    server.wait().unwrap();
    let log = fs::read_to_string(log).unwrap();
    assert!(
        page.contains("200 OK") && page.contains("MOVED_ROBOT"),
        "{log}"
    );
    assert!(game.contains("200 OK") && game.len() > 10_000, "{log}");
    log
}

#[test]
#[ignore = "needs git, and a release build"]
fn from_a_git_url() {
    let (course, outside) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    let (repository, home) = (
        outside.path().join("repository"),
        outside.path().join(NON_ASCII_NAME),
    );
    course
        .run_rocks(&["init", repository.to_str().unwrap()])
        .assert_status(0);
    let git = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
    ];
    for step in [
        &["init", "-q"][..],
        &["add", "."],
        &["commit", "-qm", "The course"],
    ] {
        run_command(
            Command::new("git")
                .args(git)
                .args(step)
                .current_dir(&repository),
        )
        .assert_status(0);
    }
    let mut install = create_cargo_command();
    install.args([
        "install",
        "--locked",
        "--git",
        &format!("file://{}", repository.display()),
        "rocks",
    ]);
    install
        .arg("--root")
        .arg(&home)
        .arg("--target-dir")
        .arg(get_course_root().join("target"));
    run_command(install.current_dir(&outside)).assert_status(0);
    fs::remove_dir_all(repository).unwrap();
    use_the_course(&home.join("bin/rocks"), &home);
}

#[test]
#[ignore = "needs tar, and a release build"]
fn from_the_archive() {
    let (_turn, outside) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    let made = run_command(
        create_cargo_command()
            .args(["run", "-q", "-p", "rocks-release"])
            .current_dir(get_course_root()),
    );
    let home = outside.path().join(NON_ASCII_NAME);
    fs::create_dir(&home).unwrap();
    let mut tar = Command::new("tar");
    tar.args([
        "--strip-components=1",
        "-xzf",
        made.assert_status(0).out.trim(),
    ]);
    run_command(tar.current_dir(&home)).assert_status(0);
    assert!(home.join("book/index.html").exists());
    assert_eq!(
        use_the_course(&home.join("rocks"), &home),
        "",
        "the book came ready built"
    );
}
