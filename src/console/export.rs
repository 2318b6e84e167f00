//! `hangman export`: a game's logged moves as a chat session.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::session;
use crate::play::{Logged, PersonId, Step, phrase};
use crate::render;
use crate::store::Store;
use crate::words::Lang;

/// The session holds no name or id. The ids, which `hangman block` takes, go to `aside`.
pub(crate) fn export(store: &mut Store, id: &str, mut out: impl Write, mut aside: impl Write) -> Result<()> {
    let id = id.trim().trim_end_matches('.').to_lowercase();
    let log = store.moves(&id)?;
    let Some((opening @ Logged { step: Step::Opening { deal, lang, chat }, .. }, moves)) = log.split_first()
    else {
        bail!("there is no game {id}: moves are kept for 14 days, and /forget erases them");
    };
    let mut lines = vec!["!as Player 1".to_owned(), format!("!language {}", lang.code())];
    lines.extend((*chat < 0).then(|| "!group".to_owned()));
    lines.push(format!("!deal {}", serde_json::to_string(deal)?));
    // A private chat has one player, even when the opening is logged under the word's setter.
    let mut people: Vec<PersonId> = vec![if *chat < 0 { opening.person } else { *chat }];
    let (mut acting, mut at) = (0, opening.at);
    for logged in moves {
        if !people.contains(&logged.person) {
            people.push(logged.person);
        }
        // The log says that they were allowed to give up, and here only the starter is sure to be.
        let actor = people
            .iter()
            .position(|person| *person == logged.person && !matches!(logged.step, Step::GiveUp))
            .unwrap_or(0);
        lines.extend((*chat < 0 && logged.at > at).then(|| format!("!wait {}ms", logged.at - at)));
        lines.extend((actor != acting).then(|| format!("!as Player {}", actor + 1)));
        lines.extend(typed(logged, *lang));
        (acting, at) = (actor, logged.at);
    }
    let script: String = lines.iter().map(|line| format!("> {line}\n")).collect();
    write!(out, "# Game {id}\n{}", session::perform(&script, Path::new(""), Store::in_memory()?))?;
    let players: Vec<String> =
        people.iter().zip(1..).map(|(person, number)| format!("Player {number} is {person}")).collect();
    Ok(writeln!(aside, "Chat {chat}; word chosen by {}; {}.", opening.person, players.join(", "))?)
}

fn typed(logged: &Logged, lang: Lang) -> Option<String> {
    Some(match (&logged.step, logged.tapped) {
        (Step::Guess(letter), true) => format!("!tap {letter}"),
        (Step::Guess(text), false) => format!("/guess {}", text.replace(['\n', '\r'], "\\n")),
        (Step::Hint, true) => format!("!tap {}", render::text(lang, &phrase!("key-hint"))),
        (Step::Hint, false) => "/hint".to_owned(),
        (Step::Clue, _) => "/clue".to_owned(),
        (Step::GiveUp, _) => "/giveup".to_owned(),
        (Step::Opening { .. }, _) => return None,
    })
}
