//! Takes HTML, Markdown and Anki's marks off a cell.

use std::sync::LazyLock;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::words::import::is_among;

/// Stands in a clue for its word.
pub(in crate::words::import) const BLANK: &str = "___";
/// `x<y` and `R&D` are text, which an HTML parser would eat.
pub(super) const HTML: &str = r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*=[^<>]*)?\s*/?>|<!--|&#?[a-zA-Z0-9]{2,8};";
pub(super) const CLOZE: &str = r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}";
const BLOCKS: &str = "br div p li tr td hr ul ol h1 h2 h3 h4 dd dt";
/// Elements whose content is not part of the text.
const HIDDEN: &str = "style script rt rp";

/// The cell's text. A line break is left only where HTML made one.
pub(in crate::words::import) fn plain(cell: &str) -> String {
    static MARKS: LazyLock<Regex> = LazyLock::new(|| {
        let links = r"!\[[^\[\]]*\]\([^()]*\)|\[([^\[\]]*)\]\((?:http|[./#])[^()]*\)";
        Regex::new(&format!(r"{CLOZE}|{links}|\[sound:[^\[\]]*\]|\*\*|`([^`]+)`")).expect("a valid pattern")
    });
    static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new(HTML).expect("a valid pattern"));
    let cell = tidy(cell);
    if !cell.contains(['<', '&', '{', '[', '*', '`']) {
        return cell;
    }
    let text = MARKS.replace_all(&cell, "$1$2$3");
    let text = if TAG.is_match(&text) { without_html(&text) } else { text.into_owned() };
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn without_html(html: &str) -> String {
    let (mut text, mut is_hidden): (Vec<u8>, bool) = (Vec::new(), false);
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| -> Option<()> {
        match event {
            CallbackEvent::String { value } if !is_hidden => text.extend(value),
            CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
                let name = String::from_utf8_lossy(name);
                is_hidden = is_among(&name, HIDDEN) && matches!(event, CallbackEvent::OpenStartTag { .. });
                text.extend(is_among(&name, BLOCKS).then_some(b'\n'));
            }
            _ => {}
        }
        None
    });
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    String::from_utf8_lossy(&text).into_owned()
}

/// One line of composed text, with single spaces and no control or invisible characters.
pub(in crate::words::import) fn tidy(text: &str) -> String {
    let is_invisible = |c: char| matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let visible = text.replace(is_invisible, "");
    let parts = visible.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty());
    let line = parts.collect::<Vec<_>>().join(" ");
    if line.is_ascii() { line } else { line.nfc().collect() }
}
