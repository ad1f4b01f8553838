//! The compiler, the libraries and the runner, and the decision whether a failure is the work's.
//!
//! A failure that the host could have caused counts against the work only after a control program,
//! which is known to be correct, has succeeded in its place.

use crate::compiler::{Compilation, Compiler, Profile, Work, explain_errors};
use crate::libraries::Libraries;
use crate::program::Program;
use crate::runner::{HostRunner, Job, SharedRunner};
use crate::toolchain;
use anyhow::{Context, Result, bail, ensure};
use course::cache::{Cache, identify_executable};
use course::files::walk_files;
use course::hash::hash_value;
use course::{Course, Sources};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// What the libraries are built from, relative to the course's root.
const INPUTS: [&str; 4] = ["Cargo.toml", "Cargo.lock", "support/kit", "support/engine"];
const CONTROL_SOURCE: &str =
    "fn main() { engine::Lesson::new(\"control\").show(vec![vec!['#']]); }";
const HOST_FAULT: &str =
    "this computer cannot build and run even a correct game, so the work was not marked";
/// More disk space than the build of any lesson needs.
const BUILD_SPACE_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub struct Kit {
    root: PathBuf,
    compiler: Compiler,
    /// [`hash_metadata`] of rustc and the libraries, from when they built the control program.
    fingerprint: String,
    runner: SharedRunner,
}

pub enum Build {
    Succeeded {
        program: Program,
        warnings: Vec<String>,
    },
    /// The work is at fault. The text is mostly rustc's.
    Failed(String),
}

impl Kit {
    /// The course's kit, with a [`HostRunner`]. It is built on first use, and again when the engine,
    /// rustc or a library file changes. Other calls start no process.
    pub fn prepare(course: &Course) -> Result<Kit> {
        let root = &course.root;
        let cache = Cache::open(
            root.join("target/kit/cache"),
            &root.as_os_str().as_encoded_bytes(),
        )?;
        let key = hash_metadata(INPUTS.map(|input| root.join(input)))?;
        if let Some((compiler, fingerprint)) = cache.get::<(Compiler, String)>(&key) {
            let kit = Kit::new(root, compiler)?;
            if kit.fingerprint == fingerprint {
                return Ok(kit);
            }
        }
        // Only a build without `--target` is shared with `rocks` and the lessons. Cargo does not
        // report whether the user has configured another default target, which needs the flag.
        let kit = Kit::build(root, &[]).or_else(|_| {
            eprintln!("Building the engine again, with this computer named as the target");
            Kit::build(root, &["--target=host-tuple"])
        })?;
        cache.insert(&key, &(&kit.compiler, &kit.fingerprint))?;
        Ok(kit)
    }

    /// The same kit, which builds and runs everything with `runner`.
    pub fn with_runner(self, runner: SharedRunner) -> Kit {
        Kit { runner, ..self }
    }

    pub fn runner(&self) -> &SharedRunner {
        &self.runner
    }

    /// Opens a cache whose entries are valid only for this kit and this executable.
    pub fn open_cache(&self, directory: PathBuf) -> Result<Cache> {
        Cache::open(
            directory,
            &(
                &self.fingerprint,
                self.runner.confinement(),
                identify_executable()?,
            ),
        )
    }

    /// Builds the work. An `Err` is a fault of the host or the kit, and never of the work.
    pub fn compile(&self, work: &Work) -> Result<Build> {
        let mut compilation = self.compiler.compile(work, &*self.runner)?;
        if let Compilation::Failed(errors) = &compilation {
            ensure!(
                compute_fingerprint(&self.compiler)? == self.fingerprint,
                "rustc or the files in target/kit changed, so the work was not marked; run the command again"
            );
            if !errors.has_only_located_errors() {
                self.check_host(&work.build_directory)?;
                compilation = self.compiler.compile(work, &*self.runner)?;
            }
        }
        Ok(match compilation {
            Compilation::Succeeded { binary, warnings } => Build::Succeeded {
                program: self.create_program(binary, work),
                warnings,
            },
            Compilation::Failed(errors) => Build::Failed(explain_errors(&errors)),
            Compilation::Refused(reason) => Build::Failed(reason),
        })
    }

