//! `hangman replay`: plays sessions again and shows what differs.
//!
//! A console session is `NAME.in` and `NAME.out`, with options in `NAME.args`. A chat session is one file.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use similar::TextDiff;

use crate::console::{Table, play_by_lines};
use crate::simulator;
use crate::store::Store;

/// These two are the specification, so `--bless` leaves them alone.
const CLASSIC: [&str; 2] = ["basic.out", "bad-input.out"];

type TableFromOptions = fn(&str) -> Result<Table>;

struct Replayed {
    /// The file that holds the expected screen.
    file: PathBuf,
    expected: Vec<u8>,
    actual: Vec<u8>,
}

pub(crate) fn replay(
    paths: &[PathBuf],
    bless: bool,
    table: TableFromOptions,
    out: &mut impl Write,
) -> Result<()> {
    let sessions = paths.iter().map(|path| sessions_in(path)).collect::<Result<Vec<_>>>()?.concat();
    ensure!(!sessions.is_empty(), "found no session: a folder should hold .in or .chat files");
    let (mut report, mut differing) = (String::new(), 0);
    for session in &sessions {
        let Replayed { file, expected, actual } = replayed(session, table)?;
        let name = file.display().to_string();
        let unmet = match has_extension(&file, &["out"]) {
            true => Vec::new(),
            false => simulator::unmet_expectations(&String::from_utf8_lossy(&actual)),
        };
        if expected == actual && unmet.is_empty() {
            report += &format!("ok       {name}\n");
        } else if bless && unmet.is_empty() && !CLASSIC.iter().any(|classic| file.ends_with(classic)) {
            fs::write(&file, actual).with_context(|| format!("cannot write {name}"))?;
            report += &format!("blessed  {name}\n");
        } else {
            report += &format!("DIFFERS  {name}\n{}", diff(&expected, &actual));
            report.extend(unmet.iter().map(|line| format!("NOT MET  {line}\n")));
            differing += 1;
        }
    }
    // The verdict outranks a closed pipe.
    let written = out.write_all(report.as_bytes());
    ensure!(differing == 0, "{differing} of {} sessions differ", sessions.len());
    Ok(written?)
}

fn diff(expected: &[u8], actual: &[u8]) -> String {
    let (expected, actual) = (String::from_utf8_lossy(expected), String::from_utf8_lossy(actual));
    let diff = TextDiff::from_lines(expected.as_ref(), actual.as_ref());
    diff.unified_diff().header("expected", "actual").to_string()
}

fn sessions_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = fs::read_dir(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut sessions: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    sessions.retain(|path| has_extension(path, &["in", "chat"]));
    sessions.sort();
    Ok(sessions)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn replayed(path: &Path, table: TableFromOptions) -> Result<Replayed> {
    if has_extension(path, &["in", "out", "args"]) {
        let (file, mut actual) = (path.with_extension("out"), Vec::new());
        let table = table(&fs::read_to_string(path.with_extension("args")).unwrap_or_default())?;
        play_by_lines(table, read(&path.with_extension("in"))?.as_slice(), &mut actual, true)?;
        // A new session has no screen yet, and `--bless` writes it.
        return Ok(Replayed { expected: fs::read(&file).unwrap_or_default(), file, actual });
    }
    let expected = encoding_rs::UTF_8.decode(&read(path)?).0.replace("\r\n", "\n");
    ensure!(
        expected.lines().any(|line| line.starts_with('>')),
        "{} is not a session: no line starts with >",
        path.display()
    );
    let actual = simulator::perform(&expected, path.parent().unwrap_or(Path::new("")), Store::in_memory()?);
    Ok(Replayed { file: path.to_owned(), expected: expected.into(), actual: actual.into() })
}
