//! How lesson 22 finds a mission and a city, and its errors when it cannot.

#[path = "../../chapters/22-missions/src/briefing.rs"]
pub mod briefing;
#[path = "../../chapters/22-missions/src/cli.rs"]
pub mod cli;
#[path = "../../chapters/22-missions/src/formats.rs"]
pub mod formats;
#[path = "../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../chapters/22-missions/src/mission.rs"]
pub mod mission;
#[path = "../../chapters/22-missions/src/plan.rs"]
pub mod plan;
#[path = "../../chapters/22-missions/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/22-missions/src/setup.rs"]
pub mod setup;

use briefing::Briefing;
use engine::{Options, Start};
use formats::Format;
use mission::Mission;
use plan::Plan;
use pos::Pos;
use setup::Setup;
use std::fs;
use std::path::{Path, PathBuf};

const PLAN: &str = "ship 3: 1,2 4,5";

/// A directory that is removed on drop. It does not use tempfile, since `rocks-mutants` can build
/// only tests that need no more libraries than a lesson has.
struct TestDirectory(PathBuf);

impl TestDirectory {
    fn new(test_name: &str) -> TestDirectory {
        let path = std::env::temp_dir().join(format!("rocks-{test_name}-{}", std::process::id()));
        fs::create_dir(&path).expect("the directory does not exist yet");
        TestDirectory(path)
    }

