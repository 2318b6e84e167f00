//! The forms that an entry's text holds. None is made up: each stands in what the teacher wrote.

use super::grammar::Grammar;
use super::spelling::comparable;
use crate::engine::Alphabet;
use crate::words::import::Item;

/// An entry with many brackets has too many readings to list. The first ones are kept.
const MOST_READINGS: usize = 32;
/// A choice as short as the `a` of `cansado/a` is an ending.
const LONGEST_ENDING: usize = 2;

pub(super) struct Forms {
    /// The played form comes first.
    pub(super) right: Vec<String>,
    /// The whole entry, with all its forms and notes.
    pub(super) in_full: Vec<String>,
    pub(super) others: Vec<String>,
}

/// Entries that were stored without their text have only near misses beside the played form.
pub(super) fn forms(item: &Item, alphabet: Alphabet) -> Forms {
    let mut forms = Forms { right: vec![item.word.clone()], in_full: Vec::new(), others: item.forms.clone() };
    let Some(written) = &item.written else { return forms };
    forms.in_full.push(written.clone());
    forms.in_full.extend(with_and_without_brackets(written));
    for alternative in alternatives(written, item, alphabet) {
        forms.right.extend(with_and_without_brackets(alternative));
    }
    forms.right.extend(other_choices(written, item, alphabet));
    for bracketed in split_at_brackets(written).iter().filter_map(|span| span.bracketed) {
        forms.others.extend(bracketed.split([',', ';']).map(str::to_owned));
    }
    forms
}

/// The text between two separators.
struct Piece<'a> {
    text: &'a str,
    /// A slash, a semicolon or an equals sign stands before it, and not a comma or a dash.
    is_offered_instead: bool,
}

fn pieces(written: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut depth: usize = 0;
    let mut is_offered_instead = true;
    for (place, sign) in written.char_indices() {
        let end = place + sign.len_utf8();
        let is_dash = matches!(sign, '-' | '–' | '—') && written[end..].starts_with(' ');
        match sign {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 && (is_dash || "/;=,،+→≠\\\n".contains(sign)) => {
                pieces.push(Piece { text: written[start..place].trim(), is_offered_instead });
                is_offered_instead = matches!(sign, '/' | ';' | '=');
                start = end;
            }
            _ => {}
        }
    }
    pieces.push(Piece { text: written[start..].trim(), is_offered_instead });
    pieces
}

/// The played form and the whole forms that are offered in its place, each with its brackets.
fn alternatives<'a>(written: &'a str, item: &Item, alphabet: Alphabet) -> Vec<&'a str> {
    let played = comparable(&item.word, alphabet);
    let listed: Vec<String> = item.forms.iter().map(|form| comparable(form, alphabet)).collect();
    let pieces = pieces(written);
    let bare: Vec<String> =
        pieces.iter().map(|piece| comparable(&without_brackets(piece.text), alphabet)).collect();
    let mut are_alternatives = !are_principal_parts(&bare);
    let mut alternatives = Vec::new();
    for (piece, bare) in pieces.iter().zip(&bare) {
        if *bare == played {
            alternatives.push(piece.text);
        } else if listed.contains(bare) {
            // After `learn, learnt`, a slash offers another past tense and not another answer.
            are_alternatives &= piece.is_offered_instead;
            if are_alternatives {
                alternatives.push(piece.text);
            }
        }
    }
    alternatives
}

/// Whether these are a verb's three parts, as `go / went / gone` are, and not three synonyms.
fn are_principal_parts(forms: &[String]) -> bool {
    let [present, past, participle] = forms else { return false };
    let share_letters = |other: &str, count: usize| present.chars().take(count).eq(other.chars().take(count));
    if present.contains(' ') {
        return false;
    }
    past == participle
        || participle.starts_with("ist ")
        || participle.starts_with("hat ")
        || share_letters(participle, 2)
        || (share_letters(past, 1) && share_letters(participle, 1))
}

/// `to be bad at`, where `to be good/bad at` is played with its first choice.
fn other_choices(written: &str, item: &Item, alphabet: Alphabet) -> Vec<String> {
    let text = without_brackets(written).replace(" /", "/").replace("/ ", "/");
    let grammar = Grammar::of(alphabet);
    let mut readings = vec![String::new()];
    for word in text.split_whitespace() {
        let mut choices = word.split('/');
        let first = choices.next().unwrap_or_default();
        let is_ending = |choice: &str| {
            let is_short = choice.chars().count() <= LONGEST_ENDING && !grammar.is_article(first);
            choice.starts_with('-') || (is_short && first.chars().count() > 2 * LONGEST_ENDING)
        };
        let whole_choices = [first].into_iter().chain(choices.filter(|choice| !is_ending(choice)));
        readings = followed_by_each(&readings, whole_choices.map(|choice| format!(" {choice}")));
    }
    let is_played_so = comparable(&readings[0], alphabet) == comparable(&item.word, alphabet);
    if is_played_so && item.word.contains(' ') { readings } else { Vec::new() }
}

/// Plain text, and the bracket that follows it.
struct Span<'a> {
    plain: &'a str,
    bracketed: Option<&'a str>,
}

fn split_at_brackets(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    let mut rest = text;
    while let Some((plain, opened)) = rest.split_once(['(', '[']) {
        let (bracketed, after) = opened.split_once([')', ']']).unwrap_or((opened, ""));
        spans.push(Span { plain, bracketed: Some(bracketed) });
        rest = after;
    }
    spans.push(Span { plain: rest, bracketed: None });
    spans
}

fn without_brackets(text: &str) -> String {
    split_at_brackets(text).iter().map(|span| span.plain).collect()
}

/// `(il/la) barista` gives `barista`, `il barista` and `la barista`.
fn with_and_without_brackets(text: &str) -> Vec<String> {
    let mut readings = vec![String::new()];
    for span in split_at_brackets(text) {
        let mut endings = vec![span.plain.to_owned()];
        for choice in span.bracketed.iter().flat_map(|bracketed| bracketed.split('/')) {
            endings.push(format!("{}{}", span.plain, choice.trim()));
        }
        readings = followed_by_each(&readings, endings.into_iter());
    }
    readings
}

fn followed_by_each(beginnings: &[String], endings: impl Iterator<Item = String>) -> Vec<String> {
    let mut texts = Vec::new();
    for ending in endings {
        texts.extend(beginnings.iter().map(|beginning| format!("{beginning}{ending}")));
    }
    texts.truncate(MOST_READINGS);
    texts
}
