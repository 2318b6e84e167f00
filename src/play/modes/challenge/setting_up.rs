//! Setting a challenge: choosing or typing its word, and getting its links or sending it back.

use super::{PREFIX, find};
use crate::play::profile::Question;
use crate::play::protocol::{
    Action, ChallengeAction, Command, Deal, Key, LinkTo, Note, Phrase, Reply, Span, phrase,
};
use crate::play::records::SetWord;
use crate::play::round::{friendly_words, own_word};
use crate::play::turn::{Done, Turn};

const LINK_LASTS: Span = Span::days(90);
const MOST_A_DAY: i64 = 100;
const WORDS_OFFERED: usize = 3;

/// Offers some words, and takes a typed one. `back` is the challenge that this one answers.
pub(in crate::play) fn ask(turn: &mut Turn, back: Option<String>) -> Done {
    let lang = turn.profile.settings.pack.lang();
    let mut keys = Vec::new();
    for word in friendly_words::shuffled(lang, turn.rng).take(WORDS_OFFERED) {
        let choice = ChallengeAction::Choose { back: back.clone(), word: word.to_owned() };
        keys.push(Key::new(word.into(), Action::Challenge(choice)));
    }
    let note = Note::from(phrase!("challenge-ask")).with_keys(WORDS_OFFERED, keys);
    turn.ask_below(Command::Menu, Question::Challenge { back }, note);
    Ok(())
}

pub(in crate::play) fn tap(turn: &mut Turn, action: ChallengeAction) -> Done {
    match action {
        ChallengeAction::Choose { back, word } => create(turn, &word, back.as_deref()),
        ChallengeAction::Confirm { back, id } => {
            let word = find(turn, &id)?;
            if word.setter.id != turn.sender().id || !id.starts_with(PREFIX) {
                return Err(phrase!("old-key").into());
            }
            announce(turn, &id, &word.deal, Some(&back))
        }
    }
}

pub(in crate::play) fn create(turn: &mut Turn, argument: &str, back: Option<&str>) -> Done {
    let deal = own_word::read(turn, argument)?;
    let expires = turn.now + LINK_LASTS;
    if turn.records.challenges_expiring(turn.sender().id, expires - Span::days(1), expires)? >= MOST_A_DAY {
        return Err(phrase!("too-many-challenges", limit = MOST_A_DAY).into());
    }
    let id = own_word::new_id(turn, PREFIX);
    let word = own_word::set_by_sender(turn, deal);
    turn.records.add_challenge(&id, &word, expires)?;
    match back {
        Some(back) if !own_word::is_in_a_pack(&word.deal) => {
            ask_to_confirm(turn, back, id, &word.deal);
            Ok(())
        }
        _ => announce(turn, &id, &word.deal, back),
    }
}

/// A word that is sent back cannot be recalled, and this one may be a typo. The question stays open for another.
fn ask_to_confirm(turn: &mut Turn, back: &str, id: String, deal: &Deal) {
    let confirm = ChallengeAction::Confirm { back: back.to_owned(), id };
    let send = Key::new(phrase!("key-send"), Action::Challenge(confirm));
    let note = Note::from(phrase!("challenge-unknown-word", word = &deal.word)).with_keys(1, [send]);
    turn.ask(Question::Challenge { back: Some(back.to_owned()) }, note);
}

fn announce(turn: &mut Turn, id: &str, deal: &Deal, back: Option<&str>) -> Done {
    let mut repeated = vec![phrase!("challenge-word", word = &deal.word)];
    if let Some(clue) = &deal.clue {
        repeated.push(phrase!("clue", clue = clue));
    }
    if let Some(back) = back
        && let Some(name) = send_back(turn, back, id)?
    {
        repeated.push(phrase!("challenge-sent", name = name));
        turn.answer(Note::from(repeated).with_keys(1, [Key::run(Command::Menu)]));
        return Ok(());
    }
    turn.answer(repeated);
    // The word is left out, so that this message can be forwarded as it is.
    let friend = turn.link(LinkTo::Private, id);
    let group = turn.link(LinkTo::Group, id);
    let share = Key::share(friend.clone(), vec![phrase!("challenge-invitation")]);
    let lines = vec![phrase!("challenge-friend"), friend, Phrase::Blank, phrase!("challenge-group"), group];
    turn.say(Note::from(lines).with_keys(1, [share]));
    Ok(())
}

/// Returns the name of whom it went to. A challenge is sent back once for each that was played, so that nobody can
/// be pestered.
fn send_back(turn: &mut Turn, played: &str, id: &str) -> Done<Option<String>> {
    let Some(SetWord { setter, lang, .. }) = turn.records.challenge(played, turn.now)? else {
        return Ok(None);
    };
    if !turn.records.answer_challenge(played, turn.player().own_chat())? {
        return Ok(None);
    }
    let play = Key::new(phrase!("key-accept"), Action::Open(id.to_owned()));
    let news = Note::from(phrase!("challenged-back", name = &turn.sender().name)).with_keys(1, [play]);
    turn.reply(Reply::Tell { chat: setter.id.own_chat(), lang, note: news });
    Ok(Some(setter.name))
}
