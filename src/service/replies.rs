//! A decision's replies, rendered and sorted into what is queued and what is answered at once.

use crate::outbox::{Call, Envelope, FileRequest, OwnBoard, Parcel};
use crate::play::{ChatKey, Event, Input, Need, Note, OwnBoardPlace, Place, Reply, Task, TopicId, phrase};
use crate::render;
use crate::store::Member;
use crate::words::Lang;

pub(super) struct Rendered {
    pub(super) envelopes: Vec<Envelope>,
    pub(super) answer: Option<Call>,
    pub(super) own_boards: Vec<OwnBoard>,
}

pub(super) fn render(event: &Event, topic: Option<TopicId>, lang: Lang, replies: &[Reply]) -> Rendered {
    let mut rendered = Rendered { envelopes: Vec::new(), answer: silence(event), own_boards: Vec::new() };
    for reply in replies {
        if let Some(answer) = answer(event, lang, reply) {
            rendered.answer = Some(answer);
        }
        rendered.own_boards.extend(own_board(event, topic, lang, reply));
        for parcel in parcels(lang, reply) {
            rendered.envelopes.push(match reply {
                Reply::Tell { chat, .. } => Envelope { chat: ChatKey::Chat(*chat), topic: None, parcel },
                _ => Envelope { chat: event.chat.clone(), topic, parcel },
            });
        }
    }
    rendered
}

fn answer(event: &Event, lang: Lang, reply: &Reply) -> Option<Call> {
    match (reply, &event.input) {
        (Reply::Toast(toast), Input::Tap { query, .. }) => {
            let answer = render::toast(lang, toast);
            Some(Call::Toast { query: query.clone(), text: answer.text, stays: answer.is_alert })
        }
        (Reply::Inline(answer), Input::InlineQuery { query, .. }) => {
            Some(Call::Inline { query: query.clone(), result: render::inline(lang, answer) })
        }
        _ => None,
    }
}

fn own_board(event: &Event, topic: Option<TopicId>, lang: Lang, reply: &Reply) -> Option<OwnBoard> {
    let Reply::OwnBoard { person, scene, cause } = reply else { return None };
    let group = event.chat.id()?;
    Some(OwnBoard {
        viewer: Member { group, person: *person },
        topic,
        game: scene.game.clone(),
        message: render::own_board(lang, scene, OwnBoardPlace { group, topic }),
        cause: cause.clone(),
    })
}

pub(super) fn parcels(lang: Lang, reply: &Reply) -> Vec<Parcel> {
    match reply {
        Reply::Note(note, place) => notes(lang, note, *place),
        Reply::News(note) => render::note(lang, note).into_iter().map(Parcel::News).collect(),
        Reply::DailyTable { note, is_news } => render::note(lang, note)
            .into_iter()
            .map(|message| Parcel::Table { message, is_news: *is_news })
            .collect(),
        Reply::Refresh { note, message: over } => {
            let pages = render::note(lang, note).into_iter();
            pages.take(1).map(|message| Parcel::Refresh { message, over: *over }).collect()
        }
        Reply::Tell { lang, note, .. } => notes(*lang, note, Place::Bottom),
        Reply::Board { scene, kind, place } => {
            let message = render::board(lang, scene);
            vec![Parcel::Board { game: scene.game.clone(), kind: *kind, message, place: *place }]
        }
        Reply::File(attachment) => {
            vec![Parcel::File(FileRequest::Make { lang, attachment: attachment.clone() })]
        }
        Reply::Voice(utterance) => render::note(lang, &phrase!("speech-failed").into())
            .into_iter()
            .map(|apology| Parcel::Voice { utterance: utterance.clone(), apology })
            .collect(),
        Reply::Report(request) => vec![Parcel::LookUp(Need::Task(Task::Report(request.clone())))],
        Reply::Remove(messages) => vec![Parcel::Remove(messages.clone())],
        Reply::OwnBoard { .. } | Reply::Room { .. } | Reply::Toast(_) | Reply::Inline(_) => Vec::new(),
    }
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
pub(super) fn notes(lang: Lang, note: &Note, mut place: Place) -> Vec<Parcel> {
    let mut parcels = Vec::new();
    for message in render::note(lang, note) {
        parcels.push(Parcel::Note(message, place));
        place = Place::Bottom;
    }
    parcels
}
