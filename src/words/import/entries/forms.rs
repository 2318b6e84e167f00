//! The forms that one cell gives: `sofa / couch`, `go, went, gone`, `el/la dentista`, `fatigué(e)`.

use crate::words::import::language::{Keyword, Script, count_words, is_abbreviation};
use crate::words::import::language::{is_capitalised, is_sentence, runs_of_letters};
use crate::words::import::markup::pattern;

const ENDING_MARKS: [char; 4] = ['-', '–', '¨', '"'];
/// This is the longest word that is taken to share what follows it, as in `make/do homework`.
const SHORT_WORD: usize = 4;
/// The slash of `w/` or `c/o` shortens a word, and offers no choice.
const CUT_SHORT: [&str; 4] = ["w", "c", "b", "p"];

/// Each form but the first stands in the cell whole, since none is made up.
pub(super) fn of(written: &str) -> Vec<String> {
    if written.chars().all(char::is_alphabetic) {
        return vec![written.to_owned()];
    }
    let text = without_notes(written);
    let mut forms: Vec<String> = Vec::new();
    for part in at_signs(&text).into_iter().flat_map(at_commas).flat_map(at_slashes).map(bare) {
        match forms.first() {
            _ if part.is_empty() => {}
            None => forms = with_each_choice(part),
            Some(first) if is_note(part, first) || part.contains('/') => {}
            Some(_) => forms.push(part.to_owned()),
        }
    }
    forms
}

/// Whether words were left out of a cell that holds a phrase, which could also be read across the cut.
pub(super) fn is_guess(written: &str, played: &str) -> bool {
    let text = without_notes(written);
    let is_own = |word: &&str| word.starts_with(char::is_alphabetic) && !is_note(word, played);
    let is_phrase = |piece: &str| piece.split(' ').filter(is_own).count() > 1;
    let words = |text: &str| runs_of_letters(text).filter(|word| !is_note(word, played)).count();
    words(played) < words(&text) && text.split([',', '/', ';', '\\']).any(is_phrase)
}

