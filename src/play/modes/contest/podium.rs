//! The end of a match: its winner, the podium and `Rematch`.

use super::{Flow, Match, evening, seating, standings};
use crate::play::protocol::{
    Action, Command, GroupAction, Key, Note, Phrase, Standings, Team, first_and_more, phrase,
};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

struct Verdict<'a> {
    /// With teams, these are the winning team's members.
    winners: Vec<&'a Player>,
    team: Option<Team>,
    /// What the line that names the winner lists.
    names: Vec<Phrase>,
    /// This says how a tie was broken, if one was.
    tie_break: Option<Phrase>,
}

fn among_players(players: &[Player]) -> Verdict<'_> {
    let ranking = standings::ranking(players);
    let firsts = ranking.iter().filter(|place| place.rank == 1 && place.entrant.points > 0);
    let winners: Vec<&Player> = firsts.map(|place| place.entrant).collect();
    let names = winners.iter().map(|winner| Phrase::from(&winner.person.name));
    let names = first_and_more(names, Standings::PLAYERS_NAMED);
    let tie_break = match ranking.as_slice() {
        [first, second, ..] if first.entrant.points == second.entrant.points && second.rank > 1 => {
            Some(phrase!("won-on-time"))
        }
        _ => None,
    };
    Verdict { winners, team: None, names, tie_break }
}

impl Match {
    fn between_teams<'a>(&self, players: &'a [Player]) -> Verdict<'a> {
        let Some(team) = self.leading_team(players) else {
            let has_anyone_scored = players.iter().any(|player| player.points > 0);
            let names =
                if has_anyone_scored { vec![Team::Foxes.name(), Team::Owls.name()] } else { Vec::new() };
            return Verdict { winners: Vec::new(), team: None, names, tie_break: None };
        };
        let are_words_equal = self.words_won.is_some_and(|won| won.of(team) == won.of(team.rival()));
        Verdict {
            winners: seating::members(players, team).collect(),
            team: Some(team),
            names: vec![team.name()],
            tie_break: if are_words_equal { Some(phrase!("won-by-best-player")) } else { None },
        }
    }

    /// Posts the podium. `why` is for a match that ends before its last word.
    pub(super) fn finish(&self, turn: &mut Turn, why: Option<Phrase>) -> Done<Flow> {
        let players = turn.records.players(turn.group()?)?;
        let verdict = if self.rules.teams { self.between_teams(&players) } else { among_players(&players) };
        evening::count_match(turn, &verdict.winners, verdict.team)?;

        let mut lines = Vec::from_iter(why);
        if verdict.names.is_empty() {
            lines.push(phrase!("no-winner"));
        } else {
            lines.push(phrase!("winner", name = Phrase::Series(verdict.names)));
        }
        lines.push(Phrase::Blank);
        lines.extend(self.standings(&players).podium());
        lines.extend(verdict.tie_break);
        if turn.profile.group.evening.matches > 1
            && let Some(wins) = evening::wins(turn, &self.rules)?
        {
            lines.extend([Phrase::Blank, wins]);
        }
        let rematch =
            Key::new(phrase!("key-rematch"), Action::Group(GroupAction::Rematch(self.rules.clone())));
        turn.say(Note::from(lines).with_keys(2, [rematch, Key::run(Command::Menu)]));
        self.tell_host(turn, &players)?;
        Ok(Flow::Over)
    }
}
