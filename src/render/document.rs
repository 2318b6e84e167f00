//! The files that the bot sends.

use std::io::{Seek, Write};

use anyhow::Result;

use super::file_name::plain_name;
use super::{gradebook, text};
use crate::play::{Cell, Document, FileContent};
use crate::words::Lang;
use crate::words::import::to_csv;

/// Without it, Excel and older editors do not take text as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Writes the file, and returns its name.
pub(crate) fn document(
    lang: Lang,
    document: Document,
    out: &mut (impl Write + Seek + Send),
) -> Result<String> {
    match document {
        Document::Whole(content) => whole(lang, &content, out),
        Document::Report(parts) => {
            spreadsheet(lang, parts, out)?;
            Ok("report.csv".to_owned())
        }
        Document::Gradebook(sheets) => {
            gradebook::write(lang, sheets, out)?;
            Ok("gradebook.xlsx".to_owned())
        }
    }
}

fn whole(lang: Lang, content: &FileContent, out: &mut impl Write) -> Result<String> {
    match content {
        FileContent::Text { name, lines } => {
            write!(out, "{BYTE_ORDER_MARK}")?;
            for line in lines {
                write!(out, "{}\r\n", text(lang, line))?;
            }
            Ok(name.to_string())
        }
        FileContent::List { name, items } => {
            out.write_all(to_csv(items).as_bytes())?;
            Ok(format!("{}.csv", plain_name(name)))
        }
    }
}

/// Every cell is quoted, so a semicolon in a name starts no cell where that is the separator.
fn spreadsheet(
    lang: Lang,
    parts: impl Iterator<Item = Result<Vec<Vec<Cell>>>>,
    out: &mut impl Write,
) -> Result<()> {
    write!(out, "{BYTE_ORDER_MARK}")?;
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::NonNumeric);
    let mut sheet = builder.from_writer(out);
    for rows in parts {
        for row in rows? {
            sheet.write_record(row.iter().map(|cell| not_a_formula(gradebook::cell_text(lang, cell))))?;
        }
    }
    Ok(sheet.flush()?)
}

fn not_a_formula(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
