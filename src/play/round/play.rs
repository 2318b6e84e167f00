//! A game together with what it was dealt from.

use serde::{Deserialize, Serialize};

use super::sentences;
use crate::engine::{Game, Outcome, Status, Word, WordError};
use crate::play::protocol::{Deal, Drawing, Phrase, is_default};
use crate::solver::{Filter, Lexicon};
use crate::words::{Lang, PackId, Topic};

/// It is stored as the word itself and the guesses, so packs and the engine can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredPlay", try_from = "StoredPlay")]
pub(in crate::play) struct Play {
    pub(in crate::play) game: Game,
    pub(in crate::play) pack: Option<PackId>,
    pub(super) clue: Option<String>,
    pub(in crate::play) evil: bool,
    pub(super) topic: Option<Topic>,
    lang: Option<Lang>,
    pub(super) forms: Vec<String>,
    drawing: Option<Drawing>,
}

impl Play {
    pub(in crate::play) fn new(deal: Deal) -> Result<Self, WordError> {
        let Deal { word, alphabet, misses, pack, clue, evil, topic, lang, forms, drawing } = deal;
        let game = Game::new(Word::new(&word, alphabet)?, misses);
        Ok(Self { game, pack, clue, evil, topic, lang, forms, drawing })
    }

    pub(in crate::play) fn deal(&self) -> Deal {
        let Self { ref game, pack, ref clue, evil, topic, lang, ref forms, drawing } = *self;
        let (word, alphabet, misses) =
            (game.word().as_str().to_owned(), game.word().alphabet(), game.allowed());
        Deal {
            word,
            alphabet,
            misses,
            pack,
            clue: clue.clone(),
            evil,
            topic,
            lang,
            forms: forms.clone(),
            drawing,
        }
    }

    pub(in crate::play) fn lexicon(&self) -> Option<&'static Lexicon> {
        self.pack.map(Lexicon::embedded)
    }

    pub(in crate::play) fn lang(&self) -> Option<Lang> {
        self.pack.map(PackId::lang).or(self.lang)
    }

    pub(in crate::play) fn drawing(&self) -> Drawing {
        self.drawing.unwrap_or_default()
    }

    pub(in crate::play) fn clue(&self, reader: Lang) -> Option<Phrase> {
        sentences::clue_of(self.game.word(), self.clue.as_deref(), self.pack, reader)
    }

    pub(in crate::play) fn guess(&mut self, typed: &str, reader: Lang) -> Outcome {
        if let Some(lexicon) = self.lexicon().filter(|_| self.evil) {
            lexicon.dodge(
                &mut self.game,
                typed,
                Filter { topic: self.topic, ..Filter::default() }.for_reader(self.pack, reader),
            );
        }
        self.game.guess(typed)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPlay {
    deal: Deal,
    guesses: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    gave_up: bool,
}

impl From<Play> for StoredPlay {
    fn from(play: Play) -> Self {
        let as_typed = |outcome: &Outcome| match outcome {
            Outcome::Hit { letter, .. } | Outcome::Miss(letter) => letter.to_string(),
            Outcome::WrongWord(word) => word.clone(),
            _ => play.game.word().as_str().to_owned(),
        };
        let guesses = play.game.history().iter().map(as_typed).collect();
        Self { deal: play.deal(), guesses, gave_up: play.game.status() == Status::GaveUp }
    }
}

impl TryFrom<StoredPlay> for Play {
    type Error = WordError;

    fn try_from(stored: StoredPlay) -> Result<Self, WordError> {
        let mut play = Self::new(stored.deal)?;
        for guess in &stored.guesses {
            play.game.guess(guess);
        }
        if stored.gave_up {
            play.game.give_up();
        }
        Ok(play)
    }
}
