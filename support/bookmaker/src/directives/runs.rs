//! The output of a run of a lesson.

use super::invocation::Invocation;
use crate::directive::Directive;
use crate::html::{html, render_listing};
use crate::page::Page;
use anyhow::{Context, Result};

pub fn expand_run(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let lesson = page.resolve_lesson(directive)?;
    let invocation = Invocation::from_directive(page.context, lesson, directive)?;
    let invocation = invocation.with_scenario_option(lesson, directive)?;
    let exit_code = (directive.take_option("status")).map_or(Ok(0), |code| code.parse());
    let output = invocation.run(exit_code.context("`status=` takes a number")?)?;
    let caption = if invocation.program.name == lesson.name {
        html!(
            "<code>cargo run -p {{ package }} -- {{ flags }}</code>",
            package => lesson.package_name(),
            flags => Vec::from_iter(invocation.flags.iter().map(|it| quote_flag(it))).join(" "),
        )
    } else {
        "The attempt prints".into()
    };
    let text = remove_thread_id(output.text.trim_start_matches('\n'));
    Ok(render_listing("output", caption, "text", &text).to_string())
}

/// Uses double quotes, which every shell accepts.
fn quote_flag(flag: &str) -> String {
    match flag.is_empty() || flag.contains(' ') {
        true => format!("\"{flag}\""),
        false => flag.to_string(),
    }
}

/// A panic message has a thread id, which differs between runs.
fn remove_thread_id(output: &str) -> String {
    let parts = output.split_once("thread 'main' (");
    match parts.and_then(|(before, rest)| Some((before, rest.split_once(')')?.1))) {
        Some((before, after)) => format!("{before}thread 'main'{after}"),
        None => output.to_string(),
    }
}
