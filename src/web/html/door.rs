//! What someone sees who has not been let in.

use maud::{Markup, html};

use super::frame::Frame;
use super::{Pen, picture};
use crate::play::{Drawing, Phrase, phrase};

/// The script opens it if the address holds nothing to come in with.
pub(in crate::web) fn closed_door(pen: &Pen) -> Markup {
    let content = html! {
        noscript { p.lead { (pen.text(&phrase!("web-needs-script"))) } }
        div.plain #door hidden { (how_to_come_in(pen, None)) }
    };
    Frame { id: "closed door", follows: false, bar: None }.around(pen, &content)
}

pub(in crate::web) fn door(pen: &Pen, why: Option<Phrase>) -> Markup {
    let content = html! { div.plain { (how_to_come_in(pen, why)) } };
    Frame { id: "door", follows: false, bar: None }.around(pen, &content)
}

fn how_to_come_in(pen: &Pen, why: Option<Phrase>) -> Markup {
    html! {
        (picture::still(Drawing::Flower))
        h1 tabindex="-1" { (pen.game_name()) }
        @if let Some(why) = why {
            p { (pen.label(&why)) }
        } @else if let Some(bot) = &pen.bot_name {
            p { (pen.text(&phrase!("web-come-by-telegram"))) }
            a.key.primary href={ "https://t.me/" (bot) } { "@" (bot) }
        } @else {
            p { (pen.text(&phrase!("web-come-by-link"))) }
        }
        button.key type="button" data-opens="join" { (pen.text(&phrase!("room-have-a-code"))) }
    }
}
