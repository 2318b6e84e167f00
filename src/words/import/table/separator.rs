//! What stands between a word and its clue: the one separator that most lines share.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::markup::{CLOZE, HTML};
use super::row::unmarked;
use crate::words::import::script::Script;

/// Only this much of a line is searched, and only this many of its separators.
const SEARCHED_BYTES: usize = 4096;
const SEARCHED_CUTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    /// As a spreadsheet writes one: a tab, a semicolon, a bar, or a comma with no space after it.
    Delimiter(char),
    Dash,
    /// A colon, `=`, an arrow, `##` and the like, known by its first character.
    Sign(char),
    /// Three spaces or more.
    Gap,
    /// What also stands inside entries: `, `, ` / `, two spaces, a hyphen or a lone sign.
    Weak(char),
    /// A part of speech or a pronunciation, with no sign after it.
    Note,
    /// Nothing but a change of script: `kettle чайник`.
    NewScript,
}

type Cut = (Separator, Range<usize>);

impl Separator {
    fn is_strong(self) -> bool {
        !matches!(self, Self::Weak(_) | Self::Note | Self::NewScript)
    }

    /// In a file of `, `, a comma that lacks its space separates too.
    fn stands_for(self, shared: Self) -> bool {
        self == shared || (self, shared) == (Self::Delimiter(','), Self::Weak(','))
    }

    /// `found` is a match of the pattern in `signs`, with its spaces.
    fn of(found: &str, rest: &str) -> Self {
        let sign = found.trim_matches([' ', '\u{a0}']);
        let is_lone = found.len() == 1;
        match sign.chars().next() {
            None if found.chars().count() > 2 => Self::Gap,
            None => Self::Weak(' '),
            Some(',') if found.ends_with(',') || rest.is_empty() => Self::Delimiter(','),
            Some('|') if sign.len() > 1 => Self::Sign('|'),
            Some(delimiter @ ('\t' | ';' | '|')) => Self::Delimiter(delimiter),
            Some(weak @ (',' | '/' | '，' | '،')) if sign.chars().count() == 1 => Self::Weak(weak),
            Some(weak @ ('-' | '#' | '@' | '~' | '>' | '$' | '%' | '^' | '\\')) if is_lone => {
                Self::Weak(weak)
            }
            Some('-' | '–' | '—' | '−' | '―') => Self::Dash,
            Some(sign) => Self::Sign(sign),
        }
    }
}

/// The line at the same length, with all blotted out that may hold a sign and separates nothing.
fn masked(line: &str) -> String {
    static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
        let brackets = r#""[^"\t]*"|\([^()\t]*\)|\[[^\[\]\t]*\]|https?://"#;
        let plural = r#", [¨"]?[-–]\p{L}{0,5}\b|, ¨?[-–] "#;
        Regex::new(&format!("{CLOZE}|{HTML}|{brackets}|{plural}")).expect("a valid pattern")
    });
    let line = line[..line.floor_char_boundary(SEARCHED_BYTES)].trim_end_matches([' ', ':']);
    let blot = |found: &regex::Captures| {
        let text = found[0].trim_end();
        "\0".repeat(text.len()) + &found[0][text.len()..]
    };
    ASIDE.replace_all(line, blot).into_owned()
}

fn signs(masked: &str) -> impl Iterator<Item = Cut> {
    static SIGN: LazyLock<Regex> = LazyLock::new(|| {
        let signs = r"[\t;,，،]|\|+|:-|<?[-=]+>|<>|[#=:@$%^\\]+|[~>/]{2,}|[–—−―→⇒↔：＝]+|\.{4,}|…{2,}|-+";
        let pattern = format!(
            r"[ \u{{a0}}]+[/~>•·][ \u{{a0}}]+|[ \u{{a0}}]*(?:{signs})[ \u{{a0}}]*|[~>]|[ \u{{a0}}\u{{3000}}]{{2,}}"
        );
        Regex::new(&pattern).expect("a valid pattern")
    });
    let cut = |found: regex::Match| (Separator::of(found.as_str(), &masked[found.end()..]), found.range());
    SIGN.find_iter(masked).take(SEARCHED_CUTS).map(cut)
}

