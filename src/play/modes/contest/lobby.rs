//! `/match`: the set-up message, with its choices, `Join` and `Start`.

use strum::VariantArray;

use super::Match;
use crate::play::profile::Lobby;
use crate::play::protocol::{
    Action, GameId, GroupAction, Key, ListId, LobbyKey, MatchRules, MatchStyle, Note, Phrase, Place, Reply,
    Span, Team, Time, Timer, first_and_more, phrase,
};
use crate::play::records::{List, Player};
use crate::play::turn::{Done, Turn};

/// For this long, only its starter or an admin can put another in its place.
const PROTECTED_FOR: Span = Span::minutes(5);
const LAPSES_AFTER: Span = Span::days(1);
/// Past this many, the players are counted, and the message follows them by a timer.
const NAMES_SHOWN: usize = 8;
const FOLLOWS_EVERY: Span = Span::seconds(4);
const WORDS_OF_A_LIST: usize = 10;
const TEAMS: &str = "teams";
const NO_TEAMS: &str = "solo";

fn style_label(style: MatchStyle) -> Phrase {
    phrase!("style", name = <&str>::from(style))
}

/// One of `10`, `race`, `60s` and `teams`. A word may also be typed as its key shows it.
fn choose(turn: &Turn, rules: &mut MatchRules, option: &str) -> Result<(), Phrase> {
    let is_named = |name: &str, label: Phrase| {
        option == name || option == (turn.wording)(turn.lang(), &label).to_lowercase()
    };
    let style = MatchStyle::VARIANTS.iter().find(|style| is_named((**style).into(), style_label(**style)));
    let seconds = option.strip_suffix(['s', 'с']).and_then(|number| number.parse().ok());
    match (style, seconds, option.parse()) {
        (Some(style), ..) => rules.style = *style,
        (_, Some(seconds), _) if MatchRules::SECONDS.contains(&seconds) => rules.seconds = seconds,
        (.., Ok(words)) if MatchRules::WORDS.contains(&words) => rules.words = words,
        _ if is_named(TEAMS, phrase!("key-teams")) => rules.teams = true,
        _ if option == NO_TEAMS => rules.teams = false,
        _ => return Err(phrase!("match-usage")),
    }
    Ok(())
}

pub(in crate::play) fn command(turn: &mut Turn, options: &str) -> Done {
    let mut rules = MatchRules::USUAL;
    let options = options.to_lowercase();
    for option in options.split([' ', ',', '\n', '\t']).filter(|option| !option.is_empty()) {
        choose(turn, &mut rules, option)?;
    }
    open(turn, rules)
}

pub(in crate::play) fn on_a_list(turn: &mut Turn, id: ListId) -> Done {
    let words = hosted(turn, &id)?.size.min(WORDS_OF_A_LIST) as u8;
    open(turn, MatchRules { words, list: Some(id), ..MatchRules::USUAL })
}

pub(in crate::play) fn rematch(turn: &mut Turn, rules: MatchRules) -> Done {
    if let Some(list) = &rules.list {
        hosted(turn, list)?;
    }
    let is_valid =
        (1..=*MatchRules::WORDS.end()).contains(&rules.words) && MatchRules::SECONDS.contains(&rules.seconds);
    match &turn.profile.group.lobby {
        _ if !is_valid => Err(phrase!("old-key").into()),
        // Several people tap it at once.
        Some(open) if open.opened_at.left_of(PROTECTED_FOR, turn.now).is_some() => {
            Err(phrase!("lobby-is-open").into())
        }
        _ => open(turn, rules),
    }
}

fn hosted(turn: &mut Turn, id: &ListId) -> Done<List> {
    let list = turn.records.list(id)?.ok_or(phrase!("list-gone"))?;
    if list.owner.id == turn.sender().id {
        Ok(list)
    } else {
        Err(phrase!("host-only", name = list.owner.name).into())
    }
}

fn is_in_charge(turn: &Turn, lobby: &Lobby) -> Done<bool> {
    Ok(lobby.starter == Some(turn.sender().id) || turn.sender_is_admin()?)
}

