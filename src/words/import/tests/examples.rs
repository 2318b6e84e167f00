//! Each `NAME.expected` has a line an entry: the word, and then a tab and the clue if there is one.

use std::fs;
use std::path::Path;

use super::*;

#[test]
fn every_example_is_read_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/words/import/examples");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut wrong = Vec::new();
    for file in files.filter(|file| file.extension().unwrap() != "expected") {
        let expected = fs::read_to_string(file.with_extension("expected")).unwrap();
        let expected = expected.trim_end().replace('\t', "=").replace('\n', "|");
        let found = items(&list(fs::read(&file).unwrap()));
        if found != expected {
            wrong.push(format!("{} gave {found:?}", file.display()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
