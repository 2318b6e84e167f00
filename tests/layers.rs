//! The borders of `docs/architecture.md`, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

/// Each module may name only those before it.
const LAYERS: &str = "engine words solver play render speech store outbox vitals service input ops console simulator replay web telegram cli";
const PLAY: &str = "protocol records profile turn round names learning lists classes reports together modes tasks pages activities route chat sight stored";

/// The modules of `play/modes` that are not modes, but what modes are built on.
const BASES_OF_MODES: [&str; 2] = ["mode", "dealer"];

/// A file under `src/`.
struct Source {
    /// Its path from the crate's root, such as `play::modes::daily`. The root's is empty.
    module: String,
    /// Its text, without comments and tests.
    code: String,
}

impl Source {
    fn read(file: &Path, module: &str) -> Self {
        let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<&str> = before_tests.lines().filter(|line| !line.trim().starts_with("//")).collect();
        Self { module: module.to_owned(), code: lines.join("\n") }
    }

    /// Every path that it names through `crate` or `super`, spelled from the crate's root.
    fn imports(&self, paths: &Regex) -> Vec<String> {
        let mut imports = Vec::new();
        for found in paths.captures_iter(&self.code) {
            let stem = self.resolve(&found["stem"]);
            match found.name("group") {
                Some(group) => {
                    for item in group.as_str().split(',') {
                        let name = item.split_whitespace().next().unwrap_or_default();
                        imports.push(join(&stem, name));
                    }
                }
                None => imports.push(stem),
            }
        }
        imports
    }

    fn resolve(&self, path: &str) -> String {
        let mut resolved = self.module.clone();
        for segment in path.split("::") {
            resolved = match segment {
                "crate" => String::new(),
                "super" => parent(&resolved).to_owned(),
                name => join(&resolved, name),
            };
        }
        resolved
    }
}

fn join(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The child of `folder` in which `path` lies, if it lies in one.
fn child_of<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    let rest = path.strip_prefix(&join(folder, ""))?;
    rest.split("::").next().filter(|child| !child.is_empty())
}

fn sources() -> Vec<Source> {
    sources_in(Path::new("src"), "")
}

fn sources_in(folder: &Path, module: &str) -> Vec<Source> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["tests", "testing"].contains(&name) {
            continue;
        }
        if path.is_dir() {
            sources.extend(sources_in(&path, &join(module, name)));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let is_the_folder = ["mod", "lib", "main"].contains(&name);
            let own_module = if is_the_folder { module.to_owned() } else { join(module, name) };
            sources.push(Source::read(&path, &own_module));
        }
    }
    sources
}

/// For each child of a folder, the other children that it names.
type Siblings = BTreeMap<String, BTreeSet<String>>;

fn siblings(sources: &[Source], folder: &str) -> Siblings {
    // A macro's `$crate` is an import of whoever calls the macro.
    let paths =
        Regex::new(r"(?:^|[^$\w])(?<stem>(?:crate|super)(?:::\w+)*)(?:::\{(?<group>[^;]*)\})?").unwrap();
    let children: BTreeSet<&str> =
        sources.iter().filter_map(|source| child_of(folder, &source.module)).collect();
    let mut siblings = Siblings::new();
    for source in sources {
        let Some(child) = child_of(folder, &source.module) else { continue };
        let named = siblings.entry(child.to_owned()).or_default();
        for import in source.imports(&paths) {
            if let Some(other) = child_of(folder, &import)
                && other != child
                && children.contains(other)
            {
                named.insert(other.to_owned());
            }
        }
    }
    siblings
}

/// The children from which a chain of imports leads back to themselves.
fn in_a_circle(siblings: &Siblings) -> Vec<&str> {
    let mut circling = Vec::new();
    for (child, named) in siblings {
        let mut reached = BTreeSet::new();
        let mut to_visit: Vec<&String> = named.iter().collect();
        while let Some(next) = to_visit.pop() {
            if reached.insert(next) {
                to_visit.extend(&siblings[next]);
            }
        }
        if reached.contains(child) {
            circling.push(child.as_str());
        }
    }
    circling
}

fn assert_imports_run_one_way(folder: &str, order: &str) {
    let order: Vec<&str> = order.split(' ').collect();
    let place = |child: &str| match order.iter().position(|known| *known == child) {
        Some(place) => place,
        None => panic!("{} has no place in the order", join(folder, child)),
    };
    for (child, named) in siblings(&sources(), folder) {
        let own_place = place(&child);
        for other in named {
            assert!(place(&other) < own_place, "{} names {other}", join(folder, &child));
        }
    }
}

#[test]
fn layers_import_one_way() {
    assert_imports_run_one_way("", LAYERS);
    assert_imports_run_one_way("play", PLAY);
}

#[test]
fn no_mode_imports_another() {
    let modes = siblings(&sources(), "play::modes");
    assert!(modes["contest"].contains("mode"), "the imports of a mode with a folder were not read");
    for (mode, named) in modes {
        for other in named {
            assert!(BASES_OF_MODES.contains(&other.as_str()), "the mode {mode} names {other}");
        }
    }
}

/// A child may use what its folder's `mod.rs` defines or exports.
#[test]
fn no_folder_has_an_import_circle() {
    let sources = sources();
    let folders: BTreeSet<&str> = sources.iter().map(|source| parent(&source.module)).collect();
    let mut circles = Vec::new();
    for folder in folders {
        let siblings = siblings(&sources, folder);
        let circling = in_a_circle(&siblings);
        if !circling.is_empty() {
            circles.push(format!("{folder}: {}", circling.join(", ")));
        }
    }
    assert!(circles.is_empty(), "these import each other: {circles:#?}");
}

#[test]
fn a_circle_is_found_however_its_imports_are_spelled() {
    let source = |module: &str, code: &str| Source { module: module.to_owned(), code: code.to_owned() };
    let sources = [
        source("top::a", "use super::{Thing, b as other};"),
        source("top::b::inner", "fn f() { super::super::c::f() }"),
        source("top::c", "use crate::top::{\n    a::Thing,\n};"),
        source("top::d", "use super::a;"),
    ];
    assert_eq!(in_a_circle(&siblings(&sources, "top")), ["a", "b", "c"]);
}

#[test]
fn play_has_no_clock_file_or_socket_and_only_telegram_knows_teloxide() {
    let keys_data = Regex::new(r"\b(Action|BoardKey)\b").unwrap();
    let outside_world = Regex::new(r"\b(teloxide|tokio|std::fs|rand::random)\b|::now\(\)").unwrap();
    let teloxide = Regex::new(r"\bteloxide::").unwrap();
    for source in sources() {
        let banned = match child_of("", &source.module) {
            Some("telegram") => &keys_data,
            Some("play" | "engine" | "render" | "outbox") => &outside_world,
            _ => &teloxide,
        };
        if let Some(found) = banned.find(&source.code) {
            panic!("{} names {}", source.module, found.as_str());
        }
    }
}
