//! What the tests in `tests/` share: the course's binaries, and environments to run them in.

mod binaries;
mod display;
mod terminal;
mod test_course;

pub use binaries::{
    CommandOutput, build_binary, build_engine_example, capture_frames, create_lesson_command,
    run_command,
};
pub use display::Display;
pub use terminal::Terminal;
pub use test_course::TestCourse;

use course::Course;
use std::path::Path;
use std::time::{Duration, Instant};

/// Far longer than anything takes, also on a busy machine. A test that passes never waits this long.
const TIMEOUT: Duration = Duration::from_secs(180);

/// The checkout that these tests are in.
pub fn get_course_root() -> &'static Path {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR"));
    tests.parent().expect("the tests lie in the course")
}

pub fn open_course() -> Course {
    Course::open(get_course_root()).expect("the course opens")
}

/// Extracts `tests/tests/stored/NAME-0.1.0.tar.gz`.
pub fn extract_stored_archive(name: &str, destination: &Path) {
    let archive = std::fs::File::open(
        get_course_root().join(format!("tests/tests/stored/{name}-0.1.0.tar.gz")),
    );
    let archive = flate2::read::GzDecoder::new(archive.expect("the archive exists"));
    tar::Archive::new(archive)
        .unpack(destination)
        .expect("the archive can be extracted");
}

/// Waits for something that another process does. Returns whether it happened before the timeout.
pub fn wait_until(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > TIMEOUT {
            return false;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}
