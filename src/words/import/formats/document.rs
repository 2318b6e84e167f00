//! Finds the paragraphs and tables among the elements of HTML, Word (`w:`) and OpenDocument (`table:`, `text:`).

use std::io::{BufReader, Read};
use std::mem;

use html_escape::decode_html_entities as decoded;
use html5gum::{DefaultEmitter, Token, Tokenizer};
use quick_xml::events::Event;

use super::blocks::Blocks;
use crate::words::import::limits::{MAX_COLUMNS, Outcome, Refusal};
use crate::words::import::table::Style;

/// Word writes about 2 KiB for each row of a table.
const MAX_UNPACKED: u64 = 32 << 20;
/// The parser keeps one event, and the name of every open element.
const MAX_EVENT: u64 = 1 << 20;
const MAX_DEPTH: usize = 200;
const MAX_PARAGRAPH: usize = 256 << 10;
/// With this many lines in each of its cells, a row is a whole list in columns.
const LINES_OF_A_LIST: usize = 4;
/// These elements hold code, comments, deleted text, the readings above a word, or where a picture stands.
const HIDDEN: &str = "style script title nav button rt rp office:annotation text:tracked-changes w:tabs w:del \
    w:rt w:instrText mc:Fallback wp:positionH wp:positionV wp14:sizeRelH wp14:sizeRelV";
const ENDS_A_LINE: &str = "br div p li hr dd dt caption summary details section h1 h2 h3 h4 h5 h6";

pub(super) fn read_html(html: &str, blocks: &mut Blocks) -> Outcome {
    let html = html.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut document = Document::default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(&html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let attribute = |name: &str| tag.attributes.get(name.as_bytes()).map(|value| text(value));
                document.open(&text(&tag.name), &attribute, blocks)?;
            }
            Token::EndTag(tag) => document.close(&text(&tag.name), blocks)?,
            Token::String(part) => document.write(&text(&part))?,
            _ => {}
        }
    }
    document.end_table(blocks)
}

/// This reads `.ods` too, since calamine would expand every repeated row and cell in memory.
pub(super) fn read_xml(part: impl Read, blocks: &mut Blocks) -> Outcome {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(part).take(MAX_EVENT));
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    let mut buffer = Vec::new();
    let mut depth = 0;
    while reader.buffer_position() <= MAX_UNPACKED && depth <= MAX_DEPTH {
        buffer.clear();
        reader.get_mut().set_limit(MAX_EVENT);
        match reader.read_event_into(&mut buffer).or(Err(Refusal::NotAWorkbook))? {
            Event::Start(tag) => {
                depth += 1;
                let attribute = |name: &str| Some(decoded(&tag.try_get_attribute(name).ok()??.value).into());
                document.open(tag.name().into_inner(), &attribute, blocks)?;
            }
            Event::End(tag) => {
                depth -= 1;
                document.close(tag.name().into_inner(), blocks)?;
            }
            // A line break with only spaces after it indents the XML.
            Event::Text(text) if text.contains('\n') && text.trim().is_empty() => {}
            Event::Text(text) => document.write(&text)?,
            Event::GeneralRef(name) => document.write(&decoded(&format!("&{};", &*name)))?,
            Event::Eof if depth > 0 => return Err(Refusal::NotAWorkbook),
            Event::Eof => return document.end_table(blocks),
            _ => {}
        }
    }
    Err(Refusal::UnpacksTooBig)
}

type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
struct Document {
    /// Paragraphs and rows are counted as a reader of the page would count them.
    lines_passed: usize,
    sheet: Option<String>,
    hidden_by: Option<String>,
    text: String,
    open_cell: Option<Span>,
    cells: Vec<String>,
    row_style: Style,
    /// Each column is still covered by a cell from above for this many rows.
    covered: [usize; MAX_COLUMNS],
}

struct Span {
    columns: usize,
    rows: usize,
    copies: usize,
}

