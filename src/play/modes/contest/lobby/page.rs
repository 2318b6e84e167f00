//! What the set-up message shows.

use strum::VariantArray;

use super::options::{NO_TEAMS, TEAMS, style_label};
use crate::play::modes::contest::{evening, seating};
use crate::play::profile::Lobby;
use crate::play::protocol::{
    Action, GroupAction, Key, LobbyKey, MatchRules, MatchStyle, Note, Phrase, Standings, first_and_more,
    phrase,
};
use crate::play::turn::{Done, Turn};

const COUNTS_OFFERED: [u8; 4] = [3, 5, 10, 20];
const SECONDS_OFFERED: [u16; 3] = [30, 60, 120];

/// The lines that stay once the match has started.
pub(super) fn summary(turn: &mut Turn, rules: &MatchRules) -> Done<Vec<Phrase>> {
    let list = match &rules.list {
        Some(id) => turn.records.list(id)?,
        None => None,
    };
    let pace = if rules.style == MatchStyle::Turns {
        phrase!("match-turn-time")
    } else {
        phrase!("match-time", seconds = rules.seconds)
    };
    let words = match &list {
        Some(list) => list.size.min(rules.words.into()),
        None => rules.words.into(),
    };
    let mut lines =
        vec![phrase!("match-summary", style = style_label(rules.style), count = words, pace = pace)];
    if let Some(list) = list {
        lines.push(phrase!("match-host", name = list.owner.name, list = list.name));
    }
    lines.push(phrase!("style-help", name = <&str>::from(rules.style)));
    if rules.style == MatchStyle::Race && rules.list.is_none() {
        lines.push(phrase!("race-double"));
    }
    Ok(lines)
}

pub(super) fn note(turn: &mut Turn, lobby: &Lobby) -> Done<Note> {
    let mut lines = summary(turn, &lobby.rules)?;
    lines.extend([Phrase::Blank, players_line(turn, &lobby.rules)?]);
    lines.extend(evening::wins(turn, &lobby.rules)?);
    Ok(Note { lines, keys: keys(lobby), full_view: None })
}

fn players_line(turn: &mut Turn, rules: &MatchRules) -> Done<Phrase> {
    let players = turn.records.players(turn.group()?)?;
    let names: Vec<Phrase> = seating::seated(&players)
        .map(|player| rules.contender(&player.person, player.seat).label())
        .collect();
    if names.is_empty() {
        return Ok(phrase!("lobby-empty"));
    }
    let names = first_and_more(names.into_iter(), Standings::PLAYERS_NAMED);
    Ok(phrase!("lobby-players", names = Phrase::Series(names)))
}

fn keys(Lobby { id, rules, .. }: &Lobby) -> Vec<Vec<Key>> {
    let key =
        |label: Phrase, key: LobbyKey| Key::new(label, Action::Group(GroupAction::Lobby(id.clone(), key)));
    let option = |label: Phrase, option: String, is_chosen: bool| {
        let label = if is_chosen { phrase!("key-ticked", label = label) } else { label };
        key(label, LobbyKey::Choose(option))
    };
    let styles = MatchStyle::VARIANTS
        .iter()
        .map(|style| option(style_label(*style), style.to_string(), rules.style == *style));
    let counts = COUNTS_OFFERED.map(|words| option(words.into(), words.to_string(), rules.words == words));

    let mut times_and_teams = Vec::new();
    if rules.style != MatchStyle::Turns {
        for seconds in SECONDS_OFFERED {
            let label = phrase!("key-seconds", seconds = seconds);
            times_and_teams.push(option(label, format!("{seconds}s"), rules.seconds == seconds));
        }
    }
    let other_way = if rules.teams { NO_TEAMS } else { TEAMS };
    times_and_teams.push(option(phrase!("key-teams"), other_way.to_owned(), rules.teams));

    let moves = vec![
        key(phrase!("key-join"), LobbyKey::Join),
        key(phrase!("key-leave-match"), LobbyKey::Leave),
        key(phrase!("key-start"), LobbyKey::Start),
    ];
    vec![styles.collect(), counts.to_vec(), times_and_teams, moves]
}
