//! `Live game`: choosing the words for a room, and the way from a group's race to the page.

use rand::RngExt;

use crate::play::profile::values;
use crate::play::protocol::{
    Action, Command, Drawing, Key, LiveKey, Note, Phrase, RaceLink, Reply, RoomCode, RoomWords, Setting,
    phrase,
};
use crate::play::turn::{Done, Turn};
use crate::solver::{Filter, Lexicon};
use crate::words::{PackId, Topic};

pub(in crate::play) fn tap(turn: &mut Turn, key: LiveKey) -> Done {
    let words = match key {
        LiveKey::Choose => return choose(turn),
        LiveKey::RaceLink(_) | LiveKey::Race(_) => return Err(phrase!("old-key").into()),
        LiveKey::List(id) => {
            let list = turn.records.list(&id)?.filter(|list| list.owner.id == turn.player());
            RoomWords::List(list.ok_or(phrase!("list-gone"))?.id)
        }
        LiveKey::Topic(name) => of_topic(turn, name.parse().map_err(|_| phrase!("old-key"))?)?,
    };
    // A host has one room, so the key also leads back to a game that is running.
    let code = match turn.records.room_of(turn.player())? {
        Some(code) => code,
        None => RoomCode::from_random(turn.rng.random()),
    };
    turn.reply(Reply::Room { code, words });
    Ok(())
}

/// The classic pack has no topics, so English stands in for it.
fn pack(turn: &Turn) -> PackId {
    turn.profile.settings.pack.lang().into()
}

fn choose(turn: &mut Turn) -> Done {
    let lists = turn.records.lists_of(turn.player())?;
    let list_keys =
        lists.into_iter().map(|list| Key::new(Phrase::from(list.name), Action::Live(LiveKey::List(list.id))));
    let mut topic_keys = Vec::new();
    for value in values::offered(Setting::Topic, Lexicon::embedded(pack(turn))) {
        if value.name() != values::ANY {
            topic_keys.push(Key::new(value.label(), Action::Live(LiveKey::Topic(value.name().to_owned()))));
        }
    }
    let lines = vec![phrase!("key-live"), phrase!("live-choose", language = pack(turn).lang())];
    turn.answer_below(Command::Teach, Note::from(lines).with_keys(1, list_keys).with_keys(2, topic_keys));
    Ok(())
}

/// The host's own level holds, if the topic has words of it.
fn of_topic(turn: &Turn, topic: Topic) -> Done<RoomWords> {
    let settings = &turn.profile.settings;
    let pack = pack(turn);
    let any_level = Filter { topic: Some(topic), ..Filter::default() };
    let own_level = Filter { level: settings.filter.level, ..any_level };
    let has_words = |filter: &Filter| {
        !filter.is_evil() && Lexicon::embedded(pack).offers(filter.for_reader(Some(pack), settings.lang))
    };
    let filter = [own_level, any_level].into_iter().find(has_words).ok_or(phrase!("old-key"))?;
    let chosen = settings.drawing.filter(|drawing| Drawing::PICTURES.contains(drawing));
    Ok(RoomWords::Pack { pack, filter, drawing: chosen.unwrap_or(Drawing::Flower) })
}

/// A group's key leads here while the bot has no main Mini App, since only a private chat can open another.
pub(in crate::play) fn offer_race(turn: &mut Turn, race: &RaceLink) {
    let key = Key::new(phrase!("key-race-page"), Action::Live(LiveKey::Race(race.payload())));
    turn.say(Note::from(phrase!("race-on-the-page")).with_keys(1, [key]));
}
