//! A file or a sound that a visitor may have. Whether they may is decided when it is offered, so an offer does not last.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::access::Visit;
use super::html::Offer;
use super::seal::Seal;
use crate::play::{Attachment, Span, Time, Utterance, phrase};

const OFFERED_FOR: Span = Span::minutes(30);
const FILE: &str = "file";
const SOUND: &str = "sound";

#[derive(Serialize, Deserialize)]
struct Offered<T> {
    what: T,
    until: Time,
}

pub(super) fn offer(seal: &Seal, visit: &Visit, attachment: &Attachment) -> Offer {
    let label = match attachment {
        Attachment::Gradebook(_) => phrase!("web-file-of-kind", kind = "Excel"),
        Attachment::ReportCsv(_) => phrase!("web-file-of-kind", kind = "CSV"),
        _ => phrase!("web-file"),
    };
    Offer { label, sealed: close(seal, visit, FILE, attachment) }
}

pub(super) fn take_up(seal: &Seal, visit: &Visit, sealed: &str) -> Option<Attachment> {
    open(seal, visit, FILE, sealed)
}

/// The text may be a word that the visitor has to spell, and the seal hides it.
pub(super) fn offer_sound(seal: &Seal, visit: &Visit, utterance: &Utterance) -> String {
    close(seal, visit, SOUND, utterance)
}

pub(super) fn take_up_sound(seal: &Seal, visit: &Visit, sealed: &str) -> Option<Utterance> {
    open(seal, visit, SOUND, sealed)
}

fn close(seal: &Seal, visit: &Visit, kind: &str, what: impl Serialize) -> String {
    seal.close(&purpose(visit, kind), &Offered { what, until: Time::from(Timestamp::now()) + OFFERED_FOR })
}

/// It is `None` if the offer has lapsed, or was not made to this visitor.
fn open<T: DeserializeOwned>(seal: &Seal, visit: &Visit, kind: &str, sealed: &str) -> Option<T> {
    let Offered { what, until } = seal.open(&purpose(visit, kind), sealed)?;
    if until < Timestamp::now().into() { None } else { Some(what) }
}

fn purpose(visit: &Visit, kind: &str) -> String {
    format!("{kind} for {}", visit.person.id)
}
