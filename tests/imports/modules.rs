//! Reads a crate's modules: what each defines, imports and mentions, outside test code.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use syn::buffer::{Cursor, TokenBuffer};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, Meta, Token, UseTree, Visibility};

/// A path such as `crate::model::Event`, in its parts.
pub type Segments = Vec<String>;

/// Modules by their paths from the crate's root.
pub type Modules = BTreeMap<Segments, Module>;

#[derive(Default)]
pub struct Module {
    pub path: Segments,
    /// From `src`. An inline module has its parent's.
    pub file: String,
    pub definitions: Vec<Definition>,
    pub uses: Vec<Use>,
    /// The paths in its code.
    pub mentions: Vec<Segments>,
}

pub struct Definition {
    pub name: String,
    pub is_public: bool,
}

/// One leaf of a `use` declaration.
pub struct Use {
    /// `None` for a glob.
    pub name: Option<String>,
    pub path: Segments,
    pub is_public: bool,
}

impl Module {
    /// The name of the top-level module that this is, or is in. The crate's root has none.
    pub fn top_level(&self) -> Option<&str> {
        self.path.first().map(String::as_str)
    }

    pub fn is_within(&self, other: &Module) -> bool {
        self.path.starts_with(&other.path)
    }
}

/// Starts at `lib.rs`, and follows each `mod` whatever features it needs.
pub fn read_crate(src: &Path) -> Modules {
    let mut modules = Modules::new();
    let root = Module {
        file: "lib.rs".to_owned(),
        ..Module::default()
    };
    read_module(src, root, None, &mut modules);
    modules
}

fn read_module(src: &Path, module: Module, inline: Option<&[Item]>, modules: &mut Modules) {
    let mut reader = ModuleReader {
        src,
        module,
        modules,
    };
    let items = match inline {
        Some(items) => items,
        None => &parse(&src.join(&reader.module.file)),
    };
    for item in items {
        reader.define(item);
        reader.visit_item(item);
    }
    let module = reader.module;
    modules.insert(module.path.clone(), module);
}

fn parse(file: &Path) -> Vec<Item> {
    let name = file.display();
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{name}: {error}"));
    let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
    parsed.items
}

struct ModuleReader<'a> {
    src: &'a Path,
    module: Module,
    modules: &'a mut Modules,
}

impl ModuleReader<'_> {
    fn define(&mut self, item: &Item) {
        let (name, visibility) = match item {
            Item::Const(item) => (&item.ident, &item.vis),
            Item::Enum(item) => (&item.ident, &item.vis),
            Item::Fn(item) => (&item.sig.ident, &item.vis),
            Item::Static(item) => (&item.ident, &item.vis),
            Item::Struct(item) => (&item.ident, &item.vis),
            Item::Trait(item) => (&item.ident, &item.vis),
            Item::Type(item) => (&item.ident, &item.vis),
            _ => return,
        };
        self.module.definitions.push(Definition {
            name: name.to_string(),
            is_public: is_public(visibility),
        });
    }

    fn add_uses(&mut self, prefix: &[String], tree: &UseTree, visibility: &Visibility) {
        let (name, path) = match tree {
            UseTree::Path(step) => {
                return self.add_uses(&joined(prefix, &step.ident), &step.tree, visibility);
            }
            UseTree::Group(group) => {
                for branch in &group.items {
                    self.add_uses(prefix, branch, visibility);
                }
                return;
            }
            UseTree::Glob(_) => (None, prefix.to_vec()),
            UseTree::Name(leaf) if leaf.ident == "self" => {
                (prefix.last().cloned(), joined(prefix, &leaf.ident))
            }
            UseTree::Name(leaf) => (Some(leaf.ident.to_string()), joined(prefix, &leaf.ident)),
            UseTree::Rename(leaf) => (Some(leaf.rename.to_string()), joined(prefix, &leaf.ident)),
        };
        self.module.uses.push(Use {
            name,
            path,
            is_public: is_public(visibility),
        });
    }

    /// A macro's input has no syntax tree, so its paths are picked out of the tokens.
    fn add_mentions_in_tokens(&mut self, mut cursor: Cursor) {
        while let Some((token, after_token)) = cursor.token_tree() {
            if let Some((inside, ..)) = cursor.any_group() {
                self.add_mentions_in_tokens(inside);
                cursor = after_token;
            } else if let Some((path, after_path)) = path_at(cursor) {
                self.module.mentions.push(path);
                cursor = after_path;
            } else if token.to_string() == "." {
                // The name of a field or a method is no path.
                cursor = after_token.ident().map_or(after_token, |(_, rest)| rest);
            } else {
                cursor = after_token;
            }
        }
    }

    fn file_of(&self, module: &[String]) -> String {
        let stem = module.join("/");
        let single_file = format!("{stem}.rs");
        if self.src.join(&single_file).exists() {
            single_file
        } else {
            format!("{stem}/mod.rs")
        }
    }
}

impl Visit<'_> for ModuleReader<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !is_test_only(attributes(item)) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test_only(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let path = joined(&self.module.path, &item.ident);
        let inline = item.content.as_ref().map(|(_, items)| items.as_slice());
        let file = match inline {
            Some(_) => self.module.file.clone(),
            None => self.file_of(&path),
        };
        let child = Module {
            path,
            file,
            ..Module::default()
        };
        read_module(self.src, child, inline, self.modules);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_uses(&[], &item.tree, &item.vis);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.module.mentions.push(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_mentions_in_tokens(TokenBuffer::new2(call.tokens.clone()).begin());
    }
}

fn joined(prefix: &[String], name: &Ident) -> Segments {
    [prefix, &[name.to_string()]].concat()
}

/// The path that starts at the cursor, and the cursor after it.
fn path_at(cursor: Cursor) -> Option<(Segments, Cursor)> {
    let (first, mut cursor) = cursor.ident()?;
    let mut path = vec![first.to_string()];
    while let Some(after_colons) = past_colon(cursor).and_then(past_colon)
        && let Some((name, rest)) = after_colons.ident()
    {
        path.push(name.to_string());
        cursor = rest;
    }
    Some((path, cursor))
}

fn past_colon(cursor: Cursor) -> Option<Cursor> {
    let (mark, rest) = cursor.punct()?;
    (mark.as_char() == ':').then_some(rest)
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|one| needs_test(&one.meta))
}

/// Whether an attribute, or a condition inside `cfg`, holds only in a build for tests.
fn needs_test(meta: &Meta) -> bool {
    let Meta::List(list) = meta else {
        return meta.path().is_ident("test");
    };
    let conditions = || {
        let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
        list.parse_args_with(parser).expect("these are conditions")
    };
    if list.path.is_ident("cfg") || list.path.is_ident("all") {
        return conditions().iter().any(needs_test);
    }
    list.path.is_ident("any") && conditions().iter().all(needs_test)
}
