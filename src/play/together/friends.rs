//! Friends who compare their daily results. One asks, the other accepts, and either can stop.
//!
//! A friend is told things by a timer in their own chat, so it is in their language. Keys and timers name a person
//! by their link, which leads nowhere once they are erased.

use crate::play::protocol::{
    Action, Command, FriendAction, FriendNews, Key, LinkId, Note, Person, PersonId, Phrase, Reply, Timer,
    phrase,
};
use crate::play::records::{DailyResult, Friend, Sharer};
use crate::play::turn::{Done, Turn};

/// Requests that wait for an answer count too, on both sides.
const MOST_FRIENDS: usize = 30;
const LINK_LENGTH: usize = 12;

/// The id in the link that the player shares. Their name is stored with it, for whoever opens that link.
pub(super) fn own_link(turn: &mut Turn) -> LinkId {
    let link = match turn.profile.daily.link.clone() {
        Some(link) => link,
        None => LinkId(turn.new_id(LINK_LENGTH)),
    };
    turn.profile.daily.link = Some(link.clone());
    turn.records.put_sharer(&Sharer { link: link.clone(), person: turn.sender().clone() }, turn.now);
    link
}

/// `Compare with Ann`, once, for a player who came by her link and has not asked her yet.
pub(super) fn offer(turn: &mut Turn) -> Done<Option<Key>> {
    let Some(link) = turn.profile.daily.came_by.take() else { return Ok(None) };
    let Some(other) = turn.records.sharer(&link)? else { return Ok(None) };
    if other.id == turn.player() || turn.records.consent(turn.player(), other.id)?.own {
        return Ok(None);
    }
    Ok(Some(key(phrase!("key-compare", name = other.name), FriendAction::Ask(link))))
}

fn key(label: Phrase, action: FriendAction) -> Key {
    Key::new(label, Action::Friend(action))
}

pub(in crate::play) fn tap(turn: &mut Turn, action: FriendAction) -> Done {
    match action {
        FriendAction::Ask(link) => ask(turn, &link),
        FriendAction::Accept(link) => accept(turn, &link),
        FriendAction::Decline => {
            turn.answer_below(Command::Menu, phrase!("cancelled"));
            Ok(())
        }
        FriendAction::ChooseToStop => choose_to_stop(turn),
        FriendAction::Stop(link) => {
            let other = find(turn, &link)?.ok_or(phrase!("old-key"))?.sharer.person;
            turn.records.end_friendship(turn.player(), other.id);
            turn.answer_below(Command::Menu, phrase!("friend-stopped", name = other.name));
            Ok(())
        }
    }
}

fn behind(turn: &mut Turn, link: &LinkId) -> Done<Person> {
    match turn.records.sharer(link)? {
        Some(other) if other.id != turn.player() => Ok(other),
        _ => Err(phrase!("old-key").into()),
    }
}

/// A request stands until it lapses, even if it was declined, so that nobody can be pestered.
fn ask(turn: &mut Turn, link: &LinkId) -> Done {
    let other = behind(turn, link)?;
    let consent = turn.records.consent(turn.player(), other.id)?;
    if consent.theirs {
        return accept(turn, link);
    }
    if consent.own {
        return Err(phrase!("friend-asked", name = other.name).into());
    }
    if turn.records.consents_received(other.id)? >= MOST_FRIENDS {
        return Err(phrase!("friend-is-full", name = other.name).into());
    }
    give_consent(turn, other.id, FriendNews::Asks)?;
    turn.say(phrase!("friend-asked", name = other.name));
    Ok(())
}

fn accept(turn: &mut Turn, link: &LinkId) -> Done {
    let other = behind(turn, link)?;
    let consent = turn.records.consent(turn.player(), other.id)?;
    if !consent.theirs {
        return Err(phrase!("old-key").into());
    }
    if !consent.own {
        give_consent(turn, other.id, FriendNews::Accepted)?;
    }
    if let Some(friend) = find(turn, link)? {
        let note = introduction(turn, &friend);
        turn.answer(note);
    }
    Ok(())
}

fn give_consent(turn: &mut Turn, other: PersonId, news: FriendNews) -> Done {
    if turn.records.consents_given(turn.player())? >= MOST_FRIENDS {
        return Err(phrase!("too-many-friends", limit = MOST_FRIENDS).into());
    }
    turn.records.give_consent(turn.player(), other, turn.now);
    let link = own_link(turn);
    turn.wake_other(other, turn.now, Timer::Friend { link, news });
    Ok(())
}

