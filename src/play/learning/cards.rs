//! Which words come back for review, and what each game does to a word's card.

use super::fsrs::Grade;
use super::schedule::Schedule;
use super::word_card;
use crate::play::profile::{Badge, DueWords};
use crate::play::protocol::{Action, Deal, Key, LearnAction, ListId, Phrase, STANDARD_MISSES, Time, phrase};
use crate::play::records::{Card, CardCounts, Familiarity, Shelf, Source};
use crate::play::round::Round;
use crate::play::turn::{Done, Turn};
use crate::words::{self, Lang};

/// From this many misses on, a win is shaky.
const SEVERAL_MISSES: usize = 3;
/// Whoever remembers a word and sees its translation may slip once, but not this often.
const MISSES_OF_A_HARD_REVIEW: usize = 2;

fn grade(round: &Round, misses_of_hard: usize) -> Grade {
    if !round.is_won() {
        Grade::Again
    } else if round.hinted || round.puzzle.game.misses() >= misses_of_hard {
        Grade::Hard
    } else {
        Grade::Good
    }
}

/// Every word that falls due before this time is due now.
pub(in crate::play) fn end_of_today(turn: &Turn) -> Time {
    turn.profile.settings.calendar.end_of_today(turn.now)
}

pub(in crate::play) fn shelves(turn: &mut Turn) -> Done<Vec<Shelf>> {
    Ok(turn.records.shelves(turn.player(), end_of_today(turn))?)
}

/// Counts the player's cards from one source, or from all.
pub(in crate::play) fn counts(turn: &mut Turn, source: Option<&Source>) -> Done<CardCounts> {
    let is_counted = |shelf: &&Shelf| source.is_none_or(|source| shelf.source == *source);
    Ok(CardCounts::of(shelves(turn)?.iter().filter(is_counted)))
}

/// With no source, this finds the word's card from any.
pub(in crate::play) fn find(turn: &mut Turn, source: Option<&Source>, word: &str) -> Done<Option<Card>> {
    let alike = turn.records.cards_for(turn.player(), word)?;
    Ok(alike.into_iter().find(|card| source.is_none_or(|source| card.source == *source)))
}

/// Whether a game outside lessons and reviews puts its word in the review. A group's loss is nobody's in particular.
fn comes_back(turn: &Turn, round: &Round) -> bool {
    let is_own_language = round.puzzle.lang() == Some(turn.lang());
    match grade(round, SEVERAL_MISSES) {
        Grade::Again => turn.is_private(),
        Grade::Hard => turn.is_private() && !is_own_language,
        Grade::Good => false,
    }
}

/// This follows any game outside lessons and reviews. It reads nothing.
pub(in crate::play) fn note(turn: &mut Turn, round: &Round, list: Option<&ListId>) -> Done {
    if !comes_back(turn, round) {
        return Ok(());
    }
    let source = match (list, round.puzzle.lang()) {
        (Some(list), _) => Source::List(list.clone()),
        (None, Some(lang)) => Source::Language(lang),
        (None, None) => Source::Other,
    };
    add(turn, source, round.puzzle.deal(), grade(round, SEVERAL_MISSES))
}

/// A friend's word comes back only if a pack has it, and with the pack's clue. Their own text is theirs to erase.
pub(in crate::play) fn note_challenge(turn: &mut Turn, round: &Round) -> Done {
    if comes_back(turn, round)
        && let Some(lang) = round.puzzle.lang()
        && let Some(word) = words::as_in_pack(round.word(), lang)
    {
        add(turn, Source::Language(lang), deal_of_pack(word, lang), grade(round, SEVERAL_MISSES))?;
    }
    Ok(())
}

/// This follows a wrong answer in a test.
pub(in crate::play) fn note_lost(turn: &mut Turn, list: &ListId, deal: Deal) -> Done {
    add(turn, Source::List(list.clone()), deal, Grade::Again)
}

