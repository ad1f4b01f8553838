//! Compiles programs to WebAssembly modules for the pages.

use crate::memo::Memo;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use course::{Course, Sources};
use flate2::Compression;
use flate2::write::GzEncoder;
use grader::runner::{Job, JobKind, supervise};
use grader::{Libraries, toolchain};
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const TARGET: &str = "wasm32-unknown-unknown";
/// Names a compiler that has the target, if the default one does not.
const RUSTC_VARIABLE: &str = "ROCKS_WASM_RUSTC";
/// Overflow checks are on as in `cargo run`, so that a bug fails in the same way.
const RUSTC_FLAGS: [&str; 6] = [
    "--edition=2024",
    "-Copt-level=s",
    "-Ccodegen-units=1",
    "-Cstrip=symbols",
    "-Coverflow-checks=on",
    "-Awarnings",
];

pub const INSTALL_TARGET_ADVICE: &str = "To turn play on, run \
    `rustup target add wasm32-unknown-unknown`, and then `cargo run -- book` again.";

pub struct WasmCompiler {
    pub version: String,
    rustc: OsString,
    libraries: Memo<Libraries>,
}

impl WasmCompiler {
    /// The compiler, if it has the target.
    pub fn find() -> Result<Option<WasmCompiler>> {
        let configured = std::env::var_os(RUSTC_VARIABLE).filter(|name| !name.is_empty());
        let start_error = match &configured {
            Some(name) => format!("cannot start {RUSTC_VARIABLE}={}", name.display()),
            None => toolchain::INSTALL_RUST.to_string(),
        };
        let mut rustc =
            configured.unwrap_or(toolchain::create_rustc_command().get_program().into());
        // It is also started in other working directories.
        if Path::new(&rustc).components().count() > 1 {
            rustc = std::path::absolute(&rustc)?.into();
        }
        let query_rustc = |arguments: &[&str]| -> Result<String> {
            let output = Command::new(&rustc).args(arguments).output();
            let stdout = output.context(start_error.clone())?.stdout;
            Ok(String::from_utf8(stdout)?.trim().to_string())
        };
        let std_directory = query_rustc(&["--print", "target-libdir", "--target", TARGET])?;
        let version = query_rustc(&["--version"])?;
        Ok(Path::new(&std_directory).is_dir().then(|| WasmCompiler {
            version,
            rustc,
            libraries: Memo::default(),
        }))
    }

    /// Returns the module gzipped and in Base64.
    pub fn compile_module(&self, course: &Course, sources: &Sources) -> Result<String> {
        let libraries = self.libraries.get_or_compute("", || {
            eprintln!("Compiling lessons for play in the book");
            let arguments = [
                "--release",
                "--target",
                TARGET,
                "--config=profile.release.opt-level='s'",
                "--config=profile.release.codegen-units=1",
            ];
            Libraries::build(&course.root, self.rustc.as_ref(), &arguments)
        })?;
        let directory = tempfile::tempdir()?;
        sources.write(&directory.path().join("src"))?;
        let mut rustc = Command::new(&self.rustc);
        libraries.add_arguments(&mut rustc);
        rustc.args(["src/main.rs", "--target", TARGET, "-o", "game.wasm"]);
        rustc.args(RUSTC_FLAGS).current_dir(&directory);
        // `HostRunner` would clear the environment, which rustup's proxy for rustc needs.
        let (job, start) = (Job::new(JobKind::Compile, directory.path()), Instant::now());
        let execution = supervise(rustc, &job, |_| start.elapsed())?;
        ensure!(
            execution.termination.is_success(),
            "the program does not compile for {TARGET}:\n{}",
            execution.output
        );
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs_err::read(directory.path().join("game.wasm"))?)?;
        Ok(BASE64_STANDARD.encode(encoder.finish()?))
    }
}
