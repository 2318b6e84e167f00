//! One player's run of games, whichever way they type.

use std::collections::HashMap;

use crate::engine::{Game, Status, Word};
use crate::play::{self, Circumstances, Drawing, Phrase, Setting, Settings, Time, phrase};
use crate::render;
use crate::solver::{Filter, Lexicon};
use crate::words::answer::{Accents, Expected, NearMiss, Verdict};
use crate::words::import::{Item, WordList};
use crate::words::{CLASSIC_SEED, Lang, Pack, PackId};

pub(crate) struct Sitting {
    pub(super) settings: Settings,
    /// The list from `--words`, which takes the place of the pack.
    list: Option<OwnList>,
    won: u32,
    lost: u32,
}

struct OwnList {
    lexicon: Lexicon,
    /// The clue and other forms of each word, by that word.
    items: HashMap<String, Item>,
}

/// A game with what it was dealt from, as the settings may change while it runs.
pub(super) struct Hand {
    pub(super) game: Game,
    /// The player's own list is no pack.
    pack: Option<PackId>,
    filter: Filter,
    pub(super) drawing: Drawing,
}

fn words_in_play(list: Option<&OwnList>, pack: PackId) -> &Lexicon {
    match list {
        Some(list) => &list.lexicon,
        None => Lexicon::embedded(pack),
    }
}

impl Sitting {
    pub(crate) fn classic() -> Self {
        Self { settings: Settings::new(PackId::Classic, Lang::En, CLASSIC_SEED), list: None, won: 0, lost: 0 }
    }

    pub(crate) fn of_list(list: WordList) -> Self {
        let words = list.items.iter().filter_map(|item| Word::new(&item.word, list.alphabet).ok());
        let lexicon = Lexicon::new(Pack::of_words(list.alphabet, words));
        let items = list.items.into_iter().map(|item| (item.word.clone(), item)).collect();
        Self { list: Some(OwnList { lexicon, items }), ..Self::classic() }
    }

    pub(crate) fn has_classic_words(&self) -> bool {
        self.list.is_none() && self.settings.pack == PackId::Classic
    }

    /// The classic game's every byte is fixed, so it has no commands and teaches nothing.
    pub(super) fn is_classic(&self) -> bool {
        self.has_classic_words() && self.settings.lang == Lang::En
    }

    pub(super) fn text(&self, phrase: &Phrase) -> String {
        render::text(self.settings.lang, phrase)
    }

    /// Returns the confirmation, or else what would be valid.
    pub(crate) fn change(&mut self, setting: Setting, value: &str) -> Result<String, String> {
        let words = words_in_play(self.list.as_ref(), self.settings.pack);
        let circumstances =
            Circumstances { words, now: Time::default(), fresh_seed: rand::random(), wording: render::text };
        let changed =
            self.settings.change(setting, value, circumstances).map_err(|valid| self.text(&valid))?;
        Ok(changed.lines().iter().map(|line| self.text(line)).collect::<Vec<String>>().join("\n"))
    }

    /// Runs `/pack` or the like.
    pub(super) fn command(&mut self, typed: &str) -> String {
        let (name, value) = typed.split_once(' ').unwrap_or((typed, ""));
        match name.parse::<Setting>() {
            Ok(setting) if self.may_change(setting) => {
                self.change(setting, value).unwrap_or_else(|valid| valid)
            }
            _ => self.text(&phrase!("console-commands")),
        }
    }

    /// The player's own list stays in play, so there is then no pack to choose.
    fn may_change(&self, setting: Setting) -> bool {
        let is_displaced = setting == Setting::Pack && self.list.is_some();
        setting.works_in_the_console() && !is_displaced
    }

    /// The words that a hand was dealt from.
    fn lexicon(&self, hand: &Hand) -> &Lexicon {
        words_in_play(self.list.as_ref(), hand.pack.unwrap_or(self.settings.pack))
    }

    pub(super) fn deal(&mut self) -> Hand {
        let settings = &mut self.settings;
        let words = words_in_play(self.list.as_ref(), settings.pack);
        let filter = settings.filter.for_reader(words.id, settings.lang);
        let game = Game::new(words.draw(&mut settings.deck, filter).word.clone(), settings.misses);
        Hand { game, pack: words.id, filter, drawing: settings.drawing() }
    }

