/// Wrong: checks the size before the zeros of the header.
fn read_binary(file: &[u8]) -> Result<Mission, FileError> {
    check_size(file, YS.end)?;
    check_zeros(file)?;
    Ok(Mission::from_tables(&file[TYPES], &file[XS], &file[YS]))
}
