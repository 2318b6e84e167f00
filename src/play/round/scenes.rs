//! A word's scene, while it runs and once it is over.

use super::{Frame, Round, help, sentences};
use crate::engine::{Outcome, Status};
use crate::play::protocol::{BoardKey, Guessing, Key, Person, Phrase, Scene, phrase};
use crate::play::turn::Look;
use crate::words::PackId;

pub(in crate::play) fn running(look: &Look, round: &Round, frame: &Frame) -> Scene {
    let game = &round.puzzle.game;
    let mut remarks = Vec::new();
    if frame.no_giving_up.is_none() && round.is_abandoned(look.chat, look.now) {
        remarks.push(phrase!("abandoned"));
    }
    let shared = Scene {
        face: Some(game.view().into()),
        counter: frame.counter,
        captions: captions(look, round, frame),
        clue: if round.clue_shown { round.puzzle.clue(look.lang()) } else { None },
        remarks,
        offers: vec![offers(look, round, frame)],
        ..Scene::of(round.id.clone())
    };
    if frame.one_try.is_some() {
        let asking = phrase!("type-the-word", letters = game.word().letters());
        return Scene { headline: Some(asking), guessing: Guessing::WholeWord, ..shared };
    }
    Scene {
        headline: Some(look.credit(round.mover.as_ref(), last_sentence(round))),
        drawing: Some(round.puzzle.drawing()),
        guessing: Guessing::Letters,
        ..shared
    }
}

fn captions(look: &Look, round: &Round, frame: &Frame) -> Vec<Phrase> {
    let puzzle = &round.puzzle;
    let mut captions = Vec::new();
    if let Some(label) = &frame.label {
        captions.push(label.clone());
    } else if frame.counter.is_none()
        && let Some(setter) = &round.setter
    {
        captions.push(phrase!("set-by", name = &setter.name));
    }
    if puzzle.evil {
        captions.push(phrase!("evil"));
    }
    if let Some(lang) = puzzle.lang()
        && lang != look.lang()
        && !round.is_classic()
    {
        captions.push(phrase!("word-language", language = lang));
    }
    if let Some(topic) = topic(look, round) {
        captions.push(phrase!("word-topic", topic = topic));
    }
    captions
}

/// The topic is left out where it would spell the word, as `animals` does `animal`.
fn topic(look: &Look, round: &Round) -> Option<Phrase> {
    let topic = phrase!("value", name = <&str>::from(round.puzzle.topic?));
    let shown = (look.wording)(look.lang(), &topic).to_lowercase();
    let spells_the_word = shown.starts_with(&round.word().to_lowercase());
    if spells_the_word && !round.puzzle.evil { None } else { Some(topic) }
}

fn offers(look: &Look, round: &Round, frame: &Frame) -> Vec<Key> {
    let key = |label: Phrase, key: BoardKey| Key::of_game(label, &round.id, key);
    let mut keys = Vec::new();
    if frame.no_help.is_none() {
        if round.puzzle.has_a_clue() && !round.clue_shown {
            keys.push(key(phrase!("key-clue"), BoardKey::Clue));
        }
        if help::has_hints(look, round) {
            keys.push(key(phrase!("key-hint"), BoardKey::Hint));
        }
    }
    if frame.no_giving_up.is_none() {
        let label = if frame.one_try.is_some() { phrase!("key-skip") } else { phrase!("key-give-up") };
        keys.push(key(label, BoardKey::GiveUp));
    }
    keys.extend(frame.keys.iter().cloned());
    keys
}

pub(in crate::play) fn last_sentence(round: &Round) -> Phrase {
    let game = &round.puzzle.game;
    let said = game.history().last().and_then(|outcome| sentences::sentence(outcome, game.word().alphabet()));
    said.unwrap_or_else(|| sentences::opening(game))
}

/// A finished word with its `ending` and its meaning, and with no keys.
pub(in crate::play) fn finished(look: &Look, round: &Round, ending: Phrase) -> Scene {
    let game = &round.puzzle.game;
    // Typing the whole word and giving up have no sentence but the ending.
    let was_typed_whole = game.history().last() == Some(&Outcome::Solved);
    let headline = if was_typed_whole || game.status() == Status::GaveUp {
        None
    } else {
        Some(look.credit(round.mover.as_ref(), last_sentence(round)))
    };
    Scene {
        headline,
        ending: Some(ending),
        face: Some(game.view().into()),
        drawing: Some(round.puzzle.drawing()),
        remarks: meaning(look, round),
        ..Scene::of(round.id.clone())
    }
}

/// The line that says what a finished word means, if anything is known of it.
pub(in crate::play) fn meaning(look: &Look, round: &Round) -> Vec<Phrase> {
    let puzzle = &round.puzzle;
    let own_clue = puzzle.own_clue.as_deref();
    // A word that a person set with no clue is looked up in its language's pack.
    let pack = match own_clue {
        Some(_) => puzzle.pack,
        None => puzzle.pack.or(puzzle.lang().map(PackId::from)),
    };
    Vec::from_iter(sentences::lesson(puzzle.game.word(), own_clue, pack, look.lang()))
}

/// How a word ended by a guess, or by giving up.
pub(in crate::play) fn ending(round: &Round) -> Phrase {
    match &round.wrong_answer {
        Some(typed) => phrase!("wrong-answer", typed = typed, word = round.word()),
        None => sentences::ending(&round.puzzle.game, round.puzzle.drawing()),
    }
}

/// Names whoever won or gave up. A word that runs out of lives is nobody's doing.
pub(in crate::play) fn credited_ending(look: &Look, round: &Round, last_mover: Option<&Person>) -> Phrase {
    if round.puzzle.game.status() == Status::Hanged {
        return ending(round);
    }
    look.credit(last_mover, ending(round))
}
