//! Playing a word: `/new`, guesses, `/hint`, `/clue`, `/giveup`, and what follows the last move.

use super::chat::Course;
use super::round::{Origin, Play, Round};
use super::turn::Done;
use super::{
    Action, Deal, Halt, Key, Move, Note, Phrase, SECOND, Step, Time, Turn, board, challenge, class, daily,
    fairness, inline, phrase, privacy, rankings, review, sentences,
};
use crate::engine::{Game, Outcome, Status};
use crate::solver::Lexicon;

const GAME_ID_LENGTH: usize = 12;
/// How long the give-up key waits for its second tap.
const SECOND_TAP: Time = 30 * SECOND;

/// `/new`: the next word, or the running one again.
pub(super) fn next(turn: &mut Turn) -> Done {
    match (turn.chat.running(), turn.chat.course.clone()) {
        (Some(_), _) => board::repost(turn),
        (None, Some(Course::List { id, goal })) => class::next_word(turn, &id, goal),
        (None, Some(Course::Review { .. })) => review::next_word(turn),
        (None, None) => {
            let deal = draw(turn);
            begin(turn, deal, Origin::Pack)
        }
    }
}

/// For a key, so that a double tap does not post the board twice.
pub(super) fn next_if_idle(turn: &mut Turn) -> Done {
    if turn.chat.running().is_some() { Err(phrase!("already-running").into()) } else { next(turn) }
}

fn draw(turn: &mut Turn) -> Deal {
    let settings = &mut turn.chat.settings;
    let word = Lexicon::embedded(settings.pack).draw(&mut settings.deck, settings.filter);
    let evil = settings.filter.is_evil();
    Deal {
        misses: settings.misses,
        evil,
        topic: settings.filter.topic.filter(|_| evil),
        ..Deal::of_pack(word, settings.pack)
    }
}

pub(super) fn new_round(turn: &mut Turn, deal: Deal, origin: Origin) -> Done<Round> {
    Ok(Round {
        id: turn.new_id(GAME_ID_LENGTH),
        earns_points: matches!(origin, Origin::Pack | Origin::Daily(_)) && !turn.chat.settings.seeded,
        clue_shown: origin.is_course(),
        play: Play::new(deal).map_err(sentences::unplayable)?,
        origin,
        starter: Some(turn.sender().id),
        mover: None,
        moved_at: turn.now,
        giving_up: None,
    })
}

/// Starts a word. In private a running word is set aside for it, if that place is free.
pub(super) fn begin(turn: &mut Turn, deal: Deal, origin: Origin) -> Done {
    if turn.chat.running().is_some() {
        if !turn.is_private() || turn.chat.aside.is_some() {
            return Err(phrase!("finish-first").into());
        }
        turn.chat.aside = turn.chat.round.take();
        turn.say(phrase!("set-aside"));
    }
    let round = new_round(turn, deal, origin)?;
    turn.toast(sentences::opening(&round.play.game));
    turn.chat.round = Some(round);
    turn.decision.games_started += 1;
    privacy::log_opening(turn)?;
    board::repost(turn)
}

/// Brings back the word that was set aside, once what displaced it is over.
pub(super) fn resume(turn: &mut Turn) -> Done {
    let (between_words, course) = (turn.chat.running().is_none(), turn.chat.course.as_ref());
    let is_its_turn =
        |aside: &mut Round| between_words && course.is_none_or(|course| course.deals(&aside.origin));
    if let Some(round) = turn.chat.aside.take_if(is_its_turn) {
        turn.chat.round = Some(round);
        board::post(turn, phrase!("back-to-word"))?;
    }
    Ok(())
}

pub(super) fn typed(turn: &mut Turn, text: &str) -> Done {
    if text == "?" { hint(turn) } else { guess(turn, text) }
}

pub(super) fn tapped(turn: &mut Turn, id: &str, step: Move) -> Done {
    if turn.chat.round.is_none() && turn.event.chat.id().is_none() {
        inline::adopt(turn, id)?;
    }
    let round = turn.chat.round.as_ref().filter(|round| round.id == id);
    match (round.map(Round::is_running), step) {
        (Some(true), Move::Letter(letter)) => guess(turn, &letter.to_string()),
        (Some(true), Move::Hint) => hint(turn),
        (Some(true), Move::GiveUp) => tap_give_up(turn),
        (Some(false), Move::Next) if turn.event.chat.id().is_some() => next(turn),
        _ if turn.chat.aside.as_ref().is_some_and(|aside| aside.id == id) => Err(phrase!("is-aside").into()),
        (_, Move::Next) if turn.chat.running().is_some() => Err(phrase!("already-running").into()),
        _ => Err(phrase!("old-game").into()),
    }
}

