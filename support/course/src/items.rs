//! Finds Rust items by name, so that lesson source needs no marker comments.

use anyhow::{Result, anyhow};
use quote as _;
use std::ops::Range;
use syn::spanned::Spanned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// A `use` line. Its name is `use`.
    Use,
    /// A `mod name;` line. Its name is `mod name`.
    Module,
    Constant,
    /// Its name is `impl World` or `impl Game for World`.
    Impl,
    Other,
}

/// A function, type, constant or the like, with its doc comment and attributes.
#[derive(Clone, Debug)]
pub struct Item {
    /// Such as `move_robots`, `World`, or `World::new` for a member of an `impl`.
    pub name: String,
    pub kind: ItemKind,
    /// Where it is in the source, in bytes.
    pub range: Range<usize>,
    pub members: Vec<Item>,
    /// What its `#[path]` says.
    pub path: Option<String>,
}

/// The items of a file, in order.
pub fn parse(source: &str) -> Result<Vec<Item>> {
    let file = syn::parse_file(source)
        .map_err(|error| anyhow!("line {}: {error}", error.span().start().line))?;
    Ok(file.items.iter().map(describe_item).collect())
}

/// The item or member with this name.
pub fn find<'a>(items: &'a [Item], name: &str) -> Option<&'a Item> {
    let mut candidates = items
        .iter()
        .chain(items.iter().flat_map(|item| &item.members));
    candidates.find(|item| item.name == name)
}

/// The tokens of each item of a file, as text without comments and white space.
pub fn normalise(source: &str) -> Vec<String> {
    let normalise_item = |item: Item| {
        let lines = source[item.range].lines();
        let code =
            Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
        let tokens = code.parse::<proc_macro2::TokenStream>();
        let tokens = tokens.map_or(code, |tokens| tokens.to_string());
        tokens.split_whitespace().collect()
    };
    parse(source)
        .unwrap_or_default()
        .into_iter()
        .map(normalise_item)
        .collect()
}

/// The length of the `//!` lines that open a file.
pub fn measure_header(source: &str) -> usize {
    let lines = source.split_inclusive('\n');
    lines
        .take_while(|line| line.starts_with("//!"))
        .map(str::len)
        .sum()
}

fn describe_item(item: &syn::Item) -> Item {
    let create_named = |name: &syn::Ident, kind| create_leaf(name.to_string(), kind, item);
    match item {
        syn::Item::Use(_) => create_leaf("use".into(), ItemKind::Use, item),
        syn::Item::Mod(module) if module.content.is_none() => Item {
            path: module.attrs.iter().find_map(read_path_attribute),
            ..create_leaf(format!("mod {}", module.ident), ItemKind::Module, item)
        },
        syn::Item::Impl(block) => describe_impl(block),
        syn::Item::Const(node) => create_named(&node.ident, ItemKind::Constant),
        syn::Item::Static(node) => create_named(&node.ident, ItemKind::Constant),
        syn::Item::Enum(node) => create_named(&node.ident, ItemKind::Other),
        syn::Item::Fn(node) => create_named(&node.sig.ident, ItemKind::Other),
        syn::Item::Mod(node) => create_named(&node.ident, ItemKind::Other),
        syn::Item::Struct(node) => create_named(&node.ident, ItemKind::Other),
        syn::Item::Trait(node) => create_named(&node.ident, ItemKind::Other),
        syn::Item::Type(node) => create_named(&node.ident, ItemKind::Other),
        _ => create_leaf(get_source_text(item), ItemKind::Other, item),
    }
}

fn describe_impl(block: &syn::ItemImpl) -> Item {
    let owner = get_source_text(&block.self_ty);
    let owner = owner.split('<').next().unwrap_or_default();
    let name = match &block.trait_ {
        Some((path, _)) => format!("impl {} for {owner}", get_source_text(path)),
        None => format!("impl {owner}"),
    };
    let members = block.items.iter().filter_map(|member| {
        let name = match member {
            syn::ImplItem::Const(node) => &node.ident,
            syn::ImplItem::Fn(node) => &node.sig.ident,
            syn::ImplItem::Type(node) => &node.ident,
            _ => return None,
        };
        Some(create_leaf(
            format!("{owner}::{name}"),
            ItemKind::Other,
            member,
        ))
    });
    Item {
        members: members.collect(),
        ..create_leaf(name, ItemKind::Impl, block)
    }
}

fn create_leaf(name: String, kind: ItemKind, syntax: &impl Spanned) -> Item {
    Item {
        name,
        kind,
        range: syntax.span().byte_range(),
        members: Vec::new(),
        path: None,
    }
}

fn get_source_text(syntax: &impl Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}

fn read_path_attribute(attribute: &syn::Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok()?;
    let quoted = pair
        .path
        .is_ident("path")
        .then(|| get_source_text(&pair.value))?;
    Some(quoted.trim_matches('"').to_string())
}
