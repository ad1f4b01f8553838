//! Replaces, adds and removes items in a file's text, and leaves the rest as it was written.

use crate::items::{self, Item, ItemKind};
use anyhow::{Context, Result};
use std::ops::Range;

/// `base` with the items of `overlay` in it. Each replaces the item with its name, or is
/// added. If the overlay has `use` lines, they replace all that the file had.
pub fn apply(base: &str, overlay: &str) -> Result<String> {
    let new = items::parse(overlay)?;
    let mut text = base.to_string();
    if let Some(uses) = find_span(&new, ItemKind::Use) {
        replace_lines(&mut text, ItemKind::Use, &overlay[uses])?;
    }
    for item in new.iter().filter(|item| item.kind != ItemKind::Use) {
        upsert_item(&mut text, overlay, item)?;
    }
    Ok(text)
}

/// Copies the item or member with this name from `source` into `text`.
pub fn copy_item(text: &mut String, source: &str, name: &str) -> Result<()> {
    let parsed = items::parse(source)?;
    let contains_name = |item: &&Item| items::find(std::slice::from_ref(item), name).is_some();
    let item = parsed.iter().find(contains_name);
    let mut item = item
        .with_context(|| format!("no item is named `{name}`"))?
        .clone();
    if item.name != name {
        item.members.retain(|member| member.name == name);
    }
    upsert_item(text, source, &item)
}

pub fn remove_item(text: &mut String, name: &str) -> Result<()> {
    let parsed = items::parse(text)?;
    let range = match name {
        "use" => find_span(&parsed, ItemKind::Use),
        _ => items::find(&parsed, name).map(|item| item.range.clone()),
    };
    remove_range(
        text,
        range.with_context(|| format!("no item is named `{name}`"))?,
    );
    Ok(())
}

/// Replaces all of a file's `use` lines, or all of its `mod` lines.
pub fn replace_lines(text: &mut String, kind: ItemKind, lines: &str) -> Result<()> {
    let parsed = items::parse(text)?;
    match find_span(&parsed, kind) {
        Some(old) if lines.is_empty() => remove_range(text, old),
        Some(old) => text.replace_range(old, lines),
        None if lines.is_empty() => {}
        None => insert_paragraph(
            text,
            find_end_of_last(text, &parsed, &[ItemKind::Module]),
            lines,
        ),
    }
    Ok(())
}

fn upsert_item(text: &mut String, source: &str, item: &Item) -> Result<()> {
    let parsed = items::parse(text)?;
    let new = &source[item.range.clone()];
    match items::find(&parsed, &item.name) {
        Some(_) if item.kind == ItemKind::Impl => {
            for member in &item.members {
                upsert_member(
                    text,
                    &item.name,
                    &member.name,
                    &source[member.range.clone()],
                )?;
            }
        }
        Some(old) => text.replace_range(old.range.clone(), new),
        None if item.kind == ItemKind::Constant => {
            let above = [ItemKind::Module, ItemKind::Use, ItemKind::Constant];
            insert_paragraph(text, find_end_of_last(text, &parsed, &above), new);
        }
        None => {
            // Unit tests stay at the end of their file.
            let tests = parsed.last().filter(|last| last.name == "tests");
            let end = tests.map_or(text.len(), |tests| tests.range.start);
            insert_paragraph(text, text[..end].trim_end().len(), new);
        }
    }
    Ok(())
}

fn upsert_member(text: &mut String, block: &str, name: &str, new: &str) -> Result<()> {
    let parsed = items::parse(text)?;
    let block = items::find(&parsed, block).context("the impl block is missing")?;
    match block.members.iter().find(|member| member.name == name) {
        Some(old) => text.replace_range(old.range.clone(), new),
        None => {
            let end = text[..block.range.end - 1].trim_end().len();
            insert_paragraph(text, end, &format!("    {new}"));
        }
    }
    Ok(())
}

/// From the first item of a kind to the last.
fn find_span(parsed: &[Item], kind: ItemKind) -> Option<Range<usize>> {
    let first = parsed.iter().find(|item| item.kind == kind)?;
    let last = parsed.iter().rfind(|item| item.kind == kind)?;
    Some(first.range.start..last.range.end)
}

/// Where the last item of these kinds ends or, with none, where the file's opening comment does.
fn find_end_of_last(text: &str, parsed: &[Item], kinds: &[ItemKind]) -> usize {
    let last = parsed.iter().rfind(|item| kinds.contains(&item.kind));
    let header = &text[..items::measure_header(text)];
    last.map_or(header.trim_end().len(), |item| item.range.end)
}

fn insert_paragraph(text: &mut String, offset: usize, new: &str) {
    let paragraph = if offset == 0 {
        format!("{new}\n\n")
    } else {
        format!("\n\n{new}")
    };
    text.insert_str(offset, &paragraph);
}

/// Removes a range, and leaves the gap that rustfmt would.
fn remove_range(text: &mut String, range: Range<usize>) {
    let (before, after) = (
        text[..range.start].trim_end(),
        text[range.end..].trim_start(),
    );
    let gap_before = &text[before.len()..range.start];
    let gap_after = &text[range.end..text.len() - after.len()];
    let is_first = before.is_empty() || before.ends_with('{');
    let is_last = after.is_empty() || after.starts_with('}');
    let keep_after = !is_first && (is_last || gap_after.len() > gap_before.len());
    *text = [
        before,
        if keep_after { gap_after } else { gap_before },
        after,
    ]
    .concat();
}
