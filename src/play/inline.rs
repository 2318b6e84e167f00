//! `@bot` and `@bot word` in any chat.
//!
//! Telegram does not say which offer was posted. So every offer is stored for a while, and a posted
//! message becomes a game of its own at its first tap.

use rand::RngExt;

use super::round::{Origin, Round};
use super::turn::Done;
use super::{Challenge, DAY, Deal, InlineAnswer, Reply, Time, Turn, board, challenge, game, phrase};
use crate::solver::{Filter, Lexicon};
use crate::words::Deck;

/// Not a challenge's prefix, or the id in a key would open the word in private through `/start`.
const PREFIX: &str = "i-";
const OFFER_LASTS: Time = DAY;

pub(super) fn offer(turn: &mut Turn, text: &str) -> Done {
    let (deal, title) = if text.trim().is_empty() {
        (random_word(turn), phrase!("inline-random"))
    } else {
        let deal = challenge::own_word(turn, text)?;
        let title = phrase!("inline-own", word = &deal.word);
        (deal, title)
    };
    let id = format!("{PREFIX}{}", turn.new_id(challenge::ID_LENGTH));
    let offer = Challenge { setter: turn.sender().clone(), lang: turn.chat.lang(), deal };
    turn.records.add_challenge(&id, &offer, turn.now + OFFER_LASTS)?;
    let round = round(turn, &id, offer)?;
    turn.reply(Reply::Inline(InlineAnswer::Offer { title, board: Box::new(board::of(turn, &round)) }));
    Ok(())
}

/// From a deck of its own: keystrokes must not use up the words of the person's private chat.
fn random_word(turn: &mut Turn) -> Deal {
    let settings = &turn.chat.settings;
    let filter = Filter { level: None, ..settings.filter };
    let word = Lexicon::embedded(settings.pack).draw(&mut Deck::new(turn.rng.random()), filter);
    Deal::of_pack(word, settings.pack)
}

/// The first tap on a posted offer.
pub(super) fn adopt(turn: &mut Turn, id: &str) -> Done {
    let offer = if id.starts_with(PREFIX) { turn.records.challenge(id, turn.now)? } else { None };
    let offer = offer.ok_or(phrase!("inline-expired"))?;
    turn.chat.settings.lang = offer.lang;
    turn.chat.round = Some(round(turn, id, offer)?);
    turn.decision.games_started += 1;
    Ok(())
}

fn round(turn: &mut Turn, id: &str, offer: Challenge) -> Done<Round> {
    let starter = Some(offer.setter.id);
    let origin = if offer.deal.pack.is_some() {
        Origin::Pack
    } else {
        Origin::Set { by: Some(offer.setter), tell: None }
    };
    Ok(Round { id: id.to_owned(), starter, ..game::new_round(turn, offer.deal, origin)? })
}
