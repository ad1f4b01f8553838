use super::*;
use crate::gradebook::GradebookOptions;

const CANVAS: &str = "LastName,FirstName,ID,Section,Grade (9)\nPoints Possible,,,,10\n\
    Doe,Jo,2,A,\nRoe,Al,19,A,\nPoe,Ed,23,A,\nMoe,Di,24,B,N/A\nStudent,Test,99,A,\n";

/// A name without an extension is a directory's. An empty `export` means no gradebook.
fn create_roster(names: &[&str], export: &str) -> Result<Roster> {
    let options = GradebookOptions {
        column: "Grade".into(),
        ..GradebookOptions::default()
    };
    let gradebook =
        (!export.is_empty()).then(|| Gradebook::parse(export.as_bytes(), &options, 10.0));
    let create_upload = |name: &&str| {
        let mut upload = Upload::from_path(name.to_string(), name.into());
        upload.is_directory = !name.contains('.');
        upload
    };
    Roster::new(
        names.iter().map(create_upload).collect(),
        gradebook.transpose()?.as_ref(),
    )
}

/// For each student: the id, the number of uploads, the gradebook row and the kinds of the notes.
fn describe_roster(names: &[&str], export: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for submission in create_roster(names, export).unwrap().submissions {
        for student in &submission.students {
            let notes = student.notes.iter().chain(&student.teacher_notes);
            let kinds: String = notes.map(|it| format!(" {}", it.kind)).collect();
            let row = student
                .gradebook_row
                .map_or("-".into(), |it| it.to_string());
            lines.push(format!(
                "{} {} {row}{kinds}",
                student.id,
                submission.uploads.len()
            ));
        }
    }
    lines
}

#[test]
fn canvas_name_is_resolved_by_the_gradebook() {
    let groups = [
        "a_1_19_920_work.zip",
        "b_1_23_921_work.zip",
        "doejo_2_23_1_lab.zip",
    ];
    assert_eq!(
        describe_roster(&groups, CANVAS),
        ["19 1 3 group", "23 1 4 group", "2 1 2"]
    );
}

#[test]
fn canvas_name_is_resolved_by_other_uploads() {
    let names = [
        "team_2_19_920_work.zip",
        "doejo_2_7_a.zip",
        "doejo_2_8_1_b.zip",
    ];
    assert_eq!(describe_roster(&names, ""), ["2 2 -", "19 1 -"]);
}

#[test]
fn ambiguous_canvas_name_goes_to_no_student() {
    assert_eq!(
        describe_roster(&["team_2_19_920_work.zip"], CANVAS),
        [
            "team_2_19 1 - unmatched",
            "2 0 - unmatched",
            "19 0 - unmatched",
            "23 0 - missing"
        ]
    );
    assert_eq!(
        describe_roster(&["a_1_19_920_work.zip", "b_1_23_921_work.zip"], ""),
        ["a_1_19 1 - unmatched", "b_1_23 1 - unmatched"]
    );
}

#[test]
fn owners_with_the_same_id_or_row_stay_separate_and_are_not_entered() {
    assert_eq!(
        describe_roster(&["a_5_6_x.zip", "b_5_7_x.zip"], ""),
        ["a_5 1 - doubled", "b_5 1 - doubled"]
    );
    assert_eq!(
        describe_roster(&["JO", "Jo", "jO"], "ID,Grade\njo,\n"),
        [
            "JO 1 - doubled",
            "Jo 1 - doubled",
            "jO 1 - doubled",
            "jo 0 - unmatched"
        ]
    );
    assert_eq!(
        describe_roster(&["a_11_6_x.zip"], "ID,Grade\n11,\n11,\n"),
        ["a_11 1 - doubled", "11 0 - unmatched", "11~2 0 - unmatched"]
    );
    assert_eq!(
        describe_roster(&["a\tb", "a b"], ""),
        ["a b 1 -", "a b~2 1 -"]
    );
}

#[test]
fn moodle_group_goes_to_its_members_in_any_language() {
    let rows =
        "P 12,Jo,,Red,\nP 13,Al,,Blue,\nP 14,Ed,,Blue,\nP 15,Di,,R&D_1,\nP 16,Bo,,Default group,\n";
    let names = [
        "Blue_12_assignsubmission_file",
        "Ramp;D 1_13_assignsubmission_file",
        "Default group_assignsubmission_file",
    ];
    for header in [
        "Identifier,Full name,Status,Group,Grade\n",
        "ID,Naam,Toestand,Groep,Grade\n",
    ] {
        assert_eq!(
            describe_roster(&names, &format!("{header}{rows}")),
            ["13 1 2", "14 1 3", "16 1 5", "15 1 4", "12 0 - missing"]
        );
    }
}

