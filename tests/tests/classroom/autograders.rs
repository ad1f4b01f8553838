//! The generated autograders, run in the directories that their services' documentation describes.

use crate::class::*;
use rocks_tests::{get_course_root, run_command};
use serde_json::json as value;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

/// Both tests share a build directory, so that the libraries are built once.
fn create_command(program: impl AsRef<Path>, directory: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(directory).env(
        "CARGO_TARGET_DIR",
        get_course_root().join("target/tmp/autograder"),
    );
    // Cargo points this at its own toolchain while it runs tests.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

fn extract_zip(zip: &Path, directory: &Path) {
    zip::ZipArchive::new(File::open(zip).unwrap())
        .unwrap()
        .extract(directory)
        .unwrap();
}

fn assert_no_solution_or_secret(directory: &Path) {
    for file in course::files::list_files(directory, "").unwrap() {
        assert!(
            !file.contains("/solution/") && !file.contains("/second/"),
            "{file}"
        );
        let text = String::from_utf8_lossy(&fs::read(directory.join(&file)).unwrap()).into_owned();
        assert!(!text.contains(SECRET), "{file}");
    }
}

#[test]
#[ignore = "needs a minute to build the grader"]
fn gradescope_autograder_gives_the_same_marks_as_grade() {
    let class = Class::new("walk = 4\nrun-to-wall = 1");
    let write = [
        "autograder",
        "gradescope",
        "--assignment",
        "lab.toml",
        "--out",
        "it.zip",
    ];
    class.0.run_rocks(&write).assert_status(0);
    let service_root = tempfile::tempdir().unwrap();
    let service_root = service_root.path();
    extract_zip(&class.path("it.zip"), &service_root.join("source"));
    assert_no_solution_or_secret(&service_root.join("source"));
    fs::copy(
        service_root.join("source/run_autograder"),
        service_root.join("run_autograder"),
    )
    .unwrap();
    run_command(create_command("bash", service_root).arg("source/setup.sh")).assert_status(0);

    let cases = service_root.join("source/course/secret-cases.json");
    let mut autograder = create_command(service_root.join("run_autograder"), service_root);
    autograder.env_clear();
    let results = || read_json(&service_root.join("results/results.json"));
    write_tree(
        &service_root.join("submission/my-work/run-to-wall"),
        create_partial_solution(),
    );
    for confinement in ["Landlock", "a separate account"] {
        let ran = match confinement {
            "Landlock" => run_command(&mut autograder),
            _ => run_without_landlock(&mut autograder),
        };
        ran.assert_status(0).assert_contains(confinement);
        let results = results();
        let marks = |index: usize| {
            value!(["name", "score", "max_score"].map(|it| &results["tests"][index][it]))
        };
        assert_eq!(marks(0), value!(["walk", 0.0, 4.0]));
        assert_eq!(marks(1), value!([RUN, 0.5, 1.0]));
        assert!(
            results["output"]
                .as_str()
                .unwrap()
                .contains("walk: NOT RECEIVED")
        );
    }

    // Gradescope runs it as root, which can hand the work to another account.
    if service_root.metadata().unwrap().uid() == 0 {
        let peek = format!("assert!(std::fs::read({cases:?}).is_err());");
        write_tree(
            &service_root.join("submission/my-work/run-to-wall"),
            inject_code(&peek),
        );
        run_without_landlock(&mut autograder).assert_status(0);
        assert_eq!(results()["tests"][1]["score"], 1.0);
    }

    fs::write(cases, "damaged").unwrap();
    run_command(&mut autograder).assert_status(2);
    assert!(!service_root.join("results/results.json").exists());
}

#[test]
#[ignore = "needs Python, and a minute to build the grader"]
fn classroom50_script_writes_integer_scores_and_exits_with_zero() {
    let class = Class::new("run-to-wall = 1");
    let write = [
        "autograder",
        "classroom50",
        "--assignment",
        "lab.toml",
        "--out",
        "bundle",
    ];
    class
        .0
        .run_rocks(&write)
        .assert_status(0)
        .assert_contains("each point counts as 100");
    extract_zip(&class.path("bundle/course.zip"), &class.path("published"));
    assert_no_solution_or_secret(&class.path("published"));

    let cargo_config = create_file("jo/.cargo/config.toml", "[build]\nrustc = \"false\"\n");
    class.add_student("jo", create_partial_solution());
    class.add_files(cargo_config);
    let mut script = create_command("python3", &class.path("class/jo"));
    for name in [
        "CLASSROOM",
        "ASSIGNMENT",
        "SUBMISSION_TAG",
        "COMMIT_URL",
        "RELEASE_URL",
    ] {
        script.env(name, name.to_lowercase());
    }
    run_command(script.arg(class.path("bundle/autograder.py"))).assert_status(0);
    let result = read_json(&class.path("class/jo/result.json"));
    let fields = ["schema", "classroom", "submission", "score", "max-score"].map(|it| &result[it]);
    assert_eq!(
        value!(fields),
        value!([
            "classroom50/result/v1",
            "classroom",
            "submission_tag",
            50,
            100
        ])
    );
    let test = value!({"test-name": RUN, "passed": false, "score": 50, "max-score": 100});
    assert_eq!(result["tests"], value!([test]));
    assert!(
        class
            .0
            .read("class/jo/release-body.md")
            .contains("✗ runs-up-and-down")
    );
}
