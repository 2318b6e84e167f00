//! A decision's replies, rendered and sorted into what is queued and what is answered at once.

use crate::outbox::{Call, Envelope, Parcel};
use crate::play::{self, ChatKey, Event, Input, Need, Note, Place, Reply, ReportRequest, TopicId};
use crate::render;
use crate::store::Store;
use crate::words::Lang;

#[derive(Default)]
pub(super) struct Rendered {
    pub(super) envelopes: Vec<Envelope>,
    pub(super) answer: Option<Call>,
}

pub(super) fn render(event: &Event, lang: Lang, replies: &[Reply]) -> Rendered {
    render_in(event.topic, event, lang, replies)
}

pub(super) fn render_in(topic: Option<TopicId>, event: &Event, lang: Lang, replies: &[Reply]) -> Rendered {
    let query = || match &event.input {
        Input::Tap { query, .. } | Input::InlineQuery { query, .. } => query.clone(),
        _ => String::new(),
    };
    let mut out = Rendered { envelopes: Vec::new(), answer: silence(event) };
    for reply in replies {
        match reply {
            Reply::Toast(toast) => {
                let answer = render::toast(lang, toast);
                out.answer = Some(Call::Toast { query: query(), text: answer.text, stays: answer.is_alert })
            }
            Reply::Inline(answer) => {
                out.answer = Some(Call::Inline { query: query(), result: render::inline(lang, answer) })
            }
            Reply::Tell { chat, lang, .. } => {
                let there = |parcel: Parcel| Envelope { chat: ChatKey::Chat(*chat), topic: None, parcel };
                out.envelopes.extend(parcels(*lang, reply).into_iter().map(there));
            }
            Reply::Note(..)
            | Reply::News(_)
            | Reply::DailyTable { .. }
            | Reply::Board { .. }
            | Reply::File(_)
            | Reply::Report(_)
            | Reply::Remove(_) => {
                let here = |parcel: Parcel| Envelope { chat: event.chat.clone(), topic, parcel };
                out.envelopes.extend(parcels(lang, reply).into_iter().map(here));
            }
        }
    }
    out
}

fn parcels(lang: Lang, reply: &Reply) -> Vec<Parcel> {
    match reply {
        Reply::Note(note, place) => notes(lang, note, *place),
        Reply::News(note) => render::note(lang, note).into_iter().map(Parcel::News).collect(),
        Reply::DailyTable { note, is_news } => render::note(lang, note)
            .into_iter()
            .map(|message| Parcel::Table { message, is_news: *is_news })
            .collect(),
        Reply::Tell { note, .. } => notes(lang, note, Place::Bottom),
        Reply::Board { scene, kind, place } => {
            let message = render::board(lang, scene);
            vec![Parcel::Board { game: scene.game.clone(), kind: *kind, message, place: *place }]
        }
        Reply::File(attachment) => vec![Parcel::File(render::document(lang, attachment))],
        Reply::Report(request) => vec![Parcel::LookUp(Need::Report(request.clone()))],
        Reply::Remove(messages) => vec![Parcel::Remove(messages.clone())],
        Reply::Toast(_) | Reply::Inline(_) => Vec::new(),
    }
}

/// This can take seconds, so `store` is not the writer's.
pub(crate) fn write_report(store: &mut Store, request: &ReportRequest) -> anyhow::Result<Vec<Parcel>> {
    Ok(play::write_report(store, request)?.iter().flat_map(|reply| parcels(request.lang, reply)).collect())
}

/// Every tap is answered, if only with nothing: until then its key shows a spinner.
pub(super) fn silence(event: &Event) -> Option<Call> {
    match &event.input {
        Input::Tap { query, .. } => {
            Some(Call::Toast { query: query.clone(), text: String::new(), stays: false })
        }
        _ => None,
    }
}

/// If the note needs several messages, only the first can replace an old one.
fn notes(lang: Lang, note: &Note, first: Place) -> Vec<Parcel> {
    let places = [first].into_iter().chain(std::iter::repeat(Place::Bottom));
    render::note(lang, note)
        .into_iter()
        .zip(places)
        .map(|(message, place)| Parcel::Note(message, place))
        .collect()
}
