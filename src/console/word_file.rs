//! Word lists from files: `hangman words` and `--words`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::engine::Alphabet;
use crate::input::read_file;
use crate::play::{self, Phrase, phrase};
use crate::render;
use crate::words::Lang;
use crate::words::import::{Choices, Limits, Table, WordList};

/// A system dictionary has thousands of lines to skip, which would push the game off the screen.
const REMARKS_BEFORE_A_GAME: usize = 5;

fn english(phrase: &Phrase) -> String {
    render::text(Lang::En, phrase)
}

fn read(
    path: &Path,
    choices: Choices,
    limits: Limits,
    most_remarks: usize,
    mut remarks: impl Write,
) -> Result<WordList> {
    let refused = |why: Phrase| anyhow!("{}: {}", path.display(), english(&why));
    let bytes =
        read_file(path, limits.file_bytes()).with_context(|| format!("cannot read {}", path.display()))?;
    let list = Table::of_file(&bytes, limits).and_then(|table| table.read(choices, Alphabet::Latin, limits));
    let list = list.map_err(|why| refused(play::refusal(why)))?;
    let all = play::list_remarks(&list);
    for remark in all.iter().take(most_remarks) {
        writeln!(remarks, "{}", english(remark))?;
    }
    if all.len() > most_remarks {
        writeln!(remarks, "…and {} more.", all.len() - most_remarks)?;
    }
    ensure!(!list.items.is_empty(), refused(phrase!("list-empty")));
    Ok(list)
}

pub(crate) fn read_list_to_play(path: &Path, choices: Choices) -> Result<WordList> {
    read(path, choices, Limits::CONSOLE, REMARKS_BEFORE_A_GAME, io::stderr())
}

pub(crate) fn print_list(
    path: &Path,
    choices: Choices,
    mut out: impl Write,
    remarks: impl Write,
) -> Result<()> {
    for item in read(path, choices, Limits::BOT, usize::MAX, remarks)?.items {
        writeln!(out, "{}\t{}", item.word, item.clue.unwrap_or_default())?;
    }
    Ok(out.flush()?)
}
