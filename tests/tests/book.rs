//! The book builds, and each kind of error fails the build. `play/` tests it in a browser.
//!
//! The tests that build mdbook are left out of a plain `cargo test`.

use rocks_tests::{
    CommandOutput, TestCourse, build_binary, get_course_root, open_course, run_command,
};
use std::fs;
use std::process::Command;

const CHAPTER: &str = "book/src/05-flag.md";

fn create_bookmaker_command(course_copy: &TestCourse, arguments: &[&str]) -> Command {
    let mut command = Command::new(build_binary("rocks-bookmaker"));
    command.args(arguments).current_dir(&course_copy.root);
    // The cache is keyed by content, so the copy can share the checkout's.
    command.env("CARGO_TARGET_DIR", get_course_root().join("target"));
    command
}

fn build_book(course_copy: &TestCourse) -> CommandOutput {
    run_command(&mut create_bookmaker_command(
        course_copy,
        &["build", "--defer-games"],
    ))
}

#[test]
#[ignore = "builds mdbook"]
fn every_lesson_has_a_chapter_that_links_to_its_source() {
    let course_copy = TestCourse::acquire();
    build_book(&course_copy).assert_status(0);
    for lesson in open_course().lessons {
        let page = course_copy.read(&format!("book/book/{}.html", lesson.name));
        let link = format!("<a href=\"#source\"><code>chapters/{}/</code>", lesson.name);
        assert!(page.contains(&link), "{}", lesson.name);
        let (_, source) = page
            .split_once("id=\"source\"")
            .expect("the page has the anchor");
        assert!(source.contains(&format!("Lesson {}:", lesson.number)));
        for unexpected in [
            "{{#",
            "<!--fragment",
            "class=\"playground",
            "src=\"http",
            "/rustc/",
        ] {
            assert!(
                !page.contains(unexpected),
                "{} has {unexpected}",
                lesson.name
            );
        }
    }
}

#[test]
#[ignore = "builds mdbook"]
fn each_error_in_a_page_is_reported_with_its_line() {
    let cases = [
        ("{{#item robots.rs raise}}", "robots.rs has no item `raise`"),
        ("{{#file banner.rs}}", "no file is named `banner.rs`"),
        (
            "{{#item robots.rs use lesson=99}}",
            "there is no lesson `99`",
        ),
        ("{{#itme robots.rs use}}", "there is no directive `itme`"),
        ("{{#file robots.rs size=2}}", "does not take `size`"),
        ("See {{#file robots.rs}}", "one line to itself"),
        ("{{#diff pos.rs}}", "the same as in the lesson before"),
        ("{{#remove robots.rs move_robot}}", "still has `move_robot`"),
        ("{{#include book/nothing.txt}}", "cannot read"),
        ("{{#snapshot nothing}}", "cannot read"),
        ("{{#scenario nothing}}", "has no scenario `nothing`"),
        ("{{#picture}}", "needs `alt=`"),
        ("{{#pair 4 alt=Two}}", "needs two lessons"),
        ("{{#part Moon alt=A says=B}}", "exactly one part"),
        ("{{#run -- --keys jump}}", "status 2, not status 0"),
        ("{{#attempt nothing}}", "there is no attempt"),
        ("{{#attempt lazy-filter}}", "does not compile"),
        ("{{#attempt lazy-filter error=E0382}}", "has no error E0382"),
        ("{{#attempt flag-only error=E0502}}", "compiles, and has no"),
        (
            "{{#wrong long-file-keeps-its-shape}}",
            "passes, so there is no wrong map",
        ),
        ("[a](nothing.md)", "the book has no nothing.md"),
        ("[a](01-map.md#nothing)", "has no anchor `nothing`"),
        ("<a href=\"#nothing\">a</a>", "has no anchor `nothing`"),
        ("[a](../../Cargo.toml)", "leads out of the book"),
        ("### A {#after-you}", "the id `after-you` twice"),
        ("[a][nothing]", "has no URL"),
        ("![a](https://example.invalid/a.png)", "from another host"),
    ];
    let course_copy = TestCourse::acquire();
    let chapter = course_copy.read(CHAPTER);
    let added = cases.map(|(line, _)| format!("\n{line}\n")).concat();
    course_copy.write(CHAPTER, &(chapter.clone() + &added));
    let stderr = build_book(&course_copy).assert_status(2).err;
    for (number, (_, message)) in (1..).zip(cases) {
        let location = format!("{CHAPTER}:{}: ", chapter.lines().count() + 2 * number);
        let is_expected = |line: &str| line.starts_with(&location) && line.contains(message);
        assert!(
            stderr.lines().any(is_expected),
            "no {location}{message} in:\n{stderr}"
        );
    }
}