    pub(super) fn opening(&self, hand: &Hand) -> Vec<Phrase> {
        let mut lines = vec![play::opening(&hand.game)];
        if hand.filter.is_evil() {
            lines.push(phrase!("evil"));
        }
        lines
    }

    pub(super) fn guess(&self, hand: &mut Hand, typed: &str) -> Option<Phrase> {
        let word = hand.game.word().as_str().to_owned();
        let typed = match self.verdict(hand, typed) {
            Some(Verdict::Right) => &word,
            Some(Verdict::Near(NearMiss::OtherForm)) => return Some(phrase!("near-form")),
            Some(Verdict::Near(_) | Verdict::Wrong) | None => typed,
        };
        if hand.filter.is_evil() {
            self.lexicon(hand).dodge(&mut hand.game, typed, hand.filter);
        }
        play::sentence(&hand.game.guess(typed), hand.game.word().alphabet())
    }

    /// Only a whole word of the player's own list is judged. An evil word is not settled, so it has no answer yet.
    fn verdict(&self, hand: &Hand, typed: &str) -> Option<Verdict> {
        if typed.chars().count() <= 1 || hand.filter.is_evil() {
            return None;
        }
        let expected = Expected::of(self.own_item(hand)?, hand.game.word().alphabet());
        Some(expected.judge(typed, Accents::Ignored))
    }

    pub(super) fn hint(&self, hand: &Hand) -> Option<Phrase> {
        play::hint(self.lexicon(hand), &hand.game.view())
    }

    pub(super) fn clue(&self, hand: &Hand) -> Phrase {
        if hand.filter.is_evil() {
            return phrase!("evil-no-clue");
        }
        play::clue_of(hand.game.word(), self.own_clue(hand), hand.pack, self.settings.lang)
            .unwrap_or(phrase!("no-clue"))
    }

    fn own_clue(&self, hand: &Hand) -> Option<&str> {
        self.own_item(hand)?.clue.as_deref()
    }

    fn own_item(&self, hand: &Hand) -> Option<&Item> {
        self.list.as_ref()?.items.get(hand.game.word().as_str())
    }

    /// How many words of the player's own list are still to come, the running one included.
    pub(super) fn words_left(&self) -> Option<usize> {
        let all = self.list.as_ref()?.lexicon.matching(self.settings.filter).count();
        Some(all.saturating_sub(self.played()))
    }

    fn played(&self) -> usize {
        (self.won + self.lost) as usize
    }

    /// What a class needs to see of a list's word: `Word 3/10` and the clue.
    pub(super) fn captions(&self, hand: &Hand) -> Vec<Phrase> {
        let mut captions = Vec::new();
        if let Some(left) = self.words_left() {
            captions.push(phrase!("word-of", number = self.played() + 1, count = self.played() + left));
        }
        if let Some(clue) = self.own_clue(hand)
            && !hand.filter.is_evil()
        {
            captions.push(phrase!("clue", clue = clue));
        }
        captions
    }

    /// Counts a finished game, and says how it ended.
    pub(super) fn settle(&mut self, hand: &Hand) -> Vec<Phrase> {
        if hand.game.status() == Status::Won {
            self.won += 1;
        } else {
            self.lost += 1;
        }
        let mut lines = vec![play::ending(&hand.game, hand.drawing)];
        if !self.is_classic() {
            let lesson = play::lesson(hand.game.word(), self.own_clue(hand), hand.pack, self.settings.lang);
            if let Some(lesson) = lesson {
                lines.push(lesson);
            }
            if let Some(praise) = play::praise(&hand.game, self.lexicon(hand)) {
                lines.push(praise);
            }
        }
        lines
    }

    pub(super) fn title(&self) -> Phrase {
        phrase!("console-title", game = self.settings.drawing().game_name())
    }

    pub(super) fn greeting(&self) -> Phrase {
        match self.settings.drawing() {
            Drawing::Gallows => phrase!("console-greeting", misses = self.settings.misses),
            Drawing::Snowman | Drawing::Flower | Drawing::InWords => {
                phrase!("console-greeting-gentle", misses = self.settings.misses)
            }
        }
    }

    pub(super) fn score(&self) -> Phrase {
        phrase!("score", won = self.won, lost = self.lost)
    }
}
