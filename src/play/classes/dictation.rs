//! Which voice speaks a list's words in a dictation.

use strum::VariantArray;

use crate::engine::Alphabet;
use crate::play::records::List;
use crate::play::turn::{Done, Turn};
use crate::words::{self, Lang};

const SAMPLE: usize = 40;
/// A list is in a language if that pack knows one in so many of its entries.
const KNOWN_ONE_IN: usize = 4;

/// The list's language, if that is plain and there is a voice for it.
pub(super) fn voice(turn: &mut Turn, list: &List) -> Done<Option<Lang>> {
    if !Lang::VARIANTS.iter().any(|lang| turn.voices.can_speak(lang.code())) {
        return Ok(None);
    }
    let sample = turn.records.entries(&list.id, 0..SAMPLE)?;
    let entries: Vec<&str> = sample.iter().map(|item| item.word.as_str()).collect();
    let language = by_the_packs(&entries, list.alphabet).or_else(|| by_the_alphabet(list.alphabet));
    Ok(language.filter(|lang| turn.voices.can_speak(lang.code())))
}

/// Of two packs that know as many entries, the one in the list's alphabet is taken, or else the earlier.
fn by_the_packs(entries: &[&str], alphabet: Alphabet) -> Option<Lang> {
    let is_open = |lang: &&Lang| lang.alphabet() == alphabet || alphabet == Alphabet::Latin;
    let candidates = Lang::VARIANTS.iter().rev().filter(is_open);
    let best = *candidates.max_by_key(|lang| (known(entries, **lang), lang.alphabet() == alphabet))?;
    let count = known(entries, best);
    (count > 0 && count * KNOWN_ONE_IN >= entries.len()).then_some(best)
}

/// An entry is looked up by its longest word, which is not its article.
fn known(entries: &[&str], lang: Lang) -> usize {
    let longest_words =
        entries.iter().filter_map(|entry| entry.split([' ', '\'']).max_by_key(|word| word.len()));
    longest_words.filter(|word| words::as_in_pack(word, lang).is_some()).count()
}

/// Most alphabets belong to one language alone.
fn by_the_alphabet(alphabet: Alphabet) -> Option<Lang> {
    let mut users = Lang::VARIANTS.iter().filter(|lang| lang.alphabet() == alphabet);
    match (users.next(), users.next()) {
        (Some(only), None) => Some(*only),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packs_tell_languages_that_share_an_alphabet() {
        assert_eq!(by_the_packs(&["le chien", "l'eau", "la table"], Alphabet::Latin), Some(Lang::Fr));
        assert_eq!(by_the_packs(&["dog", "water", "table"], Alphabet::Latin), Some(Lang::En));
        assert_eq!(by_the_packs(&["der Hund", "das Wasser"], Alphabet::Latin), Some(Lang::De));
        assert_eq!(by_the_packs(&["el perro", "el agua"], Alphabet::Spanish), Some(Lang::Es));
    }

    #[test]
    fn unknown_words_get_a_voice_only_from_an_alphabet_of_one_language() {
        assert_eq!(by_the_packs(&["puella", "agricola", "nauta"], Alphabet::Latin), None);
        assert_eq!(by_the_alphabet(Alphabet::Latin), None);
        assert_eq!(by_the_alphabet(Alphabet::Russian), Some(Lang::Ru));
    }
}
