//! A finished word's board: the result, what it earned, and where to go next.

use super::{Round, feats, points, scenes, sentences};
use crate::play::profile::DueWords;
use crate::play::protocol::{BoardKey, Command, GameId, Key, KeyTarget, Phrase, Scene, phrase};
use crate::play::turn::{Done, Turn};

/// The lines that may follow the result. With it, four at most stand under the block.
const MOST_REMARKS: usize = 3;

/// What a mode adds to a last board.
#[derive(Default)]
pub(in crate::play) struct Extras {
    /// This stands in place of all the word's senses.
    pub(in crate::play) meaning: Option<Vec<Phrase>>,
    /// These stand under the word's meaning and its points.
    pub(in crate::play) remarks: Vec<Phrase>,
    /// These stand beside `Next word`.
    pub(in crate::play) keys: Vec<Key>,
    pub(in crate::play) way_on: WayOn,
}

/// Where a last board leads, besides the menu.
#[derive(Clone, Copy, Default)]
pub(in crate::play) enum WayOn {
    /// To the next word, or to whatever else waits.
    #[default]
    Anywhere,
    /// To the next word alone, so that nothing draws a learner out of a lesson.
    NextWord,
    /// The note that follows has the keys.
    Nowhere,
}

impl Extras {
    pub(in crate::play) fn saying(remarks: Vec<Phrase>) -> Self {
        Self { remarks, ..Self::default() }
    }
}

/// Counts the word in the chat's score, and shows its last board.
pub(in crate::play) fn show(turn: &mut Turn, round: &Round, extras: Extras) -> Done {
    turn.profile.score.count(round.is_won());
    let sender = turn.sender();
    let look = turn.look();
    let finished = scenes::finished(&look, round, scenes::credited_ending(&look, round, Some(sender)));

    let mut remarks = extras.meaning.unwrap_or(finished.remarks);
    if let Some(earned) = points::earned(turn, round) {
        remarks.push(earned);
    }
    remarks.extend(extras.remarks);
    if let Some(badges) = feats::announce(turn, round) {
        remarks.push(badges);
    }
    if remarks.len() < MOST_REMARKS
        && let Some(aside) = aside(turn, round)
    {
        remarks.push(aside);
    }
    let remarks = closed_up(remarks);

    let mut first_row = vec![next_key(turn, &round.id)];
    first_row.extend(extras.keys);
    let menu = vec![Key::run(Command::Menu)];
    let offers = match extras.way_on {
        WayOn::Anywhere => vec![first_row, onward_keys(turn)?],
        WayOn::NextWord => vec![first_row, menu],
        WayOn::Nowhere => vec![menu],
    };
    turn.show_move(Scene { remarks, offers, ..finished }, scenes::ending(round));
    Ok(())
}

/// A line that is worth saying only if there is room. In private, a challenge's score already names its setter.
fn aside(turn: &Turn, round: &Round) -> Option<Phrase> {
    if !turn.is_private() {
        return Some(phrase!("set-by", name = &round.setter.as_ref()?.name));
    }
    if round.hinted || round.clue_shown {
        return None;
    }
    sentences::praise(&round.puzzle.game, round.puzzle.lexicon()?)
}

/// Remarks that find no line of their own share the last one, so that nothing goes unsaid.
fn closed_up(remarks: Vec<Phrase>) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for remark in remarks {
        if lines.len() == MOST_REMARKS
            && let Some(last) = lines.pop()
        {
            lines.push(phrase!("one-line", first = last, next = remark));
        } else {
            lines.push(remark);
        }
    }
    lines
}

fn next_key(turn: &Turn, game: &GameId) -> Key {
    match turn.event.chat.id() {
        Some(_) => Key::of_game(phrase!("key-next"), game, BoardKey::Next),
        None => Key { label: phrase!("key-next"), target: KeyTarget::InlineQuery },
    }
}

/// `Daily word` and `Review` while they wait, and `Menu`.
pub(in crate::play) fn onward_keys(turn: &mut Turn) -> Done<Vec<Key>> {
    let mut keys = if turn.is_private() { waiting_keys(turn)? } else { Vec::new() };
    if turn.event.chat.id().is_some() {
        keys.push(Key::run(Command::Menu));
    }
    Ok(keys)
}

pub(in crate::play) fn waiting_keys(turn: &mut Turn) -> Done<Vec<Key>> {
    let mut keys = Vec::new();
    if turn.profile.daily.is_unplayed(turn.today()) {
        keys.push(Key::run(Command::Daily));
    }
    if let Some(label) = review_label(turn)? {
        keys.push(Key { label, ..Key::run(Command::Review) });
    }
    Ok(keys)
}

/// `Review` with the count of words that are due, or `None` if none is.
pub(in crate::play) fn review_label(turn: &mut Turn) -> Done<Option<Phrase>> {
    if turn.profile.due.count(turn.now).is_none() {
        let first_due = turn.records.first_due(turn.player(), DueWords::MOST)?;
        let end_of_today = turn.profile.settings.calendar.end_of_today(turn.now);
        turn.profile.due = DueWords::of(&first_due, turn.now, end_of_today);
    }
    let review = Key::run(Command::Review).label;
    Ok(match turn.profile.due.count(turn.now) {
        None | Some(0) => None,
        Some(DueWords::MOST) => {
            Some(phrase!("with-note", label = review, note = format!("{}+", DueWords::MOST)))
        }
        Some(count) => Some(phrase!("with-note", label = review, note = count)),
    })
}
