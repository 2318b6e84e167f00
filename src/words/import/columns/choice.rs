//! Picks the column of words and the column of clues.

use std::cmp::Reverse;

use super::profile::Profile;
use crate::words::import::headings::Heading;
use crate::words::import::script::Script;
use crate::words::import::table::Source;
use crate::words::import::{Choices, Notice};

#[derive(Clone, Copy)]
pub(super) struct Picked {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
    pub(super) notice: Option<Notice>,
}

pub(super) fn pick(profiles: &[Profile], source: Source, choices: Choices) -> Picked {
    let is_free = |profile: &&Profile| profile.is_text && Some(profile.column) != choices.clue;
    let texts: Vec<&Profile> = profiles.iter().filter(is_free).collect();
    let first = choices.word.or_else(|| leading(&texts, source)).unwrap_or(0);
    let words = &profiles[first];
    let clue = match choices.clue {
        Some(chosen) => Some(chosen),
        None if source == Source::Phrases && first == 0 => None,
        // Whatever follows a typed dash was meant as the clue.
        None if source.is_typed() && profiles.len() == 2 => Some(1 - first),
        None => meaning(words, &texts),
    };
    let picked = Picked { word: first, clue: clue.filter(|clue| *clue != first), notice: None };
    match picked.clue {
        _ if choices.word.is_some() || choices.clue.is_some() => picked,
        _ if !words.is_playable() => instead_of(words, &texts).unwrap_or(picked),
        Some(clue) if looks_swapped(words, &profiles[clue]) => {
            Picked { notice: Some(Notice::MaybeSwapped), ..picked }
        }
        _ => picked,
    }
}

impl Picked {
    pub(super) fn leaves_out(self, profiles: &[Profile]) -> bool {
        let is_unused = |profile: &&Profile| profile.column != self.word && Some(profile.column) != self.clue;
        profiles
            .iter()
            .filter(is_unused)
            .any(|profile| profile.is_text || self.clue.is_none() && profile.filled > 0)
    }
}

/// The column that the list is about: the one headed so, or else the first of mostly distinct text.
fn leading(texts: &[&Profile], source: Source) -> Option<usize> {
    let most = texts.iter().map(|profile| profile.distinct).max()?;
    let is_pair = texts.len() == 2;
    let rank = |profile: &&&Profile| {
        let is_varied = if is_pair { 4 * profile.distinct > most } else { 10 * profile.distinct >= 7 * most };
        let is_label = profile.is_label() && !(is_pair && source.is_typed());
        let is_clue = matches!(profile.heading, Some(Heading::Meaning | Heading::Example));
        let asks = profile.heading == Some(Heading::Question) && profile.is_sentences();
        let could_be_words = is_pair || profile.script == Some(Script::Other) || profile.is_playable();
        (
            profile.heading == Some(Heading::Word),
            is_varied,
            !is_label,
            !asks,
            !is_clue,
            could_be_words,
            Reverse(profile.column),
        )
    };
    texts.iter().max_by_key(rank).map(|profile| profile.column)
}

fn meaning(words: &Profile, texts: &[&Profile]) -> Option<usize> {
    let others = texts.iter().filter(|other| other.column != words.column && !other.is_label());
    others.max_by_key(|other| merit_as_meaning(other, words)).map(|other| other.column)
}

fn merit_as_meaning(column: &Profile, words: &Profile) -> impl Ord + use<> {
    let heading = match column.heading {
        Some(Heading::Meaning) => 3,
        Some(Heading::Language(_)) => 2,
        Some(Heading::Example) => 0,
        _ => 1,
    };
    let (is_full, is_varied) = (2 * column.short >= words.filled, 3 * column.distinct > 2 * column.filled);
    let is_new = (!column.echoes(words), is_varied, column.script != words.script);
    (is_full, heading, is_new, column.column > words.column, Reverse(column.column))
}

/// Where the leading column cannot be played, it gives the clues to one that can.
fn instead_of(first: &Profile, texts: &[&Profile]) -> Option<Picked> {
    let can_be_played = |other: &&Profile| other.column != first.column && other.is_playable();
    let playable: Vec<&Profile> = texts.iter().copied().filter(can_be_played).collect();
    let notice = if first.script == Some(Script::Other) { Notice::NoAlphabet } else { Notice::CluesFirst };
    // Many Japanese words have only their reading.
    let fills_gaps = |other: &&&Profile| other.script == first.script && 9 * other.filled > 10 * first.filled;
    let clues = texts.iter().filter(|_| notice == Notice::NoAlphabet).find(fills_gaps).unwrap_or(&first);
    Some(Picked { word: meaning(first, &playable)?, clue: Some(clues.column), notice: Some(notice) })
}

fn looks_swapped(words: &Profile, clues: &Profile) -> bool {
    let is_unheaded = words.heading != Some(Heading::Word);
    is_unheaded && words.filled > 1 && words.is_sentences() && clues.is_single_words() && clues.is_playable()
}