/// A new set-up takes over the players of one that was set up just now, unless it has a host, who may be among them.
fn open(turn: &mut Turn, rules: MatchRules) -> Done {
    let is_recent = |other: &Lobby| other.opened_at.left_of(PROTECTED_FOR, turn.now).is_some();
    let seats = match turn.profile.group.lobby.take().filter(is_recent) {
        Some(other) if !is_in_charge(turn, &other)? => {
            if rules != MatchRules::USUAL {
                turn.say(phrase!("lobby-not-yours"));
            }
            return show(turn, other);
        }
        Some(other) if rules.list.is_none() => other.seats,
        _ => {
            turn.records.clear_players(turn.group()?);
            0
        }
    };
    turn.wake_at(turn.now + LAPSES_AFTER, Timer::LobbyLapses);
    let id = turn.new_game_id();
    let starter = Some(turn.sender().id);
    show(turn, Lobby { id, rules, starter, opened_at: turn.now, seats, message: None })
}

/// Shows the set-up, and keeps it as the group's open one.
fn show(turn: &mut Turn, lobby: Lobby) -> Done {
    let note = page(turn, &lobby)?;
    turn.answer(note);
    turn.profile.group.lobby = Some(lobby);
    Ok(())
}

fn summary(turn: &mut Turn, rules: &MatchRules) -> Done<Vec<Phrase>> {
    let list = match &rules.list {
        Some(id) => turn.records.list(id)?,
        None => None,
    };
    let pace = if rules.style == MatchStyle::Turns {
        phrase!("match-turn-time")
    } else {
        phrase!("match-time", seconds = rules.seconds)
    };
    let words = list.as_ref().map_or(rules.words.into(), |list| list.size.min(rules.words.into()));
    let mut lines =
        vec![phrase!("match-summary", style = style_label(rules.style), count = words, pace = pace)];
    if let Some(list) = list {
        lines.push(phrase!("match-host", name = list.owner.name, list = list.name));
    }
    lines.push(phrase!("style-help", name = <&str>::from(rules.style)));
    Ok(lines)
}

fn page(turn: &mut Turn, Lobby { id, rules, .. }: &Lobby) -> Done<Note> {
    let players = turn.records.players(turn.group()?)?;
    let names = players.iter().map(|player| rules.contender(&player.person, player.seat).label());
    let joined = if players.is_empty() {
        phrase!("lobby-empty")
    } else {
        phrase!("lobby-players", names = Phrase::Series(first_and_more(names, NAMES_SHOWN)))
    };
    let key =
        |label: Phrase, key: LobbyKey| Key::new(label, Action::Group(GroupAction::Lobby(id.clone(), key)));
    let option = |label: Phrase, option: String, is_chosen: bool| {
        key(if is_chosen { phrase!("key-ticked", label = label) } else { label }, LobbyKey::Choose(option))
    };
    let styles = MatchStyle::VARIANTS
        .iter()
        .map(|style| option(style_label(*style), style.to_string(), rules.style == *style));
    let counts =
        [3, 5, 10, 20].map(|words: u8| option(words.into(), words.to_string(), rules.words == words));
    let times = [30, 60, 120].map(|time: u16| {
        option(phrase!("key-seconds", seconds = time), format!("{time}s"), rules.seconds == time)
    });
    let teams =
        option(phrase!("key-teams"), if rules.teams { NO_TEAMS } else { TEAMS }.to_owned(), rules.teams);
    Ok(Note::from([summary(turn, rules)?, vec![Phrase::Blank, joined]].concat())
        .with_keys(3, styles)
        .with_keys(4, counts)
        .with_keys(4, times.into_iter().filter(|_| rules.style != MatchStyle::Turns).chain([teams]))
        .with_keys(2, [key(phrase!("key-join"), LobbyKey::Join), key(phrase!("key-start"), LobbyKey::Start)]))
}

