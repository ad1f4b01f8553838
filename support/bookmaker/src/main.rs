//! Builds the book. Its code, maps, pictures and compiler errors come from the lessons.

mod checks;
mod code;
mod context;
mod diagnostics;
mod directive;
mod directives;
mod fragments;
mod html;
mod memo;
mod native;
mod page;
mod picture;
mod preprocessor;
mod quiz;
mod site;
mod wasm;

use anyhow::{Context, Result, bail};
use context::BuildContext;
use course::Course;
use lexopt::{Arg, Parser, ValueExt};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use wasm::WasmCompiler;

const USAGE: &str = "\
Builds the book of the course that contains the working directory.

  bookmaker build [--out DIR] [--defer-games]
      Write it to DIR, or to book/book. With --defer-games, play/ stays empty
  bookmaker check PAGE...
      Report the errors in those pages, such as 05-flag, and write nothing
  bookmaker game NAME
      Print the script play/NAME.js
  bookmaker preprocess
      Act as mdbook's preprocessor

ROCKS_WASM_RUSTC names the rustc that builds the games for the pages, if the default one cannot.
`rocks book` also serves the book.";

fn main() -> ExitCode {
    match run_command(Parser::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run_command(mut parser: Parser) -> Result<()> {
    let command = match parser.next()? {
        Some(Arg::Value(command)) => command.string()?,
        Some(Arg::Long("help") | Arg::Short('h')) => return print_usage(),
        Some(other) => return Err(other.unexpected().into()),
        None => bail!("name a command\n\n{USAGE}"),
    };
    let (mut output_directory, mut defers_games, mut game) = (None::<PathBuf>, false, None);
    let mut page_names = Vec::new();
    while let Some(argument) = parser.next()? {
        match (command.as_str(), argument) {
            ("build", Arg::Long("out")) => output_directory = Some(parser.value()?.into()),
            ("build", Arg::Long("defer-games")) => defers_games = true,
            ("check", Arg::Value(name)) => page_names.push(name.string()?),
            ("game", Arg::Value(name)) if game.is_none() => game = Some(name.string()?),
            // mdbook queries each renderer, and exit status 0 means that it is supported.
            ("preprocess", Arg::Value(query)) if query == "supports" => return Ok(()),
            (_, Arg::Long("help") | Arg::Short('h')) => return print_usage(),
            (_, other) => bail!("{}\n\n{USAGE}", other.unexpected()),
        }
    }
    match command.as_str() {
        "build" => {
            let context = create_context()?;
            let directory = site::build_site(&context, output_directory.as_deref(), defers_games)?;
            println!("The book is at {}", directory.join("index.html").display());
            Ok(())
        }
        "check" => {
            let context = BuildContext::new(Course::find(Path::new("."))?, None)?;
            site::check_pages(&context, &page_names)?;
            println!("No errors in {}", page_names.join(", "));
            Ok(())
        }
        "game" => {
            let script = create_context()?.build_game_script(&game.context("name a game")?)?;
            Ok(std::io::stdout().write_all(script.as_bytes())?)
        }
        "preprocess" => preprocessor::preprocess_standard_input(),
        "help" => print_usage(),
        _ => bail!("there is no command `{command}`\n\n{USAGE}"),
    }
}

fn create_context() -> Result<BuildContext> {
    BuildContext::new(Course::find(Path::new("."))?, WasmCompiler::find()?)
}

fn print_usage() -> Result<()> {
    println!("{USAGE}");
    Ok(())
}
