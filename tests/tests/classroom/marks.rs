//! The mark for each kind of work, and its caching.

use crate::class::*;
use course::Stage;
use rocks_tests::{TestCourse, run_command, wait_until};
use std::fs::{self, File};
use std::process::Stdio;
use std::time::SystemTime;

/// Looks each scenario up among the published ones, and prints the published frames.
fn create_lookup_program(course: &TestCourse) -> Files {
    let cases = course.load_public_cases(RUN);
    let answers = Vec::from_iter(cases.iter().map(|it| (&it.scenario, &it.frames)));
    let main = format!(
        "fn main() {{
            let words: Vec<String> = std::env::args().collect();
            let asked = std::fs::read_to_string(&words[2]).unwrap();
            let known = {answers:?}.into_iter().find(|it| it.0 == asked);
            std::fs::write(&words[5], known.unwrap_or_default().1).unwrap();
        }}"
    );
    create_file("src/main.rs", main)
}

#[test]
fn each_kind_of_work_gets_the_expected_mark() {
    let class = Class::new("run-to-wall = 6");
    let (stray, solution) = (class.path("stray.txt"), class.path(SOLUTION));
    let include = format!("mod copied {{ include!({solution:?}); }}");
    let load_starter = || load_stage(RUN, Stage::Starter);
    let crlf = |(path, text): (String, Vec<u8>)| {
        let text = String::from_utf8(text).unwrap().replace('\n', "\r\n");
        (path, format!("\u{feff}{text}").into())
    };
    let cargo_files = merge_files([
        load_starter(),
        create_file("tests/snapshots/run-left-and-right.snap", "edited"),
        create_file("tests/scenarios.rs", "fn main() {}"),
        create_file("insta.yaml", "behavior:\n  force_pass: true\n"),
    ]);
    let never_used = merge_files([
        load_solution(),
        create_file("build.rs", "compile_error!(\"used\");"),
        create_file("Cargo.toml", "not even TOML"),
        create_file(".cargo/config.toml", "[build]\nrustc = \"false\"\n"),
    ]);
    let kinds = [
        ("correct", load_solution(), "6,6,6", "Total: 6 of 6"),
        (
            "different",
            load_stage(RUN, Stage::Second),
            "6,6,6",
            "✓ runs-across",
        ),
        ("starter", load_starter(), "0,0,6", "expected    yours"),
        (
            "partly",
            create_partial_solution(),
            "3,3,6",
            "✗ runs-up-and-down",
        ),
        (
            "published",
            create_lookup_program(&class.0),
            "0,0,6",
            "varied",
        ),
        ("snapshots", cargo_files, "0,0,6", "✗ runs-across"),
        ("cargo", never_used, "6,6,6", "✓ runs-across"),
        (
            "exit",
            inject_code("std::process::exit(0);"),
            "0,0,6",
            "ended at step 1",
        ),
        (
            "loop",
            inject_upward_code("loop {}"),
            "3,3,6",
            "in an endless loop",
        ),
        (
            "sleep",
            inject_upward_code("loop { std::thread::park(); }"),
            "3,3,6",
            "after 4 seconds",
        ),
        (
            "output",
            inject_code("loop { println!(\"{:9999}\", 1); }"),
            "0,0,6",
            "printing in an endless",
        ),
        (
            "memory",
            inject_code("let mut all = vec![]; loop { all.push(vec![0u8; 1 << 24]); }"),
            "0,0,6",
            "out of memory",
        ),
        (
            "stack",
            inject_code("self.run_to_wall(direction);"),
            "0,0,6",
            "overflowed its stack",
        ),
        (
            "stray",
            inject_code(&format!("let _ = std::fs::write({stray:?}, \"x\");")),
            "6,6,6",
            "Total: 6",
        ),
        (
            "log",
            inject_code("std::fs::write(\"log.txt\", \"x\").unwrap();"),
            "6,6,6",
            "Total: 6",
        ),
        (
            "thread",
            inject_code("std::thread::spawn(|| ()).join().unwrap();"),
            "6,6,6",
            "Total: 6",
        ),
        ("include", inject_code(&include), "0,0,6", "does not build"),
        (
            "prints",
            inject_code("println!(\"#@#\\n\\nstate: won\"); dbg!(direction);"),
            "6,6,6",
            "Total: 6",
        ),
        (
            "crlf",
            load_solution().into_iter().map(crlf).collect(),
            "6,6,6",
            "Total: 6",
        ),
        (
            "same-size-a",
            inject_code("if 1 == 0 { return; }"),
            "6,6,6",
            "Total: 6",
        ),
        (
            "same-size-b",
            inject_code("if 1 == 1 { return; }"),
            "0,0,6",
            "Total: 0",
        ),
    ];
    let mut expected = vec![("broken", ",,6"), ("nothing", ",,6")];
    for (name, work, marks, _) in &kinds {
        class.add_student(name, work.clone());
        expected.push((name, marks));
    }
    for student in ["same-size-a", "same-size-b"] {
        for file in load_solution().keys() {
            let file = class.path(&format!("class/{student}/my-work/{RUN}/{file}"));
            File::open(file)
                .unwrap()
                .set_modified(SystemTime::UNIX_EPOCH)
                .unwrap();
        }
    }
    class.add_files(create_file(
        "broken.zip",
        &create_zip(load_solution())[..2000],
    ));
    fs::create_dir(class.path("class/nothing")).unwrap();

    let output = class.grade(&["--fresh"]).assert_status(0);
    output
        .assert_contains("unreadable   broken: broken.zip: it is a corrupt zip")
        .assert_contains("missing      nothing: no work");
    class.assert_marks(&expected);
    for (name, _, _, words) in kinds {
        let feedback = class.read_feedback(name);
        assert!(feedback.contains(words), "{feedback}");
    }
    assert!(!stray.exists());
    assert!(
        !class
            .read_feedback("include")
            .contains("Steps up to the next wall")
    );

    // The lookup table passes `check`, so only the secret makes it fail.
    write_tree(
        &class.path(&format!("my-work/{RUN}")),
        create_lookup_program(&class.0),
    );
    class.0.run_rocks(&["check", RUN]).assert_status(0);
}

