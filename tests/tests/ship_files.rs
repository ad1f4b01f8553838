//! The ships' lessons on files that are made here, byte by byte, from the formats' description.

use rocks_tests::{CommandOutput, create_lesson_command, run_command};
use std::fs;
use tempfile::TempDir;

const HEADER: &str = "slot\ttype\tpoints\tfirst_x\tfirst_y\tlast_x\tlast_y\n";
const SHIP_ROWS: &str = "0\t3\t3\t107\t100\t0\t95\n2\t8\t500\t9\t9\t9\t9\n19\t0\t481\t4\t5\t4\t5\n";

/// A short route with stale data after it, one that fills its slot, and one that fills the last.
fn build_binary_file() -> Vec<u8> {
    let mut file = vec![0; 20_080];
    file[0x28..0x3C].fill(0xFF);
    let short = vec![(107, 100), (200, 200), (0, 95), (0, 0), (7, 7)];
    for (slot, kind, points) in [
        (0, 3, short),
        (1, 9, vec![(1, 1)]),
        (2, 8, vec![(9, 9); 501]),
        (19, 0, vec![(4, 5); 481]),
    ] {
        file[0x28 + slot] = kind;
        for (index, (x, y)) in points.into_iter().enumerate() {
            file[0x50 + slot * 501 + index] = x;
            file[0x2760 + slot * 501 + index] = y;
        }
    }
    file
}

fn build_text_safe_file(line_end: &str) -> Vec<u8> {
    let file = build_binary_file();
    let values = file[0x28..0x3C].iter().chain(&file[0x50..]);
    let line = |value: &u8| [&[32 + value / 96, 32 + value % 96], line_end.as_bytes()].concat();
    values.flat_map(line).collect()
}

struct TestDirectory(TempDir);

impl TestDirectory {
    fn with_files(files: &[(&str, &[u8])]) -> TestDirectory {
        let directory = tempfile::tempdir().expect("a temporary directory can be created");
        for (name, bytes) in files {
            fs::write(directory.path().join(name), bytes).expect("the file is written");
        }
        TestDirectory(directory)
    }

    fn run_lesson(&self, name: &str, flags: &str) -> CommandOutput {
        run_command(
            create_lesson_command(name)
                .args(flags.split(' '))
                .current_dir(&self.0),
        )
    }

    fn run_lesson_22(&self, flags: &str) -> CommandOutput {
        self.run_lesson("22-missions", flags)
    }

    fn read_file(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).expect("the file exists")
    }
}

#[test]
fn every_form_lists_the_same_ships() {
    let (crlf, lf) = (build_text_safe_file("\r\n"), build_text_safe_file("\n"));
    let with_bom_and_eof = [b"\xEF\xBB\xBF", &crlf[..], b"\r\n\x1A"].concat();
    for file in [
        &build_binary_file(),
        &crlf,
        &lf,
        &lf[..lf.len() - 1],
        &with_bom_and_eof,
    ] {
        let listed = TestDirectory::with_files(&[("m", file)])
            .run_lesson_22("--mission m --list")
            .assert_status(0);
        assert_eq!(listed.out, format!("{HEADER}{SHIP_ROWS}"));
    }
}

#[test]
fn converting_gives_the_other_form_and_replaces_nothing() {
    let directory = TestDirectory::with_files(&[("a", &build_binary_file())]);
    directory
        .run_lesson_22("--mission a --convert b")
        .assert_status(0);
    directory
        .run_lesson_22("--mission b --convert c")
        .assert_status(0);
    assert!(
        directory.read_file("b") == build_text_safe_file("\r\n")
            && directory.read_file("c") == build_binary_file()
    );
    directory
        .run_lesson_22("--mission a --convert a")
        .assert_status(2)
        .assert_contains("exists");
    directory
        .run_lesson_22("--mission a --keys up --frames a")
        .assert_status(2);
    assert!(directory.read_file("a") == build_binary_file());
}

#[test]
fn plan_tolerates_case_spacing_comments_and_a_bom() {
    let plan =
        "\u{feff}# Mine\r\n\r\nNight\r\nSHIP 3 : 1, 2\t4,5  # home\r\nempty\r\nship 0: 9,9\r\n";
    let directory = TestDirectory::with_files(&[
        ("mine.txt", plan.as_bytes()),
        ("bad.txt", b"\nship 3: 1,2 300,4"),
    ]);
    directory
        .run_lesson_22("--mission mine.txt --convert m1.td")
        .assert_status(0);
    let listed = directory
        .run_lesson_22("--mission 1 --list")
        .assert_status(0)
        .out;
    assert_eq!(
        listed,
        format!("{HEADER}0\t3\t2\t1\t2\t4\t5\n2\t0\t1\t9\t9\t9\t9\n")
    );
    directory
        .run_lesson_22("--mission bad.txt")
        .assert_status(2)
        .assert_contains("line 2: waypoint 2");
}

