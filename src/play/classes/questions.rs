//! Asking a pupil the next word of their homework, and finding which entry their answer is for.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::play::protocol::{Deal, Synonym, WorkKind};
use crate::play::records::{EntryResult, Goal, Homework};
use crate::play::turn::{Done, Turn};

/// The entry that was asked for, and then the others with its clue. Formats 1 and 2 kept none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Candidates(Vec<Candidate>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Candidate {
    word: String,
    key: String,
    /// Its result can still be changed.
    is_open: bool,
}

pub(in crate::play) struct Asked {
    pub(in crate::play) deal: Deal,
    pub(in crate::play) candidates: Candidates,
}

/// Where a result goes.
pub(in crate::play) struct Filing<'a> {
    pub(in crate::play) key: &'a str,
    /// The pupil gave this other word with the same clue, whose own mark was settled.
    pub(in crate::play) synonym: Option<&'a str>,
}

/// New words come first, in no fixed order, and then the lost ones again.
pub(in crate::play) fn next(turn: &mut Turn, homework: &Homework, goal: Goal) -> Done<Option<Asked>> {
    let from = turn.rng.random_range(0..homework.size.max(1));
    let mut entries = turn.records.next_entries(&homework.id, turn.player(), goal, from)?;
    if homework.kind == WorkKind::Dictation {
        entries.truncate(1);
    }
    let Some((asked, others)) = entries.split_first() else { return Ok(None) };
    let mut deal = Deal::of_item(asked.entry.item.clone(), homework.alphabet, homework.drawing);
    for other in others {
        deal.synonyms
            .push(Synonym { item: other.entry.item.clone(), was_given: was_given(other, &entries, goal) });
    }
    let candidates = entries.iter().map(|result| Candidate {
        word: result.entry.item.word.clone(),
        key: result.entry.key.clone(),
        is_open: !has_reached(result, goal),
    });
    Ok(Some(Asked { deal, candidates: Candidates(candidates.collect()) }))
}

fn has_reached(result: &EntryResult, goal: Goal) -> bool {
    match goal {
        Goal::Try => result.was_tried,
        Goal::Win { times } => result.wins >= times,
    }
}

/// Whether the word has earned a mark, for its own entry or in place of another.
fn was_given(result: &EntryResult, all: &[EntryResult], goal: Goal) -> bool {
    let word = Some(&result.entry.item.word);
    let for_itself = result.wins > 0 && result.typed.is_none() && has_reached(result, goal);
    for_itself || all.iter().any(|other| other.wins > 0 && other.typed.as_ref() == word)
}

impl Candidates {
    /// `word` is what the game ended on. A synonym that is still to be asked takes the result, and the word that was
    /// asked for comes again.
    pub(in crate::play) fn filing<'a>(&'a self, word: &'a str) -> Filing<'a> {
        match (self.0.iter().find(|candidate| candidate.word == word), self.0.first()) {
            (Some(given), _) if given.is_open => Filing { key: &given.key, synonym: None },
            (Some(_), Some(asked)) => Filing { key: &asked.key, synonym: Some(word) },
            // An entry's key starts as its word.
            _ => Filing { key: word, synonym: None },
        }
    }
}