impl Document {
    fn open(&mut self, name: &str, attribute: Attributes, blocks: &mut Blocks) -> Outcome {
        let count = |name| attribute(name).and_then(|value| value.parse::<u16>().ok()).map_or(1, usize::from);
        let style = || attribute("w:val").unwrap_or_default();
        // HTML may leave an end tag out, so a start tag ends what came before it.
        if !name.contains(':') || name == "w:tbl" {
            self.close(name, blocks)?;
        }
        match name {
            _ if self.hidden_by.is_some() => {}
            _ if HIDDEN.split(' ').any(|hidden| hidden == name) => self.hidden_by = Some(name.to_owned()),
            "table:table" => *self = Self { sheet: attribute("table:name"), ..Self::default() },
            "table:table-row" => self.lines_passed += count("table:number-rows-repeated").saturating_sub(1),
            "td" | "th" | "w:tc" | "table:table-cell" | "table:covered-table-cell" => {
                let copies = count("table:number-columns-repeated");
                self.open_cell = Some(Span { columns: count("colspan"), rows: count("rowspan"), copies });
                self.row_style = if name == "th" { Style::Header } else { Style::Plain };
                self.text.clear();
            }
            "w:gridSpan" => self.open_cell = Some(Span { columns: count("w:val"), rows: 1, copies: 1 }),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "text:h" => self.mark("# "),
            "w:pStyle" if style().starts_with("Heading") || style() == "Title" => self.mark("# "),
            "w:ilvl" if style() != "0" => self.mark("> "),
            "li" | "w:ilvl" | "text:list-item" => self.mark("• "),
            "dd" => self.mark("> "),
            "w:tab" | "text:tab" => self.write("\t")?,
            "text:s" => self.write(" ")?,
            "w:noBreakHyphen" => self.write("-")?,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, blocks: &mut Blocks) -> Outcome {
        match name {
            _ if self.hidden_by.as_deref() == Some(name) => self.hidden_by = None,
            _ if self.hidden_by.is_some() => {}
            "table" | "w:tbl" | "table:table" => self.end_table(blocks)?,
            "tr" | "w:tr" | "table:table-row" => self.end_row(blocks)?,
            "td" | "th" | "w:tc" | "table:table-cell" | "table:covered-table-cell" => self.end_cell(),
            "w:p" | "w:br" | "text:p" | "text:h" | "text:line-break" => self.end_line(blocks)?,
            _ if name.contains(':') || !self.text.contains(char::is_alphanumeric) => {}
            _ if ENDS_A_LINE.split(' ').any(|element| element == name) => self.end_line(blocks)?,
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Outcome {
        if self.hidden_by.is_none() {
            self.text.push_str(text);
        }
        if self.text.len() > MAX_PARAGRAPH { Err(Refusal::UnpacksTooBig) } else { Ok(()) }
    }

    /// A paragraph is set off as Markdown would set it, so that it is read like a typed line.
    fn mark(&mut self, marker: &str) {
        if self.open_cell.is_none() && !self.text.contains(char::is_alphanumeric) {
            self.text = marker.to_owned();
        }
    }

    fn end_line(&mut self, blocks: &mut Blocks) -> Outcome {
        if self.open_cell.is_some() {
            return self.write("\n");
        }
        self.lines_passed += 1;
        blocks.add_line(self.lines_passed, &mem::take(&mut self.text))
    }

    fn end_cell(&mut self) {
        let Some(span) = self.open_cell.take() else { return };
        let text = mem::take(&mut self.text);
        while self.covered.get(self.cells.len()).is_some_and(|rows| *rows > 0) {
            self.cells.push(String::new());
        }
        for copy in 0..span.columns.max(span.copies).min(MAX_COLUMNS - self.cells.len()) {
            self.covered[self.cells.len()] = span.rows;
            self.cells.push(if copy < span.copies { text.trim().to_owned() } else { String::new() });
        }
    }

    fn end_row(&mut self, blocks: &mut Blocks) -> Outcome {
        self.end_cell();
        let cells = mem::take(&mut self.cells);
        if cells.is_empty() {
            return Ok(());
        }
        blocks.charge(cells.iter().map(String::len).sum())?;
        self.lines_passed += 1;
        self.covered = self.covered.map(|rows| rows.saturating_sub(1));
        let filled = |line: &&str| !line.trim().is_empty();
        let columns: Vec<Vec<_>> = cells.iter().map(|cell| cell.lines().filter(filled).collect()).collect();
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        if height < LINES_OF_A_LIST || columns.iter().any(|lines| ![0, height].contains(&lines.len())) {
            let row: Vec<String> = columns.iter().map(|lines| lines.join("<br>")).collect();
            return blocks.add_row(self.lines_passed, self.row_style, &row);
        }
        for at in 0..height {
            let row: Vec<&str> = columns.iter().map(|lines| *lines.get(at).unwrap_or(&"")).collect();
            blocks.add_row(self.lines_passed, self.row_style, &row)?;
        }
        Ok(())
    }

    fn end_table(&mut self, blocks: &mut Blocks) -> Outcome {
        self.end_row(blocks)?;
        self.close("p", blocks)?;
        self.covered = [0; MAX_COLUMNS];
        blocks.end_table(self.sheet.as_deref());
        Ok(())
    }
}
