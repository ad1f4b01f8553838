use super::*;

const CANVAS: &str = "\u{feff}Student,ID,SIS Login ID,Lab 1 (900)\r\n\
    ,,,Manual Posting\r\n    Points Possible,,,10.00\r\n\
    \"Doe, Jo\",11,jo,{}\r\n\"Roe, \"\"Al\"\"\",12,al,4.00\r\n\
    =1+1,13,eq,EX\r\nPoe,14,po,\r\nMoe,15,mo,N/A\r\n\"Student, Test\",99,t,";

fn create_options(column: &str) -> GradebookOptions {
    let column = column.into();
    GradebookOptions {
        column,
        ..GradebookOptions::default()
    }
}

/// Enters 7.5 points for the ids 11, 12, 13 and 15. Returns the copy and the notes.
fn fill_gradebook(file: &[u8], options: &GradebookOptions) -> Result<(Vec<u8>, Vec<String>)> {
    let mut gradebook = Gradebook::parse(file, options, 10.0)?;
    let mut rows = gradebook.list_students(|_| false);
    rows.retain(|it| ["11", "12", "13", "15"].contains(&it.participant.unwrap_or(it.id)));
    let indices = Vec::from_iter(rows.iter().map(|it| it.index));
    let notes = indices
        .into_iter()
        .filter_map(|it| gradebook.enter_mark(it, 7.5));
    let notes = notes
        .map(|it| format!("{}: {}", it.kind, it.text))
        .collect();
    Ok((gradebook.render_copy(), notes))
}

/// `{}` in `file` is a cell that is empty in the input, and holds `expected_mark` in the copy.
#[track_caller]
fn assert_fills(file: &str, options: &GradebookOptions, expected_mark: &str) {
    let (copy, _) = fill_gradebook(file.replace("{}", "").as_bytes(), options).unwrap();
    assert_eq!(
        String::from_utf8(copy).unwrap(),
        file.replace("{}", expected_mark)
    );
}

fn get_error(file: impl AsRef<[u8]>, column: &str) -> String {
    let result = fill_gradebook(file.as_ref(), &create_options(column));
    result.unwrap_err().to_string()
}

#[test]
fn only_empty_cells_of_marked_students_change() {
    for column in ["Lab 1", "lab 1 (900)"] {
        assert_fills(CANVAS, &create_options(column), "7.5");
    }
}

#[test]
fn overwrite_lists_each_change_and_keeps_exemptions() {
    let options = GradebookOptions {
        overwrite: true,
        ..create_options("Lab 1")
    };
    let (copy, notes) = fill_gradebook(CANVAS.replace("{}", "").as_bytes(), &options).unwrap();
    assert_eq!(
        copy,
        CANVAS
            .replace("{}", "7.5")
            .replace("4.00", "7.5")
            .as_bytes()
    );
    assert_eq!(
        notes,
        [
            "changed: the gradebook had 4.00, and now has 7.5",
            "skipped: the gradebook keeps EX, and not 7.5",
            "skipped: the gradebook keeps N/A, and not 7.5",
        ]
    );
}

#[test]
fn canvas_copy_has_only_the_identity_columns_and_the_assignment() {
    let export = "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Notes,Lab 10 (8),Lab 1 (9),Final Score\n\
        Points Possible,,,,,,,5.00,10.00,(read only)\nDoe,Jo,11,s1,jo,\"A, B\",shy,3.00,,60\n";
    let (copy, _) = fill_gradebook(export.as_bytes(), &create_options("Lab 1")).unwrap();
    assert_eq!(
        String::from_utf8(copy).unwrap(),
        "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Lab 1 (9)\n\
         Points Possible,,,,,,10.00\nDoe,Jo,11,s1,jo,\"A, B\",7.5\n"
    );
    let spreadsheet = "Student,ID,Lab 0,Lab 1,Remarks\nJo,11,3,{},shy\n";
    assert_fills(spreadsheet, &create_options("Lab 1"), "7.5");
}

#[test]
fn copy_preserves_separator_quoting_and_encoding() {
    for (file, expected_mark) in [
        (
            "Student;ID;Lab\nPoints Possible;;10,00\nDoe, Jo;11;{}\n",
            "7,5",
        ),
        ("Student;ID;Lab\nPoints Possible;;10.00\nJo;11;{}\n", "7.5"),
        (
            "Student,ID,Lab\nPoints Possible,,\"10,00\"\nJo,11,{}\n",
            "\"7,5\"",
        ),
        ("Lab\n\nStudent\tID\tLab\r\rJo\t11\t{}", "7.5"),
        (
            "Lab,,\n\"Student\",\"ID\",\"Lab\"\r\n\"J\no\",\"11\",\"{}\"\r\n,,\r\n",
            "7.5",
        ),
        ("Lab,ID\r\n\r\n{},11\r\n{},12", "7.5"),
        ("Student,ID,Section,Lab\nJo,11{}\n", ",,7.5"),
    ] {
        assert_fills(file, &create_options("Lab"), expected_mark);
    }
    let latin1 = fill_gradebook(b"Student,ID,Lab\nRen\xe9,11,\n", &create_options("Lab"));
    assert_eq!(latin1.unwrap().0, b"Student,ID,Lab\nRen\xe9,11,7.5\n");
    let encode_utf16 = |mark| {
        let text = CANVAS.replace("{}", mark);
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let utf16 = fill_gradebook(&encode_utf16(""), &create_options("Lab 1"));
    assert_eq!(utf16.unwrap().0, encode_utf16("7.5"));
}

#[test]
fn worksheet_is_filled_by_participant_in_any_language() {
    let english = "Identifier,Full name,ID number,Grade,Maximum Grade\n\
        Participant 11,Jo,5,{},10.00\nParticipant 111,Al,12,,10.00\n";
    assert_fills(english, &create_options("Grade"), "7.5");
    let german = "ID;Name;Bewertung;Bestwertung\nTeilnehmer/in11;Jo;{};10,00\n";
    assert_fills(german, &create_options("Bewertung"), "7,5");
}

#[test]
fn different_maximum_requires_a_scale_option() {
    let file = "Student,ID,Lab\nPoints Possible,,20\nJo,11,{}\n";
    assert!(get_error(file, "Lab").contains("out of 20 and the assignment out of 10"));
    for (scale, expected_mark) in [(Scale::ToColumnMaximum, "15"), (Scale::Unscaled, "7.5")] {
        let options = GradebookOptions {
            scale: Some(scale),
            ..create_options("Lab")
        };
        assert_fills(file, &options, expected_mark);
    }
}

#[test]
fn missing_or_ambiguous_column_is_an_error() {
    assert!(get_error(CANVAS, "Lab").contains("no column `Lab`. It has `Student`, `ID`"));
    assert!(get_error("ID,Lab (1),Lab (2)\n", "Lab").contains("`Lab (1)`, `Lab (2)`"));
    assert!(get_error("Name,Lab\nJo,\n", "Lab").contains("--id-column"));
    assert!(get_error("", "Lab").contains("empty"));
    assert!(get_error(b"ID,\xdcbung\n11,\n", "Übung").contains("CSV UTF-8"));
}
