//! Chat sessions, and `hangman chat`, which makes them.
//!
//! A session is its own transcript: lines that start with `>` were typed, lines that start with `#` are
//! comments, lines that start with `?` are expectations, and the rest is what appeared.

use std::fs::File;
use std::io::{BufRead, Write};
use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::stage::{HELP, Stage};
use crate::input::read_line;
use crate::store::Store;

/// Plays a session's typed lines, and returns the session as it comes out now.
pub(crate) fn perform(session: &str, folder: &Path, store: Store) -> String {
    let mut stage = Stage::new(store, folder);
    let step = |line: &str| match line.strip_prefix('>') {
        Some(typed) => format!("{line}\n{}", stage.perform(typed.strip_prefix(' ').unwrap_or(typed))),
        None if line.is_empty() || line.starts_with(['#', '?']) => format!("{line}\n"),
        None => String::new(),
    };
    session.lines().map(step).collect()
}

/// `? shows TEXT` and `? hides TEXT` are about what the typed line before them made appear.
pub(crate) fn unmet_expectations(session: &str) -> Vec<String> {
    let mut shown = String::new();
    let mut unmet = Vec::new();
    for (line, number) in session.lines().zip(1..) {
        let is_met = match line.strip_prefix('?').map(|rest| rest.trim().split_once(' ')) {
            Some(Some(("shows", text))) => shown.contains(text),
            Some(Some(("hides", text))) => !shown.contains(text),
            Some(_) => false,
            None => true,
        };
        if !is_met {
            unmet.push(format!("line {number}: {line}"));
        }
        match line.chars().next() {
            Some('>') => shown.clear(),
            Some('(' | '|') => shown.extend([line, "\n"]),
            _ => {}
        }
    }
    unmet
}

pub(crate) fn chat(
    mut input: impl BufRead,
    mut out: impl Write,
    echo: bool,
    record: Option<&Path>,
) -> Result<()> {
    let create =
        |path: &Path| File::create_new(path).with_context(|| format!("cannot record to {}", path.display()));
    let mut recording = record.map(create).transpose()?;
    let mut stage = Stage::new(Store::in_memory()?, Path::new(""));
    // The file is written line by line, so that an interrupted conversation is still a whole session.
    let mut play = |line: &str| -> Result<String> {
        let shown = stage.perform(line);
        if let Some(file) = &mut recording {
            write!(file, "> {line}\n{shown}")?;
        }
        Ok(shown)
    };
    play(&format!("!seed {}", rand::random::<u32>()))?;
    play(&format!("!clock {:.0}", Timestamp::now()))?;
    writeln!(out, "You are Ann, in a private chat with the bot. Nothing is sent or kept.\n{HELP}")?;
    loop {
        write!(out, "> ")?;
        out.flush()?;
        let line = read_line(&mut input)?.map(|line| String::from_utf8_lossy(&line).trim_end().to_owned());
        let Some(line) = line.filter(|line| line != "!quit") else { return Ok(writeln!(out)?) };
        if echo {
            writeln!(out, "{line}")?;
        }
        if !line.is_empty() {
            write!(out, "{}", play(&with_absolute_path(line))?)?;
        }
    }
}

/// A replay looks for files beside the session, which may be anywhere.
fn with_absolute_path(line: String) -> String {
    let path = line.strip_prefix("!upload ").and_then(|path| std::path::absolute(path.trim()).ok());
    path.map_or(line, |path| format!("!upload {}", path.display()))
}
