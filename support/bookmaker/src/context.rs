//! What all pages of a build share: the lessons' code, the compilers and the cache of their results.

use crate::code::LessonCode;
use crate::memo::Memo;
use crate::native::{NativeCompiler, RunOutput};
use crate::wasm::{self, WasmCompiler};
use anyhow::{Context, Result, ensure};
use course::cache::Cache;
use course::files::list_files;
use course::hash::hash_files;
use course::{Course, Lesson, Sources, overlay};
use engine_core::text;
use grader::toolchain;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a program's output depends on, apart from its sources, its input and the compiler.
const PROGRAM_DEPENDENCIES: [&str; 7] = [
    "Cargo.lock",
    "support/bookmaker/src/native.rs",
    "support/bookmaker/src/picture.rs",
    "support/bookmaker/src/wasm.rs",
    "support/engine",
    "support/grader",
    "support/kit",
];

/// A lesson, or an attempt applied to a lesson.
#[derive(Clone)]
pub struct Program {
    /// `LESSON` or `LESSON.ATTEMPT`.
    pub name: String,
    pub sources: Sources,
}

pub struct BuildContext {
    pub course: Course,
    pub cache: Cache,
    native: NativeCompiler,
    wasm: Option<WasmCompiler>,
    code_by_lesson: Memo<Arc<LessonCode>>,
}

impl BuildContext {
    /// Without `wasm`, the book has no games.
    pub fn new(course: Course, wasm: Option<WasmCompiler>) -> Result<BuildContext> {
        let rustc = toolchain::create_rustc_command().arg("--version").output();
        let rustc_version = rustc.context(toolchain::INSTALL_RUST)?.stdout;
        let dependencies = (
            rustc_version,
            hash_paths(&course.root, &PROGRAM_DEPENDENCIES)?,
        );
        let target_directory = std::env::var_os("CARGO_TARGET_DIR").filter(|it| !it.is_empty());
        let target_directory = target_directory.map_or(course.root.join("target"), PathBuf::from);
        Ok(BuildContext {
            course,
            cache: Cache::open(target_directory.join("book-cache"), &dependencies)?,
            native: NativeCompiler::new()?,
            wasm,
            code_by_lesson: Memo::default(),
        })
    }

    pub fn has_games(&self) -> bool {
        self.wasm.is_some()
    }

    /// Reads a text file by its `path` from the course's root.
    pub fn read_text(&self, path: &str) -> Result<String> {
        Ok(text::read(&self.course.root.join(path))?)
    }

    /// The path of `file` from the course's root, with `/` as the separator.
    pub fn get_relative_path(&self, file: &Path) -> Result<String> {
        let file = fs_err::canonicalize(file)?;
        let path = file.strip_prefix(fs_err::canonicalize(&self.course.root)?)?;
        Ok(path.to_string_lossy().replace('\\', "/"))
    }

    pub fn read_code(&self, lesson: &Lesson) -> Result<Arc<LessonCode>> {
        let read = || Ok(Arc::new(LessonCode::read(&self.course, lesson)?));
        self.code_by_lesson.get_or_compute(&lesson.name, read)
    }

    /// The files of an attempt, each with only the items that differ from the lesson's.
    pub fn read_attempt(&self, lesson: &Lesson, attempt: &str) -> Result<Sources> {
        let directory = format!("book/attempts/{}/{attempt}", lesson.name);
        let mut sources = Sources::default();
        for file in list_files(&self.course.root.join(&directory), "")? {
            let items = self.read_text(&format!("{directory}/{file}"))?;
            sources.0.insert(file, items);
        }
        ensure!(!sources.0.is_empty(), "there is no attempt in {directory}");
        Ok(sources)
    }

    pub fn load_program(&self, lesson: &Lesson, attempt: Option<&str>) -> Result<Program> {
        let mut name = lesson.name.clone();
        let mut sources = self.read_code(lesson)?.current.clone();
        if let Some(attempt) = attempt {
            name += &format!(".{attempt}");
            for (file, items) in self.read_attempt(lesson, attempt)?.0 {
                let text = overlay::apply(sources.get_file(&file)?, &items);
                let text = text.with_context(|| format!("{file} of the attempt `{attempt}`"))?;
                sources.0.insert(file, text);
            }
        }
        Ok(Program { name, sources })
    }

    /// The compiler's messages, if `program` does not compile.
    pub fn find_compile_errors(&self, program: &Program) -> Result<Option<String>> {
        let find = || self.native.find_errors(&self.course, &program.sources);
        (self.cache).get_or_compute(&("errors", &program.sources.0), find)
    }

    /// Runs `program` in a directory that holds only `inputs`, which are paths in the course.
    pub fn run_program(
        &self,
        program: &Program,
        flags: &[String],
        inputs: &[String],
    ) -> Result<RunOutput> {
        let (course, sources) = (&self.course, &program.sources);
        let key = ("run", &sources.0, flags, hash_paths(&course.root, inputs)?);
        let run = || self.native.run_program(course, sources, flags, inputs);
        self.cache.get_or_compute(&key, run)
    }

    /// The script `play/NAME.js` for the program `name`. A page that is opened from a disk cannot
    /// fetch a module, but it can load a script.
    pub fn build_game_script(&self, name: &str) -> Result<String> {
        let wasm = self.wasm.as_ref().context(wasm::INSTALL_TARGET_ADVICE)?;
        let (lesson, attempt) = name.split_once('.').unzip();
        let program =
            self.load_program(self.course.find_lesson(lesson.unwrap_or(name))?, attempt)?;
        let key = ("module", &program.sources.0, &wasm.version);
        let module = self
            .cache
            .get_or_compute(&key, || wasm.compile_module(&self.course, &program.sources));
        let module: String = module.with_context(|| format!("the game `{name}`"))?;
        let name = serde_json::to_string(name)?;
        Ok(format!("GameRuntime.register({name}, \"{module}\");\n"))
    }
}

/// Hashes the files at or below each of `paths`.
fn hash_paths(root: &Path, paths: &[impl AsRef<str>]) -> Result<String> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(list_files(root, path.as_ref())?);
    }
    hash_files(root, &files)
}
