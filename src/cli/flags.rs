//! `hangman flags`: the pack words that players have flagged, the most flagged first.

use std::io::Write;

use anyhow::Result;

use crate::store::{Flagged, Store};
use crate::words;

/// A word's line has, between tabs: how often it was flagged, its language, the word, and what its cards said.
pub(super) fn print(store: &mut Store, mut out: impl Write, mut remarks: impl Write) -> Result<()> {
    let flags = store.flags()?;
    if flags.is_empty() {
        writeln!(remarks, "No word has been flagged.")?;
    }
    for by_reader in flags.chunk_by(|one, next| one.lang == next.lang && one.word == next.word) {
        let Flagged { lang, word, .. } = &by_reader[0];
        let times: i64 = by_reader.iter().map(|flagged| flagged.times).sum();
        let translations: Vec<String> = by_reader.iter().map(translation).collect();
        writeln!(out, "{times}\t{lang}\t{word}\t{}", translations.join(", "))?;
    }
    Ok(())
}

/// `en: dog`
fn translation(flagged: &Flagged) -> String {
    match words::explain(&flagged.word, flagged.lang, flagged.reader).filter(|explained| explained.is_in_pack)
    {
        Some(explained) => format!("{}: {}", flagged.reader, explained.translation),
        None => format!("{}: (no longer in the pack)", flagged.reader),
    }
}
