//! `@bot` and `@bot word` in any chat.
//!
//! Telegram does not say which offer was posted. So every offer is stored for a while, and a posted
//! message becomes a game of its own at its first tap.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Dealt, Next};
use super::mode::Flow;
use crate::play::protocol::{Deal, GameId, InlineAnswer, Reply, Span, phrase};
use crate::play::records::SetWord;
use crate::play::round::last_board::Extras;
use crate::play::round::{Frame, Round, last_board, own_word, scenes};
use crate::play::turn::{Done, Turn};
use crate::solver::{Filter, Lexicon};
use crate::words::Deck;

/// This differs from a challenge's prefix, or the id in a key would open the word in private through `/start`.
const PREFIX: &str = "i-";
const OFFER_LASTS: Span = Span::days(1);
/// Each keystroke makes an offer, so past this many a person's oldest make way instead of a refusal.
const MOST_OFFERS: i64 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Inline {}

pub(in crate::play) fn offer(turn: &mut Turn, text: &str) -> Done {
    let is_random = text.trim().is_empty();
    let deal = if is_random { random_word(turn) } else { own_word::read(turn, text)? };
    let title = if is_random {
        phrase!("inline-random", game = turn.profile.settings.drawing().game_name())
    } else {
        phrase!("inline-own", word = &deal.word)
    };
    let id = own_word::new_id(turn, PREFIX);
    let offer = own_word::set_by_sender(turn, Deal { drawing: turn.profile.settings.drawing, ..deal });
    turn.records.trim_challenges(offer.setter.id, PREFIX, MOST_OFFERS - 1);
    turn.records.add_challenge(&id, &offer, turn.now + OFFER_LASTS)?;
    let round = round(turn, GameId(id), offer)?;
    let scene = Box::new(scenes::running(&turn.look(), &round, &Frame::default()));
    turn.reply(Reply::Inline(InlineAnswer::Offer { title, scene }));
    Ok(())
}

/// The word comes from a deck of its own: keystrokes must not use up the words of the person's private chat.
fn random_word(turn: &mut Turn) -> Deal {
    let settings = &turn.profile.settings;
    let filter = settings.wanted(Filter { level: None, ..settings.filter });
    let entry = Lexicon::embedded(settings.pack).draw(&mut Deck::new(turn.rng.random()), filter);
    Deal::of_pack(entry, settings.pack)
}

/// The game behind a posted offer, at its first tap.
pub(in crate::play) fn posted(turn: &mut Turn, id: &GameId) -> Done<Dealt<Inline>> {
    let offer = if id.0.starts_with(PREFIX) { turn.records.challenge(&id.0, turn.now)? } else { None };
    let offer = offer.ok_or(phrase!("inline-expired"))?;
    turn.profile.settings.lang = offer.lang;
    turn.decision.games_started += 1;
    Ok(Dealt { dealer: Inline {}, round: Some(round(turn, id.clone(), offer)?) })
}

fn round(turn: &mut Turn, id: GameId, SetWord { setter, deal, .. }: SetWord) -> Done<Round> {
    let is_own_word = deal.pack.is_none();
    let mut round = Round::new(turn, deal)?;
    round.id = id;
    round.starter = Some(setter.id);
    if is_own_word {
        round.setter = Some(setter);
    }
    Ok(round)
}

impl Dealer for Inline {
    fn deal(&mut self, _turn: &mut Turn) -> Done<Next> {
        Err(phrase!("old-game").into())
    }

    /// The mode stays the message's activity, so that no later tap starts its word afresh.
    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        last_board::show(turn, round, Extras::default())?;
        Ok(Flow::Continues)
    }
}
