//! `/challenge WORD - clue`: a link that lets a friend or a group play one's own word.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::round::{Origin, Round};
use super::turn::Done;
use super::{DAY, Deal, Person, Phrase, Reply, Time, Turn, board, game, phrase, sentences};
use crate::engine::{Status, Word};
use crate::words::Lang;
use crate::words::import::{self, MAX_CLUE};

pub(super) const PREFIX: &str = "c-";
pub(super) const ID_LENGTH: usize = 14;
const LINK_LASTS: Time = 90 * DAY;

/// A word that waits to be played, behind a link or an inline message.
#[derive(Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) setter: Person,
    pub(super) lang: Lang,
    pub(super) deal: Deal,
}

pub(crate) trait Challenges {
    fn add_challenge(&mut self, id: &str, challenge: &Challenge, expires: Time) -> anyhow::Result<()>;
    /// `None` once it has expired, or its setter is blocked.
    fn challenge(&mut self, id: &str, now: Time) -> anyhow::Result<Option<Challenge>>;
    /// `false` if this chat has played it before.
    fn take_challenge(&mut self, id: &str, chat: i64) -> anyhow::Result<bool>;
}

pub(super) fn create(turn: &mut Turn, argument: &str) -> Done {
    if argument.is_empty() {
        return Err(phrase!("challenge-usage").into());
    }
    let deal = own_word(turn, argument)?;
    let id = format!("{PREFIX}{}", turn.new_id(ID_LENGTH));
    let challenge = Challenge { setter: turn.sender().clone(), lang: turn.chat.lang(), deal };
    turn.records.add_challenge(&id, &challenge, turn.now + LINK_LASTS)?;
    // The word is left out, so that this message can be forwarded as it is.
    let (friend, group) = (turn.link("start", &id), turn.link("startgroup", &id));
    turn.say(vec![phrase!("challenge-friend"), friend, Phrase::BLANK, phrase!("challenge-group"), group]);
    Ok(())
}

/// Reads `word - clue` in the alphabet of the sender's pack.
pub(super) fn own_word(turn: &Turn, text: &str) -> Done<Deal> {
    let (word, clue) = import::word_and_clue(text);
    let alphabet = turn.chat.settings.pack.lang().alphabet();
    let refuse = |reason: Phrase| phrase!("word-refused", reason = reason);
    let word = Word::typed(&word, alphabet).map_err(|error| refuse(sentences::unplayable(error)))?;
    if clue.chars().count() > MAX_CLUE {
        return Err(phrase!("clue-too-long", limit = MAX_CLUE).into());
    }
    if holds_a_link(&clue) {
        return Err(phrase!("clue-has-link").into());
    }
    Ok(Deal { clue: (!clue.is_empty()).then_some(clue), ..Deal::standard(word.as_str(), alphabet) })
}

/// Whatever Telegram would make tappable: a scheme, a bare domain, an address or a mention.
fn holds_a_link(clue: &str) -> bool {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"://|@\w|\w\.\p{L}{2,}|(\d+\.){3}\d").expect("a valid pattern"));
    LINK.is_match(clue)
}

pub(super) fn open(turn: &mut Turn, id: &str) -> Done {
    let Challenge { setter, lang, deal } =
        turn.records.challenge(id, turn.now)?.ok_or(phrase!("link-dead"))?;
    if turn.is_private() && setter.id == turn.sender().id {
        return Err(phrase!("setter-cannot-play").into());
    }
    if !turn.chat.settings.challenges {
        return Err(phrase!("challenges-are-off").into());
    }
    if turn.chat.running().is_some_and(|round| round.setter() == Some(&setter) && round.play.deal() == deal) {
        return board::repost(turn);
    }
    if !turn.records.take_challenge(id, turn.event.chat.id().unwrap_or_default())? {
        return Err(phrase!("challenge-played").into());
    }
    game::begin(turn, deal, Origin::Set { by: Some(setter), tell: Some(lang) })
}

pub(super) fn tell_setter(turn: &mut Turn, round: &Round) {
    let Origin::Set { by: Some(setter), tell: Some(lang) } = &round.origin else { return };
    let game = &round.play.game;
    let (name, word) = (&turn.sender().name, game.word().as_str());
    let news = match (game.status(), turn.is_private()) {
        (Status::Won, _) => phrase!("challenge-won", name = name, word = word, misses = game.misses()),
        (_, true) => phrase!("challenge-lost", name = name, word = word),
        (_, false) => phrase!("challenge-lost-group", word = word),
    };
    turn.reply(Reply::Tell(setter.id, *lang, news.into()));
}
