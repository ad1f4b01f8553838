fn read_binary(file: &[u8]) -> Result<Mission, FileError> {
    Ok(Mission::from_tables(&file[TYPES], &file[XS], &file[YS]))
}
