//! The arbiter's table, read from its source: the book's copy of it, and a scenario for each row.

use course::{Lesson, overlay};
use engine::printed::Printed;
use engine::scenario::Scenario;
use grader::{Build, Kit, Work};
use rocks_tests::{capture_frames, get_course_root, open_course};

/// Each kind as the table names it, as a scenario's name does, and as a map shows it.
const KINDS: [(&str, &str, char); 6] = [
    ("Player", "player", '@'),
    ("Monster", "monster", 'm'),
    ("Key", "key", 'k'),
    ("Chest", "chest", 'c'),
    ("OpenChest", "open-chest", 'o'),
    ("Stairs", "stairs", '>'),
];

fn find_lesson(number: u32) -> Lesson {
    let mut lessons = open_course().lessons.into_iter();
    lessons.find(|lesson| lesson.number == number).unwrap()
}

/// The resident, the mover, the entry rule and the action of each arm.
fn parse_table_rows(lesson: &Lesson) -> Vec<[String; 4]> {
    let sources = lesson.read_sources().unwrap();
    let arms = sources
        .get_file("arbiter.rs")
        .unwrap()
        .lines()
        .filter(|line| line.trim_start().starts_with("(Kind::"));
    let parse_row = |arm: &str| {
        let words = arm.split(|it: char| !it.is_alphabetic() && it != '_');
        let words = words.filter(|word| !["", "_", "Kind", "Mover"].contains(word));
        let words: Vec<String> = words.map(String::from).collect();
        words
            .try_into()
            .expect("an arm names one resident and one mover")
    };
    arms.map(parse_row).collect()
}

fn look_up_kind(name: &str) -> (&'static str, char) {
    let (_, scenario_word, glyph) = KINDS.iter().find(|kind| kind.0 == name).unwrap();
    (scenario_word, *glyph)
}

#[test]
fn the_tables_in_the_book_match_the_code() {
    for number in [13, 15] {
        let mut table = "| Resident | Mover | Entry | Action |\n|---|---|---|---|\n".to_string();
        for [resident, mover, entry, action] in parse_table_rows(&find_lesson(number)) {
            let [resident, mover] =
                [resident, mover].map(|it| look_up_kind(&it).0.replace('-', " "));
            table += &format!("| {resident} | {mover} | `{entry}` | `{action}` |\n");
        }
        insta::assert_snapshot!(format!("table-{number}"), table);
    }
}

#[test]
fn every_row_has_a_scenario_with_its_resident_and_mover() {
    for (number, kind_count) in [(13, 5), (16, 6)] {
        let (rows, suite) = (
            parse_table_rows(&find_lesson(number)),
            find_lesson(number).read_suite().unwrap(),
        );
        assert_eq!(rows.len(), kind_count * 2);
        for [resident, mover, ..] in rows {
            let (resident, mover) = (look_up_kind(&resident), look_up_kind(&mover));
            let name = match (number, mover.0, resident.0) {
                (16, "player", "monster") => "monster-strikes-back".to_string(),
                (16, "monster", "player") => "monster-wounds-the-player".to_string(),
                (_, mover, resident) => format!("{mover}-meets-{resident}"),
            };
            let test_case = suite
                .iter()
                .find(|test_case| test_case.name == name)
                .expect(&name);
            let map = Scenario::read(&test_case.scenario)
                .unwrap()
                .map
                .unwrap()
                .text;
            let has_glyph = |glyph| map.replace('T', "m").contains(glyph);
            assert!(has_glyph(resident.1) && has_glyph(mover.1), "{name}");
        }
    }
}

/// The chapter promises that the snapshots pass after each refactoring step.
#[test]
fn each_refactoring_step_toward_the_table_passes_every_scenario() {
    let (kit, lesson) = (Kit::prepare(&open_course()).unwrap(), find_lesson(13));
    let mut sources = lesson.read_sources().unwrap();
    for step in ["named-actions", "items-first"] {
        let items = get_course_root().join(format!("book/attempts/13-arbiter/{step}/arbiter.rs"));
        let items = std::fs::read_to_string(items).unwrap();
        let text = overlay::apply(sources.get_file("arbiter.rs").unwrap(), &items).unwrap();
        sources.0.insert("arbiter.rs".into(), text);
        let build_directory = tempfile::tempdir_in(get_course_root().join("target")).unwrap();
        let work = Work::new(&sources, build_directory.path());
        let Build::Succeeded { program, .. } = kit.compile(&work).unwrap() else {
            panic!("{step} does not build");
        };
        for test_case in lesson.read_suite().unwrap().iter() {
            let scenario = Scenario::read(&test_case.scenario).unwrap();
            let actual_frames =
                Printed::parse_all(&program.play(&scenario.to_string()).unwrap().frames);
            let flags = [
                "--every-step",
                "--scenario",
                test_case.scenario.to_str().unwrap(),
            ];
            assert_eq!(
                actual_frames,
                capture_frames(&lesson.name, &flags),
                "{step}: {}",
                test_case.name
            );
        }
    }
}
