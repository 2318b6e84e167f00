//! A subject's words: which is to be taught next, and how many are covered.

use std::collections::HashSet;

use crate::play::protocol::{Deal, ListId, Phrase, Subject, phrase};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};
use crate::words::{self, CourseWord, Lang, Stage};

/// Returns `None` once the list is deleted, and for anyone but its owner.
fn own_list(turn: &mut Turn, id: &ListId) -> Done<Option<List>> {
    let player = turn.player();
    Ok(turn.records.list(id)?.filter(|list| list.owner.id == player))
}

/// `Deutsch, A1`, or a list's name. It is `None` for a list that is gone.
pub(in crate::play) fn name(turn: &mut Turn, subject: &Subject) -> Done<Option<Phrase>> {
    Ok(match subject {
        Subject::Language { lang, stage } => Some(Phrase::Series(vec![(*lang).into(), stage.name().into()])),
        Subject::List(id) => own_list(turn, id)?.map(|list| list.name.into()),
    })
}

/// The first `count` words that are neither covered nor among the lower-case words `passed_over`.
pub(in crate::play) fn next_words(
    turn: &mut Turn,
    subject: &Subject,
    passed_over: &HashSet<String>,
    count: usize,
) -> Done<Vec<Deal>> {
    match subject {
        Subject::Language { lang, stage } => {
            let covered = turn.records.covered_words(turn.player(), *lang)?;
            let is_new = |word: &str| !covered.contains(word) && !passed_over.contains(&word.to_lowercase());
            let new = words::course(*lang).iter().filter(|next| next.stage >= *stage && is_new(next.word));
            Ok(new.take(count).map(|next| deal_of(next, *lang)).collect())
        }
        Subject::List(id) => {
            let Some(list) = own_list(turn, id)? else { return Ok(Vec::new()) };
            let items = turn.records.uncovered_entries(turn.player(), id, passed_over.len() + count)?;
            let new = items.into_iter().filter(|item| !passed_over.contains(&item.word.to_lowercase()));
            Ok(new.take(count).map(|item| Deal::of_item(item, list.alphabet, list.drawing)).collect())
        }
    }
}

fn deal_of(taught: &CourseWord, lang: Lang) -> Deal {
    Deal { pack: Some(lang.into()), topic: taught.topic, ..Deal::standard(taught.word, lang.alphabet()) }
}

/// `A1: 5 of 639`
pub(super) fn progress(turn: &mut Turn, subject: &Subject) -> Done<Vec<Phrase>> {
    match subject {
        Subject::Language { lang, stage } => {
            let covered = turn.records.covered_words(turn.player(), *lang)?;
            Ok(progress_by_level(*lang, *stage, &covered))
        }
        Subject::List(id) => {
            let Some(list) = own_list(turn, id)? else { return Ok(Vec::new()) };
            let done = list.size.saturating_sub(turn.records.count_uncovered(turn.player(), id)?);
            Ok(vec![phrase!("lesson-progress", name = list.name, done = done, count = list.size)])
        }
    }
}

/// There is a line for each level from the chosen one up to the first that is unfinished.
fn progress_by_level(lang: Lang, chosen: Stage, covered: &HashSet<String>) -> Vec<Phrase> {
    let levels = words::course(lang).chunk_by(|one, next| one.stage == next.stage);
    let mut lines = Vec::new();
    for level in levels.filter(|level| level[0].stage >= chosen) {
        let done = level.iter().filter(|taught| covered.contains(taught.word)).count();
        lines.push(phrase!(
            "lesson-progress",
            name = level[0].stage.name(),
            done = done,
            count = level.len()
        ));
        if done < level.len() {
            break;
        }
    }
    lines
}

#[test]
fn a_finished_level_is_followed_by_the_next() {
    let a1 = words::course(Lang::De).iter().filter(|taught| taught.stage == Stage::A1);
    let covered: HashSet<String> = a1.map(|taught| taught.word.to_owned()).collect();
    let lines = progress_by_level(Lang::De, Stage::A1, &covered);
    assert_eq!(
        lines[0],
        phrase!("lesson-progress", name = "A1", done = covered.len(), count = covered.len())
    );
    assert_eq!(lines[1..], progress_by_level(Lang::De, Stage::A2, &HashSet::new()));
}
