//! `My words`: a player's review words by how well they are known, and removing one.

use crate::play::profile::{DueWords, fingerprint};
use crate::play::protocol::{Action, Command, Key, Note, Phrase, phrase};
use crate::play::records::{Card, CardCounts};
use crate::play::turn::{Done, Turn};

const A_PAGE: usize = 12;

fn cards(turn: &mut Turn, page: usize) -> Done<Vec<Card>> {
    let first = page.min(usize::from(u16::MAX)) * A_PAGE;
    Ok(turn.records.cards(turn.player(), first..first + A_PAGE)?)
}

pub(in crate::play) fn show(turn: &mut Turn, page: usize) -> Done {
    let counts = turn.records.card_counts(turn.player(), turn.now)?;
    let page = page.min(counts.all().saturating_sub(1) / A_PAGE);
    let (cards, CardCounts { new, learning, known, .. }) = (cards(turn, page)?, counts);
    if cards.is_empty() {
        turn.answer_below(Command::Menu, phrase!("review-empty"));
        return Ok(());
    }
    let heading = phrase!("my-words", new = new, learning = learning, known = known);
    let lines: Vec<Phrase> = [heading].into_iter().chain(cards.iter().map(line)).collect();
    let remove = |Card { deal, .. }: &Card| {
        Key::new(phrase!("key-cross", name = &deal.word), Action::DropWord(page, fingerprint(&deal.word)))
    };
    let pages = Key::pages(page, counts.all().div_ceil(A_PAGE), Action::MyWords);
    turn.answer_below(
        Command::Menu,
        Note::from(lines).with_keys(3, cards.iter().map(remove)).with_keys(2, pages),
    );
    Ok(())
}

fn line(Card { deal, memory, .. }: &Card) -> Phrase {
    match memory.reviews {
        _ if memory.is_known() => phrase!("word-known", word = &deal.word),
        0 => phrase!("word-new", word = &deal.word),
        _ => phrase!("word-learning", word = &deal.word),
    }
}

pub(in crate::play) fn remove(turn: &mut Turn, page: usize, word: u16) -> Done {
    if let Some(card) = cards(turn, page)?.iter().find(|card| fingerprint(&card.deal.word) == word) {
        turn.records.drop_card(turn.player(), &card.source, &card.deal.word);
        turn.profile.due = DueWords::UNKNOWN;
        turn.toast(phrase!("removed"));
    }
    show(turn, page)
}
