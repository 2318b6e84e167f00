//! The way into a room, and what is left when a room or a race has gone.

use maud::{Markup, html};

use crate::play::{Drawing, Phrase, phrase};
use crate::web::html::frame::Frame;
use crate::web::html::{Pen, picture};

pub(in crate::web) fn join_form(pen: &Pen, news: Option<Phrase>) -> Markup {
    let content = html! {
        div.plain {
            (picture::still(Drawing::Flower))
            h1 tabindex="-1" { (pen.text(&phrase!("room-join"))) }
            @if let Some(news) = news { p { (pen.label(&news)) } }
            noscript { p { (pen.text(&phrase!("web-needs-script"))) } }
            form data-route="join" {
                label {
                    (pen.text(&phrase!("room-code")))
                    input.field.code name="code" required maxlength="12" autocomplete="off" autocorrect="off"
                        autocapitalize="characters" spellcheck="false" placeholder="····-····";
                }
                label {
                    (pen.text(&phrase!("room-nickname")))
                    input.field name="nickname" dir="auto" required maxlength="20" autocomplete="off" spellcheck="false";
                }
                button.key.primary type="submit" { (pen.text(&phrase!("key-join"))) }
            }
        }
    };
    Frame { id: "door", follows: false, bar: None }.around(pen, &content)
}

/// Its key leads to the visitor's own chat.
pub(in crate::web) fn place_is_gone(pen: &Pen, news: &Phrase) -> Markup {
    let content = html! {
        div.plain {
            (picture::still(Drawing::Flower))
            h1.lead tabindex="-1" { (pen.label(news)) }
            button.key.primary type="button" data-route="home" data-back { (pen.text(&phrase!("web-to-the-game"))) }
        }
    };
    Frame { id: "gone", follows: true, bar: None }.around(pen, &content)
}
