//! `hangman replay`: plays sessions again and shows what differs.
//!
//! A console session is `NAME.in` and `NAME.out`, with options in `NAME.args`. A chat session is one file.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use similar::TextDiff;

use crate::console::{Sitting, play_by_lines};
use crate::simulator;
use crate::store::Store;

/// These two are the specification, so `--bless` leaves them alone.
const CLASSIC: [&str; 2] = ["basic.out", "bad-input.out"];

/// Sets up the console game from the text of an `.args` file.
type SittingFromOptions = fn(&str) -> Result<Sitting>;

struct Replayed {
    /// The file that holds the expected screen.
    file: PathBuf,
    expected: Vec<u8>,
    actual: Vec<u8>,
    /// The `?` lines of a chat session that did not hold.
    unmet: Vec<String>,
}

impl Replayed {
    fn holds(&self) -> bool {
        self.expected == self.actual && self.unmet.is_empty()
    }

    fn may_be_blessed(&self) -> bool {
        let is_classic = CLASSIC.iter().any(|classic| self.file.ends_with(classic));
        self.unmet.is_empty() && !is_classic
    }
}

pub(crate) fn replay(
    paths: &[PathBuf],
    bless: bool,
    set_up: SittingFromOptions,
    out: &mut impl Write,
) -> Result<()> {
    let mut sessions = Vec::new();
    for path in paths {
        sessions.extend(sessions_in(path)?);
    }
    ensure!(!sessions.is_empty(), "found no session: a folder should hold .in or .chat files");
    let mut report = String::new();
    let mut differing = 0;
    for session in &sessions {
        let replayed = if has_extension(session, &["in", "out", "args"]) {
            replay_console(session, set_up)?
        } else {
            replay_chat(session)?
        };
        let name = replayed.file.display();
        if replayed.holds() {
            report += &format!("ok       {name}\n");
        } else if bless && replayed.may_be_blessed() {
            fs::write(&replayed.file, &replayed.actual).with_context(|| format!("cannot write {name}"))?;
            report += &format!("blessed  {name}\n");
        } else {
            report += &format!("DIFFERS  {name}\n{}", diff(&replayed.expected, &replayed.actual));
            for line in &replayed.unmet {
                report += &format!("NOT MET  {line}\n");
            }
            differing += 1;
        }
    }
    // The verdict outranks a closed pipe.
    let written = out.write_all(report.as_bytes());
    ensure!(differing == 0, "{differing} of {} sessions differ", sessions.len());
    Ok(written?)
}

fn diff(expected: &[u8], actual: &[u8]) -> String {
    let expected = String::from_utf8_lossy(expected);
    let actual = String::from_utf8_lossy(actual);
    let diff = TextDiff::from_lines(expected.as_ref(), actual.as_ref());
    diff.unified_diff().header("expected", "actual").to_string()
}

fn sessions_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = fs::read_dir(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut sessions = Vec::new();
    for entry in entries {
        let file = entry?.path();
        if has_extension(&file, &["in", "chat"]) {
            sessions.push(file);
        }
    }
    sessions.sort();
    Ok(sessions)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn replay_console(path: &Path, set_up: SittingFromOptions) -> Result<Replayed> {
    let options = fs::read_to_string(path.with_extension("args")).unwrap_or_default();
    let sitting = set_up(&options)?;
    let typed = read(&path.with_extension("in"))?;
    let mut actual = Vec::new();
    play_by_lines(sitting, typed.as_slice(), &mut actual, true)?;
    let file = path.with_extension("out");
    // A new session has no screen yet, and `--bless` writes it.
    let expected = fs::read(&file).unwrap_or_default();
    Ok(Replayed { file, expected, actual, unmet: Vec::new() })
}

fn replay_chat(path: &Path) -> Result<Replayed> {
    let expected = encoding_rs::UTF_8.decode(&read(path)?).0.replace("\r\n", "\n");
    ensure!(
        expected.lines().any(|line| line.starts_with('>')),
        "{} is not a session: no line starts with >",
        path.display()
    );
    let actual = simulator::perform(&expected, path.parent().unwrap_or(Path::new("")), Store::in_memory()?);
    let unmet = simulator::unmet_expectations(&actual);
    Ok(Replayed { file: path.to_owned(), expected: expected.into(), actual: actual.into(), unmet })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Blessing rewrites everything else, so a session with no `?` line would pass whatever it came to show.
    #[test]
    fn every_chat_session_of_the_project_expects_something() {
        let mut sessions = sessions_in(Path::new("sessions")).unwrap();
        sessions.retain(|path| has_extension(path, &["chat"]));
        assert!(sessions.len() > 10);
        for path in sessions {
            let session = fs::read_to_string(&path).unwrap();
            let expects =
                session.lines().any(|line| line.starts_with("? shows ") || line.starts_with("? hides "));
            assert!(expects, "{} has no `? shows` or `? hides` line", path.display());
        }
    }
}
