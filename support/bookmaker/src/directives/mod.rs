//! The handler of each directive. `book/src/contributing/chapters.md` documents them.

mod attempts;
mod files;
mod interactive;
mod invocation;
mod listings;
mod modules;
mod pictures;
mod questions;
mod runs;
mod scenarios;
mod sections;
mod steps;

pub use sections::is_generated_anchor;

use crate::directive::Directive;
use crate::page::Page;
use anyhow::{Result, bail};

/// Returns the Markdown that replaces the directive.
type Handler = fn(&mut Page, &mut Directive) -> Result<String>;

const HANDLERS: [(&str, Handler); 20] = [
    ("lesson", sections::expand_lesson),
    ("modules", modules::expand_modules),
    ("quiz", questions::expand_quiz),
    ("exercises", sections::expand_exercises),
    ("ending", sections::expand_ending),
    ("clone", sections::expand_clone),
    ("item", listings::expand_item),
    ("file", listings::expand_file),
    ("diff", listings::expand_diff),
    ("remove", listings::expand_remove),
    ("step", steps::expand_step),
    ("attempt", attempts::expand_attempt),
    ("scenario", scenarios::expand_scenario),
    ("wrong", scenarios::expand_wrong),
    ("picture", pictures::expand_picture),
    ("pair", pictures::expand_pair),
    ("part", pictures::expand_part),
    ("run", runs::expand_run),
    ("snapshot", files::expand_snapshot),
    ("include", files::expand_include),
];

pub fn expand_directive(page: &mut Page, line: &str) -> Result<String> {
    let mut directive = Directive::parse(line)?;
    let Some((_, handler)) = HANDLERS.iter().find(|(name, _)| *name == directive.name) else {
        let (name, known) = (directive.name, HANDLERS.map(|(name, _)| name).join(", "));
        bail!("there is no directive `{name}`; these are known: {known}");
    };
    let markdown = handler(page, &mut directive)?;
    directive.ensure_consumed()?;
    page.used_directives.insert(directive.name);
    Ok(markdown)
}
