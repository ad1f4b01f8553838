/// Wrong: deletes the line that decodes and stores each byte.
fn read_text_safe(file: &[u8]) -> Result<Mission, FileError> {
    let bytes = Vec::new();
    for (line, _) in (1..).zip(split_lines(file)) {
        if line > LINE_COUNT {
            return Err(FileError::ExtraLine { line });
        }
    }
    if bytes.len() < LINE_COUNT {
        let line = bytes.len() + 1;
        return Err(FileError::MissingLine { line });
    }
    let (types, coordinates) = bytes.split_at(SLOT_COUNT);
    let (xs, ys) = coordinates.split_at(TABLE_SIZE);
    Ok(Mission::from_tables(types, xs, ys))
}
