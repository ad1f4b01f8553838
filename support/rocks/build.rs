//! Embeds the released files in a release build, so that an installed `rocks init` can write them.
//!
//! A debug build embeds nothing and reads the checkout instead. Otherwise each edit to a lesson
//! would make the next `cargo run` build `rocks` again.

use proc_macro2 as _;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let mut entries = String::new();
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("PROFILE")? == "release" {
        // rustc itself reports the embedded files to cargo.
        let list = root.join("released-files.txt");
        println!("cargo::rerun-if-changed={}", list.display());
        for file in fs::read_to_string(list)?.lines() {
            entries += &format!("({file:?}, include_bytes!({:?})),\n", root.join(file));
        }
    }
    let output = PathBuf::from(env::var("OUT_DIR")?).join("embedded.rs");
    Ok(fs::write(output, format!("&[{entries}]"))?)
}
