//! A racer's own phone.

use maud::{Markup, html};

use super::standings::{self, ON_THE_PODIUM};
use crate::play::{Contender, Drawing, Phrase, RoomEnding, RoomScene, RoomStage, Scene, phrase};
use crate::web::html::board::{self, Typing};
use crate::web::html::frame::{Bar, Frame};
use crate::web::html::{NotePage, Pen, picture, word};

/// This many fit a small phone between two words, with one's own place below them.
const LEADERS: usize = 4;

pub(super) fn screen(pen: &Pen, room: &RoomScene, player: &Contender) -> Markup {
    let left = html! { span.me { (standings::name(pen, player)) } };
    let plain = |id: &str, content: Markup| {
        let bar = Bar { left: left.clone(), title: pen.label(&room.title), right: html! {} };
        Frame { id, follows: true, bar: Some(bar) }.around(pen, &content)
    };
    match &room.stage {
        _ if room.is_paused => plain("paused", waiting(pen, &phrase!("room-paused"))),
        RoomStage::Gathering { .. } => plain("gathering", waiting(pen, &phrase!("room-waiting"))),
        RoomStage::Word(scene) => word_screen(pen, scene, left.clone(), Some(player.seat)),
        RoomStage::Over(ending) => plain("over", over(pen, ending, player)),
    }
}

/// A group's race.
pub(in crate::web) fn race(pen: &Pen, scene: &Scene, own_seat: Option<u32>) -> Markup {
    word_screen(pen, scene, html! {}, own_seat)
}

fn word_screen(pen: &Pen, scene: &Scene, left: Markup, own_seat: Option<u32>) -> Markup {
    let bar = Bar { left, title: board::title(pen, scene), right: board::status(pen, scene) };
    let Some(leaders) = &scene.standings else {
        let content = board::layout(pen, scene, &NotePage::EMPTY, Typing::Refused);
        return Frame { id: &scene.game.0, follows: true, bar: Some(bar) }.around(pen, &content);
    };
    let content = html! {
        div.plain.between {
            (answer(pen, scene))
            (standings::around(pen, leaders, LEADERS, own_seat))
            p.soft { (pen.text(&phrase!("next-word-soon"))) }
        }
    };
    Frame { id: "break", follows: true, bar: Some(bar) }.around(pen, &content)
}

/// A word that has ended, with its meaning.
pub(super) fn answer(pen: &Pen, scene: &Scene) -> Markup {
    html! {
        div.answer.won {
            @if let Some(face) = &scene.face { (word::slots(pen, face)) }
            @if let Some(ending) = &scene.ending { p.unseen { (pen.label(ending)) } }
            @for remark in &scene.remarks { p.clue { (pen.label(remark)) } }
        }
    }
}

fn waiting(pen: &Pen, why: &Phrase) -> Markup {
    html! { div.plain { (picture::still(Drawing::Flower)) p.lead { (pen.text(why)) } } }
}

fn over(pen: &Pen, ending: &RoomEnding, player: &Contender) -> Markup {
    let mut below = ending.standings.players.iter().skip(ON_THE_PODIUM);
    html! {
        div.plain {
            @if let Some(answer) = &ending.last_answer { p.soft { (pen.label(answer)) } }
            (standings::podium(pen, &ending.standings))
            @if let Some(own) = below.find(|place| place.who.seat == player.seat) {
                (standings::list(pen, [own].into_iter(), Some(player.seat)))
            }
            p.lead { (pen.text(&phrase!("room-thanks"))) }
        }
    }
}
