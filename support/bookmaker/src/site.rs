//! Writes the book's files: runs mdbook as a library, and adds the games.

use crate::checks::outline;
use crate::context::BuildContext;
use crate::page::ExpandedPage;
use crate::preprocessor::{self, ExpandedText};
use crate::{fragments, wasm};
use anyhow::{Context, Result, ensure};
use course::files::{GAMES_DIRECTORY, list_files};
use course::output::OutputDirectory;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const RECEIPT_FILE: &str = ".bookmaker";
/// The suffixes of the top-level files that a build deletes when they are out of date.
const GENERATED_SUFFIXES: [&str; 4] = [".html", ".js", ".css", ".svg"];

/// Builds the book into `output_directory` or the configured one, and returns that directory.
pub fn build_site(
    context: &BuildContext,
    output_directory: Option<&Path>,
    defers_games: bool,
) -> Result<PathBuf> {
    let root = context.course.root.join("book");
    let mut config = Config::from_disk(root.join("book.toml"))?;
    let source_directory = root.join(&config.book.src);
    let default_directory = resolve_path(&root.join(&config.build.build_dir))?;
    let directory = output_directory.map_or(Ok(default_directory.clone()), resolve_path)?;
    ensure!(
        !directory.starts_with(resolve_path(&source_directory)?),
        "{} is among the book's own pages; name a directory outside them",
        directory.display()
    );
    let output =
        OutputDirectory::claim(&directory, RECEIPT_FILE, |_| directory != default_directory)?;

    config.update_from_env()?;
    outline::check_listed_pages_exist(&source_directory)?;
    let mut book = MDBook::load_with_config(&root, config).context("book/src/SUMMARY.md")?;
    let pages = preprocessor::expand_book(context, &root, &book.config, &book.book, |_| true)?;
    let staging = output.create_staging_directory()?;
    book.config.build.build_dir = staging.clone();
    // This replaces the preprocessor of the same name, which `book.toml` runs through cargo.
    book.with_preprocessor(ExpandedText::new(&pages)).build()?;
    insert_fragments(&staging, &pages)?;
    if context.has_games() {
        let games_directory = staging.join(GAMES_DIRECTORY);
        fs_err::create_dir(&games_directory)?;
        if !defers_games {
            write_games(context, &games_directory, &pages)?;
        }
    } else {
        let advice = wasm::INSTALL_TARGET_ADVICE;
        eprintln!("This book has pictures, but no games. {advice}");
    }
    context.cache.prune();

    let is_generated = |name: &str| {
        name == GAMES_DIRECTORY || GENERATED_SUFFIXES.iter().any(|end| name.ends_with(end))
    };
    if let Some(backup) = output.publish(is_generated)? {
        let backup = backup.display();
        eprintln!("Files that differed from the last build have moved to {backup}");
    }
    Ok(directory)
}

/// Expands only the pages `names`, such as `05-flag`, and writes nothing.
pub fn check_pages(context: &BuildContext, names: &[String]) -> Result<()> {
    ensure!(!names.is_empty(), "name a page, such as 05-flag");
    let root = context.course.root.join("book");
    let config = Config::from_disk(root.join("book.toml"))?;
    let source_directory = root.join(&config.book.src);
    outline::check_listed_pages_exist(&source_directory)?;
    let book = MDBook::load_with_config(&root, config).context("book/src/SUMMARY.md")?;
    let paths = Vec::from_iter(names.iter().map(|name| format!("{name}.md")));
    for path in &paths {
        let is_listed = (book.book.chapters()).any(|it| it.source_path == Some(path.into()));
        ensure!(is_listed, "book/src/SUMMARY.md lists no page {path}");
    }
    let is_selected = |path: &str| paths.iter().any(|selected| selected == path);
    preprocessor::expand_book(context, &root, &book.config, &book.book, is_selected)?;
    Ok(())
}

fn insert_fragments(directory: &Path, pages: &[ExpandedPage]) -> Result<()> {
    let fragments = Vec::from_iter(pages.iter().map(|page| &page.fragments));
    for path in list_files(directory, "")? {
        if path.ends_with(".html") {
            let file = directory.join(path);
            let html = fs_err::read_to_string(&file)?;
            fs_err::write(file, fragments::replace_placeholders(&html, &fragments))?;
        }
    }
    Ok(())
}

fn write_games(context: &BuildContext, directory: &Path, pages: &[ExpandedPage]) -> Result<()> {
    let names = BTreeSet::from_iter(pages.iter().flat_map(|page| &page.games));
    let names = Vec::from_iter(names).into_par_iter().with_max_len(1);
    names.try_for_each(|name| {
        let script = context.build_game_script(name)?;
        Ok(fs_err::write(directory.join(format!("{name}.js")), script)?)
    })
}

/// Canonicalizes `path`, whose last components need not exist.
fn resolve_path(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.exists(), path.parent(), path.file_name()) {
        (false, Some(parent), Some(name)) => Ok(resolve_path(parent)?.join(name)),
        _ => Ok(fs_err::canonicalize(path)?),
    }
}
