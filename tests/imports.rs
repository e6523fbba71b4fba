//! Imports point one way: down through the layers, and never round in a ring of files.
//!
//! Only names are followed. A call of a method that another file implements is not seen.

mod imports {
    pub mod modules;
    pub mod names;
}

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use imports::modules::{Module, read_crate};
use imports::names::{Import, imports_of};
use tempfile::TempDir;

/// From the top down. A module may import only those on later lines.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["lab"],
    &["chat"],
    &["service"],
    &["club", "view"],
    &["command"],
    &["transcript", "coach"],
    &["config"],
    &["store", "draw"],
    &["engine"],
    &["model"],
    &["pairing"],
    &["rules"],
    &["text"],
];

#[test]
fn imports_point_one_way() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let violations = violations(&src);
    assert!(violations.is_empty(), "\n{}\n", violations.join("\n"));
}

fn violations(src: &Path) -> Vec<String> {
    let modules = read_crate(src);
    assert!(modules.len() > 1, "{} has no modules", src.display());
    let imports = imports_of(&modules);
    let mut violations = BTreeSet::new();
    for name in modules.values().filter_map(Module::top_level) {
        if depth(name).is_none() {
            violations.insert(format!("`{name}` has no layer"));
        }
    }
    violations.extend(imports.iter().filter_map(wrong_direction));
    violations.extend(rings(&imports));
    violations.into_iter().collect()
}

fn depth(top_level_module: &str) -> Option<usize> {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&top_level_module))
}

fn wrong_direction(import: &Import) -> Option<String> {
    let from = import.from.top_level()?;
    let to = import.to.top_level()?;
    let is_allowed = from == to || depth(from)? < depth(to)?;
    let file = &import.from.file;
    (!is_allowed).then(|| format!("{file} imports `{to}`, which is not below `{from}`"))
}

/// For each file, the files that it uses, each with one of the names that it takes from there.
type FileGraph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a str>>;

fn file_graph<'a>(imports: &'a [Import]) -> FileGraph<'a> {
    let mut graph = FileGraph::new();
    for import in imports {
        // A module may use what its own `mod.rs` defines while that uses it: Rust's usual shape.
        let is_from_parent = import.from.is_within(import.to);
        if let Some(name) = &import.used_item
            && import.from.file != import.to.file
            && !is_from_parent
        {
            let used = graph.entry(&import.from.file).or_default();
            used.insert(&import.to.file, name);
        }
    }
    graph
}

fn reachable<'a>(graph: &FileGraph<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut unexplored = vec![start];
    while let Some(file) = unexplored.pop() {
        for next in graph.get(file).into_iter().flat_map(BTreeMap::keys) {
            if reached.insert(*next) {
                unexplored.push(next);
            }
        }
    }
    reached
}

/// One complaint for each group of files that all lead to one another.
fn rings(imports: &[Import]) -> Vec<String> {
    let graph = file_graph(imports);
    // The files of a ring all reach the same files, which tells one ring from another.
    let mut rings: BTreeMap<BTreeSet<&str>, Vec<String>> = BTreeMap::new();
    for (file, used) in &graph {
        for (other, name) in used {
            let reached = reachable(&graph, other);
            if reached.contains(file) {
                let link = format!("{file} uses `{name}` of {other}");
                rings.entry(reached).or_default().push(link);
            }
        }
    }
    let complaint = |links: Vec<String>| format!("a ring:\n  {}", links.join("\n  "));
    rings.into_values().map(complaint).collect()
}

/// The violations in a made-up crate, given as each file's path and text.
fn violations_in(files: &[(&str, &str)]) -> Vec<String> {
    let src = TempDir::new().unwrap();
    for (name, text) in files {
        let path = src.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    violations(src.path())
}

fn violations_of_store(store: &str) -> Vec<String> {
    violations_in(&[
        ("lib.rs", "mod club; mod draw; mod model; mod store;"),
        ("club.rs", "pub struct Club;"),
        ("draw.rs", "pub struct Scene;"),
        ("model.rs", "pub struct Event;"),
        ("store.rs", store),
    ])
}

#[test]
fn an_upward_import_is_caught_however_it_is_written() {
    for store in [
        "use crate::club::Club;",
        "use crate::{club::{self}, model::Event};",
        "use crate::club::*;",
        "pub use super::club::Club as Owner;",
        "fn open(_: crate::club::Club) {}",
        "fn open() { use crate::club::Club; }",
        "fn open() { dbg!([crate::club::Club]); }",
        "mod inner { use super::super::club::Club; }",
        "#[cfg(any(test, feature = \"lab\"))] use crate::club::Club;",
        "#[cfg(not(test))] use crate::club::Club;",
    ] {
        assert_eq!(
            violations_of_store(store),
            ["store.rs imports `club`, which is not below `store`"],
            "{store}"
        );
    }
}

#[test]
fn an_import_within_a_layer_is_caught() {
    assert_eq!(
        violations_of_store("use crate::draw::Scene;"),
        ["store.rs imports `draw`, which is not below `store`"]
    );
}

#[test]
fn downward_imports_and_test_code_pass() {
    for store in [
        "use crate::model::Event;",
        "#[cfg(test)] use crate::club::Club;",
        "#[cfg(all(test, unix))] mod tests { use crate::club::Club; }",
        "impl Store { #[cfg(test)] fn club() -> crate::club::Club {} }",
    ] {
        assert_eq!(violations_of_store(store), [""; 0], "{store}");
    }
}

#[test]
fn a_ring_is_caught_through_siblings_re_exports_and_globs() {
    let violations = violations_in(&[
        ("lib.rs", "mod view;"),
        (
            "view/mod.rs",
            "mod a; mod b; mod c; mod d; pub use b::B; pub use c::*;",
        ),
        ("view/a.rs", "use super::B; pub struct A;"),
        ("view/b.rs", "use super::*; pub struct B(C);"),
        ("view/c.rs", "use super::a; pub struct C(a::A);"),
        ("view/d.rs", "use super::B;"),
    ]);
    let ring = "a ring:
  view/a.rs uses `B` of view/b.rs
  view/b.rs uses `C` of view/c.rs
  view/c.rs uses `A` of view/a.rs";
    assert_eq!(violations, [ring]);
}

#[test]
fn a_module_may_use_what_its_parent_defines() {
    let violations = violations_in(&[
        ("lib.rs", "mod club;"),
        ("club/mod.rs", "mod turns; pub struct Club(turns::Turn);"),
        ("club/turns.rs", "use super::Club; pub struct Turn;"),
    ]);
    assert_eq!(violations, [""; 0]);
}

#[test]
fn a_new_top_level_module_needs_a_layer() {
    let violations = violations_in(&[("lib.rs", "mod extra;"), ("extra.rs", "")]);
    assert_eq!(violations, ["`extra` has no layer"]);
}

#[test]
#[should_panic(expected = "has no modules")]
fn an_empty_crate_does_not_pass() {
    violations_in(&[("lib.rs", "")]);
}
