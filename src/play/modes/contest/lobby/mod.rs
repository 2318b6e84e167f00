//! `/match`: the set-up message, with its choices, `Join`, `Leave` and `Start`.

mod options;
mod page;

use super::{Match, evening, seating};
use crate::play::profile::Lobby;
use crate::play::protocol::{
    GameId, ListId, LobbyKey, MatchRules, PersonId, Place, Reply, Span, Standings, Time, Timer, phrase,
};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};

/// For this long, only its starter or an admin can put another set-up in its place.
const PROTECTED_FOR: Span = Span::minutes(5);
/// For this long, only they can start it, so that the others have time to join.
const GATHERS_FOR: Span = Span::minutes(1);
/// With more players than it names, the message follows them by a timer.
const FOLLOWS_EVERY: Span = Span::seconds(4);
const WORDS_OF_A_LIST: usize = 10;

pub(in crate::play) fn command(turn: &mut Turn, options: &str) -> Done {
    let rules = options::read(turn, options)?;
    set_up(turn, rules)
}

pub(in crate::play) fn on_a_list(turn: &mut Turn, id: ListId) -> Done {
    let words = hosted(turn, &id)?.size.min(WORDS_OF_A_LIST) as u8;
    set_up(turn, MatchRules { words, list: Some(id), ..MatchRules::USUAL })
}

