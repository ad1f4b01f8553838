//! Neither the user's cargo settings nor a fault of the host or the kit changes a verdict.

use rocks_tests::{TestCourse, run_command};
use std::fs::{self, File};
use std::time::SystemTime;

const CHECK: [&str; 2] = ["check", "build-room"];

fn acquire_solved_course() -> TestCourse {
    let course = TestCourse::acquire();
    course.solve("build-room");
    course
}

/// Makes the next command ask cargo for the libraries again.
fn invalidate_kit(course: &TestCourse) {
    let manifest = File::options()
        .write(true)
        .open(course.root.join("support/kit/Cargo.toml"));
    manifest.unwrap().set_modified(SystemTime::now()).unwrap();
}

#[test]
fn cargo_settings_do_not_change_a_verdict() {
    let course = acquire_solved_course();
    for config in [
        "[profile.dev]\npanic = \"abort\"\nlto = true",
        "[build]\nrustflags = [\"-Cpanic=abort\"]",
        "[build]\ntarget = \"wasm32-unknown-unknown\"",
        "[build]\ntarget-dir = \"target/other\"\nbuild-dir = \"target/intermediate\"",
        "",
    ] {
        course.write(".cargo/config.toml", config);
        invalidate_kit(&course);
        course.run_rocks(&CHECK).assert_status(0);
    }
    invalidate_kit(&course);
    let variables = [
        ("RUSTFLAGS", "-Cpanic=abort -Clinker-plugin-lto"),
        ("CARGO_PROFILE_DEV_PANIC", "abort"),
    ];
    let output = run_command(course.create_command(&CHECK).envs(variables)).assert_status(0);
    assert!(!output.err.contains("warning"), "{}", output.err);
}

#[test]
fn damaged_kit_is_rebuilt_and_never_blamed_on_the_work() {
    let course = acquire_solved_course();
    let kit = course.prepare_kit();
    let files = course::files::walk_files(&course.root.join("target/kit"), |_| true).unwrap();
    for (_, file) in files
        .iter()
        .filter(|(name, _)| name.contains("/libengine-"))
    {
        fs::write(file, "damaged").unwrap();
    }
    // A command that is running already, as `watch` may be.
    let (files, directory) = (
        course.root.join("my-work/build-room/src"),
        tempfile::tempdir().unwrap(),
    );
    let work = grader::Work::new(
        course::work::WorkFiles::read(&files).unwrap(),
        directory.path(),
    );
    let error = kit.compile(&work).err().unwrap();
    assert!(error.to_string().contains("was not marked"), "{error}");
    course.run_rocks(&CHECK).assert_status(0);
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use rocks_tests::CommandOutput;
    use std::os::unix::process::CommandExt;

    /// Every write past 20 kB of a file fails, as on a disk that is nearly full.
    fn run_without_space(course: &TestCourse, arguments: &[&str]) -> CommandOutput {
        let mut command = course.create_command(arguments);
        let limit = libc::rlimit {
            rlim_cur: 20_000,
            rlim_max: 20_000,
        };
        // SAFETY: both calls are async-signal-safe, and `limit` outlives them.
        unsafe {
            command.pre_exec(move || {
                libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
                libc::setrlimit(libc::RLIMIT_FSIZE, &limit);
                Ok(())
            })
        };
        run_command(&mut command)
    }

    #[test]
    fn full_disk_has_status_2_keeps_the_tick_and_leaves_no_partial_crate() {
        let course = acquire_solved_course();
        course.run_rocks(&CHECK).assert_status(0);
        let main = course.read("my-work/build-room/src/main.rs");
        let output = run_without_space(&course, &CHECK).assert_status(2);
        assert!(!output.out.contains("does not build"), "{}", output.out);
        course.run_rocks(&["list"]).assert_contains("✓ build-room");

        run_without_space(&course, &["reset", "build-room"])
            .assert_status(2)
            .assert_contains("nothing was reset");
        assert_eq!(course.read("my-work/build-room/src/main.rs"), main);
        let work = course.root.join("my-work/build-room");
        fs::remove_dir_all(&work).unwrap();
        fs::create_dir(&work).unwrap();
        run_without_space(&course, &["start", "build-room"]).assert_status(2);
        assert_eq!(work.read_dir().unwrap().count(), 0);
    }

    #[test]
    fn link_error_in_the_work_is_the_works() {
        let course = acquire_solved_course();
        let main = "unsafe extern \"C\" { safe fn undefined(); }\nfn main() { undefined(); }";
        course.write("my-work/build-room/src/main.rs", main);
        course
            .run_rocks(&CHECK)
            .assert_status(1)
            .assert_contains("does not build");
    }
}
