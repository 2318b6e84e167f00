//! A pack with its index and ratings, each built on first use.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::index::{Hint, Index};
use super::rating::{self, Level, Rating};
use super::{evil, inflections, lookahead, patterns};
use crate::engine::{Game, View, Word};
use crate::words::{self, Deck, Entry, Lang, Pack, PackId, Stage, Topic};

/// Which of a pack's words a player asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Filter {
    pub(crate) length: Option<usize>,
    #[serde(default, deserialize_with = "Topic::stored")]
    pub(crate) topic: Option<Topic>,
    pub(crate) level: Option<Level>,
    /// Only words with a translation will do, since the player reads another language than the pack's.
    #[serde(skip)]
    pub(crate) translated: bool,
}

impl Filter {
    pub(crate) fn for_reader(self, pack: Option<PackId>, reader: Lang) -> Self {
        Self { translated: matches!(pack, Some(PackId::Language(lang)) if lang != reader), ..self }
    }

    pub(crate) fn is_evil(self) -> bool {
        self.level == Some(Level::Evil)
    }
}

pub(crate) struct Lexicon {
    /// A list from a file has no id.
    pub(crate) id: Option<PackId>,
    pub(crate) pack: Pack,
    index: OnceLock<Index>,
    ratings: OnceLock<Vec<Rating>>,
    forms: OnceLock<Forms>,
}

/// Plurals and past tenses. The bot guesses them, and never deals them.
struct Forms {
    words: Vec<Word>,
    index: Index,
}

impl Lexicon {
    pub(crate) fn new(pack: Pack) -> Self {
        Self { id: None, pack, index: OnceLock::new(), ratings: OnceLock::new(), forms: OnceLock::new() }
    }

    pub(crate) fn embedded(id: PackId) -> &'static Self {
        static CLASSIC: OnceLock<Lexicon> = OnceLock::new();
        static LANGUAGES: [OnceLock<Lexicon>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
        let lexicon = match id {
            PackId::Classic => &CLASSIC,
            PackId::Language(lang) => &LANGUAGES[lang as usize],
        };
        lexicon.get_or_init(|| Self { id: Some(id), ..Self::new(Pack::embedded(id)) })
    }

    pub(crate) fn offers(&self, filter: Filter) -> bool {
        self.matching(filter).next().is_some()
    }

    /// A stored filter may match nothing in a later release's pack; any word will do then.
    pub(crate) fn draw(&self, deck: &mut Deck, filter: Filter) -> &Entry {
        let any_word = Filter { translated: filter.translated, ..Filter::default() };
        for filter in [filter, any_word] {
            if let Some(place) = deck.draw(self.id, &self.pack, |place| self.passes(place, filter)) {
                return &self.pack.entries[place];
            }
        }
        unreachable!("a pack has words")
    }

    pub(crate) fn hint(&self, view: &View) -> Hint {
        self.index().hint(view)
    }

    pub(crate) fn matching(&self, filter: Filter) -> impl Iterator<Item = &Entry> {
        let places = (0..self.pack.entries.len()).filter(move |place| self.passes(*place, filter));
        places.map(|place| &self.pack.entries[place])
    }

    pub(crate) fn has_level(&self, level: Level) -> bool {
        match level {
            Level::Easy | Level::Normal | Level::Hard | Level::Evil => true,
            Level::A1 | Level::A2 | Level::B1 => {
                self.offers(Filter { level: Some(level), ..Filter::default() })
            }
        }
    }

    pub(crate) fn likeliest(&self, view: &View) -> Option<char> {
        match self.hint(view).letters.first() {
            Some((letter, _)) => Some(*letter),
            None => patterns::likeliest(&self.pack, view),
        }
    }

    /// The bot's own guess at a player's word. The view's slots hold keys.
    pub(crate) fn guess(&self, view: &View) -> Option<char> {
        let words = self.spelled_like(view);
        let forms = self.forms_spelled_like(view);
        lookahead::best_letter(&words, &forms, view).or_else(|| patterns::likeliest(&self.pack, view))
    }

    /// The words that fit a view whose slots hold keys.
    pub(crate) fn spelled_like(&self, view: &View) -> Vec<&Word> {
        self.index().fitting_keys(view).iter().map(|place| &self.pack.entries[*place].word).collect()
    }

    fn forms_spelled_like(&self, view: &View) -> Vec<&Word> {
        if self.id != Some(PackId::Language(Lang::En)) {
            return Vec::new();
        }
        let forms = self.forms();
        forms.index.fitting_keys(view).iter().map(|place| &forms.words[*place]).collect()
    }

    pub(crate) fn solver_misses(&self, word: &Word) -> Option<usize> {
        let place = self.pack.entries.iter().position(|entry| entry.word == *word)?;
        Some(self.ratings()[place].misses.into())
    }

    /// Moves an evil game's word out of the way of the guess that is about to be played.
    pub(crate) fn dodge(&self, game: &mut Game, typed: &str, among: Filter) {
        let mut places = self.index().fitting(&game.view());
        places.retain(|place| self.passes(*place, Filter { level: None, ..among }));
        let fitting: Vec<&Word> = places.iter().map(|place| &self.pack.entries[*place].word).collect();
        if let Some(word) = evil::dodge(game, typed, &fitting) {
            game.swap_word(word.clone());
        }
    }

    fn passes(&self, place: usize, filter: Filter) -> bool {
        let entry = &self.pack.entries[place];
        filter.length.is_none_or(|length| entry.word.letters() == length)
            && filter.topic.is_none_or(|topic| entry.topic == Some(topic))
            && (entry.stage.is_some() || !filter.translated)
            && filter.level.is_none_or(|level| self.is_of_level(place, level))
    }

    fn is_of_level(&self, place: usize, level: Level) -> bool {
        let entry = &self.pack.entries[place];
        match level {
            Level::Easy | Level::Normal | Level::Hard => self.ratings()[place].level == level,
            Level::Evil => true,
            Level::A1 => self.stage(entry) == Some(Stage::A1),
            Level::A2 => self.stage(entry) == Some(Stage::A2),
            Level::B1 => self.stage(entry) == Some(Stage::B1),
        }
    }

    /// The classic words' levels are looked up only here, so that the classic game reads no table.
    fn stage(&self, entry: &Entry) -> Option<Stage> {
        if self.id == Some(PackId::Classic) {
            words::stage(entry.word.as_str(), Lang::En)
        } else {
            entry.stage
        }
    }

    fn index(&self) -> &Index {
        self.index
            .get_or_init(|| Index::new(self.pack.alphabet, self.pack.entries.iter().map(|entry| &entry.word)))
    }

    fn forms(&self) -> &Forms {
        self.forms.get_or_init(|| {
            let words = inflections::of_english(&self.pack);
            let index = Index::new(self.pack.alphabet, words.iter());
            Forms { words, index }
        })
    }

    pub(super) fn ratings(&self) -> &[Rating] {
        self.ratings.get_or_init(|| rating::rate(&self.pack))
    }
}