#[test]
fn numbers_name_files_and_never_fall_back() {
    let (binary, text) = (build_binary_file(), build_text_safe_file("\n"));
    let directory = TestDirectory::with_files(&[
        ("M1.MS1", &text),
        ("M20.MS2", &text),
        ("m1.td3", &binary),
        ("m3.td", &binary[..99]),
    ]);
    for number in [1, 40, 41] {
        directory
            .run_lesson_22(&format!("--mission {number} --list"))
            .assert_status(0)
            .assert_contains(SHIP_ROWS);
    }
    for (number, expected) in [
        (2, "M2.MS1 or m2.td "),
        (21, "M1.MS2 or m1.td2"),
        (60, "M20.MS3"),
        (3, "offset 99"),
        (0, "1 to 60"),
        (61, "1 to 60"),
    ] {
        let output = directory
            .run_lesson_22(&format!("--mission {number} --list"))
            .assert_status(2)
            .assert_contains(expected);
        assert_eq!(output.out, "");
    }
}

#[test]
fn invalid_file_is_rejected_with_its_offset_or_line() {
    let (binary, text) = (build_binary_file(), build_text_safe_file("\r\n"));
    let files: [(&str, &[u8], &str); 10] = [
        ("mission", &binary[..20_079], "offset 20079: cut off"),
        (
            "mission",
            &[&binary[..], &[0]].concat(),
            "offset 20080: too long",
        ),
        ("mission", &vec![0; 3_000_000], "offset 1000000: too long"),
        (
            "mission",
            b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR",
            "offset 0: not a mission",
        ),
        ("mission", &text[..400], "line 101: cut off"),
        ("mission", &text.repeat(2), "line 20021: too long"),
        ("mission", b"Dear reader,\n", "line 1: not a mission"),
        ("mission", b"", "line 1: cut off"),
        ("city", &binary, "offset 20080: cut off"),
        ("city", &text, "offset 40401: too long"),
    ];
    for (flag, file, expected) in files {
        let output = TestDirectory::with_files(&[("f", file)])
            .run_lesson_22(&format!("--{flag} f --keys up"));
        output
            .assert_status(2)
            .assert_contains(&format!("f: {expected}"));
    }
}

#[test]
fn every_ship_finishes_over_the_games_city() {
    let mut city = vec![1; 201 * 201];
    city[107 * 201..108 * 201].fill(49);
    let directory =
        TestDirectory::with_files(&[("TD.MAP", &city), ("m1.td", &build_binary_file())]);
    for name in ["23-waypoints", "24-a-star", "25-fast-paths"] {
        let output = directory
            .run_lesson(name, "--city TD.MAP --mission 1 --keys left,up,200s")
            .assert_status(0);
        let output = output.assert_contains("ships: 0\nfinished: 3\n");
        let rows: Vec<&str> = output.out.lines().collect();
        assert_eq!((&rows[108][106..109], &rows[109][106..109]), ("#@#", "#.#"));
    }
}

#[test]
fn every_ship_of_the_courses_missions_finishes() {
    let directory = TestDirectory::with_files(&[]);
    for (mission, ships) in [
        ("training", 2),
        ("rush-hour", 6),
        ("convoy", 8),
        ("night-raid", 8),
    ] {
        for name in ["23-waypoints", "24-a-star", "25-fast-paths"] {
            let output = directory.run_lesson(name, &format!("--mission {mission} --keys 200s"));
            output
                .assert_status(0)
                .assert_contains(&format!("ships: 0\nfinished: {ships}\n"));
        }
    }
}

#[test]
fn routes_print_their_lengths_and_times() {
    let map = b"type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n..ST.\r\n.@G@W\r\n.....";
    let routes = ["0 0 4 2 6", "0 0 0 0 0", "0 0 4 0 0", "1 1 0 0 0"]
        .map(|route| format!("0 x/my a.map 5 3 {route}\n"));
    let scen = format!("version 1.0\n{}\n", routes.concat());
    let directory = TestDirectory::with_files(&[
        ("a.map", map),
        ("a.scen", scen.as_bytes()),
        ("cut.map", &map[..45]),
        ("b.scen", b"version 1\n0 b 9 9 0 0 1 0 1"),
    ]);
    for name in ["24-a-star", "25-fast-paths"] {
        let output = directory
            .run_lesson(name, "--map a.map --routes a.scen")
            .assert_status(0);
        assert_eq!(output.out, "6.00000\n0.00000\ninf\ninf\n");
        assert!(output.err.starts_with("prepare_ms: ") && output.err.contains("\nsearch_ms: "));
        directory
            .run_lesson(name, "--map a.map --keys tab")
            .assert_status(0)
            .assert_contains("...#.\n.#@##\n");
        directory
            .run_lesson(name, "--map cut.map --routes a.scen")
            .assert_status(2)
            .assert_contains("cut.map: line 6");
        directory
            .run_lesson(name, "--map a.map --routes b.scen")
            .assert_status(2)
            .assert_contains("b.scen: line 2");
        directory
            .run_lesson(name, "--map a.scen --routes a.map")
            .assert_status(2)
            .assert_contains("a.scen: line 1");
    }
}
