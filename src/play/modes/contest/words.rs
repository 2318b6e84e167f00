//! A match from word to word: its start, dealing, joining, and each word's end.

use rand::seq::index;

use super::stopwatch::Stopwatch;
use super::{Flow, Match, Phase, Word, lobby};
use crate::engine::Status;
use crate::play::profile::Lobby;
use crate::play::protocol::{Deal, MatchRules, Phrase, Place, Reply, Style, phrase};
use crate::play::records::Player;
use crate::play::round::{Round, last_board, moves};
use crate::play::turn::{Done, Turn};

/// The match ends after this many words in a row with no guess.
const MOST_IDLE_WORDS: u8 = 2;

impl Word {
    fn new(turn: &Turn, number: u8, round: Round) -> Self {
        let (phase, watch) = (Phase::Posting, Stopwatch::start(turn.now));
        Self {
            number,
            round,
            phase,
            watch,
            message: None,
            shown_at: 0,
            has_news: false,
            was_guessed_at: false,
            running: 0,
        }
    }
}

/// `None` once the list has been deleted or cut short.
fn deal(turn: &mut Turn, rules: &MatchRules, place: Option<usize>) -> Done<Option<Round>> {
    let mut round = match &rules.list {
        None => {
            let deal = turn.profile.settings.deal();
            // Racers must all have the same word, so it cannot dodge.
            Round::for_points(turn, Deal { evil: deal.evil && rules.style != Style::Race, ..deal })?
        }
        Some(id) => {
            let Some((list, place)) = turn.records.list(id)?.zip(place) else { return Ok(None) };
            let Some(item) = turn.records.entries(id, place..place + 1)?.pop() else { return Ok(None) };
            let deal = Deal {
                misses: turn.profile.settings.misses,
                ..Deal::of_item(item, list.alphabet, list.drawing)
            };
            Round::new(turn, deal)?.with_clue_shown().set_by(list.owner)
        }
    };
    round.starter.take_if(|_| !turn.is_prompted());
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
        let (topic, word) = (turn.event.topic, Word::new(turn, 1, round));
        let mut started = Self { rules, starter, topic, places, seats, idle_words: 0, turn: None, word };
        if started.begin_word(turn)? { Ok(started) } else { Err(phrase!("needs-a-player").into()) }
    }

    pub(super) fn next_word(&mut self, turn: &mut Turn) -> Done<Flow> {
        let Some(round) = deal(turn, &self.rules, self.places.pop())? else {
            return self.finish(turn, Some(phrase!("list-gone")));
        };
        self.word = Word::new(turn, self.word.number + 1, round);
        if self.begin_word(turn)? {
            Ok(Flow::Continues)
        } else {
            self.finish(turn, Some(phrase!("match-deserted")))
        }
    }

    /// `false` if there is nobody to take a turn.
    fn begin_word(&mut self, turn: &mut Turn) -> Done<bool> {
        if self.rules.style == Style::Turns && !self.pass_turn(turn)? {
            return Ok(false);
        }
        if self.rules.style == Style::Race {
            self.recount(turn)?;
        }
        moves::begin(turn, &self.word.round)?;
        self.enter(turn, Phase::Posting);
        let board = self.board(turn)?;
        turn.reply(Reply::Board(board, Place::Bottom));
        Ok(true)
    }

    /// The sender as a player, who joins or comes back if need be.
    pub(super) fn enrol(&mut self, turn: &mut Turn) -> Done<Player> {
        if self.word.round.is_setter(turn.sender().id) {
            return Err(phrase!("host-cannot-play").into());
        }
        let (player, is_new) = lobby::seat(turn, &mut self.seats)?;
        self.word.running += u32::from(is_new);
        self.word.has_news |= is_new;
        Ok(player)
    }

    pub(super) fn welcome(&mut self, turn: &mut Turn) -> Done {
        let player = self.enrol(turn)?;
        turn.toast(lobby::joined(&self.rules, &player));
        Ok(())
    }

    pub(super) fn end_word(&mut self, turn: &mut Turn, result: Phrase) -> Done<Flow> {
        self.idle_words = if self.word.was_guessed_at { 0 } else { self.idle_words + 1 };
        let (is_idle, is_last) = (self.idle_words >= MOST_IDLE_WORDS, self.word.number >= self.rules.words);
        self.close_word(turn, result, is_idle || is_last)?;
        if is_idle || is_last {
            return self.finish(turn, (!is_last).then(|| phrase!("match-deserted")));
        }
        self.enter(turn, Phase::Pause);
        Ok(Flow::Continues)
    }

    /// Counts its points and shows its answer. The podium follows the last word, so that has no standings.
    pub(super) fn close_word(&mut self, turn: &mut Turn, result: Phrase, is_last: bool) -> Done {
        if self.word.round.is_running() {
            self.word.round.play.game.give_up();
            turn.decision.games_ended.push(Status::GaveUp);
        }
        for part in self.word.round.parts.iter().filter(|part| part.points != 0) {
            if let Some(player) = turn.records.player(turn.group(), part.person.id)? {
                turn.records.put_player(
                    turn.group(),
                    &Player { points: (player.points + part.points).max(0), ..player },
                )?;
            }
        }
        let mut board = last_board::of(turn, &self.word.round, result);
        if self.rules.style == Style::Race {
            board.view.slots = self.word.round.play.game.word().as_str().chars().map(Some).collect();
            (board.above, board.drawing) = (board.below.remove(0), None);
        }
        board.below.extend([Phrase::Blank, self.counter()]);
        if !is_last {
            board.below.extend(self.standings(turn)?);
        }
        self.put(turn, board);
        Ok(())
    }
}
