//! Gathers the rows that a format finds, and refuses the file as soon as they pass a limit.

use crate::words::import::export;
use crate::words::import::limits::{Limits, MAX_COLUMNS, Outcome, Refusal};
use crate::words::import::list::shortened;
use crate::words::import::markup::{is_invisible, open_cloze, pattern, plain, tidy, unmarked};
use crate::words::import::table::{Block, Content, Row, Style, is_filled};

pub(super) struct Blocks {
    limits: Limits,
    rows_taken: usize,
    bytes_taken: usize,
    /// The first block gathers the lines that are in no table.
    blocks: Vec<Block>,
    open_table: Block,
}

impl Blocks {
    pub(super) fn new(limits: Limits) -> Self {
        let lines = Block { content: Content::Lines, ..Block::default() };
        Self { limits, rows_taken: 0, bytes_taken: 0, blocks: vec![lines], open_table: Block::default() }
    }

    /// Text is charged before it is cleaned, since a short file can name one long string in every cell.
    pub(super) fn charge(&mut self, bytes: usize) -> Outcome {
        self.bytes_taken += bytes;
        if self.bytes_taken > self.limits.file_bytes() { Err(Refusal::UnpacksTooBig) } else { Ok(()) }
    }

    pub(super) fn add_line(&mut self, line: usize, text: &str) -> Outcome {
        // A spreadsheet saves an empty row as its delimiters.
        if !text.replace("\"\"", "").chars().all(|c| c.is_whitespace() || ",;|".contains(c)) {
            let text = text.replace(is_invisible, "");
            self.charge(text.len())?;
            self.rows_taken += 1;
            self.blocks[0].rows.push(Row { line, style: style_of(&text), text: text.into() });
        }
        self.limits.admit_rows(self.rows_taken)
    }

    pub(super) fn add_row(&mut self, line: usize, style: Style, cells: &[impl ToString]) -> Outcome {
        let cells: Vec<String> = cells.iter().take(MAX_COLUMNS).map(ToString::to_string).collect();
        let table = &mut self.open_table;
        if table.rows.is_empty() && export::is_header(cells.iter().map(String::as_str)) {
            table.content = Content::Export;
        }
        let cleaned: Vec<String> = match table.content {
            Content::Export => cells.iter().map(|cell| tidy(export::unescaped(cell))).collect(),
            _ => open_cloze(cells).iter().map(|cell| plain(cell)).collect(),
        };
        let row = Row::of_cells(line, style, cleaned);
        if is_filled(&row.text) {
            self.rows_taken += 1;
            table.rows.push(row);
        }
        self.limits.admit_rows(self.rows_taken)
    }

    pub(super) fn end_table(&mut self, sheet: Option<&str>) {
        let mut table = std::mem::take(&mut self.open_table);
        // A typed list, or a CSV file, may have been pasted into one column.
        if table.rows.iter().all(|row| row.filled().count() == 1) {
            table.content = Content::Lines;
            for row in &mut table.rows {
                row.text = row.text.trim_start().into();
            }
        }
        table.sheet = sheet.map(|name| shortened(&tidy(name)));
        self.blocks.extend(Some(table).filter(|table| !table.rows.is_empty()));
    }

    pub(super) fn finish(mut self) -> Vec<Block> {
        self.end_table(None);
        self.blocks.retain(|block| !block.rows.is_empty());
        if let [only] = self.blocks.as_mut_slice() {
            only.sheet = None;
        }
        self.blocks
    }
}

/// `#1` numbers an entry, and a lone `#` heads a column of numbers. Markdown's links to headings, its
/// footnotes and its definitions of links are no entries.
fn style_of(line: &str) -> Style {
    let markdown = pattern!(r"^(?:\[[^\]]*\]: (?:http|#|<)|\[\^|\PL*\[[^\]]*\]\(#[^)]*\)\PL*$)");
    match line {
        _ if pattern!(r"^(?://| ?#[^0-9,;\t|])").is_match(line) || markdown.is_match(line) => Style::Heading,
        _ if line.starts_with("  ") || line.starts_with(['\t', '>']) => Style::Indented,
        _ if unmarked(line) != line.trim() => Style::Listed,
        _ => Style::Plain,
    }
}
