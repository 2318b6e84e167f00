//! A clue on one line, which does not give its word away.

use super::mend::without_ligatures;
use crate::words::import::language::{Keyword, Script, count_words, is_grammar};
use crate::words::import::markup::{BLANK, tidy};

/// A clue of no more words is a translation, and stays whole even if it is the word itself.
const WORDS_IN_A_TRANSLATION: usize = 2;
/// A sentence may inflect a word of this many letters, by adding up to `LONGEST_ENDING`.
const SHORTEST_STEM: usize = 4;
const LONGEST_ENDING: usize = 3;

pub(super) fn for_word(cell: &str, word: &str) -> Option<String> {
    let line = tidy(&without_ligatures(cell).replace('\n', "; "));
    let clue = undecorated(&line);
    if clue.chars().all(|c| "_-–—.,;?!/ ".contains(c)) {
        return None;
    }
    if count_words(clue) <= WORDS_IN_A_TRANSLATION {
        return Some(clue.to_owned());
    }
    let word = word.trim_matches(|c: char| !c.is_alphabetic());
    let noun = word.split_once(' ').filter(|(first, noun)| Keyword::Article.has(first) && noun.len() > 2);
    let without_word = blanked(&blanked(clue, word), noun.map_or(word, |(_, noun)| noun));
    // A phrase may be the same in both languages, and nothing would be left of it.
    Some(if without_word.contains(char::is_alphanumeric) { without_word } else { clue.to_owned() })
}

fn undecorated(clue: &str) -> &str {
    let clue = ["- ", "– ", "— "].iter().find_map(|dash| clue.strip_prefix(dash)).unwrap_or(clue);
    let inner = clue.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let clue = inner.filter(|inner| !inner.contains('"')).unwrap_or(clue);
    // Greek asks with a semicolon.
    let is_greek = Script::of_text(clue) == Some(Script::Greek);
    clue.trim_end_matches(|c: char| c == ',' || c == ';' && !is_greek).trim()
}

/// With no other clue, `cat (a pet)` has one. It is what stands in these brackets at the end.
pub(super) fn gloss(written: &str, [open, close]: [char; 2]) -> &str {
    let parts = written.strip_suffix(close).and_then(|rest| rest.split_once(&format!(" {open}")));
    let (_, inner) = parts.unwrap_or_default();
    if inner.contains([open, close]) || inner.starts_with('-') || is_grammar(inner) { "" } else { inner }
}

fn blanked(clue: &str, word: &str) -> String {
    let folded = |c: char| if c == '’' { '\'' } else { c.to_lowercase().next().unwrap_or(c) };
    let word: Vec<char> = word.chars().map(folded).collect();
    let ending = if word.len() >= SHORTEST_STEM { LONGEST_ENDING } else { 0 };
    // Chinese and Thai put no space around a word of another script.
    let goes_on = |letter: &&char| Script::of(**letter) == word.first().and_then(|first| Script::of(*first));
    let mut letters: Vec<char> = clue.chars().collect();
    for start in (0..letters.len()).rev() {
        let end = start + word.len();
        if letters[start..].iter().take(word.len()).map(|letter| folded(*letter)).eq(word.iter().copied())
            && letters[..start].last().filter(goes_on).is_none()
            && letters[end..].iter().take_while(goes_on).count() <= ending
        {
            letters.splice(start..end, BLANK.chars());
        }
    }
    letters.into_iter().collect()
}