fn choose_to_stop(turn: &mut Turn) -> Done {
    let friends = turn.records.friends(turn.player(), turn.today())?;
    if friends.is_empty() {
        return Err(phrase!("old-key").into());
    }
    let mut keys = Vec::new();
    for Friend { sharer, .. } in friends {
        keys.push(key(phrase!("key-cross", name = sharer.person.name), FriendAction::Stop(sharer.link)));
    }
    turn.say(Note::from(phrase!("friend-stop-whom")).with_keys(2, keys).with_keys(1, [Key::cancel()]));
    Ok(())
}

/// Tells the player what the owner of this link has done, unless that has been undone since.
pub(in crate::play) fn hear(turn: &mut Turn, link: &LinkId, news: FriendNews) -> Done {
    let note = match news {
        FriendNews::Asks => request(turn, link)?,
        FriendNews::Accepted => find(turn, link)?.map(|friend| introduction(turn, &friend)),
        FriendNews::Played => late_result(turn, link)?,
    };
    if let Some(note) = note {
        turn.reply(Reply::News(note));
    }
    Ok(())
}

fn request(turn: &mut Turn, link: &LinkId) -> Done<Option<Note>> {
    let Some(other) = turn.records.sharer(link)? else { return Ok(None) };
    let accept = key(phrase!("key-accept-friend"), FriendAction::Accept(link.clone()));
    let decline = key(phrase!("key-decline-friend"), FriendAction::Decline);
    Ok(Some(Note::from(phrase!("friend-asks", name = other.name)).with_keys(2, [accept, decline])))
}

fn introduction(turn: &Turn, friend: &Friend) -> Note {
    let news = phrase!("friend-accepted", name = &friend.sharer.person.name);
    Note::from(vec![news, line(turn, friend)]).with_keys(1, [stop_key(friend)])
}

fn late_result(turn: &mut Turn, link: &LinkId) -> Done<Option<Note>> {
    let Some(own) = turn.profile.daily.last.clone() else { return Ok(None) };
    let friends = turn.records.friends(turn.player(), own.day)?;
    let Some(friend) = friends.iter().find(|friend| friend.sharer.link == *link && friend.result.is_some())
    else {
        return Ok(None);
    };
    let lines = vec![phrase!("daily", date = own.day), line(turn, friend)];
    Ok(Some(Note::from(lines).with_keys(1, [stop_key(friend)])))
}

fn find(turn: &mut Turn, link: &LinkId) -> Done<Option<Friend>> {
    let friends = turn.records.friends(turn.player(), turn.today())?;
    Ok(friends.into_iter().find(|friend| friend.sharer.link == *link))
}

/// Friends who played earlier have seen their result without this one, so it is sent to them.
pub(super) fn tell_those_who_played(turn: &mut Turn, friends: &[Friend], own_link: &LinkId) {
    for friend in friends {
        if friend.result.is_some() {
            let timer = Timer::Friend { link: own_link.clone(), news: FriendNews::Played };
            turn.wake_other(friend.sharer.person.id, turn.now, timer);
        }
    }
}

/// The friends' results, the best first, to stand under the player's own.
pub(super) fn show(turn: &mut Turn, mut friends: Vec<Friend>) {
    if friends.is_empty() {
        return;
    }
    friends.sort_by_key(|friend| std::cmp::Reverse(friend.result.as_ref().map(DailyResult::points)));
    let lines: Vec<Phrase> = friends.iter().map(|friend| line(turn, friend)).collect();
    let stop = key(phrase!("key-stop-comparing"), FriendAction::ChooseToStop);
    turn.say(Note::from(lines).with_keys(1, [stop]));
}

fn line(turn: &Turn, friend: &Friend) -> Phrase {
    let name = &friend.sharer.person.name;
    let own_lang = turn.profile.daily.last.as_ref().and_then(|own| own.lang);
    match &friend.result {
        Some(result) => result.line_of(name, own_lang.unwrap_or(turn.profile.settings.pack.lang())),
        None => phrase!("named", name = name, sentence = phrase!("daily-not-yet")),
    }
}

fn stop_key(friend: &Friend) -> Key {
    key(phrase!("key-stop-comparing"), FriendAction::Stop(friend.sharer.link.clone()))
}
