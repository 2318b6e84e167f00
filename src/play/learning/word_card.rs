//! A word's card: its translation, its sentence, and the keys that go with a pack's word.

use crate::play::protocol::{Action, Deal, Key, LearnAction, Phrase, Reply, Utterance, phrase};
use crate::play::round::Round;
use crate::play::round::last_board::Extras;
use crate::play::turn::{Done, Turn};
use crate::words::{self, Explanation, Lang};

fn explain(deal: &Deal, reader: Lang) -> Option<Explanation> {
    words::explain(&deal.word, deal.pack?.lang(), reader)
}

/// Makes the card's translation the clue. A word of the reader's own language has its pack's clue instead, and one
/// that no pack has keeps its own.
pub(in crate::play) fn with_translation(deal: Deal, reader: Lang) -> Deal {
    let Some(explained) = explain(&deal, reader) else { return deal };
    let is_own_language = deal.pack.is_some_and(|pack| pack.lang() == reader);
    if is_own_language && explained.is_in_pack {
        return Deal { clue: None, ..deal };
    }
    // Beside a translation the topic tells nothing.
    Deal { clue: Some(explained.translation), topic: None, ..deal }
}

/// The two sides of a card, as plain text.
pub(super) struct Sides {
    pub(super) word: String,
    pub(super) meaning: Option<String>,
    pub(super) sentence: Option<&'static str>,
}

impl Sides {
    pub(super) fn of(deal: &Deal, reader: Lang) -> Self {
        match explain(deal, reader) {
            Some(Explanation { headword, translation, sentence, .. }) => {
                Self { word: headword, meaning: Some(translation), sentence }
            }
            None => Self { word: deal.word.clone(), meaning: deal.clue.clone(), sentence: None },
        }
    }

    /// `der Hund = dog`
    pub(super) fn line(self) -> Phrase {
        match self.meaning {
            Some(meaning) => phrase!("translation", word = self.word, translation = meaning),
            None => self.word.into(),
        }
    }
}

/// The word with its translation comes first, and then any example.
pub(in crate::play) fn lines(deal: &Deal, reader: Lang) -> Vec<Phrase> {
    let Some(explained) = explain(deal, reader) else { return vec![Sides::of(deal, reader).line()] };
    let translated_sentence = explained.translated_sentence;
    let mut lines = word_and_example(explained);
    if let Some(translated) = translated_sentence {
        lines.push(translated.into());
    }
    lines
}

fn word_and_example(explained: Explanation) -> Vec<Phrase> {
    let mut translation = Phrase::from(explained.translation);
    if let Some(part) = explained.part {
        let part = phrase!("part-of-speech", name = <&str>::from(part));
        translation = phrase!("with-note", label = translation, note = part);
    }
    let word = match explained.emoji {
        Some(emoji) => format!("{emoji} {}", explained.headword),
        None => explained.headword,
    };
    let mut lines = vec![phrase!("translation", word = word, translation = translation)];
    if let Some(sentence) = explained.sentence {
        lines.push(phrase!("card-example", sentence = sentence));
    }
    lines
}

/// A word that was played from its card ends with that card, and not with senses that were never taught.
pub(in crate::play) fn ending(round: &Round, reader: Lang, remarks: Vec<Phrase>) -> Extras {
    let deal = round.puzzle.deal();
    let meaning = explain(&deal, reader).map(word_and_example);
    Extras { meaning, ..Extras::saying(remarks) }
}

pub(in crate::play) fn has_a_voice(turn: &Turn, deal: &Deal) -> bool {
    deal.pack.is_some_and(|pack| turn.voices.can_speak(pack.lang().code()))
}

/// Only a word that a pack has gets these keys.
pub(in crate::play) fn keys(deal: &Deal, has_a_voice: bool) -> Vec<Key> {
    let Some(pack) = deal.pack else { return Vec::new() };
    let lang = pack.lang();
    let word = words::fingerprint(&deal.word);
    if words::with_fingerprint(word, lang).is_none() {
        return Vec::new();
    }
    let mut keys = Vec::new();
    if has_a_voice {
        keys.push(Key::new(phrase!("key-listen"), Action::Learning(LearnAction::Listen { lang, word })));
    }
    keys.push(Key::new(phrase!("key-flag"), Action::Learning(LearnAction::Flag { lang, word })));
    keys
}

/// Sends the word and its sentence as a voice message.
pub(in crate::play) fn listen(turn: &mut Turn, lang: Lang, fingerprint: u64) -> Done {
    let word = words::with_fingerprint(fingerprint, lang).ok_or(phrase!("old-key"))?;
    let explained = words::explain(word, lang, lang).ok_or(phrase!("old-key"))?;
    if !turn.voices.can_speak(lang.code()) {
        return Err(phrase!("speech-failed").into());
    }
    let text = match explained.sentence {
        Some(sentence) => format!("{}. {sentence}", explained.headword),
        None => explained.headword,
    };
    turn.reply(Reply::Voice(Utterance { language: lang.code().to_owned(), text }));
    Ok(())
}

pub(in crate::play) fn flag(turn: &mut Turn, lang: Lang, fingerprint: u64) -> Done {
    let word = words::with_fingerprint(fingerprint, lang).ok_or(phrase!("old-key"))?;
    if turn.profile.learner.note_flag(words::fingerprint(&format!("{lang} {word}"))) {
        turn.records.add_flag(lang, word, turn.lang());
    }
    turn.toast(phrase!("word-flagged"));
    Ok(())
}
