//! Each `NAME.expected` has a line an entry: the words that would do, joined by `|`, then the clue.

use std::fs;
use std::path::Path;

use super::*;

/// Their clues are blanked or gathered, and are given as the parts that they must hold.
const IN_PARTS: [&str; 3] = ["anki-cloze", "clue-holds-word", "two-meanings"];

fn fits(item: &Item, expected: &str, is_in_parts: bool) -> bool {
    let (words, parts) = expected.split_once('\t').unwrap_or((expected, ""));
    let clue = item.clue.as_deref().unwrap_or_default();
    let is_right = if is_in_parts {
        parts.split('\t').all(|part| clue.contains(part))
    } else {
        parts.is_empty() || parts == clue
    };
    is_right
        && words.split('|').any(|word| word == item.word)
        && !clue.to_lowercase().contains(&item.word.to_lowercase())
}

#[test]
fn every_example_is_read_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/words/import/examples");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().unwrap() != "expected") {
        let expected = fs::read_to_string(file.with_extension("expected")).unwrap();
        let is_in_parts = IN_PARTS.iter().any(|name| file.file_stem().unwrap() == *name);
        let items = list(fs::read(&file).unwrap()).items;
        assert_eq!(items.len(), expected.lines().count(), "{file:?}");
        for (item, line) in items.iter().zip(expected.lines()) {
            assert!(fits(item, line, is_in_parts), "{file:?}: {item:?}");
        }
    }
}
