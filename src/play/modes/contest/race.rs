//! The race: everyone plays the same word on the same keys, and sees their own game only in toasts.

use std::cmp::Reverse;

use super::{Flow, MY_BOARD, Match};
use crate::engine::{Game, Status};
use crate::play::protocol::{Board, Phrase, Reply, Toast, ToastKind, phrase};
use crate::play::records::Player;
use crate::play::round::{Move, points, sentences};
use crate::play::turn::{Done, Turn};

/// With more players than this, the rest are only counted.
const NAMES_SHOWN: usize = 8;

impl Match {
    fn game_of(&self, player: Option<&Player>) -> Game {
        let mut game = self.word.round.play.game.clone();
        let tried = player.map(|player| &player.tried).filter(|(word, _)| *word == self.word.number);
        tried
            .into_iter()
            .flat_map(|(_, letters)| letters.chars())
            .for_each(|letter| drop(game.guess(&letter.to_string())));
        game
    }

    pub(super) fn race(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        match step {
            Move::Guess(letter) if turn.is_tap() => self.guess_hidden(turn, letter),
            Move::Own(_, MY_BOARD) => {
                let game = self.game_of(turn.records.player(turn.group(), turn.sender().id)?.as_ref());
                show_own(turn, &game, phrase!("your-board"), ToastKind::Alert);
                Ok(Flow::Continues)
            }
            _ => Err(phrase!("race-by-keys").into()),
        }
    }

    fn guess_hidden(&mut self, turn: &mut Turn, letter: &str) -> Done<Flow> {
        let mut player = self.enrol(turn)?;
        let mut game = self.game_of(Some(&player));
        let outcome = game.guess(letter);
        let said = sentences::sentence(&outcome, game.word().alphabet()).unwrap_or(Phrase::Blank);
        show_own(turn, &game, said, ToastKind::OwnBoard);
        if !outcome.counts() {
            return Ok(Flow::Continues);
        }
        let view = game.view();
        let earlier = if player.tried.0 == self.word.number { player.tried.1.as_str() } else { "" };
        player.tried = (self.word.number, format!("{earlier}{letter}"));
        (self.word.has_news, self.word.was_guessed_at) = (true, true);
        if game.status() == Status::Won {
            player.points += view.lives() as i64;
            player.spare_time += (self.limit() - self.elapsed(turn)).0;
            if self.word.round.earns_points {
                points::keep(turn, view.lives() as i64);
            }
        }
        turn.records.put_player(turn.group(), &player)?;
        self.word.running = self.word.running.saturating_sub((game.status() != Status::Playing).into());
        if self.word.running == 0 && self.recount(turn)? { self.end_race(turn) } else { Ok(Flow::Continues) }
    }

    /// Whether it has players and all have finished. Taps keep the count, but `/forget` or `/bench` may take a player away.
    pub(super) fn recount(&mut self, turn: &mut Turn) -> Done<bool> {
        let mut players = turn.records.players(turn.group())?;
        players.retain(|player| player.is_active);
        self.word.running =
            players.iter().filter(|player| self.game_of(Some(player)).status() == Status::Playing).count()
                as u32;
        Ok(self.word.running == 0 && !players.is_empty())
    }

    pub(super) fn end_race(&mut self, turn: &mut Turn) -> Done<Flow> {
        self.end_word(turn, phrase!("word-was", word = self.word.round.play.game.word().as_str()))
    }

    /// Who has finished, and how far the others are. It never holds a letter.
    pub(super) fn race_board(&self, turn: &mut Turn, mut board: Board) -> Done<Board> {
        let players = turn.records.players(turn.group())?;
        let mut games: Vec<(&Player, Game)> =
            players.iter().map(|player| (player, self.game_of(Some(player)))).collect();
        games.sort_by_key(|(_, game)| (game.hidden(), Reverse(game.view().lives())));
        let those = |status: Status, describe: &dyn Fn(Phrase, &Game) -> Phrase| {
            let all: Vec<_> = games.iter().filter(|(_, game)| game.status() == status).collect();
            let named = all
                .iter()
                .take(NAMES_SHOWN)
                .map(|(player, game)| describe(self.named(&player.person, player.seat), game));
            let rest =
                (all.len() > NAMES_SHOWN).then(|| phrase!("and-more", count = all.len() - NAMES_SHOWN));
            (!all.is_empty()).then(|| Phrase::series(named.chain(rest)))
        };
        let progress = |name: Phrase, game: &Game| {
            let letters = game.word().letters();
            phrase!("race-progress", name = name, found = letters - game.hidden(), letters = letters)
        };
        let lines = [
            those(Status::Won, &|name, _| name).map(|names| phrase!("race-finished", names = names)),
            those(Status::Playing, &progress).map(|names| phrase!("race-running", names = names)),
            those(Status::Hanged, &|name, _| name).map(|names| phrase!("race-out", names = names)),
        ];
        board
            .below
            .extend([Phrase::Blank, phrase!("race-how")].into_iter().chain(lines.into_iter().flatten()));
        Ok(Board { drawing: None, ..board })
    }
}

/// A loser is not told the word: the others are still playing.
fn show_own(turn: &mut Turn, game: &Game, while_playing: Phrase, kind: ToastKind) {
    let line = match game.status() {
        Status::Playing => while_playing,
        Status::Won => phrase!("race-won", points = game.view().lives()),
        Status::Hanged | Status::GaveUp => phrase!("race-lost"),
    };
    turn.reply(Reply::Toast(Toast { line, view: Some(game.view()), kind }));
}
