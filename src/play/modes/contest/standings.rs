//! Who leads after each word, and the podium.

use std::cmp::Reverse;

use super::{Flow, Match};
use crate::play::protocol::{Action, Command, GroupAction, Key, MatchRules, Note, Person, Phrase, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

const AFTER_A_WORD: usize = 5;
const AT_THE_END: usize = 10;
const TEAMS: u32 = 2;

/// Players take the teams by turns as they join, so the teams are of even size.
pub(super) fn team(seat: u32) -> Phrase {
    phrase!("team", number = seat % TEAMS)
}

pub(super) fn named(rules: &MatchRules, person: &Person, seat: u32) -> Phrase {
    if rules.teams {
        phrase!("in-team", name = &person.name, number = seat % TEAMS)
    } else {
        (&person.name).into()
    }
}

/// A player or a team. Its score is its points, then its time to spare.
struct Entrant {
    name: Phrase,
    points: Phrase,
    score: (i64, i64),
}

fn teams(players: &[Player]) -> Vec<Entrant> {
    let entrant = |number: u32| {
        let members: Vec<&Player> = players.iter().filter(|player| player.seat % TEAMS == number).collect();
        let mean = |of: fn(&Player) -> i64| {
            members.iter().map(|player| 1_000 * of(player)).sum::<i64>().checked_div(members.len() as i64)
        };
        let score = (mean(|player| player.points)?, mean(|player| player.spare_time)?);
        Some(Entrant { name: team(number), points: format!("{:.1}", score.0 as f64 / 1_000.0).into(), score })
    };
    ranked((0..TEAMS).filter_map(entrant).collect())
}

fn ranked(mut entrants: Vec<Entrant>) -> Vec<Entrant> {
    entrants.sort_by_key(|entrant| Reverse(entrant.score));
    entrants
}

fn lines(entrants: &[Entrant], shown: usize, has_medals: bool) -> Vec<Phrase> {
    let line = |Entrant { name, points, score }: &Entrant| {
        let (rank, name, points) =
            (1 + entrants.iter().filter(|other| other.score > *score).count(), name.clone(), points.clone());
        match has_medals && rank <= 3 && score.0 > 0 {
            true => phrase!("podium-line", rank = rank, name = name, points = points),
            false => phrase!("top-line", rank = rank, name = name, points = points),
        }
    };
    let rest = (entrants.len() > shown).then(|| phrase!("and-more", count = entrants.len() - shown));
    entrants.iter().take(shown).map(line).chain(rest).collect()
}

fn is_won_on_time(entrants: &[Entrant]) -> bool {
    matches!(entrants, [first, second, ..] if first.score.0 == second.score.0 && first.score > second.score)
}

fn team_lines(teams: &[Entrant]) -> Vec<Phrase> {
    lines(teams, teams.len(), false).into_iter().chain(teams.first().map(|_| Phrase::Blank)).collect()
}

impl Match {
    pub(super) fn named(&self, person: &Person, seat: u32) -> Phrase {
        named(&self.rules, person, seat)
    }

    /// The teams, if there are any, and the players.
    fn entrants(&self, turn: &mut Turn) -> Done<(Vec<Entrant>, Vec<Entrant>)> {
        let players = turn.records.players(turn.group())?;
        let entrant = |player: &Player| Entrant {
            name: self.named(&player.person, player.seat),
            points: player.points.into(),
            score: (player.points, player.spare_time),
        };
        Ok((
            if self.rules.teams { teams(&players) } else { Vec::new() },
            ranked(players.iter().map(entrant).collect()),
        ))
    }

    pub(super) fn standings(&self, turn: &mut Turn) -> Done<Vec<Phrase>> {
        let (teams, players) = self.entrants(turn)?;
        Ok([team_lines(&teams), lines(&players, AFTER_A_WORD, false), vec![phrase!("next-word-soon")]]
            .concat())
    }

    /// `why` is for a match that ends before its last word.
    pub(super) fn finish(&self, turn: &mut Turn, why: Option<Phrase>) -> Done<Flow> {
        let (teams, players) = self.entrants(turn)?;
        let deciding = if self.rules.teams { &teams } else { &players };
        let best = deciding.first().map(|first| first.score).filter(|(points, _)| *points > 0);
        let winners = deciding.iter().filter(|entrant| Some(entrant.score) == best).take(AT_THE_END);
        let verdict = match best {
            Some(_) => phrase!("winner", name = Phrase::series(winners.map(|entrant| entrant.name.clone()))),
            None => phrase!("no-winner"),
        };
        let heading = why.into_iter().chain([verdict, Phrase::Blank]).collect();
        let MatchRules { words, style, seconds, teams: has_teams, list } = self.rules.clone();
        let rematch = GroupAction::Rematch(
            words,
            style,
            seconds,
            has_teams,
            list.map_or("-".to_owned(), |list| list.0),
        );
        let keys = [Key::new(phrase!("key-rematch"), Action::Group(rematch)), Key::run(Command::Menu)];
        let mut podium = [heading, team_lines(&teams), lines(&players, AT_THE_END, true)].concat();
        podium.extend(is_won_on_time(deciding).then(|| phrase!("won-on-time")));
        turn.say(Note::from(podium).with_keys(2, keys));
        turn.records.clear_players(turn.group());
        Ok(Flow::Over)
    }
}
