//! A scene as a chat's board: its headline, the block, the lines under it, and its keys.

use html_escape::encode_text;

use super::board::phone_block;
use super::keyboard::{self, LetterKeys};
use super::locale::guarded_text;
use super::message::{InlineResult, Message, shortened};
use super::{html, text};
use crate::engine::Status;
use crate::play::{
    Counter, Guessing, InlineAnswer, OwnBoardPlace, Phrase, Racer, Scene, Span, Standings, first_and_more,
    phrase,
};
use crate::words::Lang;

/// When there are too many racers to name them all, each line names this many.
const FIRST_RACERS: usize = 8;
/// About what the one line above the inline results has room for.
const INLINE_REFUSAL_LIMIT: usize = 64;

pub(crate) fn board(lang: Lang, scene: &Scene) -> Message {
    let as_html = |line: &Phrase| html::escape(&guarded_text(lang, line));
    let mut lines: Vec<String> = Vec::new();
    if let Some(above) = scene.headline.as_ref().or(scene.ending.as_ref()) {
        lines.push(as_html(above));
    }
    if let Some(face) = &scene.face {
        lines.push(format!("<pre>{}</pre>", encode_text(&phone_block(lang, scene.drawing, face))));
    }
    lines.extend(lines_below(scene).iter().map(as_html));
    let letters = match (&scene.face, scene.guessing) {
        (Some(face), Guessing::Letters) => Some(LetterKeys::new(&scene.game, face)),
        _ => None,
    };
    Message { html: lines.join("\n"), letters, keys: keyboard::rows(lang, &scene.offers) }
}

/// A racer's own board differs from any other only in the data of its keys.
pub(crate) fn own_board(lang: Lang, scene: &Scene, place: OwnBoardPlace) -> Message {
    let mut message = board(lang, scene);
    if let Some(letters) = &mut message.letters {
        letters.own_board = Some(place);
    }
    message
}

fn lines_below(scene: &Scene) -> Vec<Phrase> {
    match &scene.ending {
        Some(ending) => lines_once_over(scene, ending),
        None => lines_while_running(scene),
    }
}

fn lines_while_running(scene: &Scene) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if let Some(counter) = scene.counter {
        lines.push(counter_line(counter));
    }
    if let Some(time_left) = scene.time_left {
        lines.push(phrase!("time-left", seconds = time_left.in_whole(Span::seconds(1))));
    }
    if let Some(guesser) = &scene.guesser {
        lines.push(phrase!("turn", name = guesser.label()));
    }
    if let Some(next) = &scene.next_guesser {
        lines.push(phrase!("turn-next", name = next.label()));
    }
    if let Some(explainer) = &scene.explainer {
        lines.push(phrase!("explainer", name = explainer.label()));
    }
    lines.extend(scene.captions.iter().cloned());
    if let Some(clue) = &scene.clue {
        lines.push(phrase!("clue", clue = clue));
    }
    lines.extend(scene.remarks.iter().cloned());
    if let Some(racers) = &scene.racers {
        lines.extend(race_lines(racers));
    }
    lines
}

fn lines_once_over(scene: &Scene, ending: &Phrase) -> Vec<Phrase> {
    let mut lines = Vec::new();
    // With no headline, the ending has taken its place above the block.
    if scene.headline.is_some() {
        lines.push(ending.clone());
    }
    lines.extend(scene.remarks.iter().cloned());
    if let Some(counter) = scene.counter {
        lines.extend([Phrase::Blank, counter_line(counter)]);
    }
    if let Some(standings) = &scene.standings {
        lines.extend(standings.lines());
        lines.push(phrase!("next-word-soon"));
    }
    lines
}

fn counter_line(counter: Counter) -> Phrase {
    phrase!("word-of", number = counter.number, count = counter.count)
}

fn race_lines(racers: &[Racer]) -> Vec<Phrase> {
    let mut lines = vec![Phrase::Blank, phrase!("race-how")];
    if let Some(names) = named(racers, Status::Won) {
        lines.push(phrase!("race-finished", names = names));
    }
    if let Some(names) = named(racers, Status::Playing) {
        lines.push(phrase!("race-running", names = names));
    }
    if let Some(names) = named(racers, Status::Hanged) {
        lines.push(phrase!("race-out", names = names));
    }
    lines
}

/// The racers whose games stand so, or `None` if there are none.
fn named(racers: &[Racer], status: Status) -> Option<Phrase> {
    let name = |racer: &Racer| match status {
        Status::Playing => {
            phrase!(
                "race-progress",
                name = racer.who.label(),
                found = racer.letters_found,
                letters = racer.letters
            )
        }
        _ => racer.who.label(),
    };
    let names: Vec<Phrase> = racers.iter().filter(|racer| racer.status == status).map(name).collect();
    if names.is_empty() {
        return None;
    }
    let most = if racers.len() <= Standings::PLAYERS_NAMED { racers.len() } else { FIRST_RACERS };
    Some(Phrase::Series(first_and_more(names.into_iter(), most)))
}

pub(crate) fn inline(lang: Lang, answer: &InlineAnswer) -> InlineResult {
    match answer {
        InlineAnswer::Offer { title, scene } => InlineResult::Offer {
            id: scene.game.0.clone(),
            title: text(lang, title),
            message: board(lang, scene),
        },
        InlineAnswer::Refusal(why) => InlineResult::Refusal(shortened(text(lang, why), INLINE_REFUSAL_LIMIT)),
    }
}