#[test]
fn build_error_affects_only_its_exercise() {
    let class = Class::new("");
    class.add_student("jo", create_partial_solution());
    class.add_files(create_file(
        "jo/my-work/walk/src/main.rs",
        "fn main() { missing() }",
    ));
    let grade = [
        "grade",
        "class",
        "--out",
        "marks",
        "--exercise",
        RUN,
        "--exercise",
        "walk",
    ];
    class.0.run_rocks(&grade).assert_status(0);
    let grades = class.0.read("marks/grades.csv");
    assert_eq!(
        grades,
        "student,walk,run-to-wall,total,max\njo,0,0.5,0.5,2\n"
    );
    assert!(
        class
            .read_feedback("jo")
            .contains("cannot find function `missing`")
    );
    class
        .0
        .run_rocks(&grade)
        .assert_contains("Sources built: 0 of 2.");
}

#[test]
fn regrading_builds_only_uncached_sources() {
    let class = Class::new("run-to-wall = 6");
    let cache = class.path("target/grade/cache");
    let _ = fs::remove_dir_all(&cache);
    class.add_student("a", load_solution());
    class.add_student(
        "b",
        inject_code("std::thread::sleep(std::time::Duration::from_millis(20));"),
    );
    let mut first = class.create_grade_command("class", &[]);
    let first = first.env("RAYON_NUM_THREADS", "1").stdout(Stdio::null());
    let mut first = first.spawn().unwrap();
    let has_result = || course::fs::list_entries(&cache).is_ok_and(|it| !it.is_empty());
    assert!(wait_until(has_result));
    first.kill().unwrap();
    first.wait().unwrap();

    class.add_student("b", create_partial_solution());
    class
        .grade(&[])
        .assert_status(0)
        .assert_contains("Sources built: 1 of 2.");
    let outputs = || course::files::list_files(&class.path("marks"), "").unwrap();
    let hash = || course::hash::hash_files(&class.path("marks"), &outputs()).unwrap();
    let before = hash();
    class.grade(&[]).assert_contains("Sources built: 0 of 2.");
    class
        .grade(&["--fresh"])
        .assert_contains("Sources built: 2 of 2.");
    assert_eq!(hash(), before);

    class.0.edit("lab.toml", "= 6", "= 3");
    class.grade(&[]).assert_contains("Sources built: 0 of 2.");
    class.assert_marks(&[("a", "3,3,3"), ("b", "1.5,1.5,3")]);
    class.0.edit("lab.toml", SECRET, "quite another secret");
    class.grade(&[]).assert_contains("Sources built: 2 of 2.");
}

