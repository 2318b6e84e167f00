//! `/challenge WORD - clue`: a link that lets a friend or a group play one's own word.

pub(in crate::play) mod setting_up;

use serde::{Deserialize, Deserializer, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::play::learning::cards;
use crate::play::protocol::{Action, Deal, Key, Person, Phrase, Reply, phrase};
use crate::play::records::{Duel, SetWord};
use crate::play::round::last_board::Extras;
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};
use crate::words::Lang;

pub(in crate::play) const PREFIX: &str = "c-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Challenge {
    /// `None` for one that was opened under format 1, which is known by its deal instead.
    #[serde(deserialize_with = "empty_as_none")]
    pub(in crate::play) id: Option<String>,
    pub(in crate::play) deal: Deal,
    /// The language in which the setter is told the result.
    pub(in crate::play) lang: Lang,
}

/// Format 2 stored a missing id as an empty one.
fn empty_as_none<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<String>, D::Error> {
    let id = Option::<String>::deserialize(stored)?;
    Ok(id.filter(|id| !id.is_empty()))
}

fn find(turn: &mut Turn, id: &str) -> Done<SetWord> {
    Ok(turn.records.challenge(id, turn.now)?.ok_or(phrase!("link-dead"))?)
}

impl Challenge {
    pub(in crate::play) fn behind_link(turn: &mut Turn, id: &str) -> Done<Self> {
        let SetWord { setter, lang, deal } = find(turn, id)?;
        if turn.is_private() && setter.id == turn.sender().id {
            return Err(phrase!("setter-cannot-play").into());
        }
        if !turn.profile.settings.challenges {
            return Err(phrase!("challenges-are-off").into());
        }
        Ok(Self { id: Some(id.to_owned()), deal, lang })
    }
}

impl Dealer for Challenge {
    const MOST_WAITING: usize = 10;

    fn is_same(&self, waiting: &Self) -> bool {
        waiting.id == self.id || waiting.id.is_none() && waiting.deal == self.deal
    }

    fn open(&mut self, turn: &mut Turn, running: Option<&Round>) -> Done<Opening> {
        let chat = turn.event.chat.id().ok_or(phrase!("old-key"))?;
        if running.is_none()
            && let Some(id) = &self.id
            && !turn.records.take_challenge(id, chat)?
        {
            return Err(phrase!("challenge-played").into());
        }
        Ok(Opening::Ready)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let id = self.id.as_ref().ok_or(phrase!("link-dead"))?;
        let SetWord { setter, deal, .. } = find(turn, id)?;
        Ok(Round::new(turn, deal)?.set_by(setter).into())
    }

    fn frame(&self, round: &Round) -> Frame {
        match &round.setter {
            Some(setter) => Frame::labelled(phrase!("set-by-and-told", name = &setter.name)),
            None => Frame::default(),
        }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let mut extras = Extras::default();
        if let Some(setter) = &round.setter {
            let mut news = vec![news(turn, round)];
            if turn.is_private() {
                let Duel { own, theirs } = count_duel(turn, setter, round)?;
                news.push(phrase!("rivals", name = &turn.sender().name, yours = theirs, theirs = own));
                extras.remarks.push(phrase!("rivals", name = &setter.name, yours = own, theirs = theirs));
                if let Some(id) = &self.id {
                    extras
                        .keys
                        .push(Key::new(phrase!("key-challenge-back"), Action::ChallengeBack(id.clone())));
                }
            }
            turn.reply(Reply::Tell { chat: setter.id.own_chat(), lang: self.lang, note: news.into() });
        }
        cards::note_challenge(turn, round)?;
        last_board::show(turn, round, extras)?;
        Ok(Flow::Over)
    }
}

/// The player scores for finding the word, and otherwise its setter does.
fn count_duel(turn: &mut Turn, setter: &Person, round: &Round) -> Done<Duel> {
    let player = turn.player();
    if round.is_won() {
        turn.records.add_duel(player, setter.id);
    } else {
        turn.records.add_duel(setter.id, player);
    }
    Ok(turn.records.duel(player, setter.id)?)
}

fn news(turn: &Turn, round: &Round) -> Phrase {
    let name = &turn.sender().name;
    let word = round.word();
    if round.is_won() {
        phrase!("challenge-won", name = name, word = word, misses = round.puzzle.game.misses())
    } else if turn.is_private() {
        phrase!("challenge-lost", name = name, word = word)
    } else {
        phrase!("challenge-lost-group", word = word)
    }
}
