//! Text that declares its cells: our export, Anki's export, HTML and Markdown tables. The rest stays lines.

use super::blocks::Blocks;
use super::document::read_html;
use crate::words::import::export;
use crate::words::import::limits::{MAX_COLUMNS, Outcome, Refusal};
use crate::words::import::markup::pattern;
use crate::words::import::separators::records;
use crate::words::import::table::Style;

const ANKI_DELIMITERS: [(&str, char); 6] =
    [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];

pub(super) fn read(bytes: &[u8], blocks: &mut Blocks) -> Outcome {
    let page = pattern!(r"(?i)\A\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body|meta|[uod]l)[ >]");
    let table = pattern!(r"(?im)^\s*(?:<[^<>]*>\s*)*<table[\s>]");
    let data = pattern!(r#"^\s*(?:\[\s*[\[{"]|(?:[ -~]{1,40}=\s*)?\[?\s*\{\s*"|<\?xml|<[^<>]*=[^<>]*>\n)"#);
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no byte-order mark passes as UTF-8 that is full of NULs.
    if is_malformed || text.contains('\0') {
        return Err(Refusal::NotUtf8);
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{b}'], "\n");
    let first_line = text.lines().next().unwrap_or_default();
    let is_export = |sign: &char| export::is_header(first_line.split(*sign));
    if let Some(delimiter) = anki_delimiter(&text).or([',', ';', '\t'].into_iter().find(is_export)) {
        read_records(&text, delimiter, blocks)
    } else if page.is_match(&text) {
        read_html(&text, blocks)
    } else if table.find(&text).is_some_and(|table| text[..table.start()].matches('"').count() % 2 == 0) {
        // The table is not inside a quoted cell.
        read_html(&text.replace('\n', "<br>\n"), blocks)
    } else if data.is_match(&text) {
        Err(Refusal::NotAList)
    } else {
        read_markdown(&text, blocks)
    }
}

/// Anki's export describes itself in `#key:value` lines.
fn anki_settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':'))
}

fn anki_delimiter(text: &str) -> Option<char> {
    let (_, value) = anki_settings(text).find(|(key, _)| *key == "separator")?;
    let name = value.trim().to_lowercase();
    Some(ANKI_DELIMITERS.iter().find(|(known, sign)| *known == name || value.starts_with(*sign))?.1)
}

fn read_records(text: &str, delimiter: char, blocks: &mut Blocks) -> Outcome {
    let settings = anki_settings(text).count();
    // A column that Anki names holds its deck, its tags or the like.
    let mut is_read = [true; MAX_COLUMNS];
    for (key, value) in anki_settings(text) {
        if key == "columns" {
            blocks.add_row(settings, Style::Header, &value.split(delimiter).collect::<Vec<_>>())?;
        } else if let (Some(_), Ok(number @ 1..=MAX_COLUMNS)) = (key.strip_suffix(" column"), value.parse()) {
            is_read[number - 1] = false;
        }
    }
    let body = text.splitn(settings + 1, '\n').nth(settings).unwrap_or_default();
    for (line, record) in records(body, delimiter) {
        let cells = record.iter().zip(is_read).map(|(cell, is_read)| if is_read { cell } else { "" });
        blocks.add_row(settings + line + 1, Style::Plain, &cells.collect::<Vec<_>>())?;
    }
    Ok(())
}

/// A strict parser would not do: people leave out the blank line between two tables, and miscount their cells.
fn read_markdown(text: &str, blocks: &mut Blocks) -> Outcome {
    let rule = pattern!(r"^[-:+ \t]*(?:\|[-|:+ \t]*-|-[: ]*\|)[-|:+ \t]*$");
    let front_matter =
        pattern!(r"\A---\n[a-z_]+:(?:.*\n){1,20}?---\n").find(text).map_or("", |found| found.as_str());
    let mut lines = (1..).zip(text.lines()).skip(front_matter.lines().count()).peekable();
    let mut is_in_table = false;
    while let Some((number, line)) = lines.next() {
        let inner = line.trim().strip_prefix('|').unwrap_or(line).replace("\\|", "&#124;");
        let cells: Vec<&str> = inner.split('|').collect();
        if line.contains('|') && lines.next_if(|(_, next)| rule.is_match(next)).is_some() {
            blocks.end_table(None);
            blocks.add_row(number, Style::Header, &cells)?;
            is_in_table = true;
        } else if is_in_table && line.contains('|') {
            blocks.add_row(number, Style::Plain, &cells)?;
        } else {
            blocks.add_line(number, line)?;
            is_in_table &= line.trim().is_empty();
        }
    }
    Ok(())
}
