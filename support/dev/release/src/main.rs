//! Builds the release archive for this system in `target/dist/`, and prints its path.

use anyhow::{Result, bail, ensure};
use course::Course;
use course::files::{self, BUILT_BOOK, GAMES_DIRECTORY};
use course::fs::get_file_name;
use flate2::Compression;
use flate2::write::GzEncoder;
use grader::toolchain;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::Path;
use std::process::{Command, Stdio};

const DOCUMENTS: [&str; 4] = ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"];

fn main() -> Result<()> {
    let root = Course::find(Path::new(env!("CARGO_MANIFEST_DIR")))?.root;
    let released = files::read_released(&root)?;
    if let Some(file) =
        (files::list_course_files(&root)?.iter()).find(|file| !released.contains(file))
    {
        bail!(
            "{file} is not in {}, and the released book could disclose it",
            files::RELEASED_LIST
        );
    }
    let target_directory = root.join("target");
    let mut cargo = toolchain::create_cargo_command();
    cargo.args([
        "build",
        "--release",
        "--locked",
        "--package",
        "rocks",
        "--target-dir",
    ]);
    run_command(cargo.arg(&target_directory), &root)?;
    let rocks = target_directory.join(format!("release/rocks{EXE_SUFFIX}"));
    run_command(
        Command::new(&rocks).args(["book", "--out", BUILT_BOOK]),
        &root,
    )?;
    ensure!(
        root.join(BUILT_BOOK).join(GAMES_DIRECTORY).is_dir(),
        "the book was built without its games, which a release requires; see the message above"
    );

    let name = format!("rocks-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let archive_path = target_directory.join(format!("dist/{name}.tar.gz"));
    fs_err::create_dir_all(target_directory.join("dist"))?;
    let encoder = GzEncoder::new(fs_err::File::create(&archive_path)?, Compression::default());
    let mut archive = tar::Builder::new(encoder);
    archive.mode(tar::HeaderMode::Deterministic);
    for path in DOCUMENTS
        .map(|document| root.join(document))
        .iter()
        .chain([&rocks])
    {
        archive.append_path_with_name(path, format!("{name}/{}", get_file_name(path)))?;
    }
    archive.append_dir_all(format!("{name}/book"), root.join(BUILT_BOOK))?;
    archive.into_inner()?.finish()?;
    println!("{}", archive_path.display());
    Ok(())
}

fn run_command(command: &mut Command, root: &Path) -> Result<()> {
    let status = command
        .current_dir(root)
        .stdout(Stdio::from(std::io::stderr()))
        .status()?;
    ensure!(status.success(), "{command:?} failed ({status})");
    Ok(())
}