    fn get_path(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    fn write_file(&self, name: &str, bytes: &[u8]) -> String {
        fs::write(self.get_path(name), bytes).expect("the file is written");
        self.get_path(name)
    }
}

impl Drop for TestDirectory {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn create_mission() -> Mission {
    Plan::parse(PLAN).expect("the plan is valid").mission
}

fn create_options(values: &[(&str, &str)]) -> Options {
    let pairs = values.iter();
    pairs.map(|&(name, it)| (name.into(), it.into())).collect()
}

fn create_setup(map: Option<&str>, values: &[(&str, &str)]) -> Result<Setup, engine::Error> {
    Setup::new(&Start {
        seed: 0,
        map: map.map(|text| text.lines().map(|row| row.chars().collect()).collect()),
        options: create_options(values),
    })
}

#[track_caller]
fn assert_error_contains<T>(result: Result<T, impl ToString>, expected: &str) {
    let message = result.err().expect("the result is an error").to_string();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn numbered_mission_is_found_in_the_citys_directory() {
    let directory = TestDirectory::new("numbered");
    directory.write_file("M2.TD3", &Format::Binary.write(&create_mission()));
    let city = PathBuf::from(directory.get_path("TD.MAP"));
    let load_briefing = |name| Briefing::load(name, Some(&city));
    assert_eq!(
        load_briefing("42").expect("the file exists").mission,
        create_mission()
    );
    assert_error_contains(load_briefing("43"), "M3.MS3 or m3.td3");
    assert_error_contains(load_briefing("61"), "from 1 to 60");
    assert_error_contains(load_briefing("picnic"), "picnic: no such file");
}

#[test]
fn form_is_detected_from_the_files_contents() {
    let directory = TestDirectory::new("form");
    for (format, bytes) in [
        (
            Some(Format::Binary),
            Format::Binary.write(&create_mission()),
        ),
        (
            Some(Format::TextSafe),
            Format::TextSafe.write(&create_mission()),
        ),
        (None, PLAN.into()),
    ] {
        let read = Briefing::load(&directory.write_file("m1.td", &bytes), None)
            .expect("the input is valid");
        assert_eq!((read.format, read.mission), (format, create_mission()));
    }
    assert_error_contains(
        Briefing::load(&directory.write_file("m", &[0]), None),
        "offset 1: cut",
    );
}

#[test]
fn file_may_hold_a_million_bytes_and_no_more() {
    let directory = TestDirectory::new("million");
    let read = |size| briefing::read_file(Path::new(&directory.write_file("m", &vec![7; size])));
    assert_eq!(read(1_000_000).map(|bytes| bytes.len()), Ok(1_000_000));
    assert_error_contains(read(1_000_001), "offset 1000000: too long");
}

#[test]
fn converting_fills_a_new_or_empty_file_and_replaces_nothing() {
    let directory = TestDirectory::new("convert");
    let convert = |from: &str, to: &str| {
        cli::run_file_commands(&create_options(&[("mission", from), ("convert", to)]))
    };
    let (plan, new, empty) = (
        directory.write_file("plan", PLAN.as_bytes()),
        directory.get_path("new"),
        directory.write_file("empty", b""),
    );
    assert_eq!(convert(&plan, &new), Ok(()));
    assert_eq!(convert(&new, &empty), Ok(()));
    assert_eq!(convert(&plan, &new), Ok(()), "the same bytes again");
    assert_error_contains(convert(&new, &plan), "exists");
    let files = [new, empty, plan].map(|path| fs::read(path).expect("the file exists"));
    assert!(
        files
            == [
                Format::Binary.write(&create_mission()),
                Format::TextSafe.write(&create_mission()),
                PLAN.into()
            ]
    );
}

#[test]
fn only_list_and_convert_skip_the_game() {
    let skips_game = |name| cli::has_file_command(&create_options(&[(name, "convoy")]));
    assert_eq!(
        ["mission", "list", "convert"].map(skips_game),
        [false, true, true]
    );
    let options = create_options(&[("list", "yes")]);
    assert_error_contains(cli::run_file_commands(&options), "need a --mission");
}

#[test]
fn games_city_is_stored_column_by_column() {
    let directory = TestDirectory::new("city");
    let mut file = vec![1; 201 * 201];
    file[3 * 201 + 7] = 49;
    let setup = create_setup(None, &[("city", &directory.write_file("TD.MAP", &file))])
        .expect("the input is valid");
    let city = &setup.map;
    let open: Vec<Pos> = city.positions().filter(|&pos| city.is_open(pos)).collect();
    assert_eq!(open, [Pos::new(3, 7)]);
    assert_eq!((city.width(), city.height()), (201, 201));
    assert_eq!(setup.player, Pos::new(107, 109));
}

#[test]
fn mission_too_large_for_the_city_gets_open_ground() {
    let width = |plan| create_setup(None, &[("plan", plan)]).map(|it| it.map.width());
    assert_eq!(width("ship 0: 1,1 99,45"), Ok(100));
    assert_eq!(width("ship 0: 1,1 100,45"), Ok(201));
}

#[test]
fn typed_map_without_a_valid_mission_is_rejected() {
    assert_error_contains(
        create_setup(Some("0.@"), &[]),
        "row 1, column 1: no route can",
    );
    let wide = format!("@\n.\n{}3", ".".repeat(256));
    assert_error_contains(
        create_setup(Some(&wide), &[]),
        "row 3, column 257: a route must",
    );
    assert_error_contains(
        create_setup(Some("@3"), &[("plan", PLAN)]),
        "no other mission",
    );
}

#[test]
fn plan_beyond_the_file_formats_limits_is_rejected() {
    let route = |waypoints| format!("ship 0:{}", " 1,1".repeat(waypoints));
    let full = Plan::parse(&route(500)).expect("the slot is exactly full");
    assert_eq!(full.mission.routes()[0].waypoints.len(), 500);
    for (text, expected) in [
        (&route(501)[..], "room for 500 waypoints"),
        (&"empty;".repeat(21), "room for 20 ships"),
        ("ship 0:", "needs a waypoint"),
        ("ship 9: 1,1", "from 0 to 8"),
        ("ship 0: 1,1 0,0", "waypoint 2"),
        ("ship 0: home", "waypoint 1"),
    ] {
        assert_error_contains(Plan::parse(text), expected);
    }
}
