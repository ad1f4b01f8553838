//! Finding the work in students' directories and archives.

use crate::class::*;
use course::Stage;
use rocks_tests::run_command;
use std::fs;
use std::io::Write;

fn create_tar_gz(files: Files) -> Vec<u8> {
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    write_tar(gzip, files).finish().unwrap()
}

fn write_tar<W: Write>(writer: W, files: Files) -> W {
    let mut tar = tar::Builder::new(writer);
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap()
}

fn nest_in_zips(depth: usize) -> Files {
    (0..depth).fold(put_in_my_work(load_solution()), |inner, _| {
        create_file("inner.zip", create_zip(inner))
    })
}

#[test]
fn work_is_found_in_every_layout_and_archive_format() {
    let class = Class::new("run-to-wall = 6");
    let load_starter = || load_stage(RUN, Stage::Starter);
    let mac = merge_files([
        add_prefix("Lab 1", put_in_my_work(load_solution())),
        add_prefix("__MACOSX/Lab 1", put_in_my_work(load_starter())),
        add_prefix("Lab 1", put_in_my_work(create_file("src/._main.rs", "\0"))),
        add_prefix(
            "Lab 1",
            put_in_my_work(add_prefix("target/package/run-to-wall", load_starter())),
        ),
        add_prefix("Lab 1/.git/old", put_in_my_work(load_starter())),
    ]);
    let whole_course = merge_files([
        put_in_my_work(load_solution()),
        add_prefix("chapters/02-player", load_starter()),
        add_prefix("support/rocks", load_starter()),
        add_prefix("my-work/backups/run-to-wall-2027", load_starter()),
        add_prefix("my-work/walk", load_starter()),
        create_file("submission.zip", create_zip(put_in_my_work(load_starter()))),
    ]);
    let named = create_file("Cargo.toml", "[package]\nname = \"run-to-wall\"\n");
    let by_package = merge_files([
        add_prefix("a", merge_files([load_solution(), named])),
        add_prefix("walk", load_starter()),
    ]);
    let class_files = merge_files([
        create_file("mac.zip", create_zip(mac)),
        create_file(
            "windows.ZIP",
            create_zip(rename_files(put_in_my_work(load_solution()), |it| {
                it.replace('/', "\\")
            })),
        ),
        create_file("tar.tar.gz", create_tar_gz(put_in_my_work(load_solution()))),
        create_file("nested.zip", create_zip(nest_in_zips(2))),
        add_prefix("course", whole_course),
        add_prefix("crate", load_solution()),
        add_prefix("package", by_package),
        add_prefix(
            "loose",
            rename_files(load_solution(), |it| it.replace("src/", "")),
        ),
        add_prefix("same", put_in_my_work(load_solution())),
        create_file("same.zip", create_zip(put_in_my_work(load_solution()))),
    ]);
    class.add_files(class_files.clone());
    let names = "mac windows tar nested course crate package loose same".split(' ');
    let expected = Vec::from_iter(names.map(|name| (name, FULL_MARKS)));
    class
        .grade(&[])
        .assert_status(0)
        .assert_contains("submission.zip/my-work/run-to-wall/src differs");
    class.assert_marks(&expected);

    write_tree(
        &class.0.root,
        create_file("all.zip", create_zip(add_prefix("all", class_files))),
    );
    run_command(&mut class.create_grade_command("all.zip", &[])).assert_status(0);
    class.assert_marks(&expected);
}

#[test]
fn ambiguous_work_is_listed_and_left_blank() {
    let class = Class::new("walk = 4\nrun-to-wall = 6");
    class.add_student("twice", load_solution());
    class.add_files(create_file(
        "twice.zip",
        create_zip(put_in_my_work(create_partial_solution())),
    ));
    class.add_student("half", load_solution());
    class.add_files(add_prefix("unnamed/homework", load_solution()));
    class.add_files(create_file("part/world.rs", ""));
    class.add_files(create_file("packed.rar", "Rar!"));
    class.add_files(create_file("notes.pdf", ""));
    let label = create_file("rocks-submission.toml", "version = 2");
    class.add_files(create_file(
        "future.zip",
        create_zip(merge_files([label, put_in_my_work(load_solution())])),
    ));
    (class.grade(&[]).assert_status(0))
        .assert_contains(
            "twice.zip/my-work/run-to-wall/src earns 3; twice/my-work/run-to-wall/src earns 6",
        )
        .assert_contains("half: no work for walk")
        .assert_contains("unnamed/homework/src is not named for an exercise")
        .assert_contains("part/world.rs is not part of a crate")
        .assert_contains("packed.rar: only zip")
        .assert_contains("newer rocks")
        .assert_contains("unmatched    notes.pdf");
    let unmarked = ["twice", "unnamed", "part", "packed", "future"].map(|it| (it, ",,,10"));
    class.assert_marks(&[&unmarked[..], &[("half", ",6,6,10")]].concat());
}

