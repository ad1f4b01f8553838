/// Reads a binary mission. A header byte that should be zero is reported before a wrong size.
fn read_binary(file: &[u8]) -> Result<Mission, FileError> {
    check_zeros(file)?;
    check_size(file, YS.end)?;
    Mission::from_tables(&file[TYPES], &file[XS], &file[YS])
}

/// Reads a text-safe mission. An error names the first line that is invalid or missing.
fn read_text_safe(file: &[u8]) -> Result<Mission, FileError> {
    let mut bytes = Vec::new();
    for (line, text) in (1..).zip(split_lines(file)) {
        if line > LINE_COUNT {
            return Err(FileError::ExtraLine { line });
        }
        bytes.push(decode_line(text)?);
    }
    if bytes.len() < LINE_COUNT {
        let line = bytes.len() + 1;
        return Err(FileError::MissingLine { line });
    }
    let (types, coordinates) = bytes.split_at(SLOT_COUNT);
    let (xs, ys) = coordinates.split_at(TABLE_SIZE);
    Ok(Mission::from_tables(types, xs, ys))
}
