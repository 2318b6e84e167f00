//! Takes HTML, Markdown, Anki's marks, bullets and numbering off text.

use pulldown_cmark::{Event, Parser};
use unicode_normalization::UnicodeNormalization;

/// This stands in a clue for its word.
pub(super) const BLANK: &str = "___";
/// `x<y` is text, which an HTML parser would eat.
pub(super) const TAG: &str = r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*=[^<>]*)?\s*/?>";
pub(super) const CLOZE: &str = r"\{\{c[0-9]+::([^{}]*?)(?:::[^{}]*)?\}\}";
/// These signs stand in a pronunciation, and in no spelling.
pub(super) const PHONETIC: &str = "[ɐ-ɘɚ-ʯˈˌː]";
const PARSED_BYTES_OF_A_CELL: usize = 16 << 10;

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($source:expr) => {{
        use {regex::Regex, std::sync::LazyLock};
        static ONCE: LazyLock<Regex> = LazyLock::new(|| Regex::new($source).expect("a pattern"));
        &*ONCE
    }};
}
pub(super) use pattern;

/// The text of a cell, which is none for a formula's error. A line break is left only where HTML made one.
pub(super) fn plain(cell: &str) -> String {
    let cell = tidy(&cell[..cell.floor_char_boundary(PARSED_BYTES_OF_A_CELL)]);
    if !cell.contains(['<', '&', '{', '[', '*', '_', '`', '#']) {
        return cell;
    }
    let hidden =
        pattern!(r"^#[A-Z/0]+[!?A]$|\[sound:[^\]]*\]|<!--.*?-->|<(?:style|script|rt|rp)[ >].*?</[a-z]+>");
    let text = hidden.replace_all(&pattern!(CLOZE).replace_all(&cell, "$1"), "").into_owned();
    let text = pattern!(r"(?i)</?(?:br|div|p|li|tr|td|hr|d[dt]|h[1-6])\b[^<>]*>").replace_all(&text, "\n");
    let text = pattern!(TAG).replace_all(&text, "");
    let lines = text.lines().map(|line| tidy(&html_escape::decode_html_entities(&without_markdown(line))));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `2*3*4` is text, in which a Markdown parser would find emphasis.
fn without_markdown(line: &str) -> String {
    if !pattern!(r"(?:^|\s)[*_]+[^\s*_]|`|\*\*|\]\(").is_match(line) {
        return line.to_owned();
    }
    let text = |event: Event| match event {
        Event::Text(part) | Event::Code(part) | Event::InlineHtml(part) => part.into_string(),
        _ => String::new(),
    };
    // After a no-break space, the line cannot be taken for a heading or a list.
    // `**word:** clue` leaves half of the marks in each cell.
    Parser::new(&format!("\u{a0}{line}")).map(text).collect::<String>().replace("**", "")
}

/// A row that begins with one of Anki's cloze sentences becomes the hidden word and then the sentence.
pub(super) fn open_cloze(mut cells: Vec<String>) -> Vec<String> {
    let cloze = pattern!(CLOZE);
    let Some(first) = cells.iter().position(|cell| !cell.is_empty()) else { return cells };
    if let Some(gap) = cloze.captures(&cells[first]) {
        let word_and_sentence = [gap[1].to_owned(), cloze.replace(&cells[first], BLANK).into_owned()];
        cells.splice(first..=first, word_and_sentence);
    }
    cells
}

/// One line of composed text, with single spaces and no control or invisible characters.
pub(super) fn tidy(text: &str) -> String {
    let visible = text.replace(is_invisible, "");
    let parts = visible.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ").nfc().collect()
}

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// A line without its bullet or number, and without the marks of a heading or a quotation.
pub(super) fn unmarked(line: &str) -> &str {
    const BULLET: &str = r"[•◦▪■●○·‣☐✓✅➢>\u{f0b7}]|[-–—*+]\s(?:\[[ x]\]\s)?|-\b|o\t|#+\d*\s";
    const NUMBER: &str =
        r"[(#\[]?\d{1,4}(?:\\?[.):、\]][-.]?|\s?[-–]\s|\t)|\(?(?:[a-zA-Zа-я]|[IVX]{2,4})[.)]\s";
    let marker = pattern!(&format!(r"^(?:(?:{BULLET}|{NUMBER})\s*){{1,2}}"));
    let line = line.trim();
    marker.find(line).map_or(line, |marker| &line[marker.end()..])
}

/// What stands before a line's colon.
pub(super) fn label(line: &str) -> &str {
    unmarked(line).split_once(':').map_or("", |(label, _)| label.trim_matches('*'))
}