    /// Builds source that belongs to the course, or reuses the binary of an earlier call.
    pub fn compile_cached(&self, sources: &Sources, profile: Profile) -> Result<Program> {
        let directory = self.root.join("target/kit/programs");
        let hash = hash_value(&(&self.fingerprint, &sources.0, profile))?;
        let binary = directory.join(format!("{}{EXE_SUFFIX}", &hash[..32]));
        if !binary.exists() {
            fs_err::create_dir_all(&directory)?;
            let build_directory = tempfile::tempdir_in(&directory)?;
            match self.compile(&Work {
                profile,
                ..Work::new(sources, build_directory.path())
            })? {
                Build::Succeeded { program, .. } => fs_err::rename(program.binary, &binary)?,
                Build::Failed(errors) => bail!("it does not build:\n{errors}"),
            }
        }
        Ok(self.create_program(binary, &Work::new(&Sources::default(), &directory)))
    }

    /// Fails unless the host can build and run the control program in `directory` now.
    pub fn check_host(&self, directory: &Path) -> Result<()> {
        let directory = tempfile::tempdir_in(directory)?;
        fs_err::write(directory.path().join("space"), vec![0; BUILD_SPACE_BYTES])
            .context(HOST_FAULT)?;
        self.build_and_run_control(directory.path())
    }

    /// Fails unless the control program runs now, with the runner and the directory of `program`.
    pub(crate) fn check_host_runs(&self, program: &Program) -> Result<()> {
        let binary = self
            .compile_cached(&create_control_sources(), Profile::Debug)?
            .binary;
        run_control(&Program {
            binary,
            ..program.clone()
        })
    }

    /// A command and a job for a tool with rustc's arguments, such as `rustc` or `clippy-driver`,
    /// on a staged work. The crate root is still to be added.
    pub fn create_tool_job<'a>(
        &self,
        tool: &str,
        work: &Work,
        output_directory: &'a Path,
    ) -> (Command, Job<'a>) {
        (
            self.compiler.create_command(tool, work),
            self.compiler.create_job(work, output_directory),
        )
    }

    pub(crate) fn locate_tool(&self, name: &str) -> PathBuf {
        self.compiler.locate_tool(name)
    }

    fn new(root: &Path, compiler: Compiler) -> Result<Kit> {
        Ok(Kit {
            root: root.to_path_buf(),
            fingerprint: compute_fingerprint(&compiler)?,
            compiler,
            runner: Arc::new(HostRunner),
        })
    }

    fn build(root: &Path, cargo_arguments: &[&str]) -> Result<Kit> {
        let rustc = toolchain::find_rustc(root)?;
        let libraries = Libraries::build(root, &rustc, cargo_arguments)?;
        let kit = Kit::new(root, Compiler { rustc, libraries })?;
        kit.build_and_run_control(tempfile::tempdir_in(root.join("target/kit"))?.path())?;
        Ok(kit)
    }

    fn build_and_run_control(&self, directory: &Path) -> Result<()> {
        let work = Work::new(&create_control_sources(), directory);
        let errors = match self.compiler.compile(&work, &*self.runner)? {
            Compilation::Succeeded { binary, .. } => {
                return run_control(&self.create_program(binary, &work));
            }
            Compilation::Failed(errors) => errors.render_errors(),
            Compilation::Refused(reason) => reason,
        };
        toolchain::check_linker()?;
        bail!("{HOST_FAULT}:\n{errors}")
    }

    fn create_program(&self, binary: PathBuf, work: &Work) -> Program {
        Program {
            binary,
            runner: Arc::clone(&self.runner),
            run_directory: work.build_directory.clone(),
            cancellation: work.cancellation.clone(),
            prints_backtrace: work.profile == Profile::Backtrace,
        }
    }
}

fn create_control_sources() -> Sources {
    Sources([("main.rs".into(), CONTROL_SOURCE.into())].into())
}

fn run_control(control: &Program) -> Result<()> {
    let play = control.play("seed: 0").context(HOST_FAULT)?;
    ensure!(
        play.termination.is_success() && play.frames.starts_with('#'),
        "{HOST_FAULT} ({:?}):\n{}",
        play.termination,
        play.output
    );
    Ok(())
}

fn compute_fingerprint(compiler: &Compiler) -> Result<String> {
    hash_metadata([compiler.rustc.clone(), compiler.libraries.directory.clone()])
}

/// Hashes the path, size and modification time of each file at or below `paths`.
fn hash_metadata(paths: impl IntoIterator<Item = PathBuf>) -> Result<String> {
    let mut stamps = Vec::new();
    for path in paths {
        for (name, file) in walk_files(&path, |entry| entry.file_name() != "target")? {
            let metadata = fs_err::metadata(file)?;
            stamps.push((name, metadata.len(), metadata.modified()?));
        }
    }
    hash_value(&stamps)
}
