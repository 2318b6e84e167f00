//! `/challenge WORD - clue`: a link that lets a friend or a group play one's own word.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::Flow;
use crate::play::profile::{Badge, Question};
use crate::play::protocol::{Action, Command, Deal, Key, LinkTo, Note, Person, Phrase, Reply, Span, phrase};
use crate::play::records::SetWord;
use crate::play::round::{Frame, Round, last_board, own_word};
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

/// `back` is the challenge that this one answers.
pub(in crate::play) fn ask(turn: &mut Turn, back: Option<String>) -> Done {
    turn.ask_below(Command::Menu, Question::Challenge { back }, phrase!("challenge-ask"));
    Ok(())
}

pub(in crate::play) fn create(turn: &mut Turn, argument: &str, back: Option<&str>) -> Done {
    let (deal, expires) = (own_word::read(turn, argument)?, turn.now + LINK_LASTS);
    if turn.records.challenges_expiring(turn.sender().id, expires - Span::days(1), expires)? >= MOST_A_DAY {
        return Err(phrase!("too-many-challenges", limit = MOST_A_DAY).into());
    }
    let clue = deal.clue.as_ref().map(|clue| phrase!("clue", clue = clue));
    turn.say([phrase!("challenge-word", word = &deal.word)].into_iter().chain(clue).collect::<Vec<Phrase>>());
    let (id, word) = own_word::set(turn, PREFIX, deal);
    turn.records.add_challenge(&id, &word, expires)?;
    if let Some(back) = back {
        send_back(turn, back, &id)?;
    }
    // The word is left out, so that this message can be forwarded as it is.
    let (friend, group) = (turn.link(LinkTo::Private, &id), turn.link(LinkTo::Group, &id));
    let share = Key::share(friend.clone(), vec![phrase!("challenge-invitation")]);
    let lines = vec![phrase!("challenge-friend"), friend, Phrase::Blank, phrase!("challenge-group"), group];
    turn.say(Note::from(lines).with_keys(1, [share]));
    Ok(())
}

/// Once for each challenge played, so that nobody can be pestered.
fn send_back(turn: &mut Turn, played: &str, id: &str) -> Done {
    let Some(SetWord { setter, lang, .. }) = turn.records.challenge(played, turn.now)? else { return Ok(()) };
    if turn.records.answer_challenge(played, turn.player().own_chat())? {
        let play = Key::new(phrase!("key-accept"), Action::Open(id.to_owned()));
        let news = Note::from(phrase!("challenged-back", name = &turn.sender().name)).with_keys(1, [play]);
        turn.reply(Reply::Tell(setter.id.own_chat(), lang, news));
        turn.say(phrase!("challenge-sent", name = setter.name));
    }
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
        let label = |setter: &Person| Frame::labelled(phrase!("set-by-and-told", name = &setter.name));
        round.setter.as_ref().map(label).unwrap_or_default()
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let (mut remarks, mut keys) = (Vec::new(), Vec::new());
        if let Some(setter) = &round.setter {
            let mut news = vec![news(turn, round)];
            if turn.is_private() {
                let [own, theirs] = count_duel(turn, setter, round.is_won())?;
                news.push(phrase!("rivals", name = &turn.sender().name, yours = theirs, theirs = own));
                remarks.push(phrase!("rivals", name = &setter.name, yours = own, theirs = theirs));
                remarks.extend(round.is_won().then(|| turn.profile.badges.earn(Badge::Rival)).flatten());
                let back = Some(self.id.clone()).filter(|id| !id.is_empty()).map(Action::ChallengeBack);
                keys.extend(back.map(|back| Key::new(phrase!("key-challenge-back"), back)));
            }
            turn.reply(Reply::Tell(setter.id.own_chat(), self.lang, news.into()));
        }
        last_board::show(turn, round, remarks, keys).map(|()| Flow::Over)
    }
}

/// The player scores for finding the word, and otherwise its setter does. Returns both scores, the player's first.
fn count_duel(turn: &mut Turn, setter: &Person, won: bool) -> Done<[i64; 2]> {
    let pair = [turn.player(), setter.id];
    turn.records.add_duel(pair[usize::from(!won)], pair[usize::from(won)]);
    Ok(turn.records.duels(pair)?)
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