#[test]
fn moodle_groups_with_the_same_name_are_not_entered() {
    let header = "Identifier,Full name,Status,Group,Grade\n";
    let names = ["A 1_7_assignsubmission_file", "A 1_8_assignsubmission_file"];
    let expected = ["A 1_7 1 - doubled", "1 0 - unmatched", "2 0 - unmatched"];
    for rows in [
        "P 1,Jo,,A 1,\nP 2,Al,,A_1,\n",
        "P 1,Jo,Submitted for grading,A 1,\nP 2,Al,No submission,A 1,\n",
    ] {
        assert_eq!(
            describe_roster(&names[..1], &format!("{header}{rows}")),
            expected
        );
    }
    assert_eq!(
        describe_roster(&names, &format!("{header}P 1,Jo,,A 1,\n")),
        ["A 1_7 1 - doubled", "A 1_8 1 - doubled", "1 0 - unmatched"]
    );
}

#[test]
fn moodle_upload_with_another_name_is_not_credited_to_the_participant() {
    let worksheet = "Identifier,Full name,Grade\nParticipant 12,Jo Doe,\nParticipant 13,Al Roe,\n\
        Participant 14,Ed Poe,\nTotal,,7\n";
    let names = [
        "Blue_12_assignsubmission_file",
        "Roe Al_13_assignsubmission_file",
        "Participant_14_assignsubmission_file",
    ];
    assert_eq!(
        describe_roster(&names, worksheet),
        [
            "Blue_12 1 - unmatched",
            "14 1 3",
            "13 1 2",
            "12 0 - missing"
        ]
    );
}

#[test]
fn moodle_statuses_are_listed() {
    let names = ["A_1", "B_2", "C_3", "D_4"].map(|it| format!("{it}_assignsubmission_file"));
    let names = names.each_ref().map(String::as_str);
    let english = "Identifier,Full name,Status,Grade\nP 1,A,Submitted for grading - Graded,\n\
        P 2,B,Draft (not submitted),\nP 3,C,Submitted for grading - 2 hours late - Graded,\n\
        P 4,D,No submission,\nP 5,E,Submitted for grading,\nP 6,F,No submission - Overdue,\n";
    assert_eq!(
        describe_roster(&names, english),
        [
            "1 1 1",
            "2 1 2 draft",
            "3 1 3 late",
            "4 1 4 status",
            "5 0 - no file",
            "6 0 - missing"
        ]
    );
    let german = "ID,Name,Stand,Grade\nT 1,A,Abgegeben,\nT 2,B,Entwurf,\nT 3,C,Abgegeben - 2 Stunden zu spät,\n\
        T 4,D,Abgegeben,\nT 5,E,Abgegeben,\nT 6,F,Keine Abgabe,\n";
    assert_eq!(
        describe_roster(&names, german),
        [
            "1 1 1",
            "2 1 2 status",
            "3 1 3 status",
            "4 1 4",
            "5 0 - no file",
            "6 0 - missing"
        ]
    );
}

#[test]
fn worksheet_without_names_labels_students_by_identifier() {
    let worksheet =
        "Identifier,Status,Grade\nParticipant 11,Sent,\nParticipant 12,No submission,\n";
    let roster = create_roster(&["Participant_11_assignsubmission_file"], worksheet).unwrap();
    let absent = &roster.submissions[1].students[0];
    assert_eq!([&absent.id, &absent.name], ["12", "Participant 12"]);
}

#[test]
fn gradebook_without_a_match_is_an_error_that_names_the_cause() {
    for (name, export, expected) in [
        ("a_11_5_x.zip", "ID,Grade\n", "a header and no students"),
        (
            "a_11_5_x.zip",
            "ID,Grade\n11.0,\n",
            "`ID`, which begins with `11.0`",
        ),
        (
            "LATE_anon_x7Kq2_5_x.zip",
            CANVAS,
            "The download is anonymous",
        ),
        ("Jo_2_assignsubmission_file", CANVAS, "grading worksheet"),
        (
            "Blue_2_assignsubmission_file",
            "Identifier,Full name,Grade\nP 2,Jo,\n",
            "Group column",
        ),
    ] {
        let error = create_roster(&[name], export).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn decomposed_accents_match_composed_ones() {
    let worksheet = "Identifier,Full name,Group,Grade\nP 1,Jo,\u{c9}quipe,\n";
    assert_eq!(
        describe_roster(&["E\u{301}quipe_7_assignsubmission_file"], worksheet),
        ["1 1 1"]
    );
    let worksheet = "Identifier,Full name,Grade\nP 1,Ren\u{e9},\n";
    assert_eq!(
        describe_roster(&["Rene\u{301}_1_assignsubmission_file"], worksheet),
        ["1 1 1"]
    );
}

#[test]
fn spreadsheet_of_the_teacher_has_no_statuses() {
    let spreadsheet = "ID,Name,Lab 0,Grade\ns1,Jo,3,\ns2,Al,4,\ns3,Ed,4,\n";
    assert_eq!(
        describe_roster(&["s1", "s2"], spreadsheet),
        ["s1 1 1", "s2 1 2", "s3 0 - missing"]
    );
}