#[test]
fn archive_limits_and_path_traversal_are_enforced() {
    let class = Class::new("run-to-wall = 6");
    let outside = class.path("outside.rs").display().to_string();
    let escapes = merge_files([
        put_in_my_work(load_solution()),
        put_in_my_work(create_file(
            &format!("src/{}outside.rs", "../".repeat(5)),
            "",
        )),
        create_file(&outside, ""),
    ]);
    class.add_files(create_file("escape.zip", create_zip(escapes)));
    class.add_files(create_file("deep.zip", create_zip(nest_in_zips(3))));
    class.add_files(create_file(
        "large.zip",
        create_zip(merge_files([
            load_solution(),
            create_file("src/big.rs", vec![b' '; 16_000_001]),
        ])),
    ));
    let many = (0..5001).map(|number| (format!("src/{number}.rs"), Vec::new()));
    class.add_files(create_file(
        "many.tgz",
        create_tar_gz(merge_files([load_solution(), many.collect()])),
    ));
    class.add_student("honest", load_solution());
    fs::create_dir(class.path("class/linked")).unwrap();
    std::os::unix::fs::symlink("../honest/my-work", class.path("class/linked/my-work")).unwrap();
    (class.grade(&[]).assert_status(0))
        .assert_contains("escape.zip has an entry whose path leaves it")
        .assert_contains("only 3 deep")
        .assert_contains("large.zip: the source is larger than the limit of 5000 files and 16 MB")
        .assert_contains("many.tgz: the source is larger")
        .assert_contains("linked/my-work is a symlink");
    let refused = ["deep", "large", "many", "linked"].map(|it| (it, BLANK_MARKS));
    class.assert_marks(
        &[
            &refused[..],
            &[("escape", FULL_MARKS), ("honest", FULL_MARKS)],
        ]
        .concat(),
    );
    assert!(!class.path("outside.rs").exists());
}

/// Each student has a correct `walk`, so that a `run-to-wall` that is overlooked would count as 0.
fn create_two_exercise_class(students: Vec<(&str, Files)>) -> Class {
    let class = Class::new("walk = 4\nrun-to-wall = 6");
    for (name, files) in students {
        let walk = add_prefix("my-work/walk", load_stage("walk", Stage::Solution));
        class.add_files(add_prefix(name, merge_files([walk, files])));
    }
    class
}

#[test]
fn unusually_packed_exercise_is_marked() {
    let solution = || add_prefix(RUN, load_solution());
    let bzip2 = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    let xz = lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(0)).unwrap();
    let hidden_data = merge_files([
        inject_code("assert_eq!(include_str!(\".data\"), \"x\");"),
        create_file("src/.data", "x"),
        create_file("src/Thumbs.db", ""),
    ]);
    let mut students = vec![
        (
            "bzip2",
            create_file("a.tar.bz2", write_tar(bzip2, solution()).finish().unwrap()),
        ),
        (
            "xz",
            create_file("a.tar.xz", write_tar(xz, solution()).finish().unwrap()),
        ),
        (
            "notepad",
            rename_files(solution(), |it| it.replace(".rs", ".rs.txt")),
        ),
        (
            "capital-src",
            rename_files(solution(), |it| it.replace("src", "Src")),
        ),
        ("hidden-data", add_prefix(RUN, hidden_data)),
    ];
    for wrapper in [
        "#2 Lab", "book", "tests", "support", "target", "backups", "src", "old~",
    ] {
        students.push((wrapper, add_prefix(wrapper, solution())));
    }
    let expected = Vec::from_iter(students.iter().map(|(name, _)| (*name, "4,6,10,10")));
    let class = create_two_exercise_class(students);
    class.grade(&[]).assert_status(0);
    class.assert_marks(&expected);
}

#[test]
fn absent_exercise_earns_zero_only_if_every_file_is_explained() {
    let unexplained = [
        ("module", "world.rs"),
        ("crate", "my-work/run-to-wall/src/world.rs"),
        ("document", "answers.docx"),
        ("zstd", "work.tar.zst"),
        ("hidden", ".lab/main.rs"),
    ];
    let explained = [
        "README.md",
        ".gitignore",
        ".idea/workspace.xml",
        "Thumbs.db",
        "my-work/progress.json",
        "my-work/walk/scenario.txt",
        "my-work/target/debug/walk",
        "my-work/backups/run-to-wall-2027-01-31T09-30-00Z/src/main.rs",
        "chapters/02-player/src/main.rs",
        "book/src/setup.md",
    ];
    let mut students = Vec::from(unexplained.map(|(name, path)| (name, create_file(path, ""))));
    students.push((
        "zero",
        explained
            .into_iter()
            .flat_map(|it| create_file(it, ""))
            .collect(),
    ));
    students.extend([
        ("beside", Files::new()),
        ("symlink", add_prefix(RUN, load_solution())),
    ]);
    let class = create_two_exercise_class(students);
    class.add_files(create_file("beside.rs", ""));
    let module = class.path("class/symlink/run-to-wall/src/world.rs");
    fs::remove_file(&module).unwrap();
    std::os::unix::fs::symlink("elsewhere.rs", module).unwrap();

    let mut output = class
        .grade(&[])
        .assert_status(0)
        .assert_contains("zero: no work for run-to-wall, which earns 0");
    let mut expected = vec![
        ("zero", "4,,4,10"),
        ("beside", "4,,,10"),
        ("symlink", "4,,,10"),
    ];
    for (name, path) in unexplained {
        output = output.assert_contains(&format!("{name}: {name}/{path}"));
        expected.push((name, "4,,,10"));
    }
    class.assert_marks(&expected);
}

#[test]
fn directory_names_that_are_not_utf8_stay_separate_students() {
    use std::os::unix::ffi::OsStrExt;
    let class = Class::new("run-to-wall = 6");
    for (name, work) in [
        (b"Ren\xe9", load_solution()),
        (b"Ren\xe8", create_partial_solution()),
    ] {
        write_tree(
            &class.path("class").join(std::ffi::OsStr::from_bytes(name)),
            work,
        );
    }
    class.grade(&[]).assert_status(0);
    class.assert_marks(&[("Ren%E9", FULL_MARKS), ("Ren%E8", "3,3,6")]);
}