/// Returns the match, if the key has started it.
pub(in crate::play) fn tap(turn: &mut Turn, id: &GameId, key: LobbyKey) -> Done<Option<Match>> {
    let mut lobby = turn.profile.group.lobby.take_if(|lobby| lobby.id == *id).ok_or(phrase!("lobby-gone"))?;
    lobby.message = turn.page;
    match key {
        LobbyKey::Join => join(turn, lobby)?,
        LobbyKey::Choose(option) if is_in_charge(turn, &lobby)? => {
            choose(turn, &mut lobby.rules, &option)?;
            show(turn, lobby)?
        }
        LobbyKey::Choose(_) => return Err(turn.refusal_unless_admin(phrase!("lobby-not-yours"))),
        LobbyKey::Start => {
            if let Some(list) = &lobby.rules.list {
                hosted(turn, list)?;
            }
            // The first word goes out before the set-up message loses its keys.
            let lines = summary(turn, &lobby.rules)?;
            let started = Match::start(turn, lobby)?;
            turn.answer(lines);
            return Ok(Some(started));
        }
    }
    Ok(None)
}

fn join(turn: &mut Turn, mut lobby: Lobby) -> Done {
    if lobby.rules.list.is_some() && lobby.starter == Some(turn.sender().id) {
        return Err(phrase!("host-cannot-play").into());
    }
    let Seated { player, is_new } = seat(turn, &mut lobby.seats)?;
    turn.toast(joined(&lobby.rules, &player));
    if is_new && lobby.seats as usize <= NAMES_SHOWN {
        return show(turn, lobby);
    }
    if is_new {
        // The same moment for all who join within a period, so that none of them puts it off.
        turn.wake_at(Time(turn.now.0 - turn.now.0 % FOLLOWS_EVERY.0) + FOLLOWS_EVERY, Timer::Lobby);
    }
    turn.profile.group.lobby = Some(lobby);
    Ok(())
}

pub(super) fn joined(rules: &MatchRules, player: &Player) -> Phrase {
    if rules.teams {
        phrase!("joined-team", team = Team::of_seat(player.seat).name())
    } else {
        phrase!("joined-match")
    }
}

pub(super) struct Seated {
    pub(super) player: Player,
    pub(super) is_new: bool,
}

/// Gives the sender a place among the players. One who was dropped is back.
pub(super) fn seat(turn: &mut Turn, seats: &mut u32) -> Done<Seated> {
    let person = turn.sender().clone();
    let known = turn.records.player(turn.group()?, person.id)?;
    if person.is_anonymous() {
        return Err(phrase!("match-anonymous").into());
    }
    let player = match known.clone() {
        Some(player) if player.is_active => player,
        Some(dropped) => Player { is_active: true, missed_turns: 0, ..dropped },
        None => Player {
            person,
            seat: *seats,
            is_active: true,
            missed_turns: 0,
            points: 0,
            spare_time: 0,
            tried: None,
        },
    };
    if known.is_none() {
        *seats += 1;
        // Whoever has joined is company, before their first guess too.
        turn.profile.fairness.note_active(player.person.id, turn.now);
    }
    if known.as_ref() != Some(&player) {
        turn.records.put_player(turn.group()?, &player)?;
    }
    Ok(Seated { player, is_new: known.is_none() })
}

pub(in crate::play) fn follow(turn: &mut Turn) -> Done {
    if let Some(lobby) = turn.profile.group.lobby.clone().filter(|lobby| lobby.message.is_some()) {
        let note = page(turn, &lobby)?;
        turn.reply(Reply::Note(note, Place::Over(lobby.message)));
    }
    Ok(())
}

pub(in crate::play) fn lapse(turn: &mut Turn) -> Done {
    if turn.profile.group.lobby.take().is_some() {
        turn.records.clear_players(turn.group()?);
    }
    Ok(())
}

/// `/stop` before the start.
pub(in crate::play) fn cancel(turn: &mut Turn) -> Done {
    let lobby = turn.profile.group.lobby.as_ref().ok_or(phrase!("nothing-to-stop"))?;
    if !is_in_charge(turn, lobby)? {
        return Err(phrase!("not-yours-to-stop").into());
    }
    lapse(turn)?;
    turn.say(phrase!("cancelled"));
    Ok(())
}
