//! Sanitizes students' names and output for terminals, file names and spreadsheets.

/// In characters. At four bytes each, a name stays within every file system's limit.
const MAX_FILE_NAME_LENGTH: usize = 56;

/// Replaces each character that a terminal interprets or XML forbids, except for newlines.
pub fn replace_control_characters(text: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.replace(|it| it != '\n' && is_forbidden(it), " ")
}

pub fn to_single_line(text: &str) -> String {
    replace_control_characters(text).replace('\n', " ")
}

/// A file name that is valid on every system, and needs no escaping in a URL.
pub fn to_file_name(name: &str) -> String {
    let is_safe = |it: char| it.is_alphanumeric() || it == '-';
    let truncated: String = name.chars().take(MAX_FILE_NAME_LENGTH).collect();
    truncated.replace(|it| !is_safe(it), "_")
}

/// Prefixes `'` to a cell that a spreadsheet would evaluate as a formula.
pub fn escape_formula(cell: &str) -> String {
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell.to_string(),
    }
}

/// Decodes UTF-8, and writes each invalid byte as `%XX`, so that distinct names stay distinct.
pub fn decode_name(bytes: &[u8]) -> String {
    let mut name = String::new();
    for chunk in bytes.utf8_chunks() {
        name += chunk.valid();
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    name
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// `text` without `suffix`, which may be in any ASCII letter case.
pub fn strip_suffix_ignore_case<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (stem, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(stem)
}
