//! `My words`: a player's review words by language, and each one's card.

use super::word_card::Sides;
use super::{cards, word_card};
use crate::play::profile::DueWords;
use crate::play::protocol::{Action, Command, Key, LearnAction, Note, Page, Phrase, phrase};
use crate::play::records::{Card, CardCounts, Familiarity, Shelf, Source};
use crate::play::turn::{Done, Turn};
use crate::words;

const A_PAGE: usize = 12;
/// A page has a key to the words of at most this many languages and lists.
const MOST_SHORTCUTS: usize = 12;

pub(in crate::play) fn show(turn: &mut Turn, page: usize) -> Done {
    let shelves = cards::shelves(turn)?;
    let page = Page::new(page, A_PAGE, CardCounts::of(&shelves).all());
    let cards = turn.records.cards(turn.player(), page.places())?;
    if cards.is_empty() {
        let learn = Key::page(Command::Learn);
        turn.answer_below(Command::Menu, Note::from(phrase!("review-empty")).with_keys(1, [learn]));
        return Ok(());
    }
    let mut lines = vec![phrase!("my-words")];
    for shelf in &shelves {
        let on_shelf: Vec<&Card> = cards.iter().filter(|card| card.source == shelf.source).collect();
        if !on_shelf.is_empty() {
            lines.extend([Phrase::Blank, heading(shelf)]);
            lines.extend(by_familiarity(turn, &on_shelf));
        }
    }
    let export = Key::new(phrase!("key-export"), Action::Learning(LearnAction::Export));
    let note = Note::from(lines)
        .with_keys(3, cards.iter().map(|card| card_key(card, page.number)))
        .with_keys(2, page.keys(Action::MyWords))
        .with_keys(3, shortcuts(&shelves, &cards))
        .with_keys(1, [export]);
    turn.answer_below(Command::Menu, note);
    Ok(())
}

fn name(shelf: &Shelf) -> Phrase {
    match (&shelf.source, &shelf.list_name) {
        (Source::Language(lang), _) => (*lang).into(),
        (_, Some(list_name)) => list_name.into(),
        (_, None) => phrase!("other-words"),
    }
}

fn heading(shelf: &Shelf) -> Phrase {
    let CardCounts { new, learning, known, .. } = shelf.counts;
    phrase!("my-words-shelf", name = name(shelf), new = new, learning = learning, known = known)
}

/// A line for each word, under `New`, `Learning` or `Known`.
fn by_familiarity(turn: &Turn, cards: &[&Card]) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for alike in cards.chunk_by(|one, next| one.memory.familiarity() == next.memory.familiarity()) {
        lines.push(match alike[0].memory.familiarity() {
            Familiarity::New => phrase!("my-words-new"),
            Familiarity::Learning => phrase!("my-words-learning"),
            Familiarity::Known => phrase!("my-words-known"),
        });
        lines.extend(alike.iter().map(|card| Sides::of(&card.deal, turn.lang()).line()));
    }
    lines
}

fn card_key(card: &Card, page: usize) -> Key {
    let source = card.source.clone().into();
    let open = LearnAction::Card { source, word: words::fingerprint(&card.deal.word), page };
    Key::new(Phrase::from(&card.deal.word), Action::Learning(open))
}

/// A key to the first page of each language or list that has no word among those `shown`.
fn shortcuts(shelves: &[Shelf], shown: &[Card]) -> Vec<Key> {
    let mut keys = Vec::new();
    let mut first_place = 0;
    for shelf in shelves {
        if keys.len() < MOST_SHORTCUTS && shown.iter().all(|card| card.source != shelf.source) {
            keys.push(Key::new(name(shelf), Action::MyWords(first_place / A_PAGE)));
        }
        first_place += shelf.counts.all();
    }
    keys
}

fn find(turn: &mut Turn, source: &Source, fingerprint: u64) -> Done<Option<Card>> {
    let kept = turn.records.card_words(turn.player(), source)?;
    match kept.iter().find(|word| words::fingerprint(word) == fingerprint) {
        Some(word) => cards::find(turn, Some(source), word),
        None => Ok(None),
    }
}

pub(in crate::play) fn open_card(turn: &mut Turn, source: Source, word: u64, page: usize) -> Done {
    let Some(card) = find(turn, &source, word)? else { return show(turn, page) };
    let mut lines = word_card::lines(&card.deal, turn.lang());
    if card.due >= cards::end_of_today(turn) {
        lines.extend([Phrase::Blank, phrase!("review-passed", when = cards::when(turn, card.due))]);
    }
    let remove = LearnAction::Remove { source: source.into(), word, page };
    let mut keys = word_card::keys(&card.deal, word_card::has_a_voice(turn, &card.deal));
    keys.push(Key::new(phrase!("key-remove"), Action::Learning(remove)));
    turn.answer_with_back(Action::MyWords(page), Note::from(lines).with_keys(3, keys));
    Ok(())
}

pub(in crate::play) fn remove(turn: &mut Turn, source: Source, word: u64, page: usize) -> Done {
    if let Some(card) = find(turn, &source, word)? {
        turn.records.drop_card(turn.player(), &card.source, &card.deal.word);
        turn.profile.due = DueWords::UNKNOWN;
        turn.toast(phrase!("removed"));
    }
    show(turn, page)
}
