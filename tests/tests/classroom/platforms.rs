//! Canvas and Moodle: from a download and an export to the files that the teacher uploads.

use crate::class::*;
use rocks_tests::run_command;
use std::fs;

#[test]
fn canvas_marks_fill_a_copy_of_the_gradebook() {
    let class = Class::new("run-to-wall = 6");
    let loose = |it: &str| {
        it.replace("src/", "poeed_13_903_")
            .replace("main", "main-1")
    };
    let download = merge_files([
        create_file(
            "doejo_11_901_submission-1.zip",
            create_zip(put_in_my_work(load_solution())),
        ),
        create_file(
            "roeal_LATE_12_902_lab.zip",
            create_zip(put_in_my_work(create_partial_solution())),
        ),
        rename_files(load_solution(), loose),
        create_file("guest_77_904_lab.zip", create_zip(load_solution())),
    ]);
    write_tree(
        &class.0.root,
        create_file("submissions.zip", create_zip(download)),
    );
    let export = "\u{feff}Student,ID,Section,Lab 1 (900)\r\n    Points Possible,,,6.00\r\n\
        \"Doe, Jo\",11,A,{6}\r\n\"Roe, Al\",12,A,{3}\r\n\"Poe, Ed\",13,B,1.00\r\n\
        \"Moe, Di\",14,B,\r\n\"Student, Test\",99,A,\r\n";
    let before = export.replace("{6}", "").replace("{3}", "");
    class.0.write("export.csv", &before);
    let flags = ["--gradebook", "export.csv", "--column", "Lab 1"];
    (run_command(&mut class.create_grade_command("submissions.zip", &flags)).assert_status(0))
        .assert_contains("late         roeal (12)")
        .assert_contains("missing      Moe, Di (14)")
        .assert_contains("guest (77): has no row in the gradebook")
        .assert_contains("poeed (13): the gradebook keeps 1.00, and not 6");
    class.assert_marks(&[
        ("11", FULL_MARKS),
        ("12", "3,3,6"),
        ("13", FULL_MARKS),
        ("14", BLANK_MARKS),
        ("77", FULL_MARKS),
    ]);
    assert_eq!(
        class.0.read("marks/gradebook.csv"),
        export.replace(['{', '}'], "")
    );
    assert_eq!(class.0.read("export.csv"), before);
}

#[test]
fn moodle_feedback_uses_the_submissions_directory_names() {
    let class = Class::new("run-to-wall = 6");
    let directories = [
        "李 明_7_assignsubmission_file",
        "李 明_8_assignsubmission_file_",
    ];
    let download = merge_files([
        add_prefix(
            directories[0],
            create_file(
                "submission.zip",
                create_zip(put_in_my_work(load_solution())),
            ),
        ),
        add_prefix(directories[1], put_in_my_work(create_partial_solution())),
        create_file("Jo_9_assignsubmission_onlinetext/onlinetext.html", "Sorry"),
    ]);
    write_tree(
        &class.0.root,
        create_file("Lab 1-42.zip", create_zip(download)),
    );
    run_command(&mut class.create_grade_command("Lab 1-42.zip", &[])).assert_status(0);
    class.assert_marks(&[("7", FULL_MARKS), ("8", "3,3,6"), ("9", BLANK_MARKS)]);
    let feedback = fs::File::open(class.path("marks/moodle-feedback.zip")).unwrap();
    let mut feedback = zip::ZipArchive::new(feedback).unwrap();
    for (directory, total) in directories.into_iter().zip(["Total: 6", "Total: 3"]) {
        let feedback_file = feedback
            .by_name(&format!("{directory}/feedback.txt"))
            .unwrap();
        assert!(
            std::io::read_to_string(feedback_file)
                .unwrap()
                .contains(total)
        );
    }
}

#[test]
fn canvas_group_marks_go_to_the_uploading_member_and_changes_are_listed() {
    let class = Class::new("run-to-wall = 6");
    class.add_files(merge_files([
        create_file("a_1_19_920_work.zip", create_zip(load_solution())),
        create_file("b_1_23_921_work.zip", create_zip(create_partial_solution())),
        create_file("team_2_24_922_work.zip", create_zip(load_solution())),
    ]));
    class.0.write(
        "export.csv",
        "LastName,FirstName,ID,Section,Lab 0 (899),Lab 1 (900),Final Score\n\
         Points Possible,,,,5.00,6.00,(read only)\nDoe,Jo,2,A,5.00,,100\nRoe,Al,19,A,1.00,,20\n\
         Poe,Ed,23,A,N/A,5.00,50\nMoe,Di,24,A,,,0\nLoe,Bo,25,B,,N/A,0\n",
    );
    let flags = [
        "--gradebook",
        "export.csv",
        "--column",
        "Lab 1",
        "--overwrite",
    ];
    (class.grade(&flags).assert_status(0))
        .assert_contains("team_2_24: may be from user 2 (team) or from user 24 (team_2)")
        .assert_contains("Doe, Jo (2): may have handed in team_2_24")
        .assert_contains("a_1 (19): the mark goes to Roe, Al")
        .assert_contains("changed      b_1 (23): the gradebook had 5.00, and now has 3");
    assert_eq!(
        class.0.read("marks/gradebook.csv"),
        "LastName,FirstName,ID,Section,Lab 1 (900)\nPoints Possible,,,,6.00\n\
         Doe,Jo,2,A,\nRoe,Al,19,A,6\nPoe,Ed,23,A,3\nMoe,Di,24,A,\nLoe,Bo,25,B,N/A\n"
    );
}

#[test]
fn moodle_group_mark_and_feedback_go_to_its_members() {
    let class = Class::new("run-to-wall = 6");
    class.add_files(merge_files([
        add_prefix("Blue_12_assignsubmission_file", load_solution()),
        add_prefix("Red_13_assignsubmission_file", create_partial_solution()),
    ]));
    let worksheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n\
        Participant 12,Jo Doe,Draft (not submitted),Red,{3},6.00\n\
        Participant 13,Al Roe,Submitted for grading,Green,,6.00\n\
        Participant 14,Ed Poe,Submitted for grading - 3 hours late,Blue,{6},6.00\n\
        Participant 15,Di Moe,Submitted for grading - 3 hours late,Blue,{6},6.00\n";
    class.0.write(
        "export.csv",
        &worksheet.replace("{3}", "").replace("{6}", ""),
    );
    (class.grade(&["--gradebook", "export.csv", "--column", "Grade"]).assert_status(0))
        .assert_contains("draft        Jo Doe (12): marked in full")
        .assert_contains("no file      Al Roe (13): the download has no file")
        .assert_contains("late         Ed Poe (14): marked in full; Moodle's status is `Submitted for grading - 3 hours late`");
    class.assert_marks(&[
        ("12", "3,3,6"),
        ("13", BLANK_MARKS),
        ("14", FULL_MARKS),
        ("15", FULL_MARKS),
    ]);
    assert_eq!(
        class.0.read("marks/gradebook.csv"),
        worksheet.replace(['{', '}'], "")
    );

    let archive = fs::File::open(class.path("marks/moodle-feedback.zip")).unwrap();
    let mut archive = zip::ZipArchive::new(archive).unwrap();
    let mut read_feedback = |student: &str| {
        let file = archive.by_name(&format!("{student}_assignsubmission_file/feedback.txt"));
        file.ok().map(|it| std::io::read_to_string(it).unwrap())
    };
    assert!(read_feedback("Jo Doe_12").unwrap().contains("Total: 3"));
    assert!(read_feedback("Di Moe_15").unwrap().contains("Total: 6"));
    assert_eq!(read_feedback("Blue_12"), None);
}
