//! The host's screen. The whole class sees it, so it never shows a letter of a running word.

use maud::{Markup, html};

use super::standings::{self, ON_THE_PODIUM};
use super::{player, qr, results};
use crate::engine::Status;
use crate::play::{
    Action, Choice, Contender, KeyTarget, Racer, RoomEnding, RoomKey, RoomScene, RoomStage, Scene, phrase,
};
use crate::web::html::frame::{Bar, Frame};
use crate::web::html::icon::Icon;
use crate::web::html::keys::{self, Emphasis};
use crate::web::html::{Pen, board, word};

const LEADERS: usize = 8;
/// With more players than these, their tiles are smaller, and then smaller again.
const MANY: usize = 24;
const A_CROWD: usize = 70;

pub(super) fn screen(pen: &Pen, room: &RoomScene, join_address: &str) -> Markup {
    let (id, main) = match &room.stage {
        RoomStage::Gathering { players, choices } => {
            ("gathering", gathering(pen, room, players, choices, join_address))
        }
        RoomStage::Word(scene) if scene.standings.is_some() => ("break", between(pen, scene)),
        RoomStage::Word(scene) => (scene.game.0.as_str(), running(pen, scene, room.is_paused)),
        RoomStage::Over(ending) => ("over", over(pen, ending)),
    };
    let content = html! {
        div.hosting {
            (main)
            div.controls { (keys::rows(pen, std::slice::from_ref(&room.offers), Emphasis::First)) }
            @if let RoomStage::Over(ending) = &room.stage {
                @if let Some(results) = &ending.results { (results::results(pen, results)) }
            }
        }
    };
    let leave = html! {
        button.round type="button" data-route="home" data-back aria-label=(pen.text(&phrase!("key-back"))) { (Icon::Back) }
    };
    let (title, right) = match &room.stage {
        RoomStage::Word(scene) => (board::title(pen, scene), html! { span.chip.code { (room.code) } }),
        _ => (pen.label(&room.title), html! {}),
    };
    Frame { id, follows: true, bar: Some(Bar { left: leave, title, right }) }.around(pen, &content)
}

fn gathering(
    pen: &Pen,
    room: &RoomScene,
    players: &[Contender],
    choices: &[Choice],
    join_address: &str,
) -> Markup {
    let (_, shown_address) = join_address.split_once("://").unwrap_or(("", join_address));
    let is_only_here = ["127.", "localhost", "[::1]"].iter().any(|host| shown_address.starts_with(host));
    html! {
        div.halves {
            section.invitation {
                (qr::qr_code(&format!("{join_address}#code={}", room.code), &pen.text(&phrase!("room-qr"))))
                p.soft { (pen.text(&phrase!("room-how-to-join"))) }
                p.address { (shown_address) }
                p.code { (room.code) }
                @if is_only_here { p.aside { (pen.text(&phrase!("room-only-here"))) } }
            }
            section.company {
                h2 { (pen.text(&phrase!("room-joined", count = players.len()))) }
                ul.roster.several[players.len() > MANY].crowd[players.len() > A_CROWD] {
                    @for player in players { li data-id=(player.seat) { (tile(pen, player, &html! {})) } }
                }
                div.rules { @for choice in choices { (choose(pen, choice)) } }
            }
        }
    }
}

fn choose(pen: &Pen, choice: &Choice) -> Markup {
    let name = pen.text(&choice.name);
    html! {
        div.rule role="group" aria-label=(name) {
            span.soft aria-hidden="true" { (name) }
            @for (place, key) in choice.keys.iter().enumerate() {
                @if let KeyTarget::Action(action) = &key.target {
                    button type="button" data-key=(action.data()) aria-pressed=(choice.chosen == Some(place)) {
                        (pen.label(&key.label))
                    }
                }
            }
        }
    }
}

/// A press on a player removes them, after a second one.
fn tile(pen: &Pen, who: &Contender, progress: &Markup) -> Markup {
    html! {
        button.player type="button" data-key=(Action::Room(RoomKey::Remove(who.seat.into())).data())
            title=(pen.text(&phrase!("key-remove"))) {
            (standings::name(pen, who)) (progress)
        }
    }
}

fn running(pen: &Pen, scene: &Scene, is_paused: bool) -> Markup {
    let mut racers: Vec<&Racer> = scene.racers.iter().flatten().collect();
    // Tiles that kept changing places could not be followed.
    racers.sort_by_key(|racer| racer.who.seat);
    html! {
        div.asked {
            @if let Some(time_left) = scene.time_left { (board::clock(time_left)) }
            @if is_paused { span.chip.pause { (pen.text(&phrase!("room-paused"))) } }
            @match &scene.clue {
                Some(clue) => p.clue { bdi { (clue) } },
                None => ul.captions { @for caption in &scene.captions { li { (pen.label(caption)) } } },
            }
            @if let Some(face) = &scene.face { (word::slots(pen, face)) }
        }
        ul.roster.racing.several[racers.len() > MANY].crowd[racers.len() > A_CROWD] {
            @for racer in racers {
                li.racer.done[racer.status == Status::Won].out[racer.status == Status::Hanged] data-id=(racer.who.seat) {
                    (tile(pen, &racer.who, &progress(pen, racer)))
                }
            }
        }
    }
}

fn progress(pen: &Pen, racer: &Racer) -> Markup {
    html! {
        @match racer.status {
            Status::Won => b role="img" aria-label=(pen.text(&phrase!("room-found"))) { "✓" },
            Status::Playing => b { (racer.letters_found) "/" (racer.letters) },
            Status::Hanged | Status::GaveUp => b role="img" aria-label=(pen.text(&phrase!("room-not-found"))) { "✗" },
        }
        progress aria-hidden="true" value=(racer.letters_found) max=(racer.letters) {}
    }
}

fn between(pen: &Pen, scene: &Scene) -> Markup {
    html! {
        div.halves {
            div.asked { (player::answer(pen, scene)) }
            @if let Some(leaders) = &scene.standings { (standings::around(pen, leaders, LEADERS, None)) }
        }
    }
}

fn over(pen: &Pen, ending: &RoomEnding) -> Markup {
    let next_best = ending.standings.players.iter().take(LEADERS).skip(ON_THE_PODIUM);
    html! {
        div.halves.finale {
            div.asked {
                (standings::podium(pen, &ending.standings))
                @if let Some(answer) = &ending.last_answer { p.soft { (pen.label(answer)) } }
            }
            @if ending.standings.players.len() > ON_THE_PODIUM { (standings::list(pen, next_best, None)) }
        }
    }
}
