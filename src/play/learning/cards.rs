//! Which words come back for review, and when: by FSRS, in whole days.

use chrono::DateTime;
use rs_fsrs::{FSRS, Parameters, Rating, State};

use crate::play::profile::{Badge, DueWords};
use crate::play::protocol::{Deal, ListId, Phrase, STANDARD_MISSES, Span, Time, phrase};
use crate::play::records::{Card, Memory, Source};
use crate::play::round::Round;
use crate::play::turn::{Done, Turn};

/// From this many misses on, a win is shaky.
const SEVERAL_MISSES: usize = 3;
const LONGEST_GAP_IN_DAYS: i32 = 5 * 365;
const DAY: Span = Span::days(1);

fn rating(round: &Round) -> Rating {
    match round.is_won() {
        false => Rating::Again,
        true if round.hinted || round.puzzle.game.misses() >= SEVERAL_MISSES => Rating::Hard,
        true => Rating::Good,
    }
}

/// After any word but a review. A group's loss is nobody's in particular.
pub(in crate::play) fn note(turn: &mut Turn, round: &Round, list: Option<&ListId>) -> Done {
    if !turn.is_private() || rating(round) == Rating::Good {
        return Ok(());
    }
    let deal = Deal { misses: STANDARD_MISSES, evil: false, drawing: None, ..round.puzzle.deal() };
    let source = list.map_or(Source::of_language(round.puzzle.lang()), Source::of_list);
    add(turn, source, deal, rating(round))
}

/// For a wrong answer in a test.
pub(in crate::play) fn note_lost(turn: &mut Turn, list: &ListId, deal: Deal) -> Done {
    add(turn, Source::of_list(list), deal, Rating::Again)
}

/// A lost word starts afresh. A shaky one that is in the review already keeps its schedule.
fn add(turn: &mut Turn, source: Source, deal: Deal, rating: Rating) -> Done {
    let (memory, due) = schedule(None, rating, turn.now);
    let (card, is_lost) = (Card { source, deal, memory, due }, rating == Rating::Again);
    if is_lost {
        turn.profile.due.add(&card.deal.word, turn.now)
    } else {
        turn.profile.due.expect(due)
    }
    Ok(turn.records.put_card(turn.player(), &card, is_lost)?)
}

/// After a review. Returns what to tell the player.
pub(in crate::play) fn reschedule(
    turn: &mut Turn,
    round: &Round,
    source: Option<&Source>,
) -> Done<Vec<Phrase>> {
    turn.profile.due = DueWords::UNKNOWN;
    let mut alike = turn.records.cards_for(turn.player(), round.puzzle.game.word().as_str())?.into_iter();
    let Some(card) = alike.find(|card| source.is_none_or(|source| card.source == *source)) else {
        return Ok(Vec::new());
    };
    let (memory, due) = schedule(Some(card.memory), rating(round), turn.now);
    turn.records.put_card(turn.player(), &Card { memory, due, ..card }, true)?;
    let verdict = if round.is_won() {
        phrase!("review-passed", when = when(due - turn.now))
    } else {
        phrase!("review-failed")
    };
    let badge = memory.is_known().then(|| turn.profile.badges.earn(Badge::Known)).flatten();
    Ok([verdict].into_iter().chain(badge).collect())
}

fn schedule(before: Option<Memory>, rating: Rating, now: Time) -> (Memory, Time) {
    let instant = |time: Time| DateTime::from_timestamp_millis(time.0).unwrap_or_default();
    let card = before.map_or_else(rs_fsrs::Card::default, |memory| rs_fsrs::Card {
        stability: memory.stability.0 as f64 / DAY.0 as f64,
        difficulty: memory.difficulty as f64 / 1_000.0,
        last_review: instant(memory.at.min(now)),
        state: State::Review,
        ..rs_fsrs::Card::default()
    });
    let parameters = Parameters {
        enable_short_term: false,
        maximum_interval: LONGEST_GAP_IN_DAYS,
        ..Parameters::default()
    };
    let next = FSRS::new(parameters).next(card, instant(now), rating).card;
    let memory = Memory {
        stability: Span((next.stability * DAY.0 as f64) as i64),
        difficulty: (next.difficulty * 1_000.0) as i64,
        reviews: before.map_or(0, |memory| memory.reviews + 1),
        at: now,
    };
    (memory, if rating == Rating::Again { now } else { now + DAY * next.scheduled_days })
}

/// `in 5 hours`, `in 3 days`
pub(in crate::play) fn when(wait: Span) -> Phrase {
    match wait.in_whole(Span::hours(1)) {
        hours @ ..24 => phrase!("in-hours", hours = hours),
        hours => phrase!("in-days", days = (hours + 12) / 24),
    }
}

#[test]
fn gaps_grow_with_each_good_review_and_shrink_after_a_lapse() {
    let (mut memory, mut due) = schedule(None, Rating::Again, Time(0));
    let mut gaps = vec![due.0];
    for rating in [Rating::Good, Rating::Good, Rating::Good, Rating::Good, Rating::Again, Rating::Good] {
        let now = due;
        (memory, due) = schedule(Some(memory), rating, now);
        gaps.push((due - now).in_whole(DAY));
    }
    assert!(gaps[0] == 0 && gaps[..5].is_sorted() && gaps[4] > 14, "{gaps:?}");
    assert!(gaps[5] == 0 && (1..gaps[4] / 2).contains(&gaps[6]), "{gaps:?}");
}
