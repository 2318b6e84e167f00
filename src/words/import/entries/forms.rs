//! The forms that one cell gives: `sofa / couch`, `go, went, gone`, `el/la dentista`, `fatigué(e)`.

use super::MAX_FORMS;
use super::endings::{attach, is_ending, is_marked};
use super::notes::{bare, is_article, is_label, short_and_long, without_notes};
use crate::words::import::is_among;
use crate::words::import::script::{Script, count_words, is_capitalised, is_sentence};

/// A comma beside one of these is a sentence's, however it is written.
const INTERJECTIONS: &str = "yes no please thanks oh sí gracias favor ja nein bitte danke oui non merci plaît sì \
    grazie favore sim não obrigado да нет пожалуйста спасибо так ні дякую";
/// A phrase with one of these is a clause, and no form of another.
const CLAUSE_WORDS: &str = "i i'm you we he she they it's if when but sorry hello ich du wir er wenn dass weil aber \
    hallo je j'ai tu nous vous c'est mais yo pero hola io eu я ты мы вы он она если но что";
/// Two of these around a slash share what follows: `mit / ohne Zucker`, `turn on / off the light`.
const PARTICLES: &str = "with without on off in out up down before after make do mit ohne vor nach auf unter con sin \
    avec sans sur sous senza com sem с без";
/// The longest word that is taken to share what follows it, as in `make/do homework`.
const SHORT_WORD: usize = 4;

/// The first is the one that is played.
pub(super) fn of(written: &str) -> Vec<String> {
    if written.chars().all(char::is_alphabetic) {
        return vec![written.to_owned()];
    }
    let [short, long] = short_and_long(&without_notes(written));
    let mut forms = split(&short);
    if long != short && !forms.is_empty() {
        forms.extend(split(&long));
    }
    forms
}

fn split(text: &str) -> Vec<String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let parts = at_signs(&text).into_iter().flat_map(at_commas).flat_map(at_slashes).map(str::trim);
    let mut forms: Vec<String> = Vec::new();
    for part in parts.filter(|part| !part.is_empty()).take(MAX_FORMS + 1) {
        match forms.first() {
            Some(first) if is_ending(part, first) => forms.extend(attach(first, part)),
            Some(_) if is_article(part) || is_label(part) => {}
            _ => forms.extend(with_each_choice(bare(part))),
        }
    }
    forms
}

/// One dash may be the phrase's own, as in `either - or`. Greek asks with a semicolon.
fn at_signs(text: &str) -> Vec<&str> {
    let is_greek = Script::of_text(text) == Some(Script::Greek);
    let is_sign = |c: char| "=+→≠\\".contains(c) || c == ';' && !is_greek;
    match [" - ", " – "].into_iter().find(|dash| text.matches(dash).count() > 1) {
        Some(dash) => text.split(dash).collect(),
        None => text.split(is_sign).collect(),
    }
}

fn at_commas(text: &str) -> Vec<&str> {
    let parts: Vec<&str> = text.split([',', '،']).map(str::trim).collect();
    if parts.len() > 1 && keeps_its_commas(text, &parts) {
        return vec![text];
    }
    // `die Gabel -n`, whose writer left the comma out.
    let ending = |part: &str| part.rfind(' ').filter(|at| is_marked(&part[at + 1..]) && !part.ends_with('"'));
    parts.into_iter().flat_map(|part| <[&str; 2]>::from(part.split_at(ending(part).unwrap_or(0)))).collect()
}

fn keeps_its_commas(text: &str, parts: &[&str]) -> bool {
    let (first, second) = (parts[0], parts[1]);
    let is_note = |part: &&str| is_ending(part, first) || is_article(part) || part.split(' ').any(is_label);
    if second.is_empty() || parts[1..].iter().any(is_note) {
        return false;
    }
    let last_word = text.rsplit([' ', ',']).next().unwrap_or_default();
    let is_said = [first, last_word].iter().any(|word| is_among(&word.to_lowercase(), INTERJECTIONS));
    let is_phrase = parts.iter().any(|part| count_words(part) > 1) && !starts_alike(first, second);
    let runs_on = is_capitalised(first) && !is_capitalised(second) && parts.len() == 2;
    is_sentence(text) || is_said || is_phrase && (runs_on || are_clauses(parts))
}

/// Forms are short, or share a word as `sich irren, hat sich geirrt` do.
fn are_clauses(parts: &[&str]) -> bool {
    let is_clause = |part: &&str| part.split(' ').any(|word| is_among(&word.to_lowercase(), CLAUSE_WORDS));
    let lengths = || parts.iter().map(|part| count_words(part));
    let is_shared = |word: &str| is_among(word, parts[1]);
    let are_unlike = parts.len() == 2 && !parts[0].split(' ').any(is_shared);
    let is_long = lengths().all(|words| words > 1) && lengths().sum::<usize>() > 4;
    lengths().all(|words| words > 2) || are_unlike && (is_long || parts.iter().any(is_clause))
}

/// `to fall, to drop` or `der Mann, die Männer`.
fn starts_alike(left: &str, right: &str) -> bool {
    let [left, right] = [left, right].map(|text| text.split(' ').next().unwrap_or_default().to_lowercase());
    left == right || is_article(&left) && is_article(&right)
}

/// Only where the slashes part whole forms, and not the choices for one word of a phrase.
fn at_slashes(text: &str) -> Vec<&str> {
    let Some((left, right)) = text.split_once('/') else { return vec![text] };
    let right = right.split('/').next().unwrap_or_default();
    let is_spaced = left.ends_with(' ') || right.starts_with(' ');
    let (left, right) = (left.trim(), right.trim());
    let are_whole = match (count_words(left), count_words(right)) {
        (1, 2..) if is_article(left) => false,
        (_, 2..) if are_particles(left, right) => false,
        (2.., _) if left.rsplit(' ').next() == text.rsplit(' ').next() => true,
        _ if is_spaced || is_sentence(left) => true,
        (_, 0 | 1) => false,
        (0 | 1, _) => {
            left.chars().count() > SHORT_WORD && !is_ending(right.split(' ').next().unwrap_or(right), left)
        }
        (before, after) => after >= before || starts_alike(left, right),
    };
    if are_whole { text.split('/').collect() } else { vec![text] }
}

fn are_particles(left: &str, right: &str) -> bool {
    let beside = [left.rsplit(' ').next(), right.split(' ').next()];
    beside.iter().flatten().all(|word| is_among(&word.to_lowercase(), PARTICLES))
        && !starts_alike(left, right)
}

/// `el/la médico/a` is `el médico` and `la médica`.
fn with_each_choice(text: &str) -> Vec<String> {
    let text = text.replace(" /", "/").replace("/ ", "/");
    let choices = text.split(' ').map(|word| word.split('/').count()).max().unwrap_or(1);
    let form = |place| text.split(' ').map(|word| choice(word, place)).collect::<Vec<_>>().join(" ");
    (0..choices.min(MAX_FORMS + 1)).map(form).collect()
}

fn choice(word: &str, place: usize) -> String {
    let first = word.split('/').next().unwrap_or_default();
    match word.split('/').nth(place).filter(|_| place > 0) {
        Some(other) if is_ending(other, first) => attach(first, other).unwrap_or_else(|| first.to_owned()),
        other => other.unwrap_or(first).to_owned(),
    }
}
