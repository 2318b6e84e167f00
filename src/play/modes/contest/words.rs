//! A match from word to word: its start, dealing, and each word's end.

use rand::seq::index;

use super::stopwatch::Stopwatch;
use super::{Flow, Match, MatchWord, PastWord, Phase};
use crate::engine::Status;
use crate::play::profile::Lobby;
use crate::play::protocol::{Deal, ListId, MatchRules, MatchStyle, Phrase, TeamTally, phrase};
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
            has_explainer_looked: false,
        }
    }
}

/// Returns `None` once the list has been deleted or cut short.
fn deal(turn: &mut Turn, rules: &MatchRules, place: Option<usize>) -> Done<Option<Round>> {
    let dealt = match (&rules.list, place) {
        (None, _) => Some(deal_from_the_pack(turn, rules.style)?),
        (Some(list), Some(place)) => deal_from_a_list(turn, list, place)?,
        (Some(_), None) => None,
    };
    let Some(mut round) = dealt else { return Ok(None) };
    if !turn.is_prompted() {
        round.starter = None;
    }
    if rules.style == MatchStyle::Explain {
        round.clue_shown = false;
        // An explainer could simply type the word.
        round.earns_points = false;
    }
    Ok(Some(round))
}

fn deal_from_the_pack(turn: &mut Turn, style: MatchStyle) -> Done<Round> {
    let deal = turn.profile.settings.deal();
    // Racers must all have the same word, and an explainer must be told it, so neither word can dodge.
    let may_dodge = matches!(style, MatchStyle::Turns | MatchStyle::Together);
    Round::for_points(turn, Deal { evil: deal.evil && may_dodge, ..deal })
}

fn deal_from_a_list(turn: &mut Turn, id: &ListId, place: usize) -> Done<Option<Round>> {
    let Some(list) = turn.records.list(id)? else { return Ok(None) };
    let Some(item) = turn.records.entries(id, place..place + 1)?.pop() else { return Ok(None) };
    let deal =
        Deal { misses: turn.profile.settings.misses, ..Deal::of_item(item, list.alphabet, list.drawing) };
    Ok(Some(Round::new(turn, deal)?.with_clue_shown().set_by(list.owner)))
}

impl Match {
    /// Posts the first word.
    pub(super) fn start(turn: &mut Turn, Lobby { id, mut rules, starter, seats, .. }: Lobby) -> Done<Self> {
        let mut places = Vec::new();
        if let Some(list) = &rules.list {
            let size = turn.records.list(list)?.ok_or(phrase!("list-gone"))?.size;
            places = index::sample(turn.rng, size, size.min(rules.words.into())).into_vec();
            rules.words = places.len() as u8;
        }
        let round = deal(turn, &rules, places.pop())?.ok_or(phrase!("list-gone"))?;
        let mut started = Self {
            id: Some(id),
            rules,
            starter,
            topic: turn.event.topic,
            places,
            seats,
            idle_words: 0,
            on_turn: None,
            word: MatchWord::new(turn, 1, round),
            past_words: Vec::new(),
            words_won: Some(TeamTally::default()),
            stop_votes: Vec::new(),
        };
        if started.rules.style.goes_by_turns() {
            started.pass_turn(turn)?;
            if started.on_turn.is_none() {
                return Err(phrase!("needs-a-player").into());
            }
        }
        started.begin_word(turn)?;
        Ok(started)
    }

    pub(super) fn next_word(&mut self, turn: &mut Turn) -> Done<Flow> {
        if self.rules.style.goes_by_turns() {
            self.pass_turn(turn)?;
            if self.on_turn.is_none() {
                return self.finish(turn, Some(phrase!("match-deserted")));
            }
        }
        let Some(round) = deal(turn, &self.rules, self.places.pop())? else {
            return self.finish(turn, Some(phrase!("list-gone")));
        };
        self.word = MatchWord::new(turn, self.word.number + 1, round);
        self.begin_word(turn)?;
        Ok(Flow::Continues)
    }

    fn begin_word(&mut self, turn: &mut Turn) -> Done {
        moves::begin(turn, &self.word.round)?;
        self.enter(turn, Phase::Posting);
        let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
        turn.post(scene);
        Ok(())
    }

    pub(super) fn end_word(&mut self, turn: &mut Turn) -> Done<Flow> {
        // A word that its explainer has cut short is no sign that the others have gone.
        if self.word.was_guessed_at {
            self.idle_words = 0;
        } else if self.word.is_out_of_time {
            self.idle_words += 1;
        }
        if self.word.number >= self.rules.words {
            self.close_last_word(turn)?;
            return self.finish(turn, None);
        }
        if self.idle_words >= MOST_IDLE_WORDS {
            return self.end_early(turn, phrase!("match-deserted"));
        }
        self.count_word(turn)?;
        let scene = self.break_scene(&mut turn.look())?;
        turn.redraw_at(scene, self.word.message);
        self.enter(turn, Phase::Break);
        Ok(Flow::Continues)
    }

    pub(super) fn end_early(&mut self, turn: &mut Turn, why: Phrase) -> Done<Flow> {
        if !self.is_on_a_break() {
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

    /// Ends the word's game, and gives each player and team what they earned on it.
    fn count_word(&mut self, turn: &mut Turn) -> Done {
        if self.word.round.is_running() {
            self.word.round.puzzle.game.give_up();
            turn.decision.games_ended.push(Status::GaveUp);
        }
        match self.rules.style {
            // A racer scores as they finish.
            MatchStyle::Race => {}
            MatchStyle::Turns | MatchStyle::Together => self.score_shared_word(turn)?,
            MatchStyle::Explain => {
                self.score_shared_word(turn)?;
                self.score_explainer(turn)?;
            }
        }
        if self.rules.teams
            && let Some(team) = self.team_of_the_word(&turn.records.players(turn.group()?)?)
            && let Some(words_won) = &mut self.words_won
        {
            words_won.add_one(team);
        }
        // A word that was stopped before anyone guessed says nothing about the players.
        let was_played = self.word.was_guessed_at || self.word.is_out_of_time;
        if was_played {
            self.past_words
                .push(PastWord { number: self.word.number, word: self.word.round.word().to_owned() });
        }
        Ok(())
    }
}
