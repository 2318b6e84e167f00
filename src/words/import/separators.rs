//! What may stand between a word and its clue on a line.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::language::Keyword;
use super::markup::{CLOZE, PHONETIC, TAG, pattern};

const BYTES_SEARCHED: usize = 4096;

pub(super) struct Separator {
    /// If the pattern has groups, the one that matched is the separator and the rest is its context.
    pattern: Regex,
    /// This runs from 1, for what only ever separates, to below 0, for what mostly stands inside entries.
    pub(super) trust: f64,
    pub(super) usage: Usage,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Usage {
    /// It separates on any line.
    Sure,
    /// It separates on a line that has no sure one.
    Likely,
    /// It separates only where most lines have it.
    Habit,
    /// Where most lines have it, they are records with quoted cells.
    Delimiter(char),
}

pub(super) static SEPARATORS: LazyLock<Vec<Separator>> = LazyLock::new(|| {
    const WITH_SPACES: &str = r"[\p{Cyrillic}\p{Greek}\p{Hebrew}\p{Arabic}]";
    const WITHOUT_SPACES: &str = r"[\u{900}-\u{10ff}\u{3040}-\u{d7af}]";
    let part = "(?:n|v|vt|vi|adj|adv|prep|conj|noun|verb|adjective|adverb)";
    let note = format!(r"{part}\.?(?:[/&]{part}\.?)*|\x00+|\S*{PHONETIC}\S*");
    let new_script = [
        format!(r"\p{{Latin}}\P{{L}}*?(\s+|-)[^\s\p{{L}}]*{WITH_SPACES}"),
        format!(r"\p{{Latin}}[.?!\x00\s]*?(\s*)[(（\x00]*{WITHOUT_SPACES}"),
        format!(r"(?:{WITH_SPACES}|{WITHOUT_SPACES})\P{{L}}*?(\s+|-)[^\s\p{{L}}]*\p{{Latin}}"),
    ];
    let table = [
        (r"\t", 1.0, Usage::Delimiter('\t')),
        (r"\|", 0.9, Usage::Delimiter('|')),
        (r";", 0.85, Usage::Delimiter(';')),
        (r"(,)\S", 0.75, Usage::Delimiter(',')),
        (r"(,)\s", -0.15, Usage::Delimiter(',')),
        (r"\s*\t\s*|\s\|+\s", 0.8, Usage::Sure),
        (r"\s*(?:<?[-=]+>|[→⇒↔➔➡]|<>)\s*", 0.9, Usage::Sure),
        (r"\s+[-−]+\s+|\s*(?:[–—―]+|-{2,}\s)\s*", 0.9, Usage::Sure),
        (r"\s*<?[=＝]+>?\s*", 0.88, Usage::Sure),
        (r"\s*[#@$%^~>/\\|]{2,}\s*", 0.85, Usage::Sure),
        (r"\s*(?::-|[:：]+)\s*", 0.8, Usage::Sure),
        (r"\s+-+|-+\s+|-{2,}", 0.7, Usage::Likely),
        (r"\s{3,}|\u{3000}|\s*(?:\.{4,}|…{2,})\s*", 0.7, Usage::Likely),
        (r"^\*\*[^*]+\*\*[\s\x00]*(\s)", 0.7, Usage::Likely),
        (&format!(r"\S((?: (?:{note}))+(?: {part}\.| )| {part}\.)\s*[^\s\x00=:>–—-]"), 0.62, Usage::Habit),
        // The pinyin between a Chinese word and its meaning belongs to neither.
        (r"^\p{Han}+( (?:\S*[à-ǜ]\S* )+)", 0.65, Usage::Habit),
        (&new_script.join("|"), 0.6, Usage::Likely),
        (r"\s{2,}|\s*[，、،；]\s*", 0.5, Usage::Habit),
        (r"[^\s*_](\s*[#@$%^~>\\*•·_+]\s*)[^\s*_]", 0.3, Usage::Habit),
        (r"\s/\s", -0.15, Usage::Habit),
        (r"^[^-]+(-)\S+ \S", 0.0, Usage::Habit),
        (r"-", -0.4, Usage::Habit),
        (r"\.+\s*", -0.4, Usage::Habit),
        (r"(?:[?!]|\pL{3}\.)(\s+)[¿¡\p{Lu}]", 0.3, Usage::Habit),
        (r"/", -0.5, Usage::Habit),
        (&format!(r"^(?:(?i:{})\s)?\S+(\s+)[^\s\x00]", Keyword::Article.any()), -0.7, Usage::Habit),
    ];
    let compiled = |source| Regex::new(source).expect("a pattern");
    table.map(|(source, trust, usage)| Separator { pattern: compiled(source), trust, usage }).into()
});

/// A line to look for separators in.
pub(super) struct Line<'a> {
    text: &'a str,
    /// This is the text with all blotted out that may hold a sign and separates nothing. Each byte keeps its place.
    masked: String,
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        const BRACKETS: &str = r#""[^"\t]*"|\([^()\t]*\)|\[[^\[\]\t]*\]|\B/[^/\s][^/\t]*/\B|https?://"#;
        const PLURAL: &str = r#", [¨"]?[-–](?:[a-zäöü]{1,5}\b|\B)|\s-(?:e|n|en|er|s)\b"#;
        let aside = pattern!(&format!("{CLOZE}|{TAG}|&#?[a-zA-Z0-9]{{2,8}};|{BRACKETS}|{PLURAL}"));
        let searched = text[..text.floor_char_boundary(BYTES_SEARCHED)].trim_end_matches([' ', ':']);
        let masked = aside.replace_all(searched, |aside: &Captures| "\0".repeat(aside[0].len()));
        Self { text, masked: masked.into_owned() }
    }

    /// The places of a separator, from the left.
    pub(super) fn cuts(&self, separator: &Separator) -> impl Iterator<Item = Range<usize>> {
        let matches = separator.pattern.captures_iter(&self.masked);
        matches.filter_map(|found| Some(found.iter().flatten().last()?.range()))
    }

    /// The first place where the separator stands between two things.
    pub(super) fn inner_cut(&self, separator: &Separator) -> Option<Range<usize>> {
        self.cuts(separator).find(|cut| cut.start > 0 && cut.end < self.masked.len())
    }

    /// At most `width` cells. A line that lacks the separator is split at its own.
    pub(super) fn split(&self, separator: &Separator, width: usize) -> Vec<&'a str> {
        let mut cells = Vec::new();
        let mut start = 0;
        for cut in self.cuts(separator).take(width - 1) {
            cells.push(&self.text[start..cut.start]);
            start = cut.end;
        }
        cells.push(&self.text[start..]);
        if cells.len() > 1 { cells } else { split_line(self.text) }
    }
}

/// Two cells if the line has a separator that needs no other line to vouch for it, and otherwise one.
pub(super) fn split_line(text: &str) -> Vec<&str> {
    // A dictionary has many lines, and nearly all are one word.
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return vec![text];
    }
    let line = Line::new(text);
    let first_cut = |usage: Usage| {
        let separators = SEPARATORS.iter().filter(|separator| separator.usage == usage);
        separators.filter_map(|separator| line.inner_cut(separator)).min_by_key(|cut| cut.start)
    };
    match first_cut(Usage::Sure).or_else(|| first_cut(Usage::Likely)) {
        Some(cut) => vec![&text[..cut.start], &text[cut.end..]],
        None => vec![text],
    }
}

/// The records of delimited text, each with the place of its first line, from 0.
pub(super) fn records(text: &str, delimiter: char) -> impl Iterator<Item = (usize, csv::StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
    // Flexible records of valid UTF-8, read from memory, cannot fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.map(move |record| {
        let position = record.position().expect("a record that was read");
        let empty_lines = text[position.byte() as usize..].bytes().take_while(|byte| *byte == b'\n').count();
        (position.line() as usize - 1 + empty_lines, record)
    })
}