/// A look-alike letter inside a word is no change of script.
fn new_script(masked: &str) -> Option<Cut> {
    let mut letters = masked.char_indices().filter_map(|(at, c)| Some((at, c, Script::of(c)?)));
    let (_, _, first) = letters.next()?;
    let (at, ..) = letters.find(|(at, _, script)| {
        let is_apart = !masked[..*at].ends_with(char::is_alphabetic);
        *script != first && (is_apart || [first, *script].contains(&Script::Other))
    })?;
    // A bracket that touches the clue is the clue's, and a comma or `@` before it is the separator itself.
    let before = masked[..at].trim_end_matches(['\0', '(', '（', '[', '«', '"']);
    let word = before.trim_end_matches([' ', '-', '/']);
    (!word.ends_with([',', '@', '#', '$', '%', '^', '\\']))
        .then_some((Separator::NewScript, word.len()..before.len()))
}

/// `abandon v. to leave`, or `abandon [əˈbændən] to leave`.
fn note(line: &str, masked: &str) -> Option<Cut> {
    static NOTE: LazyLock<Regex> = LazyLock::new(|| {
        let part = "(?:n|v|vt|vi|adj|adv|prep|conj|noun|verb|adjective|adverb)";
        let sounds = r"\[[^\[\]]+\]|/[^/ ][^/]*/|\S*[ɐ-ɘɚ-ʯˈˌː]\S*";
        let note = format!(r"{part}\.?(?:[/&]{part}\.?)*|\({part}\.?\)|{sounds}");
        Regex::new(&format!(r"(?: (?:{note}))+(?: {part}\.| )| {part}\. ?")).expect("a valid pattern")
    });
    let found = NOTE.find(&line[..masked.len()])?;
    let end = line.len() - line[found.end()..].trim_start().len();
    line[end..].starts_with(char::is_alphabetic).then_some((Separator::Note, found.start()..end))
}

/// Every place where a line might be split, from the left.
fn cuts(line: &str) -> Vec<Cut> {
    let masked = masked(line);
    let note = note(line, &masked);
    // A note before the new script is no part of the word, and the θ in it begins no clue.
    let new_script = new_script(&masked).map(|(kind, at)| match &note {
        Some((_, note)) if note.start <= at.start && at.start <= note.end => (kind, note.clone()),
        _ => (kind, at),
    });
    let mut cuts: Vec<Cut> = signs(&masked).chain(new_script).chain(note).collect();
    cuts.sort_by_key(|(_, at)| at.start);
    cuts
}

/// The separator of these lines, and how many of them have it.
pub(super) fn shared<'a>(lines: impl Iterator<Item = &'a str>) -> Option<(Separator, usize)> {
    let texts: Vec<&str> = lines.map(|line| unmarked(line).trim_start()).collect();
    let kinds = |line: &&str| cuts(line).into_iter().map(|(kind, _)| kind).collect();
    let lines: Vec<Vec<Separator>> = texts.iter().map(kinds).collect();
    let with_strong = lines.iter().filter(|line| line.iter().any(|kind| kind.is_strong())).count();
    let weak =
        likeliest(&lines, false).filter(|(_, count)| 2 * count >= lines.len() && 2 * count > 3 * with_strong);
    weak.filter(|(kind, count)| is_a_habit(*kind, *count, &texts)).or(likeliest(&lines, true))
}

/// `otter-swims in rivers` has a clue and `yo-yo` has none, unless a whole list is written like `cat-gato`.
fn is_a_habit(weak: Separator, count: usize, lines: &[&str]) -> bool {
    let ends_in_a_phrase = |line: &&&str| line.split_once('-').is_some_and(|(_, rest)| rest.contains(' '));
    match weak {
        Separator::Weak('-') if count > 4 && 5 * count >= 4 * lines.len() => true,
        Separator::Weak('-') => count > 1 && 2 * lines.iter().filter(ends_in_a_phrase).count() > lines.len(),
        Separator::Weak(' ') | Separator::Note => count > 1,
        _ => true,
    }
}

