//! A decision's replies, rendered and sorted into what is queued and what is answered at once.

use crate::outbox::{Call, Envelope, Parcel};
use crate::play::{ChatKey, Event, Input, Note, Place, Reply};
use crate::render;
use crate::words::Lang;

#[derive(Default)]
pub(super) struct Rendered {
    pub(super) envelopes: Vec<Envelope>,
    pub(super) answer: Option<Call>,
}

pub(super) fn render(event: &Event, lang: Lang, replies: &[Reply]) -> Rendered {
    let here = |parcel: Parcel| Envelope { chat: event.chat.clone(), topic: event.topic, parcel };
    let query = match &event.input {
        Input::Tap { query, .. } | Input::InlineQuery { query, .. } => query.as_str(),
        _ => "",
    };
    let mut out = Rendered { envelopes: Vec::new(), answer: silence(event) };
    for reply in replies {
        match reply {
            Reply::Note(note, place) => out.envelopes.extend(notes(lang, note, *place).map(here)),
            Reply::Tell(chat, lang, note) => {
                let there = |parcel: Parcel| Envelope { chat: ChatKey::Chat(*chat), topic: None, parcel };
                out.envelopes.extend(notes(*lang, note, Place::Bottom).map(there));
            }
            Reply::Board(board, place) => out.envelopes.push(here(Parcel::Board {
                game: board.game.clone(),
                kind: board.kind,
                message: render::board(lang, board),
                place: *place,
            })),
            Reply::File(attachment) => {
                out.envelopes.push(here(Parcel::File(render::document(lang, attachment))))
            }
            Reply::Toast(toast) => {
                out.answer = Some(Call::Toast { query: query.to_owned(), text: render::toast(lang, toast) })
            }
            Reply::Inline(answer) => {
                out.answer =
                    Some(Call::Inline { query: query.to_owned(), result: render::inline(lang, answer) })
            }
        }
    }
    out
}

/// Every tap is answered, if only with nothing: until then its key shows a spinner.
pub(super) fn silence(event: &Event) -> Option<Call> {
    match &event.input {
        Input::Tap { query, .. } => Some(Call::Toast { query: query.clone(), text: String::new() }),
        _ => None,
    }
}

/// If the note needs several messages, only the first can replace an old one.
fn notes(lang: Lang, note: &Note, first: Place) -> impl Iterator<Item = Parcel> {
    let places = [first].into_iter().chain(std::iter::repeat(Place::Bottom));
    render::note(lang, note).into_iter().zip(places).map(|(message, place)| Parcel::Note(message, place))
}
