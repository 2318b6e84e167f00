//! Takes a person's names out of a message that is already rendered.

use std::collections::BTreeSet;

use anyhow::Result;
use regex::{Captures, Regex};

use crate::render::Message;

const BLANK: &str = "…";
/// A name may lie partly inside `<code>`, so while it is looked for, these stand for the two tags.
const OPEN: &str = "\u{2}";
const CLOSE: &str = "\u{3}";

pub(super) struct Redaction {
    /// The longest name comes first, as it may hold a shorter one.
    names: Vec<Regex>,
}

impl Redaction {
    pub(super) fn of(names: &BTreeSet<String>) -> Result<Self> {
        let mut names: Vec<&str> =
            names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let mut patterns = Vec::new();
        for name in names {
            let letters: Vec<String> =
                name.chars().map(|letter| regex::escape(&letter.to_string())).collect();
            patterns.push(Regex::new(&letters.join(&format!("[{OPEN}{CLOSE}]*")))?);
        }
        Ok(Self { names: patterns })
    }

    /// A board's block holds no name, and is left as it is.
    pub(super) fn apply(&self, message: &mut Message) {
        message.html = if let Some((above, rest)) = message.html.split_once("<pre>")
            && let Some((block, below)) = rest.split_once("</pre>")
        {
            format!("{}<pre>{block}</pre>{}", self.html(above), self.html(below))
        } else {
            self.html(&message.html)
        };
        for key in message.keys.iter_mut().flatten() {
            key.label = self.text(&key.label).into();
        }
    }

    fn html(&self, html: &str) -> String {
        let marked = html.replace("<code>", OPEN).replace("</code>", CLOSE);
        let mut redacted = String::new();
        // Text has its brackets escaped, so each piece is some text and then any other tag.
        for piece in marked.split_inclusive('>') {
            let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
            redacted += &html_escape::encode_text(&self.text(&html_escape::decode_html_entities(text)));
            redacted += tag;
        }
        redacted.replace(OPEN, "<code>").replace(CLOSE, "</code>").replace("<code></code>", "")
    }

    fn text(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for name in &self.names {
            text = name.replace_all(&text, |found: &Captures| replacement(&text, found)).into_owned();
        }
        text
    }
}

/// A match inside a longer word, a link or a command is no name.
fn replacement(text: &str, found: &Captures) -> String {
    let found = found.get_match();
    let before = text[..found.start()].chars().next_back();
    let after = text[found.end()..].chars().next();
    let is_joined = before.is_some_and(|before| before.is_alphanumeric() || "/?=._-".contains(before))
        || after.is_some_and(char::is_alphanumeric);
    if is_joined {
        return found.as_str().to_owned();
    }
    let tags: String = found.as_str().chars().filter(|c| OPEN.contains(*c) || CLOSE.contains(*c)).collect();
    format!("{BLANK}{tags}")
}

#[test]
fn a_name_goes_and_the_markup_links_and_block_stay() {
    let table = [
        ("Ann", "1. Ann - 3\n2. Anna - 1", "1. … - 3\n2. Anna - 1"),
        ("a <b>", "Pia, a &lt;b&gt;: 7/10", "Pia, …: 7/10"),
        ("Jo @jo", "Jo <code>@jo</code> won, <code>@x</code>", "… won, <code>@x</code>"),
        ("b", "<b>b</b> won", "<b>…</b> won"),
        ("amp", "amp &amp; code", "… &amp; code"),
        ("t", "t: https://t.me/x<pre>_ t _</pre>\nby t", "…: https://t.me/x<pre>_ t _</pre>\nby …"),
    ];
    for (name, html, expected) in table {
        let mut message = Message { html: html.to_owned(), letters: None, keys: Vec::new() };
        Redaction::of(&[name.to_owned()].into()).unwrap().apply(&mut message);
        assert_eq!(message.html, expected);
    }
}