/// The text without brackets, pronunciations, pictures, a `~` or `_` placeholder and the bar of `an|kommen`.
fn without_notes(written: &str) -> String {
    const ASIDE: &str = r"\[.*?\]|\{.*?\}|<.*?>|（.*?）|【.*?】|\s\|.*|\s/[^/\s][^/]*/\B";
    const SIGN: &str =
        r"[~〜～*•†\p{ExtPict}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Co}\u{fe0f}\u{200d}]|\b_\b";
    let prefix = pattern!(&format!(r"(^| )({})[/·](\pL{{2,}}[elr]n)($|[ ,])", Keyword::Prefix.any()));
    let feminine = pattern!(r"([a-zà-ÿ]{3})[·.](?:e|ne|le|se|rice|euse)($|[ ,])");
    let text = pattern!(r"\((?:[^()]|\([^()]*\))*(?:\)|$)").replace_all(written, "");
    let text = pattern!(&format!("{ASIDE}|{SIGN}")).replace_all(&text, " ").replace('|', "");
    let text = feminine.replace_all(&prefix.replace_all(&text, "$1$2$3$4"), "$1$2").into_owned();
    text.trim().split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The form without quotes, and without the `f.` of `schola f.`
fn bare(form: &str) -> &str {
    let mut form = form.trim_matches(|c: char| c.is_whitespace() || "\"“”„«»_,:".contains(c));
    form = form.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(form);
    while let Some((word, _)) = form.rsplit_once(' ').filter(|(_, last)| is_abbreviation(last)) {
        form = word.trim_end_matches([' ', ',']);
    }
    form
}

/// Whether a part only says something about the word: its ending, its article or its gender.
fn is_note(part: &str, word: &str) -> bool {
    is_ending(part, word) || Keyword::Article.has(part) || is_abbreviation(part)
}

fn is_ending(part: &str, word: &str) -> bool {
    part.starts_with(ENDING_MARKS) || Keyword::Ending.has(part) && word.chars().count() > part.chars().count()
}

/// One dash may be the phrase's own, as in `either - or`. Greek asks with a semicolon.
fn at_signs(text: &str) -> Vec<&str> {
    let is_greek = Script::of_text(text) == Some(Script::Greek);
    let is_sign = |c: char| "=+→≠\\\n".contains(c) || c == ';' && !is_greek;
    match [" - ", " – "].into_iter().find(|dash| text.matches(dash).count() > 1) {
        Some(dash) => text.split(dash).collect(),
        None => text.split(is_sign).collect(),
    }
}

fn at_commas(text: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = text.split([',', '،']).map(str::trim).collect();
    if parts.len() > 1 && keeps_its_commas(text, &parts) {
        return vec![text];
    }
    // The writer of `die Gabel -n` left the comma out.
    parts[0] = pattern!(r#" [-–¨"]\S*[^" ]$| [-–¨]$"#).split(parts[0]).next().unwrap_or_default();
    parts
}

/// Whether the text is something said, and not a series of forms.
fn keeps_its_commas(text: &str, parts: &[&str]) -> bool {
    let is_grammar = |part: &&str| is_note(part, parts[0]) || part.split(' ').any(is_abbreviation);
    if parts[1].is_empty() || parts[1..].iter().any(is_grammar) {
        return false;
    }
    let is_phrase = parts.iter().any(|part| count_words(part) > 1) && !starts_alike(parts[0], parts[1]);
    let is_spoken = text.split([' ', ',']).any(|word| Keyword::Spoken.has(word));
    let runs_on = is_capitalised(parts[0]) && !is_capitalised(parts[1]);
    let are_long = parts.iter().all(|part| count_words(part) > 2);
    is_sentence(text) || parts.len() == 2 && (is_spoken || is_phrase && runs_on) || is_phrase && are_long
}

/// Whether they begin like `to fall, to drop` or `der Mann, die Männer`.
fn starts_alike(left: &str, right: &str) -> bool {
    let [left, right] = [left, right].map(|text| text.split(' ').next().unwrap_or_default().to_lowercase());
    left == right || Keyword::Article.has(&left) && Keyword::Article.has(&right)
}

/// It splits only where the slashes part whole forms, and not the choices for one word of a phrase.
fn at_slashes(text: &str) -> Vec<&str> {
    let sides: Vec<&str> = text.split('/').collect();
    let [left, right, ..] = sides[..] else { return sides };
    let is_spaced = left.ends_with(' ') || right.starts_with(' ');
    let left = left.trim();
    let right = right.trim();
    let before = left.rsplit(' ').next().unwrap_or_default();
    let after = right.split(' ').next().unwrap_or_default();
    let are_whole = match (count_words(left), count_words(right)) {
        (1, 1) => true,
        (1, _) if Keyword::Article.has(left) => false,
        (2.., _) if CUT_SHORT.contains(&before) => false,
        (2.., _) if starts_alike(left, right) => true,
        _ if text.ends_with(&format!(" {before}")) => true,
        (_, 2..) if Keyword::Particle.has(before) && Keyword::Particle.has(after) => false,
        _ if is_spaced || is_sentence(left) => true,
        (_, 0 | 1) => false,
        (0 | 1, _) => left.chars().count() > SHORT_WORD && !is_ending(after, left),
        (words_before, words_after) => words_after >= words_before || right.len() > after.len() + 3,
    };
    if are_whole { sides } else { vec![text] }
}

/// `to be good/bad at` gives `to be good at`, and `el/la dentista` both of its forms.
fn with_each_choice(text: &str) -> Vec<String> {
    let text = text.replace(" /", "/").replace("/ ", "/");
    let first_choice = |word| match str::split_once(word, '/') {
        Some((first, _)) if !CUT_SHORT.contains(&first) => first,
        _ => word,
    };
    let mut forms = vec![text.split(' ').map(first_choice).collect::<Vec<_>>().join(" ")];
    let (first, rest) = text.split_once('/').unwrap_or_default();
    let has_an_ending = rest.split(' ').take(1).any(|second| is_ending(second, first));
    if count_words(first) == 1 && !rest.contains('/') && (Keyword::Article.has(first) || !has_an_ending) {
        forms.push(rest.to_owned());
    }
    forms
}
