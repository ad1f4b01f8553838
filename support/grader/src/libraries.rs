//! Has cargo build the libraries of `support/kit`, and copies them to where cargo never writes.
//!
//! Every path comes from cargo's JSON messages: the layout of its directories is not an interface.

use crate::toolchain::{self, INSTALL_RUST};
use anyhow::{Context, Result, bail};
use course::fs::{Files, get_file_name, write_atomically};
use course::hash::hash_contents;
use course::read_toml;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Cargo's defaults for the settings that decide whether a library links with a plain rustc build,
/// and how it behaves. With default settings the build is therefore the one that `rocks` and the
/// lessons use.
const PINNED_SETTINGS: [&str; 6] = [
    "profile.dev.panic='unwind'",
    "profile.dev.lto=false",
    "profile.dev.overflow-checks=true",
    "profile.dev.debug-assertions=true",
    "profile.release.panic='unwind'",
    "profile.release.lto=false",
];
/// An empty value overrides the other variables and the configuration files for that setting.
const CLEARED_VARIABLES: [&str; 2] = ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_WRAPPER"];

#[derive(Clone, Deserialize, Serialize)]
pub struct Libraries {
    /// Holds all libraries, transitive dependencies included. Its name is their hash.
    pub directory: PathBuf,
    /// The file names of each direct dependency of `support/kit`, by crate name.
    externs: BTreeMap<String, Vec<String>>,
}

/// The part of cargo's `compiler-artifact` message that is needed here.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    crate_types: Vec<String>,
}

#[derive(Deserialize)]
struct Manifest {
    dependencies: BTreeMap<String, serde::de::IgnoredAny>,
}

impl Libraries {
    /// Builds the libraries of the course at `root`, with cargo's progress on standard error.
    /// `cargo_arguments` can select a target and a profile.
    pub fn build(root: &Path, rustc: &Path, cargo_arguments: &[&str]) -> Result<Libraries> {
        let manifest: Manifest = read_toml(&root.join("support/kit/Cargo.toml"))?;
        let (mut files, mut externs) = (Files::new(), BTreeMap::new());
        for Artifact { target, filenames } in run_cargo(root, rustc, cargo_arguments)? {
            if target.crate_types == ["bin"] || target.name == "rocks_kit" {
                continue;
            }
            for file in &filenames {
                files.insert(get_file_name(file), fs_err::read(file)?);
            }
            // A crate's name has `_` where its package's name has `-`.
            let mut dependencies = manifest.dependencies.keys();
            if dependencies.any(|name| name.replace('-', "_") == target.name) {
                let names = filenames.iter().map(|file| get_file_name(file));
                externs.insert(target.name, names.collect());
            }
        }
        let directory = root.join("target/kit").join(&hash_contents(&files)[..16]);
        for (name, contents) in &files {
            let file = directory.join(name);
            if fs_err::read(&file).ok().as_ref() != Some(contents) {
                write_atomically(&file, contents)?;
            }
        }
        Ok(Libraries { directory, externs })
    }

    /// Adds the `--extern` and `-L` arguments to a rustc command.
    pub fn add_arguments(&self, rustc: &mut Command) {
        for (name, files) in &self.externs {
            for file in files {
                rustc
                    .arg("--extern")
                    .arg(join_option(name, &self.directory.join(file)));
            }
        }
        rustc
            .arg("-L")
            .arg(join_option("dependency", &self.directory));
    }
}

fn run_cargo(root: &Path, rustc: &Path, arguments: &[&str]) -> Result<Vec<Artifact>> {
    let mut cargo = toolchain::create_cargo_command();
    cargo.args([
        "build",
        "--package=rocks-kit",
        "--message-format=json-render-diagnostics",
    ]);
    cargo.args(
        PINNED_SETTINGS
            .iter()
            .flat_map(|setting| ["--config", setting]),
    );
    cargo
        .envs(CLEARED_VARIABLES.map(|name| (name, "")))
        .env("RUSTC", rustc);
    cargo
        .args(arguments)
        .current_dir(root)
        .stderr(Stdio::inherit());
    let output = cargo.output().context(INSTALL_RUST)?;
    if !output.status.success() {
        toolchain::check_linker()?;
        bail!(
            "cargo could not build the course's engine ({})",
            output.status
        );
    }
    let messages = String::from_utf8_lossy(&output.stdout);
    Ok(messages.lines().flat_map(serde_json::from_str).collect())
}

/// Formats `name=path` for a command line.
pub(crate) fn join_option(name: &str, path: &Path) -> OsString {
    let mut option = OsString::from(format!("{name}="));
    option.push(path);
    option
}