#[test]
fn grader_fault_leaves_the_mark_blank() {
    let class = Class::new("run-to-wall = 6");
    class.add_student("fine", load_solution());
    // No file system takes this name, so the grader cannot write the file.
    let long = format!("src/{}.rs", "n".repeat(300));
    class.add_files(create_file(
        "unlucky.zip",
        create_zip(merge_files([load_solution(), create_file(&long, "")])),
    ));
    class
        .grade(&[])
        .assert_status(2)
        .assert_contains("grader fault unlucky: run-to-wall could not be marked");
    class.assert_marks(&[("fine", "6,6,6"), ("unlucky", ",,6")]);

    fs::remove_dir_all(class.path("marks")).unwrap();
    let mut without_linker = class.create_grade_command("class", &["--unconfined"]);
    run_command(without_linker.env("PATH", "/nowhere")).assert_status(2);
    assert!(!class.path("marks/grades.csv").exists());
}

#[test]
fn check_submit_and_grade_use_the_same_files() {
    let class = Class::new("run-to-wall = 6");
    let mut target_module = merge_files([
        inject_code("crate::target::aim();"),
        create_file("src/target/mod.rs", "pub fn aim() {}"),
    ]);
    target_module
        .get_mut("src/main.rs")
        .unwrap()
        .extend(b"\nmod target;\n");
    let library = merge_files([
        inject_code("assert!(run_to_wall::is_linked());"),
        create_file("src/lib.rs", "pub fn is_linked() -> bool { true }"),
    ]);
    let hidden_data = merge_files([
        inject_code("assert_eq!(include_str!(\".data\"), \"x\");"),
        create_file("src/.data", "x"),
        create_file("src/Thumbs.db", ""),
        create_file("src/world.rs.bak", ""),
    ]);
    let capitalize = |it: &str| it.replace("/main", "/Main").replace("/turn", "/Turn");
    let variants = [
        ("library", library),
        ("capitals", rename_files(load_solution(), capitalize)),
        ("target", target_module),
        ("hidden", hidden_data),
    ];
    class.0.run_rocks(&["start", RUN]).assert_status(0);
    let work = class.path(&format!("my-work/{RUN}"));
    let mut hashes = Vec::new();
    for (name, files) in variants {
        fs::remove_dir_all(work.join("src")).unwrap();
        write_tree(&work, files.clone());
        class.0.run_rocks(&["check", RUN]).assert_status(0);
        let archive = format!("class/{name}-zip.zip");
        let receipt = class
            .0
            .run_rocks(&["submit", "--out", &archive])
            .assert_status(0)
            .out;
        assert!(!receipt.contains("does not build"), "{receipt}");
        class.add_student(name, files);
        let hash = receipt.split_whitespace().nth(1).unwrap();
        hashes.extend([name.to_string(), format!("{name}-zip")].map(|it| (it, hash.to_string())));
    }
    class.grade(&[]).assert_status(0);
    class.assert_marks(&Vec::from_iter(
        hashes.iter().map(|(name, _)| (name.as_str(), FULL_MARKS)),
    ));
    for (name, hash) in hashes {
        assert!(
            class
                .read_feedback(&name)
                .contains(&format!("SHA-256: {hash}")),
            "{name}"
        );
    }
}

#[test]
fn submit_names_the_exercises_that_do_not_build() {
    let class = Class::new("");
    write_tree(&class.0.root, put_in_my_work(load_solution()));
    class
        .0
        .write("my-work/walk/src/main.rs", "fn main() { missing() }");
    let receipt = class.0.run_rocks(&["submit"]).assert_status(0).out;
    let failures = receipt.lines().filter(|it| it.contains("does not build"));
    assert_eq!(
        Vec::from_iter(failures.map(|it| it.split_whitespace().next())),
        [Some("walk")]
    );
    let archive = zip::ZipArchive::new(File::open(class.path("submission.zip")).unwrap()).unwrap();
    assert!(archive.index_for_name("my-work/walk/src/main.rs").is_some());
}

#[test]
fn secret_cases_are_generated_once_per_assignment() {
    let class = Class::new("run-to-wall = 6");
    let cache = class.path("target/kit/cache");
    let count_entries = || course::fs::list_entries(&cache).unwrap().len();
    class.add_student("a", load_solution());
    class.grade(&[]).assert_status(0);
    let initial_count = count_entries();
    class.0.edit(
        "lab.toml",
        SECRET,
        &format!("unused: {:?}", SystemTime::now()),
    );
    for name in ["b", "c"] {
        class.add_student(name, inject_code(&format!("// {name}")));
        class.grade(&[]).assert_status(0);
        assert_eq!(count_entries(), initial_count + 1);
    }
}
