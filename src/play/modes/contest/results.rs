//! What a host learns of a match: each player's result on each word.

use std::cmp::Reverse;

use super::Match;
use super::standings::Score;
use crate::play::protocol::{Phrase, Reply, phrase};
use crate::play::records::{Player, WordResult};
use crate::play::turn::{Done, Turn};

const MOST_MISSED_SHOWN: usize = 10;

/// The players by the words.
pub(super) struct Results {
    pub(super) words: Vec<String>,
    /// The best comes first.
    pub(super) rows: Vec<ResultRow>,
}

pub(super) struct ResultRow {
    pub(super) name: String,
    pub(super) points: i64,
    /// There is one for each word, which is `None` if they made no guess at it.
    pub(super) cells: Vec<Option<WordResult>>,
}

pub(super) struct MissedWord<'a> {
    pub(super) word: &'a str,
    pub(super) found_by: usize,
    pub(super) misses: usize,
}

impl ResultRow {
    pub(super) fn words_found(&self) -> usize {
        self.cells.iter().flatten().filter(|cell| cell.is_found).count()
    }
}

impl Results {
    /// Returns the words that somebody missed at or did not find, the hardest first.
    pub(super) fn most_missed(&self) -> Vec<MissedWord<'_>> {
        let mut missed = Vec::new();
        for (column, word) in self.words.iter().enumerate() {
            let cells: Vec<WordResult> = self.rows.iter().filter_map(|row| row.cells[column]).collect();
            let found_by = cells.iter().filter(|cell| cell.is_found).count();
            let misses = cells.iter().map(|cell| cell.misses).sum();
            if found_by < self.rows.len() || misses > 0 {
                missed.push(MissedWord { word, found_by, misses });
            }
        }
        missed.sort_by_key(|word| (word.found_by, Reverse(word.misses)));
        missed
    }

    pub(super) fn lines(&self) -> Vec<Phrase> {
        let mut lines = Vec::new();
        for row in &self.rows {
            lines.push(phrase!(
                "host-player",
                name = &row.name,
                found = row.words_found(),
                count = self.words.len(),
                points = row.points
            ));
        }
        let most_missed = self.most_missed_lines();
        if !most_missed.is_empty() {
            lines.extend([Phrase::Blank, phrase!("host-most-missed")]);
        }
        lines.extend(most_missed);
        lines
    }

    pub(super) fn most_missed_lines(&self) -> Vec<Phrase> {
        let line = |MissedWord { word, found_by, misses }| {
            phrase!("host-word", word = word, found = found_by, count = self.rows.len(), misses = misses)
        };
        self.most_missed().into_iter().take(MOST_MISSED_SHOWN).map(line).collect()
    }
}

impl Match {
    /// A player who has left is still in the results if they had guessed.
    pub(super) fn results(&self, players: &[Player]) -> Results {
        let mut players: Vec<&Player> =
            players.iter().filter(|player| !player.has_left || !player.results.is_empty()).collect();
        players.sort_by_key(|player| Reverse(Score::of(player)));
        let row = |player: &Player| ResultRow {
            name: player.person.name.clone(),
            points: player.points,
            cells: self.past_words.iter().map(|word| player.result(word.number).copied()).collect(),
        };
        Results {
            words: self.past_words.iter().map(|past| past.word.clone()).collect(),
            rows: players.into_iter().map(row).collect(),
        }
    }

    /// Sends the results of a match on a list to its owner, in private.
    pub(super) fn tell_host(&self, turn: &mut Turn, players: &[Player]) -> Done {
        let Some(host) = self.host() else { return Ok(()) };
        let Some(id) = &self.rules.list else { return Ok(()) };
        let Some(list) = turn.records.list(id)? else { return Ok(()) };
        let results = self.results(players);
        if results.rows.is_empty() || results.words.is_empty() {
            return Ok(());
        }
        let mut lines = vec![phrase!("host-results", list = list.name)];
        lines.extend(results.lines());
        turn.profile.group.evening.host = Some(host.id);
        turn.reply(Reply::Tell { chat: host.id.own_chat(), lang: turn.lang(), note: lines.into() });
        Ok(())
    }
}
