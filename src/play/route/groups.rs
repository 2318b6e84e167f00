//! The commands and keys that only groups have.

use crate::play::activities::Activities;
use crate::play::modes::Activity;
use crate::play::modes::contest::lobby;
use crate::play::pages::{admins, rankings};
use crate::play::protocol::{Day, GameId, GroupAction, LobbyKey, PersonId, phrase};
use crate::play::together::league;
use crate::play::turn::{Done, Turn};

pub(super) fn tap(turn: &mut Turn, activities: &mut Activities, action: GroupAction) -> Done {
    match action {
        GroupAction::Lobby(id, key) => lobby_key(turn, activities, &id, key),
        GroupAction::Rematch(rules) => {
            require_no_match(activities)?;
            lobby::rematch(turn, rules)
        }
        GroupAction::AddResult(day) => league::join(turn, Day(day)),
        GroupAction::ResetRankings => rankings::reset(turn),
        GroupAction::Cancel => rankings::cancel_reset(turn),
    }
}

/// `/match` sets one up, and `/match start` does what the set-up's `Start` does.
pub(super) fn match_command(turn: &mut Turn, activities: &mut Activities, argument: &str) -> Done {
    require_no_match(activities)?;
    if !argument.eq_ignore_ascii_case("start") {
        return lobby::command(turn, argument);
    }
    let lobby = turn.profile.group.lobby.as_ref().ok_or(phrase!("lobby-gone"))?;
    let id = lobby.id.clone();
    turn.page = lobby.message;
    lobby_key(turn, activities, &id, LobbyKey::Start)
}

fn lobby_key(turn: &mut Turn, activities: &mut Activities, id: &GameId, key: LobbyKey) -> Done {
    require_no_match(activities)?;
    if key == LobbyKey::Start && !activities.current.makes_way(turn)? {
        return Err(turn.refusal_unless_admin(phrase!("word-in-play")));
    }
    if let Some(started) = lobby::tap(turn, id, key)? {
        activities.interrupt(started.into());
    }
    Ok(())
}

pub(super) fn bench(turn: &mut Turn, activities: &mut Activities, argument: &str) -> Done {
    match admins::bench(turn, argument)? {
        Some(benched) => put_out(turn, activities, benched),
        None => Ok(()),
    }
}

pub(super) fn member_left(turn: &mut Turn, activities: &mut Activities, person: PersonId) -> Done {
    league::member_left(turn, person)?;
    put_out(turn, activities, person)
}

/// Takes someone who is benched, or gone from the group, out of its match.
fn put_out(turn: &mut Turn, activities: &mut Activities, person: PersonId) -> Done {
    if is_match_on(activities) { activities.put_out(turn, person) } else { lobby::put_out(turn, person) }
}

/// A running match keeps its players, and sets their timer again when it ends.
pub(super) fn forget_players(turn: &mut Turn, activities: &Activities) -> Done {
    if is_match_on(activities) { Ok(()) } else { lobby::lapse(turn) }
}

pub(super) fn require_no_match(activities: &Activities) -> Done {
    if is_match_on(activities) { Err(phrase!("match-is-on").into()) } else { Ok(()) }
}

fn is_match_on(activities: &Activities) -> bool {
    matches!(activities.current, Activity::Match(_))
}