#[test]
#[ignore = "builds mdbook"]
fn a_chapter_must_have_its_real_game_its_ending_and_all_code_of_its_practice() {
    let course_copy = TestCourse::acquire();
    course_copy.edit(CHAPTER, "{{#item map.rs Map::find_all}}", "");
    course_copy.edit(CHAPTER, "{{#item robots.rs MOVED_ROBOT}}", "");
    course_copy.edit("book/src/01-map.md", "{{#ending}}", "");
    let test_map = "{{#picture scenario=enter-starts-the-next-level alt=A}}\n{{#picture";
    course_copy.edit("book/src/07-levels.md", "{{#picture", test_map);
    (build_book(&course_copy).assert_status(2))
        .assert_contains("cannot finish `move-once`")
        .assert_contains("map.rs Map::find_all; robots.rs MOVED_ROBOT")
        .assert_contains("needs the directive `ending`")
        .assert_contains("first picture is the lesson's real game");
}

fn check_chapter(course_copy: &TestCourse) -> CommandOutput {
    run_command(&mut create_bookmaker_command(
        course_copy,
        &["check", "05-flag"],
    ))
}

#[test]
#[ignore = "builds mdbook"]
fn wrong_quiz_answer_fails_the_build_with_its_file_and_question() {
    const QUIZ: &str = "book/quizzes/05-flag.toml";
    const VALID_QUIZ: &str = r#"
        [[question]]
        kind = "compiles"
        program = 'fn main() { let count = 1; count = 2; }'
        error = "E0384"
        explanation = "It is immutable."
        [[question]]
        kind = "prints"
        program = 'fn main() { println!("{}", 7 / 2); }'
        output = "3"
        explanation = "It truncates."
        [[question]]
        kind = "why"
        program = 'fn main() { let row = vec![1]; drop(row); drop(row); }'
        error = "E0382"
        prompt = "Why?"
        answer = "It moves."
        distractors = ["It copies."]
        explanation = "The tag <a href=missing.html> stays text."
    "#;
    let course_copy = TestCourse::acquire();
    course_copy.write(QUIZ, VALID_QUIZ);
    // As HTML, the last explanation would fail the check of the links.
    check_chapter(&course_copy).assert_status(0);
    for (old, new, message) in [
        ("7 / 2", "7 % 2", r#"2: `output` is "3", but the program"#),
        ("let count", "let mut count", "1: the program compiles"),
        ("error = \"E0384\"", "", "1: the program does not compile"),
        ("7 / 2);", "3); panic!();", "2: the program fails"),
        ("output = \"3\"", "", "2: a `prints` question needs"),
        ("E0382", "E0502", "3: the program's first error is not"),
        ("It copies.", "It moves.", "3: `distractors` has a text"),
        ("prompt = \"Why?\"", "", "3: a `why` question needs"),
    ] {
        course_copy.write(QUIZ, &VALID_QUIZ.replace(old, new));
        (check_chapter(&course_copy).assert_status(2))
            .assert_contains(&format!("{QUIZ}, question {message}"));
    }
    course_copy.write(QUIZ, &VALID_QUIZ.replace("prints", "why"));
    (check_chapter(&course_copy).assert_status(2)).assert_contains("one question of each kind");
}

#[test]
#[ignore = "builds mdbook"]
fn step_or_interim_attempt_with_an_untrue_label_is_an_error() {
    let course_copy = TestCourse::acquire();
    let chapter = course_copy.read(CHAPTER);
    for (directive, message) in [
        ("attempt flag-only role=interim", "replaces the interim"),
        ("attempt flag-only role=final", "`role=` takes interim"),
        ("step pos.rs Pos::step", "nothing to write"),
        ("step robots.rs MOVED_ROBOT", "the name of a function"),
        ("step map.rs Map::find_all scenario=x", "no scenario `x`"),
    ] {
        course_copy.write(CHAPTER, &format!("{chapter}\n{{{{#{directive}}}}}\n"));
        (check_chapter(&course_copy).assert_status(2)).assert_contains(message);
    }
}

#[test]
#[ignore = "builds mdbook"]
fn chapter_must_have_a_file_list_a_step_and_a_quiz() {
    let course_copy = TestCourse::acquire();
    let chapter = course_copy.read(CHAPTER);
    for name in ["modules", "step", "quiz"] {
        let prefix = format!("{{{{#{name}");
        let lines = chapter
            .split_inclusive('\n')
            .filter(|line| !line.starts_with(&prefix));
        course_copy.write(CHAPTER, &lines.collect::<String>());
        (check_chapter(&course_copy).assert_status(2))
            .assert_contains(&format!("needs the directive `{name}`"));
    }
}

#[test]
#[ignore = "builds mdbook"]
fn check_expands_only_the_named_pages_and_follows_links_into_them() {
    let course_copy = TestCourse::acquire();
    let other_page = "book/src/01-map.md";
    course_copy.write(other_page, "{{#unknown}}\n\n[a](02-player.md#source)\n");
    course_copy.write("book/src/07-levels.md", "[a](05-flag.md#missing)\n");
    let stderr = check_chapter(&course_copy).assert_status(2).err;
    assert!(
        stderr.contains("07-levels.md:1: the link to `05-flag.md#missing`"),
        "{stderr}"
    );
    assert!(!stderr.contains("01-map.md:"), "{stderr}");
    run_command(&mut create_bookmaker_command(
        &course_copy,
        &["check", "99-none"],
    ))
    .assert_status(2)
    .assert_contains("lists no page 99-none.md");
}

#[test]
#[ignore = "builds mdbook"]
fn the_summary_the_pages_and_the_lessons_must_agree() {
    let course_copy = TestCourse::acquire();
    let summary = course_copy.read("book/src/SUMMARY.md");
    let listed = summary
        .lines()
        .zip(1..)
        .find(|(it, _)| it.contains("05-flag"));
    let (line, number) = listed.expect("the chapter is listed");
    fs::rename(
        course_copy.root.join(CHAPTER),
        course_copy.root.join("book/src/stray.md"),
    )
    .unwrap();
    let missing = format!("SUMMARY.md:{number}: there is no page `05-flag.md`");
    build_book(&course_copy)
        .assert_status(2)
        .assert_contains(&missing);
    course_copy.edit("book/src/SUMMARY.md", line, "");
    (build_book(&course_copy).assert_status(2))
        .assert_contains("the lesson 05-flag has no chapter")
        .assert_contains("the page stray.md is not listed");
}

#[test]
#[ignore = "builds mdbook"]
fn prose_needs_no_compiler_and_changed_code_is_never_stale() {
    let course_copy = TestCourse::acquire();
    build_book(&course_copy).assert_status(0);
    course_copy.edit(CHAPTER, "## After you", "## You first");
    assert!(
        !build_book(&course_copy)
            .assert_status(0)
            .err
            .contains("Compiling")
    );
    assert!(
        course_copy
            .read("book/book/05-flag.html")
            .contains("You first")
    );
    let attempt = "book/attempts/05-flag/one-pass/robots.rs";
    course_copy.edit(
        attempt,
        "rng);",
        "rng); map.replace_all(MOVED_ROBOT, ROBOT);",
    );
    build_book(&course_copy)
        .assert_status(2)
        .assert_contains("passes, so there is no wrong map");
}

#[test]
#[ignore = "builds mdbook"]
fn a_snapshot_of_a_table_or_diagram_becomes_part_of_the_page() {
    let course_copy = TestCourse::acquire();
    let write_snapshot = |name, text| {
        let file = format!("chapters/05-flag/tests/snapshots/{name}.snap");
        course_copy.write(&file, &format!("---\nsource: a test\n---\n{text}"));
    };
    write_snapshot("table", "| mover |\n|---|\n| ghost |\n");
    write_snapshot(
        "dot",
        "<svg viewBox=\"0 0 2 2\">\n\n<circle r=\"1\"/>\n</svg>\n",
    );
    let both = "{{#snapshot table as=markdown}}\n{{#snapshot dot as=svg alt=Dot}}\n## After you";
    course_copy.edit(CHAPTER, "## After you", both);
    build_book(&course_copy).assert_status(0);
    let page = course_copy.read("book/book/05-flag.html");
    // mdbook writes attribute names in lower case, and a browser restores the case of SVG's.
    for part in ["<td>ghost</td>", "viewbox=\"0 0 2 2\"", "<circle r=\"1\""] {
        assert!(page.contains(part), "no {part}");
    }
}

#[test]
#[ignore = "builds mdbook"]
fn out_replaces_an_earlier_build_and_deletes_nothing_else() {
    let course_copy = TestCourse::acquire();
    let build_to = |out| {
        run_command(&mut create_bookmaker_command(
            &course_copy,
            &["build", "--defer-games", "--out", out],
        ))
    };
    build_to("site").assert_status(0);
    build_to("site").assert_status(0);
    course_copy.write("site/reference/mine.txt", "mine");
    build_to("site/reference/mine.txt")
        .assert_status(2)
        .assert_contains("is a file");
    build_to("book/src/new")
        .assert_status(2)
        .assert_contains("own pages");
    build_to("chapters")
        .assert_status(2)
        .assert_contains("did not write");
    course_copy.write("site/CNAME", "mine");
    build_to("site")
        .assert_status(0)
        .assert_contains("site/edited-1");
    for file in ["site/edited-1/reference/mine.txt", "site/CNAME"] {
        assert_eq!(course_copy.read(file), "mine");
    }
}

#[test]
#[ignore = "builds mdbook"]
fn the_book_builds_without_the_challenges_solutions() {
    let course_copy = TestCourse::acquire();
    for exercise in open_course().exercises() {
        let exercises = course_copy
            .root
            .join(format!("chapters/{}/exercises", exercise.lesson));
        if exercise.kind == course::Kind::Challenge {
            for directory in ["solution", "second"] {
                fs::remove_dir_all(exercises.join(&exercise.name).join(directory)).unwrap();
            }
        }
    }
    build_book(&course_copy).assert_status(0);
    assert!(
        course_copy
            .read("book/book/05-flag.html")
            .contains("Challenge: ")
    );
}

#[test]
#[ignore = "builds mdbook"]
fn setup_page_clones_the_configured_repository() {
    let course_copy = TestCourse::acquire();
    let mut command = create_bookmaker_command(&course_copy, &["build", "--defer-games"]);
    let url = "https://example.invalid/fork";
    run_command(command.env("MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL", url)).assert_status(0);
    let page = course_copy.read("book/book/setup.html");
    assert!(page.contains(&format!("git clone {url} rocks-and-robots")));
    assert!(!page.contains("REPOSITORY_URL"));
    build_book(&course_copy).assert_status(0);
    assert!((course_copy.read("book/book/setup.html")).contains(&get_clone_command()));
}

#[test]
fn readme_clones_the_configured_repository() {
    let readme = fs::read_to_string(get_course_root().join("README.md")).unwrap();
    let expected = format!("```sh\n{}\n", get_clone_command());
    assert!(readme.contains(&expected), "README.md has no {expected}");
}

/// The command for the URL in `book.toml`, or for the placeholder if that has none.
fn get_clone_command() -> String {
    let config: serde_json::Value =
        course::read_toml(&get_course_root().join("book/book.toml")).unwrap();
    let url = config["output"]["html"]["git-repository-url"].as_str();
    format!(
        "git clone {} rocks-and-robots",
        url.unwrap_or("REPOSITORY_URL")
    )
}
