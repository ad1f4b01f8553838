//! Builds a piece of work with rustc alone: its manifest, build script and tests play no part.

use crate::diagnostics::Diagnostics;
use crate::libraries::{Libraries, join_option};
use crate::runner::{Cancellation, Job, JobKind, Runner, Termination};
use anyhow::{Result, bail};
use course::fs::write_files;
use course::work::WorkFiles;
use serde::{Deserialize, Serialize};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

const OWN_FILES_ONLY: &str = "Only files in its own `src` folder count.";

/// The input of a build.
#[derive(Clone)]
pub struct Work {
    pub files: WorkFiles,
    /// The relative path by which messages name the `src` directory.
    pub source_path: PathBuf,
    /// Holds a copy of the files, the build and the runs. Nothing else may use it meanwhile.
    pub build_directory: PathBuf,
    pub profile: Profile,
    /// Whether to keep rustc's incremental state, which makes the next build faster.
    pub incremental: bool,
    /// Whether rustc's messages are in colour.
    pub colour: bool,
    pub lints: Lints,
    pub cancellation: Cancellation,
}

impl Work {
    pub fn new(files: impl Into<WorkFiles>, build_directory: &Path) -> Work {
        Work {
            files: files.into(),
            source_path: "src".into(),
            build_directory: build_directory.to_path_buf(),
            profile: Profile::Debug,
            incremental: false,
            colour: false,
            lints: Lints::Ignore,
            cancellation: Cancellation::default(),
        }
    }

    /// The directory in which rustc runs. The copy of the files is at `source_path` below it.
    pub fn staging_directory(&self) -> PathBuf {
        self.build_directory.join("source")
    }

    /// Writes the copy of the files that is built, so that every command builds the same ones.
    pub fn stage(&self) -> Result<()> {
        let _ = fs_err::remove_dir_all(self.staging_directory());
        let src = self.staging_directory().join(&self.source_path);
        fs_err::create_dir_all(&src)?;
        write_files(&src, self.files.files())?;
        write_files(&src, &self.files.list_aliases())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Profile {
    Debug,
    /// Runs several times as fast, and keeps the checks of a debug build.
    Optimised,
    /// A slower build, whose panics print a backtrace with files and lines.
    Backtrace,
}

impl Profile {
    pub fn for_exercise(exercise: &course::Exercise) -> Profile {
        match exercise.optimise {
            true => Profile::Optimised,
            false => Profile::Debug,
        }
    }

    /// Many codegen units make an incremental build fast, and few make a first build fast.
    fn list_flags(self, incremental: bool) -> Vec<&'static str> {
        let units = match (self, incremental) {
            (Profile::Backtrace, _) => return vec!["-Cdebuginfo=line-tables-only"],
            (_, false) => "-Ccodegen-units=4",
            (Profile::Debug, true) => "-Ccodegen-units=32",
            (Profile::Optimised, true) => "-Ccodegen-units=256",
        };
        let mut flags = vec!["-Cstrip=symbols", units];
        if self == Profile::Optimised {
            flags.extend(["-Copt-level=2", "-Clto=off", "-Cdebug-assertions=on"]);
        }
        flags
    }
}

/// Only `Enforce` lets a lint fail a build, so the other two give the same verdict.
#[derive(Clone, Copy)]
pub enum Lints {
    Ignore,
    Warn,
    /// Lints that are denied, by default or by the source, are errors as under cargo.
    Enforce,
}

pub enum Compilation {
    Succeeded {
        binary: PathBuf,
        warnings: Vec<String>,
    },
    /// rustc reported errors, of which the work or the host may be the cause.
    Failed(Diagnostics),
    /// The work breaks a rule of the grader.
    Refused(String),
}

/// rustc, and the libraries that all work is built against.
#[derive(Clone, Deserialize, Serialize)]
pub struct Compiler {
    pub rustc: PathBuf,
    pub libraries: Libraries,
}

impl Compiler {
    pub fn compile(&self, work: &Work, runner: &dyn Runner) -> Result<Compilation> {
        work.stage()?;
        // Removing the directory also stops a linker that a cancelled build has left running.
        let output_directory = work.build_directory.join("output");
        let _ = fs_err::remove_dir_all(&output_directory);
        fs_err::create_dir_all(&output_directory)?;
        let compile_crate = |root, name, arguments: &[&std::ffi::OsStr]| {
            let mut rustc = self.create_command("rustc", work);
            rustc
                .arg(work.source_path.join(root))
                .args(["--crate-name", name])
                .args(arguments);
            self.run_rustc(rustc, name, work, &output_directory, runner)
        };
        let binary = compile_crate("main.rs", "game", &[])?;

        // The manifest has the library's name, but `submit` does not pack it.
        let library_name = match &binary {
            Compilation::Failed(errors) if work.files.contains("lib.rs") => {
                errors.find_unresolved_name()
            }
            _ => None,
        };
        let Some(library_name) = library_name else {
            return Ok(binary);
        };
        let library = compile_crate("lib.rs", "library", &["--crate-type=rlib".as_ref()])?;
        let Compilation::Succeeded {
            warnings: mut library_warnings,
            ..
        } = library
        else {
            return Ok(library);
        };
        let library = join_option(&library_name, &output_directory.join("liblibrary.rlib"));
        let mut binary = compile_crate("main.rs", "game", &["--extern".as_ref(), &library])?;
        if let Compilation::Succeeded { warnings, .. } = &mut binary {
            warnings.append(&mut library_warnings);
        }
        Ok(binary)
    }

