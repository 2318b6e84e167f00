//! `/challenge WORD - clue`: a link that lets a friend or a group play one's own word.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::Flow;
use crate::play::protocol::{Deal, LinkTo, Phrase, Reply, Span, phrase};
use crate::play::records::SetWord;
use crate::play::round::{Frame, Round, board, own_word};
use crate::play::turn::{Done, Turn};
use crate::words::Lang;

pub(in crate::play) const PREFIX: &str = "c-";
const LINK_LASTS: Span = Span::days(90);
const MOST_A_DAY: i64 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Challenge {
    /// Empty for one that was opened under format 1, which is known by its deal instead.
    pub(in crate::play) id: String,
    pub(in crate::play) deal: Deal,
    /// The setter is told the result in it.
    pub(in crate::play) lang: Lang,
}

pub(in crate::play) fn create(turn: &mut Turn, argument: &str) -> Done {
    if argument.is_empty() {
        return Err(phrase!("challenge-usage").into());
    }
    let (deal, expires) = (own_word::read(turn, argument)?, turn.now + LINK_LASTS);
    if turn.records.challenges_expiring(turn.sender().id, expires - Span::days(1), expires)? >= MOST_A_DAY {
        return Err(phrase!("too-many-challenges", limit = MOST_A_DAY).into());
    }
    let (id, word) = own_word::set(turn, PREFIX, deal);
    turn.records.add_challenge(&id, &word, expires)?;
    // The word is left out, so that this message can be forwarded as it is.
    let (friend, group) = (turn.link(LinkTo::Private, &id), turn.link(LinkTo::Group, &id));
    turn.say(vec![phrase!("challenge-friend"), friend, Phrase::Blank, phrase!("challenge-group"), group]);
    Ok(())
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
        Ok(Self { id: id.to_owned(), deal, lang })
    }
}

impl Dealer for Challenge {
    const MOST_WAITING: usize = 10;

    fn is_same(&self, waiting: &Self) -> bool {
        waiting.id == self.id || waiting.id.is_empty() && waiting.deal == self.deal
    }

    fn open(&mut self, turn: &mut Turn, has_word: bool) -> Done<bool> {
        let chat = turn.event.chat.id().ok_or(phrase!("old-key"))?;
        if !has_word && !turn.records.take_challenge(&self.id, chat)? {
            return Err(phrase!("challenge-played").into());
        }
        Ok(true)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Result<Round, Phrase>> {
        let SetWord { setter, deal, .. } = find(turn, &self.id)?;
        Ok(Ok(Round::new(turn, deal)?.set_by(setter)))
    }

    fn frame(&self, round: &Round) -> Frame {
        let label = round.setter.as_ref().map(|setter| phrase!("set-by-and-told", name = &setter.name));
        Frame { label, no_help: None }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        if let Some(setter) = &round.setter {
            turn.reply(Reply::Tell(setter.id.own_chat(), self.lang, news(turn, round).into()));
        }
        board::show_result(turn, round, Vec::new());
        Ok(Flow::Over)
    }
}

fn news(turn: &Turn, round: &Round) -> Phrase {
    let game = &round.play.game;
    let (name, word) = (&turn.sender().name, game.word().as_str());
    match (round.is_won(), turn.is_private()) {
        (true, _) => phrase!("challenge-won", name = name, word = word, misses = game.misses()),
        (false, true) => phrase!("challenge-lost", name = name, word = word),
        (false, false) => phrase!("challenge-lost-group", word = word),
    }
}
