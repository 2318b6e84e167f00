//! The files that the bot sends.

use std::io::Write;

use anyhow::Result;

use super::{gradebook, text};
use crate::play::{FileContent, Phrase};
use crate::words::Lang;
use crate::words::import::to_csv;

/// Without it, Excel and older editors do not take text as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Writes the file, and returns its name.
pub(crate) fn document(lang: Lang, content: &FileContent, out: &mut impl Write) -> Result<String> {
    match content {
        FileContent::Text { name, lines } => {
            write!(out, "{BYTE_ORDER_MARK}")?;
            for line in lines {
                write!(out, "{}\r\n", text(lang, line))?;
            }
            Ok(name.to_string())
        }
        FileContent::Csv { name, rows } => {
            write!(out, "{BYTE_ORDER_MARK}{}", spreadsheet(lang, rows))?;
            Ok(name.to_string())
        }
        FileContent::List { name, items } => {
            out.write_all(to_csv(items).as_bytes())?;
            Ok(format!("{}.csv", plain_name(name)))
        }
        FileContent::Gradebook(sheets) => {
            out.write_all(&gradebook::write(lang, sheets)?)?;
            Ok("gradebook.xlsx".to_owned())
        }
    }
}

/// Fit to name a file or a sheet on any system.
pub(super) fn plain_name(name: &str) -> String {
    let parts: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { "words".to_owned() } else { parts.join(" ") }
}

/// Every cell is quoted, so a semicolon in a name starts no cell where that is the separator.
fn spreadsheet(lang: Lang, rows: &[Vec<Phrase>]) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::NonNumeric);
    let mut sheet = builder.from_writer(Vec::new());
    for row in rows {
        sheet
            .write_record(row.iter().map(|cell| not_a_formula(text(lang, cell))))
            .expect("rows of one length, in memory");
    }
    String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
}

fn not_a_formula(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
