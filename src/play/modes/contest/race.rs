//! The race: everyone plays the same word on the same keys, and only they see their own game.

use std::cmp::Reverse;

use super::{Flow, MY_BOARD, Match, own_board, seating};
use crate::engine::{Game, Status};
use crate::play::protocol::{Guessing, Phrase, Racer, Scene, Toast, phrase};
use crate::play::records::{Player, TriedLetters};
use crate::play::round::{Move, points, sentences};
use crate::play::turn::{Done, Look, Turn, Viewer};

/// A win is worth this many times as much before the clue shows.
const FACTOR_WITHOUT_THE_CLUE: i64 = 2;

/// How the racers whom the word waits for stand.
pub(super) struct Headcount {
    running: u32,
    finished: u32,
}

impl Headcount {
    pub(super) fn has_everyone_finished(&self) -> bool {
        self.running == 0 && self.finished > 0
    }
}

impl Match {
    /// Returns the letters that a player has tried on the running word.
    fn letters_of<'a>(&self, player: &'a Player) -> &'a str {
        match &player.tried {
            Some(tried) if tried.word_number == self.word.number => &tried.letters,
            _ => "",
        }
    }

    fn game_of(&self, player: &Player) -> Game {
        let mut game = self.word.round.puzzle.game.clone();
        for letter in self.letters_of(player).chars() {
            game.guess(&letter.to_string());
        }
        game
    }

    /// Whether a player has guessed at the running word, and not finished it.
    pub(super) fn is_in_mid_game(&self, player: &Player) -> bool {
        player.is_active
            && !self.letters_of(player).is_empty()
            && self.game_of(player).status() == Status::Playing
    }

    pub(super) fn race(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        match step {
            Move::Letter(letter) => self.guess_hidden(turn, letter),
            Move::Own { choice: MY_BOARD, .. } => {
                let scene = self.senders_scene(turn)?;
                if let Some(face) = scene.face.clone() {
                    let sentence = scene.ending.clone().unwrap_or(phrase!("your-board"));
                    turn.answer_tap(Toast::OwnGame { face, sentence });
                }
                own_board::show_anew(turn, scene);
                Ok(Flow::Continues)
            }
            _ => Err(phrase!("race-by-keys").into()),
        }
    }

    fn guess_hidden(&mut self, turn: &mut Turn, letter: char) -> Done<Flow> {
        let player = self.enrol(turn)?;
        let mut game = self.game_of(&player);
        let outcome = game.guess(&letter.to_string());
        if outcome.counts() {
            self.count_guess(turn, player, letter, &game)?;
        }
        let sentence = sentences::sentence(&outcome, game.word().alphabet()).unwrap_or(Phrase::Blank);
        let scene = self.senders_scene(turn)?;
        turn.answer_tap(Toast::after_a_move(&scene, scene.ending.clone().unwrap_or(sentence)));
        if !outcome.counts() {
            return Ok(Flow::Continues);
        }
        own_board::show(turn, scene);
        if game.status() != Status::Playing {
            self.word.running = self.word.running.saturating_sub(1);
            if self.word.running == 0 && self.recount_racers(turn)?.has_everyone_finished() {
                return self.end_word(turn);
            }
        }
        Ok(Flow::Continues)
    }

    /// `game` is the player's, with `letter` tried.
    fn count_guess(&mut self, turn: &mut Turn, mut player: Player, letter: char, game: &Game) -> Done {
        self.word.has_news = true;
        self.word.was_guessed_at = true;
        let letters = format!("{}{letter}", self.letters_of(&player));
        player.tried = Some(TriedLetters { word_number: self.word.number, letters });
        let result = player.result_mut(self.word.number);
        result.misses = game.misses();
        if game.status() == Status::Won {
            let spare_time = self.time_left(turn.now).0;
            result.is_found = true;
            result.spare_time = spare_time;
            player.spare_time += spare_time;
            let points = self.points_for_a_win(game);
            player.score(self.word.number, points);
            if self.word.round.earns_points {
                points::keep(turn, points);
            }
        }
        Ok(turn.records.put_player(turn.group()?, &player)?)
    }

    fn points_for_a_win(&self, game: &Game) -> i64 {
        let lives = game.view().lives() as i64;
        if self.word.round.clue_shown { lives } else { lives * FACTOR_WITHOUT_THE_CLUE }
    }

    pub(super) fn senders_scene(&self, turn: &mut Turn) -> Done<Scene> {
        let viewer = Viewer::Member(turn.sender().id);
        Ok(self.word_scene(viewer, &mut turn.look())?)
    }

    /// From the second word on, nobody waits for a player who has guessed neither at it nor at the one before.
    pub(super) fn is_waited_for(&self, player: &Player) -> bool {
        let has_guessed_lately =
            player.tried.as_ref().is_some_and(|tried| tried.word_number + 1 >= self.word.number);
        player.is_active && (self.word.number == 1 || has_guessed_lately)
    }

    /// Reads every player, and keeps the count of those still running so that most taps need not.
    pub(super) fn recount_racers(&mut self, turn: &mut Turn) -> Done<Headcount> {
        let players = turn.records.players(turn.group()?)?;
        let mut count = Headcount { running: 0, finished: 0 };
        for player in players.iter().filter(|player| self.is_waited_for(player)) {
            if self.game_of(player).status() == Status::Playing {
                count.running += 1;
            } else {
                count.finished += 1;
            }
        }
        self.word.running = count.running;
        Ok(count)
    }

    /// The group sees how far everyone is, and never a letter. A member sees their own game.
    pub(super) fn race_scene(
        &self,
        untouched: Scene,
        viewer: Viewer,
        look: &mut Look,
    ) -> anyhow::Result<Scene> {
        let Some(group) = look.chat.id() else { return Ok(untouched) };
        let Viewer::Member(person) = viewer else {
            let racers = self.racers(&look.players.players(group)?);
            let mut scene = Scene { drawing: None, racers: Some(racers), ..untouched };
            scene.offers.push(Vec::from_iter(self.key_to_the_page(look)));
            return Ok(scene);
        };
        match look.players.player(group, person)? {
            Some(player) => Ok(self.racers_scene(untouched, &player)),
            None => Ok(untouched),
        }
    }

    pub(super) fn racers_scene(&self, untouched: Scene, player: &Player) -> Scene {
        let game = self.game_of(player);
        // A loser is not told the word, as the others are still playing.
        let ending = match game.status() {
            Status::Playing => None,
            Status::Won => {
                // Format 2 kept no results, and its wins scored the lives left.
                let scored = player.result(self.word.number).map(|result| result.points);
                Some(phrase!("race-won", points = scored.unwrap_or(game.view().lives() as i64)))
            }
            Status::Hanged | Status::GaveUp => Some(phrase!("race-lost")),
        };
        let headline = match game.history().last() {
            Some(outcome) => sentences::sentence(outcome, game.word().alphabet()),
            None => untouched.headline.clone(),
        };
        let guessing = if ending.is_some() { Guessing::Closed } else { untouched.guessing };
        Scene { headline, ending, guessing, face: Some(game.view().into()), ..untouched }
    }

    fn racers(&self, players: &[Player]) -> Vec<Racer> {
        let mut games: Vec<(&Player, Game)> =
            seating::seated(players).map(|player| (player, self.game_of(player))).collect();
        games.sort_by_key(|(player, game)| {
            let standing = player.result(self.word.number).map(|result| (result.points, result.spare_time));
            (game.hidden(), Reverse(standing))
        });
        let racer = |(player, game): (&Player, Game)| Racer {
            who: self.rules.contender(&player.person, player.seat),
            status: game.status(),
            letters_found: game.word().letters() - game.hidden(),
            letters: game.word().letters(),
        };
        games.into_iter().map(racer).collect()
    }
}
