//! The files that the bot sends, as they wait in the outbox.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::{gradebook, text};
use crate::play::{Attachment, Phrase, is_default};
use crate::words::Lang;
use crate::words::import::to_csv;

/// Without it, Excel and older editors do not take text as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Document {
    pub(crate) name: String,
    pub(crate) content: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_base64: bool,
}

impl Document {
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        if self.is_base64 {
            BASE64_STANDARD.decode(self.content).unwrap_or_default()
        } else {
            self.content.into()
        }
    }
}

pub(crate) fn document(lang: Lang, attachment: &Attachment) -> Document {
    let (name, content) = match attachment {
        Attachment::Text { name, lines } => {
            let lines: String = lines.iter().map(|line| text(lang, line) + "\r\n").collect();
            (name.to_string(), format!("{BYTE_ORDER_MARK}{lines}"))
        }
        Attachment::Csv { name, rows } => {
            (name.to_string(), format!("{BYTE_ORDER_MARK}{}", spreadsheet(lang, rows)))
        }
        Attachment::List { name, items } => (format!("{}.csv", plain_name(name)), to_csv(items)),
        Attachment::Gradebook(sheets) => {
            let book = gradebook::write(lang, sheets).expect("sheets within Excel's limits, in memory");
            ("gradebook.xlsx".to_owned(), BASE64_STANDARD.encode(book))
        }
    };
    Document { name, content, is_base64: matches!(attachment, Attachment::Gradebook(_)) }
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
