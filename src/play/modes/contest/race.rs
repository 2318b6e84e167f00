//! The race: everyone plays the same word on the same keys, and only they see their own game.

use std::cmp::Reverse;

use super::{Flow, MY_BOARD, Match};
use crate::engine::{Game, Status};
use crate::play::protocol::{Phrase, Racer, Scene, Toast, phrase};
use crate::play::records::{Player, TriedLetters};
use crate::play::round::{Move, points, sentences};
use crate::play::turn::{Done, Look, Turn, Viewer};

impl Match {
    /// The letters that a player has tried on the running word.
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

    pub(super) fn race(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        match step {
            Move::Letter(letter) => self.guess_hidden(turn, letter),
            Move::Own { choice: MY_BOARD, .. } => {
                let scene = self.senders_scene(turn)?;
                if let Some(face) = scene.face {
                    let sentence = scene.ending.unwrap_or(phrase!("your-board"));
                    turn.answer_tap(Toast::OwnGame { face, sentence });
                }
                Ok(Flow::Continues)
            }
            _ => Err(phrase!("race-by-keys").into()),
        }
    }

    fn guess_hidden(&mut self, turn: &mut Turn, letter: char) -> Done<Flow> {
        let mut player = self.enrol(turn)?;
        let mut game = self.game_of(&player);
        let outcome = game.guess(&letter.to_string());
        if outcome.counts() {
            let letters = format!("{}{letter}", self.letters_of(&player));
            player.tried = Some(TriedLetters { word_number: self.word.number, letters });
            self.count_guess(turn, player, &game)?;
        }
        let sentence = sentences::sentence(&outcome, game.word().alphabet()).unwrap_or(Phrase::Blank);
        let scene = self.senders_scene(turn)?;
        turn.answer_tap(Toast::after_a_move(&scene, scene.ending.clone().unwrap_or(sentence)));
        if outcome.counts() && self.word.running == 0 && self.has_everyone_finished(turn)? {
            return self.end_word(turn);
        }
        Ok(Flow::Continues)
    }

    fn count_guess(&mut self, turn: &mut Turn, mut player: Player, game: &Game) -> Done {
        self.word.has_news = true;
        self.word.was_guessed_at = true;
        if game.status() == Status::Won {
            let points = game.view().lives() as i64;
            player.points += points;
            player.spare_time += self.time_left(turn.now).0;
            if self.word.round.earns_points {
                points::keep(turn, points);
            }
        }
        if game.status() != Status::Playing {
            self.word.running = self.word.running.saturating_sub(1);
        }
        Ok(turn.records.put_player(turn.group()?, &player)?)
    }

    fn senders_scene(&self, turn: &mut Turn) -> Done<Scene> {
        let viewer = Viewer::Member(turn.sender().id);
        Ok(self.word_scene(viewer, &mut turn.look())?)
    }

    /// Whether the word has players and all have finished it. Taps keep a count of those who have not, but
    /// `/forget` or `/bench` may take a player away, so this counts them again.
    pub(super) fn has_everyone_finished(&mut self, turn: &mut Turn) -> Done<bool> {
        let mut players = turn.records.players(turn.group()?)?;
        players.retain(|player| player.is_active);
        let running = players.iter().filter(|player| self.game_of(player).status() == Status::Playing);
        self.word.running = running.count() as u32;
        Ok(self.word.running == 0 && !players.is_empty())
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
            return Ok(Scene { drawing: None, racers: Some(racers), ..untouched });
        };
        let Some(player) = look.players.player(group, person)? else { return Ok(untouched) };
        let game = self.game_of(&player);
        // A loser is not told the word, as the others are still playing.
        let ending = match game.status() {
            Status::Playing => None,
            Status::Won => Some(phrase!("race-won", points = game.view().lives())),
            Status::Hanged | Status::GaveUp => Some(phrase!("race-lost")),
        };
        Ok(Scene { ending, face: Some(game.view().into()), ..untouched })
    }

    fn racers(&self, players: &[Player]) -> Vec<Racer> {
        let mut games: Vec<(&Player, Game)> =
            players.iter().map(|player| (player, self.game_of(player))).collect();
        games.sort_by_key(|(_, game)| (game.hidden(), Reverse(game.view().lives())));
        let racer = |(player, game): (&Player, Game)| Racer {
            who: self.rules.contender(&player.person, player.seat),
            status: game.status(),
            letters_found: game.word().letters() - game.hidden(),
            letters: game.word().letters(),
        };
        games.into_iter().map(racer).collect()
    }
}
