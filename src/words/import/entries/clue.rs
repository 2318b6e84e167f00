//! A clue on one line, which does not give its word away.

use super::mend::without_ligatures;
use super::notes::is_article;
use crate::words::import::script::{Script, count_words};
use crate::words::import::table::BLANK;

/// A sentence may inflect a word of this many letters, by adding up to `LONGEST_ENDING`.
const SHORTEST_STEM: usize = 4;
const LONGEST_ENDING: usize = 3;

/// Empty if it says nothing. Of `hotel - Hotel` the initial is left, so that the word can still be asked.
pub(super) fn for_word(cell: &str, word: &str) -> String {
    let line = without_ligatures(cell).replace('\n', "; ");
    let word = word.trim_matches(|c: char| !c.is_alphabetic());
    let noun = word.split_once(' ').filter(|(first, noun)| is_article(first) && noun.len() > 2);
    let noun = noun.map_or(word, |(_, noun)| noun);
    let clue = blanked(&blanked(undecorated(&line), word), noun);
    let says_more =
        clue.split(|c: char| !c.is_alphanumeric()).any(|part| !part.is_empty() && !is_article(part));
    match noun.chars().next() {
        Some(initial) if !says_more && !line.contains(BLANK) && clue.contains(BLANK) => {
            clue.replacen(BLANK, &format!("{initial}{BLANK}"), 1)
        }
        _ if clue.chars().all(|c| "_-–—.,;?!/ ".contains(c)) => String::new(),
        _ => clue,
    }
}

fn undecorated(clue: &str) -> &str {
    let clue = ["- ", "– ", "— "].iter().find_map(|dash| clue.strip_prefix(dash)).unwrap_or(clue);
    let inner = clue.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(clue).trim_end_matches([';', ',']).trim()
}

fn blanked(clue: &str, word: &str) -> String {
    let (letters, word): (Vec<char>, Vec<char>) =
        (clue.chars().collect(), word.chars().map(folded).collect());
    let ending = if word.len() >= SHORTEST_STEM && count_words(clue) > 2 { LONGEST_ENDING } else { 0 };
    let (mut blanked, mut at) = (String::new(), 0);
    while at < letters.len() {
        if stands_at(&letters, at, &word, ending) {
            blanked.push_str(BLANK);
            at += word.len();
        } else {
            blanked.push(letters[at]);
            at += 1;
        }
    }
    blanked
}

/// Whether the word begins here, and at most `ending` letters follow it.
fn stands_at(letters: &[char], at: usize, word: &[char], ending: usize) -> bool {
    let (Some(first), Some(found)) = (word.first(), letters.get(at..at + word.len())) else { return false };
    // Chinese and Thai put no space around a word of another script.
    let goes_on = |letter: &&char| letter.is_alphabetic() && Script::of(**letter) == Script::of(*first);
    !letters[..at].last().is_some_and(|before| goes_on(&before))
        && found.iter().zip(word).all(|(letter, wanted)| folded(*letter) == *wanted)
        && letters[at + word.len()..].iter().take_while(goes_on).nth(ending).is_none()
}

fn folded(letter: char) -> char {
    if letter == '’' { '\'' } else { letter.to_lowercase().next().unwrap_or(letter) }
}