pub(in crate::play) fn rematch(turn: &mut Turn, rules: MatchRules) -> Done {
    if let Some(list) = &rules.list {
        hosted(turn, list)?;
    }
    // A list may have only one word.
    let has_words = (1..=*MatchRules::WORDS.end()).contains(&rules.words);
    if !has_words || !MatchRules::SECONDS.contains(&rules.seconds) {
        return Err(phrase!("old-key").into());
    }
    // Several people tap it at once.
    if protected_lobby(turn).is_some() {
        return Err(phrase!("lobby-is-open").into());
    }
    let seats = evening::seat_again(turn)?;
    open(turn, rules, seats)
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

fn protected_lobby(turn: &Turn) -> Option<Lobby> {
    let lobby = turn.profile.group.lobby.clone();
    lobby.filter(|lobby| lobby.opened_at.left_of(PROTECTED_FOR, turn.now).is_some())
}

/// A new set-up takes over the players of one that was posted just now.
fn set_up(turn: &mut Turn, rules: MatchRules) -> Done {
    let Some(other) = protected_lobby(turn) else {
        evening::clear(turn)?;
        return open(turn, rules, 0);
    };
    if is_in_charge(turn, &other)? {
        return open(turn, rules, other.seats);
    }
    if rules != MatchRules::USUAL {
        turn.say(phrase!("lobby-not-yours"));
    }
    show(turn, other)
}

fn open(turn: &mut Turn, rules: MatchRules, seats: u32) -> Done {
    let starter = turn.sender().id;
    if rules.list.is_some() {
        seating::unseat(turn, starter)?;
    }
    evening::keep_going(turn);
    let id = turn.new_game_id();
    show(turn, Lobby { id, rules, starter: Some(starter), opened_at: turn.now, seats, message: None })
}

/// Shows the set-up, and keeps it as the group's open one.
fn show(turn: &mut Turn, lobby: Lobby) -> Done {
    let note = page::note(turn, &lobby)?;
    turn.answer(note);
    turn.profile.group.lobby = Some(lobby);
    Ok(())
}

/// Returns the match, if the key has started it.
pub(in crate::play) fn tap(turn: &mut Turn, id: &GameId, key: LobbyKey) -> Done<Option<Match>> {
    let mut lobby = turn.profile.group.lobby.take_if(|lobby| lobby.id == *id).ok_or(phrase!("lobby-gone"))?;
    lobby.message = turn.page;
    match key {
        LobbyKey::Join => join(turn, lobby)?,
        LobbyKey::Leave => leave(turn, lobby)?,
        LobbyKey::Choose(option) => choose(turn, lobby, &option)?,
        LobbyKey::Start => return start(turn, lobby).map(Some),
    }
    Ok(None)
}

fn choose(turn: &mut Turn, mut lobby: Lobby, option: &str) -> Done {
    if !is_in_charge(turn, &lobby)? {
        return Err(turn.refusal_unless_admin(phrase!("lobby-not-yours")));
    }
    options::choose(turn, &mut lobby.rules, option)?;
    show(turn, lobby)
}

fn start(turn: &mut Turn, mut lobby: Lobby) -> Done<Match> {
    if let Some(list) = &lobby.rules.list {
        hosted(turn, list)?;
    } else if let Some(wait) = lobby.opened_at.left_of(GATHERS_FOR, turn.now)
        && !is_in_charge(turn, &lobby)?
    {
        let seconds = wait.in_whole(Span::seconds(1));
        return Err(turn.refusal_unless_admin(phrase!("start-not-yet", seconds = seconds)));
    }
    if lobby.rules.teams {
        seating::even_out_teams(turn, &mut lobby.seats)?;
    }
    // The first word goes out before the set-up message loses its keys.
    let lines = page::summary(turn, &lobby.rules)?;
    let started = Match::start(turn, lobby)?;
    turn.answer(lines);
    Ok(started)
}

fn join(turn: &mut Turn, mut lobby: Lobby) -> Done {
    if lobby.rules.list.is_some() && lobby.starter == Some(turn.sender().id) {
        return Err(phrase!("host-cannot-play").into());
    }
    let seated = seating::seat(turn, &lobby.rules, &mut lobby.seats)?;
    turn.toast(seating::greeting(&lobby.rules, &seated.player));
    if seated.has_come_in {
        return show_new_players(turn, lobby);
    }
    turn.profile.group.lobby = Some(lobby);
    Ok(())
}

fn leave(turn: &mut Turn, lobby: Lobby) -> Done {
    seating::require_seat(turn)?;
    seating::unseat(turn, turn.sender().id)?;
    turn.toast(phrase!("left-match"));
    show_new_players(turn, lobby)
}

fn show_new_players(turn: &mut Turn, lobby: Lobby) -> Done {
    if lobby.seats as usize <= Standings::PLAYERS_NAMED {
        return show(turn, lobby);
    }
    // The moment is the same for all who join within a period, so that none of them puts it off.
    let period_began = Time(turn.now.0 - turn.now.0 % FOLLOWS_EVERY.0);
    turn.wake_at(period_began + FOLLOWS_EVERY, Timer::Lobby);
    turn.profile.group.lobby = Some(lobby);
    Ok(())
}

/// Redraws the set-up message with its players as they now are.
pub(in crate::play) fn follow(turn: &mut Turn) -> Done {
    if let Some(lobby) = turn.profile.group.lobby.clone()
        && lobby.message.is_some()
    {
        let note = page::note(turn, &lobby)?;
        turn.reply(Reply::Note(note, Place::Over(lobby.message)));
    }
    Ok(())
}

/// Takes someone who is benched or gone out of the set-up, and out of any rematch.
pub(in crate::play) fn put_out(turn: &mut Turn, person: PersonId) -> Done {
    if turn.records.player(turn.group()?, person)?.is_none() {
        return Ok(());
    }
    seating::unseat(turn, person)?;
    follow(turn)
}

/// Forgets the set-up and the players. No match may be running.
pub(in crate::play) fn lapse(turn: &mut Turn) -> Done {
    turn.profile.group.lobby = None;
    evening::clear(turn)
}

/// `/stop` before the start. The players stay for a rematch.
pub(in crate::play) fn cancel(turn: &mut Turn) -> Done {
    let lobby = turn.profile.group.lobby.take().ok_or(phrase!("nothing-to-stop"))?;
    if !is_in_charge(turn, &lobby)? {
        return Err(phrase!("not-yours-to-stop").into());
    }
    turn.say(phrase!("cancelled"));
    Ok(())
}
