//! Who leads after each word, and the podium.

use strum::VariantArray;

use super::{Flow, Match};
use crate::play::protocol::{
    Action, Command, Contender, GroupAction, Key, MatchRules, Note, Person, Phrase, PlayerPlace, Ranked,
    Standings, Team, TeamPlace, phrase, rank,
};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

const PLAYERS_ON_THE_PODIUM: usize = 10;

impl MatchRules {
    pub(super) fn contender(&self, person: &Person, seat: u32) -> Contender {
        let team = if self.teams { Some(Team::of_seat(seat)) } else { None };
        Contender { name: person.name.clone(), team }
    }
}

/// Points come first, and time to spare breaks a tie. A team's are its members' means, in thousandths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    points: i64,
    spare_time: i64,
}

struct Scored<T> {
    who: T,
    score: Score,
}

fn ranked_teams(players: &[Player]) -> Vec<Ranked<Scored<Team>>> {
    let mut teams = Vec::new();
    for team in Team::VARIANTS {
        let members: Vec<&Player> =
            players.iter().filter(|player| Team::of_seat(player.seat) == *team).collect();
        if members.is_empty() {
            continue;
        }
        let mean = |of: fn(&Player) -> i64| {
            members.iter().map(|player| 1_000 * of(player)).sum::<i64>() / members.len() as i64
        };
        let score =
            Score { points: mean(|player| player.points), spare_time: mean(|player| player.spare_time) };
        teams.push(Scored { who: *team, score });
    }
    rank(teams, |team| team.score)
}

/// The lines above and below the podium.
struct Verdict {
    winners: Phrase,
    is_won_on_time: bool,
}

fn verdict<T>(ranking: &[Ranked<Scored<T>>], name: impl Fn(&T) -> Phrase) -> Verdict {
    let is_winner = |place: &&Ranked<Scored<T>>| place.rank == 1 && place.entrant.score.points > 0;
    let winners: Vec<Phrase> = ranking
        .iter()
        .filter(is_winner)
        .take(PLAYERS_ON_THE_PODIUM)
        .map(|place| name(&place.entrant.who))
        .collect();
    let is_won_on_time = matches!(ranking, [first, second, ..]
        if first.entrant.score.points == second.entrant.score.points && second.rank > 1);
    if winners.is_empty() {
        return Verdict { winners: phrase!("no-winner"), is_won_on_time };
    }
    Verdict { winners: phrase!("winner", name = Phrase::Series(winners)), is_won_on_time }
}

impl Match {
    fn ranked_players(&self, players: &[Player]) -> Vec<Ranked<Scored<Contender>>> {
        let scored = |player: &Player| Scored {
            who: self.rules.contender(&player.person, player.seat),
            score: Score { points: player.points, spare_time: player.spare_time },
        };
        rank(players.iter().map(scored).collect(), |player| player.score)
    }

    pub(super) fn standings(&self, players: &[Player]) -> Standings {
        let teams = if self.rules.teams { ranked_teams(players) } else { Vec::new() };
        let team_place = |Ranked { rank, entrant }: Ranked<Scored<Team>>| TeamPlace {
            rank,
            team: entrant.who,
            mean_points: entrant.score.points as f64 / 1_000.0,
        };
        let player_place = |Ranked { rank, entrant }: Ranked<Scored<Contender>>| PlayerPlace {
            rank,
            who: entrant.who,
            points: entrant.score.points,
        };
        Standings {
            teams: teams.into_iter().map(team_place).collect(),
            players: self.ranked_players(players).into_iter().map(player_place).collect(),
        }
    }

    /// Posts the podium. `why` is for a match that ends before its last word.
    pub(super) fn finish(&self, turn: &mut Turn, why: Option<Phrase>) -> Done<Flow> {
        let group = turn.group()?;
        let players = turn.records.players(group)?;
        let verdict = if self.rules.teams {
            verdict(&ranked_teams(&players), |team| team.name())
        } else {
            verdict(&self.ranked_players(&players), Contender::label)
        };
        let mut lines = Vec::from_iter(why);
        lines.extend([verdict.winners, Phrase::Blank]);
        lines.extend(self.standings(&players).podium(PLAYERS_ON_THE_PODIUM));
        if verdict.is_won_on_time {
            lines.push(phrase!("won-on-time"));
        }
        let rematch =
            Key::new(phrase!("key-rematch"), Action::Group(GroupAction::Rematch(self.rules.clone())));
        turn.say(Note::from(lines).with_keys(2, [rematch, Key::run(Command::Menu)]));
        turn.records.clear_players(group);
        Ok(Flow::Over)
    }
}
