//! `My words`: a player's review words by how well they are known, and removing one.

use crate::play::profile::{DueWords, fingerprint};
use crate::play::protocol::{Action, Command, Key, Note, Page, Phrase, phrase};
use crate::play::records::{Card, CardCounts};
use crate::play::turn::{Done, Turn};

const A_PAGE: usize = 12;

fn cards_on(turn: &mut Turn, page: Page) -> Done<Vec<Card>> {
    Ok(turn.records.cards(turn.player(), page.places())?)
}

pub(in crate::play) fn show(turn: &mut Turn, page: usize) -> Done {
    let counts = turn.records.card_counts(turn.player(), turn.now)?;
    let page = Page::new(page, A_PAGE, counts.all());
    let cards = cards_on(turn, page)?;
    let CardCounts { new, learning, known, .. } = counts;
    if cards.is_empty() {
        turn.answer_below(Command::Menu, phrase!("review-empty"));
        return Ok(());
    }
    let heading = phrase!("my-words", new = new, learning = learning, known = known);
    let lines: Vec<Phrase> = [heading].into_iter().chain(cards.iter().map(line)).collect();
    let remove = |Card { deal, .. }: &Card| {
        Key::new(
            phrase!("key-cross", name = &deal.word),
            Action::DropWord { page: page.number, word: fingerprint(&deal.word) },
        )
    };
    let pages = page.keys(Action::MyWords);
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
    let count = turn.records.card_counts(turn.player(), turn.now)?.all();
    if let Some(card) = cards_on(turn, Page::new(page, A_PAGE, count))?
        .iter()
        .find(|card| fingerprint(&card.deal.word) == word)
    {
        turn.records.drop_card(turn.player(), &card.source, &card.deal.word);
        turn.profile.due = DueWords::UNKNOWN;
        turn.toast(phrase!("removed"));
    }
    show(turn, page)
}
