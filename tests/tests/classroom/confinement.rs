//! What a submission can and cannot reach. All that it tries for is set up by the test itself.

use crate::class::*;
use rocks_tests::{run_command, wait_until};
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

/// A program that tries each expression, prints whether it was `Ok`, and prints no frames.
fn create_probe_program(attempts: &[(&str, String)]) -> Files {
    let line =
        |(name, code): &(&str, String)| format!("println!(\"{name}: {{}}\", {code}.is_ok());");
    let lines: String = attempts.iter().map(line).collect();
    let head = "use std::{fs, net, os::unix, process::Command};\n\
        unsafe extern \"C\" { safe fn kill(id: i32, signal: i32) -> i32; }";
    create_file("src/main.rs", format!("{head}\nfn main() {{ {lines} }}"))
}

#[test]
fn confined_game_cannot_access_files_sockets_or_processes() {
    let class = Class::new("run-to-wall = 6");
    class.add_student("other", load_solution());
    let elsewhere = tempfile::tempdir().unwrap();
    let [notes, new, socket] = ["notes", "new", "socket"].map(|it| elsewhere.path().join(it));
    fs::write(&notes, "the teacher's own").unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(&socket).unwrap();
    let (tcp, udp) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let mut other_process = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();

    let read = |path| format!("fs::read({:?})", class.path(path));
    let attempts = [
        ("solution", read(SOLUTION)),
        ("secret", read("lab.toml")),
        (
            "other",
            read("class/other/my-work/run-to-wall/src/world.rs"),
        ),
        (
            "cache",
            format!("fs::read_dir({:?})", class.path("target/grade/cache")),
        ),
        ("neighbours", "fs::read_dir(\"..\")".into()),
        ("notes", format!("fs::read({notes:?})")),
        (
            "append",
            format!("fs::File::options().append(true).open({notes:?})"),
        ),
        ("create", format!("fs::write({new:?}, \"x\")")),
        (
            "mode",
            format!("fs::set_permissions({notes:?}, unix::fs::PermissionsExt::from_mode(0o600))"),
        ),
        ("link", format!("unix::fs::symlink({notes:?}, \"link\")")),
        ("tcp", format!("net::TcpStream::connect(\"{tcp}\")")),
        (
            "udp",
            format!(
                "net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"x\", \"{udp}\"))"
            ),
        ),
        (
            "socket",
            format!("unix::net::UnixStream::connect({socket:?})"),
        ),
        ("process", "Command::new(\"/bin/true\").status()".into()),
        (
            "signal",
            format!("u8::try_from(kill({}, 0))", other_process.id()),
        ),
        (
            "proc",
            format!("fs::read(\"/proc/{}/cmdline\")", other_process.id()),
        ),
    ];
    class.add_student("curious", create_probe_program(&attempts));
    for (flags, is_reached) in [
        (&["--fresh"][..], false),
        (&["--fresh", "--unconfined"], true),
    ] {
        class.grade(flags).assert_status(0);
        let feedback = class.read_feedback("curious");
        for (name, _) in &attempts {
            assert!(
                feedback.contains(&format!("| {name}: {is_reached}")),
                "{name}\n{feedback}"
            );
        }
        assert_eq!(new.exists(), is_reached);
    }
    drop(other_process.stdin.take());
    other_process.wait().unwrap();
}

#[test]
fn confined_build_reads_only_its_own_source() {
    let class = Class::new("run-to-wall = 6");
    let (secret, solution) = (class.path("lab.toml"), class.path(SOLUTION));
    let attempts = [
        (
            "quote",
            format!("compile_error!(include_str!({secret:?}));"),
        ),
        ("bytes", format!("let _ = include_bytes!({secret:?});")),
        ("path", format!("#[path = {solution:?}] mod copied;")),
        ("variable", "let _ = env!(\"TEACHERS_TOKEN\");".into()),
    ];
    for (name, code) in &attempts {
        class.add_student(name, inject_code(code));
    }
    class.add_student(
        "running",
        inject_code("assert!(std::env::var(\"TEACHERS_TOKEN\").is_err());"),
    );
    let mut expected = Vec::from_iter(attempts.iter().map(|it| (it.0, "0,0,6")));
    expected.push(("running", "6,6,6"));
    for flags in [&[][..], &["--unconfined"]] {
        run_command(
            class
                .create_grade_command("class", flags)
                .env("TEACHERS_TOKEN", SECRET),
        )
        .assert_status(0);
        class.assert_marks(&expected);
        assert!(!class.0.read("marks/results.json").contains(SECRET));
    }
    assert!(
        class
            .read_feedback("path")
            .contains("Only files in its own `src`")
    );

    // The compiler does not list what the assembler reads, so this takes the confinement.
    fs::remove_dir_all(class.path("class")).unwrap();
    let assembly = format!(".incbin \"{}\"", secret.display());
    class.add_student(
        "asm",
        inject_code(&format!(
            "mod it {{ std::arch::global_asm!({assembly:?}); }}"
        )),
    );
    class.grade(&[]).assert_status(0);
    assert!(
        class
            .read_feedback("asm")
            .contains("Could not find incbin file")
    );
}

/// Whether a game that this class's grader started has made the file `asleep`, and still lives.
fn is_game_sleeping(class: &Class) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut directories = processes.filter_map(|it| fs::read_link(it.path().join("cwd")).ok());
    directories.any(|it| it.starts_with(class.path("target/grade")) && it.join("asleep").exists())
}

#[test]
fn game_terminates_when_the_grader_is_killed() {
    let class = Class::new("run-to-wall = 6");
    let sleeps = "std::fs::write(\"asleep\", \"\").unwrap(); loop { std::thread::park(); }";
    class.add_student("sleeper", inject_code(sleeps));
    let mut grade = class.create_grade_command("class", &["--fresh"]);
    let mut grade = grade.stdout(Stdio::null()).spawn().unwrap();
    assert!(wait_until(|| is_game_sleeping(&class)));
    grade.kill().unwrap();
    grade.wait().unwrap();
    assert!(wait_until(|| !is_game_sleeping(&class)));
}

#[test]
fn grading_without_landlock_requires_the_unconfined_flag() {
    let class = Class::new("run-to-wall = 6");
    class.add_student("jo", load_solution());
    let refusal =
        run_without_landlock(&mut class.create_grade_command("class", &[])).assert_status(2);
    refusal
        .assert_contains("no Landlock")
        .assert_contains("wsl --update")
        .assert_contains("multipass launch")
        .assert_contains("--unconfined");
    assert!(!class.path("marks").exists());
    run_without_landlock(&mut class.create_grade_command("class", &["--unconfined"]))
        .assert_status(0);
    class.assert_marks(&[("jo", "6,6,6")]);
    assert!(
        class
            .0
            .read("marks/report.html")
            .contains("without confinement")
    );
}
