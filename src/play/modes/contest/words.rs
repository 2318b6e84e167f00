//! A match from word to word: its start, dealing, joining, and each word's end.

use rand::seq::index;

use super::stopwatch::Stopwatch;
use super::{Flow, Match, MatchWord, Phase, lobby};
use crate::engine::Status;
use crate::play::profile::Lobby;
use crate::play::protocol::{Deal, MatchRules, MatchStyle, Phrase, phrase};
use crate::play::records::Player;
use crate::play::round::{Round, moves};
use crate::play::turn::{Done, Turn, Viewer};

/// The match ends after this many words in a row with no guess.
const MOST_IDLE_WORDS: u8 = 2;

impl MatchWord {
    fn new(turn: &Turn, number: u8, round: Round) -> Self {
        Self {
            number,
            round,
            phase: Phase::Posting,
            watch: Stopwatch::start(turn.now),
            message: None,
            shown_at: 0,
            has_news: false,
            was_guessed_at: false,
            running: 0,
            is_out_of_time: false,
        }
    }
}

/// `None` once the list has been deleted or cut short.
fn deal(turn: &mut Turn, rules: &MatchRules, place: Option<usize>) -> Done<Option<Round>> {
    let mut round = match &rules.list {
        None => {
            let deal = turn.profile.settings.deal();
            // Racers must all have the same word, so it cannot dodge.
            Round::for_points(turn, Deal { evil: deal.evil && rules.style != MatchStyle::Race, ..deal })?
        }
        Some(id) => {
            let Some(list) = turn.records.list(id)? else { return Ok(None) };
            let Some(place) = place else { return Ok(None) };
            let Some(item) = turn.records.entries(id, place..place + 1)?.pop() else { return Ok(None) };
            let deal = Deal {
                misses: turn.profile.settings.misses,
                ..Deal::of_item(item, list.alphabet, list.drawing)
            };
            Round::new(turn, deal)?.with_clue_shown().set_by(list.owner)
        }
    };
    if !turn.is_prompted() {
        round.starter = None;
    }
    Ok(Some(round))
}

impl Match {
    /// Posts the first word.
    pub(super) fn start(turn: &mut Turn, Lobby { mut rules, starter, seats, .. }: Lobby) -> Done<Self> {
        let mut places = Vec::new();
        if let Some(list) = &rules.list {
            let size = turn.records.list(list)?.ok_or(phrase!("list-gone"))?.size;
            places = index::sample(turn.rng, size, size.min(rules.words.into())).into_vec();
            rules.words = places.len() as u8;
        }
        let round = deal(turn, &rules, places.pop())?.ok_or(phrase!("list-gone"))?;
        let topic = turn.event.topic;
        let word = MatchWord::new(turn, 1, round);
        let mut started = Self { rules, starter, topic, places, seats, idle_words: 0, guesser: None, word };
        if started.finds_nobody_to_begin(turn)? {
            return Err(phrase!("needs-a-player").into());
        }
        started.begin_word(turn)?;
        Ok(started)
    }

    pub(super) fn next_word(&mut self, turn: &mut Turn) -> Done<Flow> {
        let Some(round) = deal(turn, &self.rules, self.places.pop())? else {
            return self.finish(turn, Some(phrase!("list-gone")));
        };
        self.word = MatchWord::new(turn, self.word.number + 1, round);
        if self.finds_nobody_to_begin(turn)? {
            return self.finish(turn, Some(phrase!("match-deserted")));
        }
        self.begin_word(turn)?;
        Ok(Flow::Continues)
    }

    /// Gives a new word's first turn to the next player, where turns are taken.
    fn finds_nobody_to_begin(&mut self, turn: &mut Turn) -> Done<bool> {
        if self.rules.style != MatchStyle::Turns {
            return Ok(false);
        }
        self.pass_turn(turn)?;
        Ok(self.guesser.is_none())
    }

    fn begin_word(&mut self, turn: &mut Turn) -> Done {
        if self.rules.style == MatchStyle::Race {
            self.has_everyone_finished(turn)?;
        }
        moves::begin(turn, &self.word.round)?;
        self.enter(turn, Phase::Posting);
        let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
        turn.post(scene);
        Ok(())
    }

    /// The sender as a player, who joins or comes back if need be.
    pub(super) fn enrol(&mut self, turn: &mut Turn) -> Done<Player> {
        if self.word.round.is_setter(turn.sender().id) {
            return Err(phrase!("host-cannot-play").into());
        }
        let seated = lobby::seat(turn, &mut self.seats)?;
        if seated.is_new {
            self.word.running += 1;
            self.word.has_news = true;
        }
        Ok(seated.player)
    }

    pub(super) fn welcome(&mut self, turn: &mut Turn) -> Done<Flow> {
        let player = self.enrol(turn)?;
        turn.toast(lobby::joined(&self.rules, &player));
        Ok(Flow::Continues)
    }

    pub(super) fn end_word(&mut self, turn: &mut Turn) -> Done<Flow> {
        self.idle_words = if self.word.was_guessed_at { 0 } else { self.idle_words + 1 };
        if self.word.number >= self.rules.words {
            self.close_last_word(turn)?;
            return self.finish(turn, None);
        }
        if self.idle_words >= MOST_IDLE_WORDS {
            return self.end_early(turn, phrase!("match-deserted"));
        }
        self.count_word(turn)?;
        let scene = self.pause_scene(&mut turn.look())?;
        turn.redraw_at(scene, self.word.message);
        self.enter(turn, Phase::Pause);
        Ok(Flow::Continues)
    }

    pub(super) fn end_early(&mut self, turn: &mut Turn, why: Phrase) -> Done<Flow> {
        if self.word.phase != Phase::Pause {
            self.close_last_word(turn)?;
        }
        self.finish(turn, Some(why))
    }

    /// The podium follows the last word, so its answer has no standings.
    fn close_last_word(&mut self, turn: &mut Turn) -> Done {
        self.count_word(turn)?;
        let scene = self.answer_scene(&turn.look());
        turn.redraw_at(scene, self.word.message);
        Ok(())
    }

    /// Ends the word's game, and gives each player what they earned on it.
    fn count_word(&mut self, turn: &mut Turn) -> Done {
        if self.word.round.is_running() {
            self.word.round.puzzle.game.give_up();
            turn.decision.games_ended.push(Status::GaveUp);
        }
        let group = turn.group()?;
        for part in self.word.round.parts.iter().filter(|part| part.points != 0) {
            if let Some(mut player) = turn.records.player(group, part.person.id)? {
                player.points = (player.points + part.points).max(0);
                turn.records.put_player(group, &player)?;
            }
        }
        Ok(())
    }
}
