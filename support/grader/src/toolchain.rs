//! Finds Rust's tools and, when one is missing, gives the command that installs it.

use anyhow::{Context, Result, ensure};
use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const INSTALL_RUST: &str = if cfg!(windows) {
    "cannot start Rust's tools. Install them with:\n\n    winget install Rustlang.Rustup\n"
} else {
    "cannot start Rust's tools. Install them with:\n\n    \
     curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh\n"
};

const INSTALL_LINKER: &str = if cfg!(windows) {
    "    winget install Microsoft.VisualStudio.2022.BuildTools \
     --override \"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended\""
} else if cfg!(target_os = "macos") {
    "    xcode-select --install"
} else {
    "    sudo apt install build-essential    (Debian, Ubuntu, WSL)\n    \
     sudo dnf install gcc                (Fedora)\n    \
     sudo pacman -S base-devel           (Arch)"
};

/// The cargo that started this program, or else the one on the `PATH`.
pub fn create_cargo_command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub fn create_rustc_command() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// Builds an empty program. After a build has failed, this tells a missing tool from a fault in the code.
pub fn check_linker() -> Result<()> {
    let directory = tempfile::tempdir()?;
    fs_err::write(directory.path().join("empty.rs"), "fn main() {}")?;
    let output = create_rustc_command()
        .arg("empty.rs")
        .current_dir(&directory)
        .output();
    let output = output.context(INSTALL_RUST)?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "Rust cannot build even an empty program here:\n\n{}\n\n\
         It needs a C compiler and its linker. Install them with:\n\n{INSTALL_LINKER}\n",
        messages.trim_end()
    );
    Ok(())
}

/// The compiler that is selected in `directory`. rustup's proxy for it is slow to start.
pub(crate) fn find_rustc(directory: &Path) -> Result<PathBuf> {
    let mut rustc = create_rustc_command();
    rustc.args(["--print", "sysroot"]).current_dir(directory);
    let output = rustc
        .stderr(Stdio::inherit())
        .output()
        .context(INSTALL_RUST)?;
    ensure!(output.status.success(), INSTALL_RUST);
    let sysroot = PathBuf::from(String::from_utf8(output.stdout)?.trim_end());
    Ok(sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}")))
}
