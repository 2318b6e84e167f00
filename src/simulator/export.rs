//! `hangman export`: a game's logged moves as a chat session.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::session;
use crate::play::records::{Logged, Step};
use crate::play::{GameId, PersonId, Time, phrase};
use crate::render;
use crate::store::Store;
use crate::words::Lang;

/// The session holds no name or id. The ids, which `hangman block` takes, go to `aside`.
pub(crate) fn export(store: &mut Store, id: &str, mut out: impl Write, mut aside: impl Write) -> Result<()> {
    let id = id.trim().trim_end_matches('.').to_lowercase();
    let log = store.moves(&GameId(id.clone()))?;
    let Some((opening @ Logged { step: Step::Opening { deal, lang, group }, .. }, moves)) = log.split_first()
    else {
        bail!("there is no game {id}: moves are kept for 14 days, and /forget erases them");
    };
    let mut lines = vec!["!as Player 1".to_owned(), format!("!language {}", lang.code())];
    if group.is_some() {
        lines.push("!group".to_owned());
    }
    lines.push(format!("!deal {}", serde_json::to_string(deal)?));
    // A private chat has one player, even when the opening is logged under the word's setter.
    let first_player = match moves.first() {
        Some(first_move) if group.is_none() => first_move.person,
        _ => opening.person,
    };
    let mut people = vec![first_player];
    let began = if group.is_some() { Some(opening.at) } else { None };
    lines.extend(script(moves, &mut people, *lang, began));
    let session: String = lines.iter().map(|line| format!("> {line}\n")).collect();
    write!(out, "# Game {id}\n{}", session::perform(&session, Path::new(""), Store::in_memory()?))?;

    let players = people.iter().zip(1..).map(|(person, number)| format!("Player {number} is {person}"));
    let ids: Vec<String> = players.chain(group.map(|group| format!("the group is {group}"))).collect();
    Ok(writeln!(aside, "The word was set or drawn by {}; {}.", opening.person, ids.join("; "))?)
}

/// `clock` is when the game began, where time matters: a group's waits depend on it.
fn script(moves: &[Logged], people: &mut Vec<PersonId>, lang: Lang, mut clock: Option<Time>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut acting = 0;
    for logged in moves {
        if !people.contains(&logged.person) {
            people.push(logged.person);
        }
        // The log says that they were allowed to give up, and here only the starter is sure to be.
        let gives_up = matches!(logged.step, Step::GiveUp);
        let actor = people.iter().position(|person| *person == logged.person && !gives_up).unwrap_or(0);
        if let Some(clock) = &mut clock {
            if logged.at > *clock {
                lines.push(format!("!wait {}ms", (logged.at - *clock).0));
            }
            *clock = logged.at;
        }
        if actor != acting {
            lines.push(format!("!as Player {}", actor + 1));
            acting = actor;
        }
        if let Some(line) = typed(logged, lang) {
            lines.push(line);
        }
    }
    lines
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
