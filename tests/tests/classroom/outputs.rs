//! The files that `grade` writes: replayable scenarios, escaping, and the output directory's guard.

use crate::class::*;
use rocks_tests::run_command;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

const NAMES: [&str; 3] = ["<b>", "=1+1", "a\",&\u{1b}[2J"];

fn grade_class_with_markup() -> Class {
    let class = Class::new("run-to-wall = 6");
    class.add_student(
        NAMES[0],
        inject_code("panic!(\"]]><script>alert(1)</script>\\0\");"),
    );
    class.add_student(NAMES[1], load_solution());
    class.add_student(NAMES[2], create_partial_solution());
    class.add_files(create_file("<img src=x>.pdf", ""));
    assert!(!class.grade(&[]).assert_status(0).out.contains('\u{1b}'));
    class
}

#[test]
fn names_and_program_output_are_escaped() {
    let class = grade_class_with_markup();
    let names = NAMES.map(|name| name.replace('\u{1b}', " "));
    class.assert_marks(&[("<b>", "0,0,6"), ("'=1+1", "6,6,6"), (&names[2], "3,3,6")]);

    let results = read_json(&class.path("marks/results.json"));
    let students = results["students"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(students.iter().map(|it| it["student"].as_str().unwrap())),
        names
    );
    let hash = course::work::WorkFiles::read(&class.path("class/=1+1/my-work/run-to-wall/src"))
        .unwrap()
        .compute_hash();
    assert_eq!(students[1]["exercises"][0]["sources"][0]["sha256"], hash);

    let junit = class.0.read("marks/junit.xml");
    let junit = roxmltree::Document::parse(&junit).unwrap();
    let tagged = |tag| junit.descendants().filter(move |it| it.has_tag_name(tag));
    let values = |tag, name| Vec::from_iter(tagged(tag).map(|it| it.attribute(name).unwrap()));
    assert_eq!(values("testsuite", "name"), names);
    assert_eq!(values("testsuite", "failures"), ["4", "0", "2"]);
    assert_eq!(
        std::collections::BTreeSet::from_iter(values("testcase", "name")).len(),
        12
    );
    assert!(tagged("failure").any(|it| it.text().unwrap().contains("]]><script>")));
    assert!(tagged("failure").any(|it| it.text().unwrap().contains("expected")));
}

#[test]
#[ignore = "needs Chromium"]
fn report_renders_names_as_text_in_chromium() {
    let (class, profile) = (grade_class_with_markup(), tempfile::tempdir().unwrap());
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--dump-dom",
    ]);
    chromium.args([
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    chromium.arg(format!("--user-data-dir={}", profile.path().display()));
    if profile.path().metadata().unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    let page = run_command(chromium.arg(class.path("marks/report.html"))).assert_status(0);
    let page = (page
        .assert_contains(">&lt;b&gt;</a>")
        .assert_contains(">=1+1</a>"))
    .assert_contains("&lt;img src=x&gt;.pdf")
    .assert_contains("</small></td><td class=\"mark\">2 of 3</td>")
    .assert_contains("<li><b>1</b><i style=\"height:120px\"></i>50–59</li>");
    assert!(!page.out.contains("<img") && !page.out.contains("<script"));
    for link in page.out.split("href=\"").skip(1) {
        assert!(
            class
                .path("marks")
                .join(link.split('"').next().unwrap())
                .is_file()
        );
    }
}

#[test]
fn feedback_scenario_replays_the_failure() {
    let class = Class::new("run-to-wall = 6");
    class.add_student(
        "jo",
        inject_code("if self.map.to_rows().len() > 7 { return; }"),
    );
    class.grade(&[]).assert_status(0);
    let feedback = class.read_feedback("jo");
    let lines = feedback.lines().filter(|line| !line.starts_with("SHA-256"));
    insta::assert_snapshot!(Vec::from_iter(lines).join("\n"));

    let command = feedback
        .lines()
        .find_map(|it| it.trim().strip_prefix("cargo run -- "));
    let course = course::Course::open(&class.0.root).unwrap();
    let files = course::work::WorkFiles::read(&class.path("class/jo/my-work/run-to-wall/src"));
    let work = grader::Work::new(files.unwrap(), &class.path("build"));
    let grader::Build::Succeeded { program: game, .. } = grader::Kit::prepare(&course)
        .unwrap()
        .compile(&work)
        .unwrap()
    else {
        panic!("the work builds");
    };
    let mut replay = Command::new(game.binary);
    replay
        .args(command.unwrap().split(' '))
        .current_dir(class.path("marks/feedback/jo"));
    let frames =
        engine::printed::Printed::parse_all(&run_command(&mut replay).assert_status(0).out);
    assert!(frames.len() > 1 && frames.iter().all(|it| *it == frames[0]));
    assert!(frames[0].rows.iter().all(|row| feedback.contains(row)));
}

#[test]
fn foreign_or_edited_output_is_not_overwritten() {
    let class = Class::new("run-to-wall = 6");
    class.add_student("jo", load_solution());
    class.0.write("marks/grades.csv", "last year's");
    class
        .grade(&[])
        .assert_status(2)
        .assert_contains("did not write");
    std::fs::remove_file(class.path("marks/grades.csv")).unwrap();

    class.grade(&[]).assert_status(0);
    class.0.edit("marks/grades.csv", "jo,6,6", "jo,6,5");
    class
        .grade(&[])
        .assert_status(0)
        .assert_contains("edited-1");
    assert!(class.0.read("marks/edited-1/grades.csv").contains("jo,6,5"));
    class.grade(&[]).assert_status(0);
    assert!(!class.path("marks/edited-2").exists());
    class.assert_marks(&[("jo", "6,6,6")]);
}

#[test]
fn invalid_input_fails_before_marking() {
    let class = Class::new("");
    class.add_student("jo", load_solution());
    let secret = format!("secret = \"{SECRET}\"\n");
    for (assignment, cause) in [
        ("[exercises]\nwalk = 1".to_string(), "needs a secret"),
        (
            format!("{secret}[exercises]\nwalks = 1"),
            "did you mean `walk`",
        ),
        (
            format!("{secret}[exercises]\nwalk = -1"),
            "is worth -1 points",
        ),
        (
            format!("{secret}[exercises]\nwalk = nan"),
            "is worth NaN points",
        ),
        (
            format!("{secret}[exercises]\nwalk = 1\nWalk = 2"),
            "named twice",
        ),
        (format!("{secret}[exercises]"), "names no exercise"),
        (format!("{secret}[exercise]\nwalk = 1"), "line 2"),
    ] {
        class.0.write("lab.toml", &assignment);
        class
            .grade(&[])
            .assert_status(2)
            .assert_contains("lab.toml")
            .assert_contains(cause);
    }
    class
        .0
        .write("lab.toml", &format!("{secret}[exercises]\nwalk = 1"));
    for (submissions, cause) in [
        ("class/jo", "one person's work"),
        ("lab.toml", "neither a directory"),
        ("gone", "gone"),
    ] {
        run_command(&mut class.create_grade_command(submissions, &[]))
            .assert_status(2)
            .assert_contains(cause);
    }
    class.0.write("export.csv", "Student,ID,Lab\nJo,11,\n");
    let flags = ["--gradebook", "export.csv", "--column", "Lab"];
    class
        .grade(&flags)
        .assert_status(2)
        .assert_contains("no submission matches");
    assert!(!class.path("marks").exists());
}