    /// A command for rustc, or for a program of its toolchain that takes the same arguments.
    /// It runs in the work's staging directory, and has no crate root yet.
    pub fn create_command(&self, tool: &str, work: &Work) -> Command {
        let mut command = Command::new(self.locate_tool(tool));
        command
            .current_dir(work.staging_directory())
            .arg("--edition=2024");
        self.libraries.add_arguments(&mut command);
        command
    }

    /// The job for such a command: it reads the toolchain, the libraries and the work.
    pub fn create_job<'a>(&self, work: &Work, output_directory: &'a Path) -> Job<'a> {
        let sysroot = self.rustc.ancestors().nth(2).unwrap_or(&self.rustc);
        Job {
            readable_paths: vec![
                sysroot.join("bin"),
                sysroot.join("lib"),
                self.libraries.directory.clone(),
                work.staging_directory(),
            ],
            cancellation: work.cancellation.clone(),
            ..Job::new(JobKind::Compile, output_directory)
        }
    }

    /// Another program of rustc's toolchain, such as `rustfmt`.
    pub fn locate_tool(&self, name: &str) -> PathBuf {
        self.rustc.with_file_name(format!("{name}{EXE_SUFFIX}"))
    }

    fn run_rustc(
        &self,
        mut rustc: Command,
        crate_name: &str,
        work: &Work,
        output_directory: &Path,
        runner: &dyn Runner,
    ) -> Result<Compilation> {
        rustc
            .args(["--emit=link,dep-info", "--error-format=json", "--out-dir"])
            .arg(output_directory);
        rustc.args(work.profile.list_flags(work.incremental));
        rustc.args(work.colour.then_some("--json=diagnostic-rendered-ansi"));
        rustc.args(match work.lints {
            Lints::Ignore => Some("--cap-lints=allow"),
            Lints::Warn => Some("--cap-lints=warn"),
            Lints::Enforce => None,
        });
        // The linker need not shrink or identify a temporary binary.
        rustc.args(cfg!(target_os = "linux").then_some("-Clink-arg=-Wl,-O0,--build-id=none"));
        let incremental_directory = work.build_directory.join("incremental");
        if work.incremental {
            rustc
                .arg("-C")
                .arg(join_option("incremental", &incremental_directory));
        }
        let execution = runner.run(rustc, &self.create_job(work, output_directory))?;
        let diagnostics = Diagnostics::parse(&execution.output);

        // This comes first, because rustc's messages may quote what it read.
        let dep_info = fs_err::read_to_string(output_directory.join(format!("{crate_name}.d")));
        if let Some(file) = find_foreign_input(work, dep_info.as_deref().unwrap_or_default())? {
            let reason = format!("The work reads {file} as it is built. {OWN_FILES_ONLY}");
            return Ok(Compilation::Refused(reason));
        }
        let Termination::Exited(status) = execution.termination else {
            let reason = "The compiler exceeded its time limit or its output limit on this work.";
            return Ok(Compilation::Refused(reason.into()));
        };
        match status.code() {
            Some(0) => {
                // Without that list, nothing shows that the work read only its own files.
                dep_info?;
                Ok(Compilation::Succeeded {
                    binary: output_directory.join(format!("{crate_name}{EXE_SUFFIX}")),
                    warnings: diagnostics.render_warnings(),
                })
            }
            Some(1) => Ok(Compilation::Failed(diagnostics)),
            _ => {
                let _ = fs_err::remove_dir_all(incremental_directory);
                bail!(
                    "rustc terminated abnormally ({status}):\n{}",
                    diagnostics.render_errors()
                )
            }
        }
    }
}

/// rustc's errors, with the grader's rule about files where that may explain one.
pub fn explain_errors(diagnostics: &Diagnostics) -> String {
    match diagnostics.reports_missing_file() {
        true => format!(
            "{}\nA file of the work is missing. {OWN_FILES_ONLY}\n",
            diagnostics.render_errors()
        ),
        false => diagnostics.render_errors(),
    }
}

/// The first file that rustc read and that is not the work's own, such as a solution.
fn find_foreign_input(work: &Work, dep_info: &str) -> Result<Option<String>> {
    let src = fs_err::canonicalize(work.staging_directory().join(&work.source_path))?;
    let lines = dep_info.lines().filter(|line| !line.starts_with("# "));
    let mut files = lines.filter_map(|line| Some(line.strip_suffix(':')?.replace("\\ ", " ")));
    Ok(files.find(|file| {
        let canonical = work.staging_directory().join(file).canonicalize();
        !canonical.is_ok_and(|canonical| canonical.starts_with(&src))
    }))
}