/// The running round, if the sender may play it.
fn playable<'t>(turn: &'t mut Turn) -> Done<&'t mut Round> {
    let sender = turn.sender().id;
    let Some(round) = turn.chat.round.as_mut().filter(|round| round.is_running()) else {
        return Err(no_game());
    };
    if round.setter().is_some_and(|setter| setter.id == sender) {
        return Err(phrase!("setter-cannot-play").into());
    }
    Ok(round)
}

pub(super) fn no_game() -> Halt {
    Halt::Refused(Note::from(phrase!("no-game")).with_keys(1, [Key::new(phrase!("key-new"), Action::New)]))
}

fn guess(turn: &mut Turn, typed: &str) -> Done {
    let shared = !turn.is_private();
    let free = free_of_charge(&playable(turn)?.play.game, typed, shared);
    privacy::log(turn, Step::Guess(typed.to_owned()))?;
    match free {
        Some(sentence) => board::after_free_move(turn, sentence),
        None => counted_guess(turn, typed, shared),
    }
}

/// What to say about a guess that changes nothing.
fn free_of_charge(game: &Game, typed: &str, shared: bool) -> Option<Phrase> {
    match &game.judge(typed) {
        Outcome::WrongWord(word) if shared && fairness::was_tried(game, word) => {
            Some(phrase!("repeated", letter = word))
        }
        outcome if outcome.counts() => None,
        outcome => sentences::sentence(outcome, game.word().alphabet()),
    }
}

fn counted_guess(turn: &mut Turn, typed: &str, shared: bool) -> Done {
    let (sender, now) = (turn.sender(), turn.now);
    turn.chat.fairness.admit(sender.id, now)?;
    let round = playable(turn)?;
    let hidden = round.play.game.hidden();
    let outcome = round.play.guess(typed);
    (round.moved_at, round.giving_up) = (now, None);
    if shared {
        round.mover = Some(sender.clone());
        turn.chat.fairness.record(sender.id, outcome.is_miss(), now);
    }
    rankings::award(turn, &outcome, hidden)?;
    after_move(turn)
}

pub(super) fn hint(turn: &mut Turn) -> Done {
    let round = playable(turn)?;
    if matches!(round.origin, Origin::Daily(_)) {
        return Err(phrase!("daily-no-hints").into());
    }
    let Some(hint) =
        round.play.lexicon().and_then(|lexicon| sentences::hint(lexicon, &round.play.game.view()))
    else {
        return clue(turn);
    };
    round.earns_points = false;
    privacy::log(turn, Step::Hint)?;
    board::after_hint(turn, hint)
}

pub(super) fn clue(turn: &mut Turn) -> Done {
    let lang = turn.chat.lang();
    let round = playable(turn)?;
    let clue = match round.origin {
        Origin::Daily(_) => Err(phrase!("daily-no-hints")),
        _ if round.play.evil => Err(phrase!("evil-no-clue")),
        _ => board::clue(round, lang).ok_or(phrase!("no-clue")),
    }?;
    (round.earns_points, round.clue_shown) = (false, true);
    privacy::log(turn, Step::Clue)?;
    board::after_clue(turn, clue)
}

fn tap_give_up(turn: &mut Turn) -> Done {
    fairness::may_give_up(turn)?;
    let (sender, now) = (turn.sender().id, turn.now);
    let round = turn.chat.round.as_mut().ok_or_else(no_game)?;
    match round.giving_up.replace((sender, now)) {
        Some((who, at)) if who == sender && now - at <= SECOND_TAP => give_up(turn),
        _ => {
            turn.toast(phrase!("tap-again"));
            Ok(())
        }
    }
}

pub(super) fn give_up(turn: &mut Turn) -> Done {
    fairness::may_give_up(turn)?;
    turn.chat.round.as_mut().ok_or_else(no_game)?.play.game.give_up();
    privacy::log(turn, Step::GiveUp)?;
    after_move(turn)
}

fn after_move(turn: &mut Turn) -> Done {
    let Some(round) = turn.chat.round.as_ref().filter(|round| !round.is_running()).cloned() else {
        return board::after_move(turn, Vec::new());
    };
    let status = round.play.game.status();
    turn.chat.record.count(status == Status::Won);
    turn.decision.games_ended.push(status);
    let remarks = match &round.origin {
        Origin::Pack | Origin::Set { .. } => Vec::new(),
        Origin::Daily(day) => daily::finish(turn, *day, &round.play.game),
        Origin::List(list) => class::record_attempt(turn, list, &round.play.game)?,
        Origin::Review(passed) => review::reschedule(turn, *passed, &round)?,
    };
    challenge::tell_setter(turn, &round);
    review::note_loss(turn, &round)?;
    board::after_move(turn, remarks)?;
    if matches!(round.origin, Origin::Daily(_)) {
        daily::share(turn);
    }
    resume(turn)
}
