//! The borders of `docs/architecture.md`, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

/// Each may name only those before it.
const LAYERS: &str = "engine words solver play render store outbox vitals service input ops console simulator replay telegram cli";
const PLAY: &str =
    "protocol records profile turn round learning school modes pages activities route chat stored";

/// Tests and comments are left out.
fn sources(path: &Path) -> BTreeMap<String, String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let name = path.to_string_lossy().replace('\\', "/");
    if !name.ends_with(".rs") || name.contains("test") {
        return BTreeMap::new();
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    BTreeMap::from([(
        name,
        code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
    )])
}

fn named_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let path = Regex::new(&format!(r"(?:^|[^$]){prefix}::(\{{[^;]*|\w+)")).unwrap();
    let heads = |tail: &str| -> Vec<String> {
        tail.split(['{', ','])
            .filter_map(|part| Some(part.trim().split([':', '}']).next()?.to_owned()))
            .collect()
    };
    path.captures_iter(code).flat_map(|found| heads(&found[1])).collect()
}

fn imports_run_one_way(folder: &str, prefix: &str, order: &str) {
    let order: Vec<&str> = order.split(' ').collect();
    for (file, code) in sources(Path::new(folder)) {
        let module = file[folder.len() + 1..].split(['/', '.']).next().unwrap();
        if ["lib", "main", "mod"].contains(&module) {
            continue;
        }
        let place =
            order.iter().position(|known| *known == module).unwrap_or_else(|| panic!("{file} has no place"));
        for named in named_after(prefix, &code) {
            assert!(!order[place + 1..].contains(&named.as_str()), "{file} names {named}");
        }
    }
}

#[test]
fn layers_import_one_way() {
    imports_run_one_way("src", "crate", LAYERS);
    imports_run_one_way("src/play", "crate::play", PLAY);
}

#[test]
fn no_mode_imports_another() {
    for (file, code) in
        sources(Path::new("src/play/modes")).into_iter().filter(|(file, _)| !file.ends_with("modes/mod.rs"))
    {
        let own = |name: &String| {
            Path::new(&file).with_file_name(format!("{name}.rs")).exists() && file.matches('/').count() > 3
        };
        let is_mode = |name: &String| {
            let path = Path::new("src/play/modes").join(name);
            !name.is_empty() && (path.is_dir() || path.with_extension("rs").exists())
        };
        let named = [named_after("super", &code), named_after("modes", &code)].into_iter().flatten();
        let others: Vec<String> = named
            .filter(|name| is_mode(name) && !own(name) && !["mode", "dealer"].contains(&name.as_str()))
            .collect();
        assert_eq!(others, [""; 0], "{file}");
    }
}

#[test]
fn play_has_no_clock_file_or_socket_and_only_telegram_knows_teloxide() {
    for (file, code) in sources(Path::new("src")) {
        let banned: &[&str] = match file.split('/').nth(1).unwrap() {
            "telegram" => &["Action", "BoardKey"],
            "play" | "engine" | "render" | "outbox" => {
                &["teloxide", "tokio", "std::fs", "::now()", "rand::random"]
            }
            _ => &["teloxide::"],
        };
        let names = |word: &&&str| {
            Regex::new(&format!(r"\b{}(\b|$|\W)", regex::escape(word))).unwrap().is_match(&code)
        };
        assert_eq!(banned.iter().find(names), None, "{file}");
    }
}