/// `Keep this word`, for a finished word of a language that the player is learning, unless it comes back anyway.
pub(in crate::play) fn keep_key(turn: &Turn, round: &Round) -> Option<Key> {
    let lang = round.puzzle.pack?.lang();
    if !turn.is_private() || lang == turn.lang() || comes_back(turn, round) {
        return None;
    }
    let keep = LearnAction::Keep { lang, word: words::fingerprint(round.word()) };
    Some(Key::new(phrase!("key-keep-word"), Action::Learning(keep)))
}

pub(in crate::play) fn keep(turn: &mut Turn, lang: Lang, fingerprint: u64) -> Done {
    let word = words::with_fingerprint(fingerprint, lang).ok_or(phrase!("old-key"))?;
    add(turn, Source::Language(lang), deal_of_pack(word, lang), Grade::Good)?;
    turn.toast(phrase!("word-kept"));
    Ok(())
}

fn deal_of_pack(word: &str, lang: Lang) -> Deal {
    let topic = words::explain(word, lang, lang).and_then(|explained| explained.topic);
    Deal { pack: Some(lang.into()), topic, ..Deal::standard(word, lang.alphabet()) }
}

/// A lost word starts afresh. Any other that is in the review already keeps its schedule.
fn add(turn: &mut Turn, source: Source, deal: Deal, grade: Grade) -> Done {
    let card = first_card(turn, source, deal, grade);
    if grade == Grade::Again {
        turn.profile.due.add(&card.deal.word, turn.now);
        turn.records.put_card(turn.player(), &card)?;
    } else {
        turn.profile.due.expect(end_of_today(turn));
        turn.records.add_card(turn.player(), &card)?;
    }
    Ok(())
}

/// The card keeps the translation, so that it still has a clue if a later pack lacks its word.
fn first_card(turn: &Turn, source: Source, deal: Deal, grade: Grade) -> Card {
    let deal = Deal { misses: STANDARD_MISSES, evil: false, drawing: None, ..deal };
    let Schedule { memory, due } = Schedule::first(grade, &turn.profile.settings.calendar, turn.now);
    Card { source, deal: word_card::with_translation(deal, turn.lang()), memory, due }
}

/// This follows a new word's game in a lesson.
pub(in crate::play) fn note_taught(turn: &mut Turn, round: &Round, source: &Source) -> Done {
    turn.records.cover(turn.player(), source, round.word());
    if let Some(card) = find(turn, Some(source), round.word())? {
        reschedule(turn, round, card)?;
        return Ok(());
    }
    turn.profile.learner.note_study(turn.today());
    add(turn, source.clone(), round.puzzle.deal(), grade(round, MISSES_OF_A_HARD_REVIEW))
}

/// This follows a review, and returns what to tell the player.
pub(in crate::play) fn note_reviewed(
    turn: &mut Turn,
    round: &Round,
    source: Option<&Source>,
) -> Done<Vec<Phrase>> {
    let Some(card) = find(turn, source, round.word())? else { return Ok(Vec::new()) };
    let card = reschedule(turn, round, card)?;
    if card.was_lost() {
        return Ok(vec![phrase!("review-failed")]);
    }
    let mut remarks = vec![phrase!("review-passed", when = when(turn, card.due))];
    if card.memory.familiarity() == Familiarity::Known {
        remarks.extend(turn.profile.badges.earn(Badge::Known));
    }
    Ok(remarks)
}

fn reschedule(turn: &mut Turn, round: &Round, card: Card) -> Done<Card> {
    let grade = grade(round, MISSES_OF_A_HARD_REVIEW);
    let Schedule { memory, due } = Schedule::next(&card, grade, &turn.profile.settings.calendar, turn.now);
    let card = Card { memory, due, ..card };
    turn.records.put_card(turn.player(), &card)?;
    turn.profile.due = DueWords::UNKNOWN;
    turn.profile.learner.note_study(turn.today());
    Ok(card)
}

/// `tomorrow`, `in 3 days`
pub(in crate::play) fn when(turn: &Turn, due: Time) -> Phrase {
    let days = turn.profile.settings.calendar.day_in_zone(due).0 - turn.today().0;
    if days <= 1 { phrase!("due-tomorrow") } else { phrase!("in-days", days = days) }
}
