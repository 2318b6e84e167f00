//! `/review`: lost words come back at growing intervals until they are learned.

use super::chat::Course;
use super::round::{Origin, Round, STANDARD_MISSES};
use super::turn::Done;
use super::{DAY, Deal, HOUR, MINUTE, PersonId, Phrase, Time, Turn, board, class, game, phrase, whole};
use crate::engine::Status;

/// The waits after each review that is passed. One more pass, and the word is learned.
const INTERVALS: [Time; 4] = [DAY, 3 * DAY, 7 * DAY, 21 * DAY];
const AFTER_A_FAILED_REVIEW: Time = 10 * MINUTE;

pub(crate) struct Card {
    pub(crate) deal: Deal,
    /// Reviews passed in a row.
    pub(crate) passed: i64,
    pub(crate) due: Time,
}

pub(crate) trait Reviews {
    fn put_card(&mut self, person: PersonId, card: &Card) -> anyhow::Result<()>;
    fn drop_card(&mut self, person: PersonId, word: &str) -> anyhow::Result<()>;
    /// The one that is due first, even if not yet.
    fn first_card(&mut self, person: PersonId) -> anyhow::Result<Option<Card>>;
    fn cards_due(&mut self, person: PersonId, now: Time) -> anyhow::Result<i64>;
}

/// A group's loss is nobody's in particular, and a friend's word is not vocabulary.
pub(super) fn note_loss(turn: &mut Turn, round: &Round) -> Done {
    let studied = matches!(round.origin, Origin::Pack | Origin::Daily(_) | Origin::List(_));
    if studied && turn.is_private() && round.play.game.status() != Status::Won {
        let deal = Deal { misses: STANDARD_MISSES, evil: false, ..round.play.deal() };
        turn.records.put_card(turn.sender().id, &Card { deal, passed: 0, due: turn.now })?;
    }
    Ok(())
}

pub(super) fn open(turn: &mut Turn) -> Done {
    let due = turn.records.cards_due(turn.sender().id, turn.now)?;
    let outlook = if due == 0 { Some(outlook(turn)?) } else { None };
    turn.say([phrase!("review-due", count = due)].into_iter().chain(outlook).collect::<Vec<Phrase>>());
    let is_review = |origin: &Origin| matches!(origin, Origin::Review(_));
    if turn.chat.running().is_some_and(|round| is_review(&round.origin)) {
        return board::repost(turn);
    }
    if turn.chat.is_playing(is_review) {
        return Err(phrase!("is-aside").into());
    }
    if due == 0 {
        return Ok(());
    }
    let course = match turn.chat.course.take() {
        Some(review @ Course::Review { .. }) => review,
        list => Course::Review { then: list.map(Box::new) },
    };
    class::switch_course(turn, course)?;
    next_word(turn)
}

pub(super) fn next_word(turn: &mut Turn) -> Done {
    match turn.records.first_card(turn.sender().id)?.filter(|card| card.due <= turn.now) {
        Some(card) => game::begin(turn, card.deal, Origin::Review(card.passed)),
        None => class::end_course(turn, phrase!("review-done")),
    }
}

fn outlook(turn: &mut Turn) -> Done<Phrase> {
    Ok(match turn.records.first_card(turn.sender().id)? {
        Some(card) => phrase!("review-next", hours = whole(HOUR, card.due - turn.now)),
        None => phrase!("review-empty"),
    })
}

pub(super) fn reschedule(turn: &mut Turn, passed: i64, round: &Round) -> Done<Vec<Phrase>> {
    let (person, deal) = (turn.sender().id, round.play.deal());
    let won = round.play.game.status() == Status::Won;
    let verdict = match INTERVALS.get(passed as usize) {
        _ if !won => {
            turn.records
                .put_card(person, &Card { deal, passed: 0, due: turn.now + AFTER_A_FAILED_REVIEW })?;
            phrase!("review-failed")
        }
        Some(wait) => {
            turn.records.put_card(person, &Card { deal, passed: passed + 1, due: turn.now + wait })?;
            phrase!("review-passed", days = wait / DAY)
        }
        None => {
            turn.records.drop_card(person, &deal.word)?;
            phrase!("review-learned")
        }
    };
    let due = turn.records.cards_due(person, turn.now)?;
    if due == 0 && matches!(turn.chat.course, Some(Course::Review { .. })) {
        turn.chat.leave_course();
    }
    Ok(vec![verdict, if due == 0 { phrase!("review-done") } else { phrase!("review-due", count = due) }])
}