/// Among those that nearly as many lines have as any, a table's, or else the one that mostly comes first.
fn likeliest(lines: &[Vec<Separator>], strong: bool) -> Option<(Separator, usize)> {
    const TAB: Separator = Separator::Delimiter('\t');
    let mut counts: Vec<(Separator, usize)> = Vec::new();
    for kind in lines.iter().flatten().filter(|kind| kind.is_strong() == strong) {
        if !counts.iter().any(|(counted, _)| counted == kind) {
            counts.push((*kind, lines.iter().filter(|line| line.contains(kind)).count()));
        }
    }
    let most = counts.iter().map(|(_, count)| *count).max()?;
    counts.retain(|(_, count)| 5 * count >= 4 * most);
    let is_rival = |kind: &&Separator| counts.iter().any(|(rival, _)| rival == *kind);
    let leads =
        |kind: &Separator| lines.iter().filter(|line| line.iter().find(is_rival) == Some(kind)).count();
    let is_everywhere =
        |kind: &Separator| counts.iter().all(|(rival, count)| (rival == kind) == (*count == lines.len()));
    let makes_a_table = |kind: &Separator| {
        matches!(kind, Separator::Delimiter(_)) && (is_everywhere(kind) || is_regular(*kind, lines, &counts))
    };
    let merit = |(kind, count): &(Separator, usize)| {
        (*kind == TAB, makes_a_table(kind), *kind == Separator::NewScript, leads(kind), *count)
    };
    counts.iter().copied().max_by_key(merit)
}

/// Many lines have it equally often: more than once, or once among commas that vary.
/// Commas are never regular, since they are in `go,went,gone - gehen` too.
fn is_regular(delimiter: Separator, lines: &[Vec<Separator>], rivals: &[(Separator, usize)]) -> bool {
    const COMMA: Separator = Separator::Delimiter(',');
    let on_every_line = |kind: Separator| {
        let mut times = lines.iter().map(|line| line.iter().filter(|found| **found == kind).count());
        times.next().filter(|first| times.all(|other| other == *first))
    };
    let is_among_commas = || {
        rivals.iter().all(|(rival, _)| [delimiter, COMMA].contains(rival)) && on_every_line(COMMA).is_none()
    };
    let is_even = on_every_line(delimiter).is_some_and(|times| times > 1 || is_among_commas());
    lines.len() > 3 && is_even && delimiter != COMMA
}

pub(super) fn count(line: &str, separator: Separator) -> usize {
    cuts(line).iter().filter(|(kind, _)| kind.stands_for(separator)).count()
}

/// At most `cells` cells. A line without the file's separator is split at any that cannot be part of a word.
pub(super) fn split(line: &str, separator: Option<Separator>, cells: usize) -> Vec<String> {
    if line.chars().all(char::is_alphabetic) && separator != Some(Separator::NewScript) {
        return vec![line.to_owned()];
    }
    let cuts = cuts(line);
    let mut chosen: Vec<&Cut> = cuts
        .iter()
        .filter(|(kind, _)| separator.is_some_and(|shared| kind.stands_for(shared)))
        .take(cells - 1)
        .collect();
    if chosen.is_empty() {
        chosen.extend(cuts.iter().find(|cut| ends_a_word(line, cut)));
    }
    let (mut parts, mut start): (Vec<String>, usize) = (Vec::new(), 0);
    for (_, at) in chosen {
        parts.push(line[start..at.start].to_owned());
        start = at.end;
    }
    parts.push(line[start..].to_owned());
    parts
}

/// Not the bar of `an|kommen`, the dash of `die Gabel -n`, or a Greek question mark.
fn ends_a_word(line: &str, (separator, at): &Cut) -> bool {
    let (sign, rest) = (&line[at.clone()], &line[at.end..]);
    let is_ending = sign == " -" && rest.chars().nth(2).is_none();
    separator.is_strong() && sign != "|" && !is_ending && (sign != ";" || !rest.is_empty())
}

/// A lone line's word and clue.
pub(in crate::words::import) fn split_once(line: &str) -> (String, Option<String>) {
    let cuts = cuts(line);
    let ends = || cuts.iter().filter(|cut| ends_a_word(line, cut));
    match ends().find(|(kind, _)| *kind != Separator::Delimiter(',')).or(ends().next()) {
        Some((_, at)) => (line[..at.start].to_owned(), Some(line[at.end..].to_owned())),
        None => (line.to_owned(), None),
    }
}
