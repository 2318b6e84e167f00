//! A file that a visitor may have. Whether they may is decided when it is offered, so an offer does not last.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::access::Visit;
use super::html::Offer;
use super::seal::Seal;
use crate::play::{Attachment, Span, Time, phrase};

const OFFERED_FOR: Span = Span::minutes(30);

#[derive(Serialize, Deserialize)]
struct Offered {
    attachment: Attachment,
    until: Time,
}

pub(super) fn offer(seal: &Seal, visit: &Visit, attachment: &Attachment) -> Offer {
    let label = match attachment {
        Attachment::Gradebook(_) => phrase!("web-file-of-kind", kind = "Excel"),
        Attachment::ReportCsv(_) => phrase!("web-file-of-kind", kind = "CSV"),
        _ => phrase!("web-file"),
    };
    let offered =
        Offered { attachment: attachment.clone(), until: Time::from(Timestamp::now()) + OFFERED_FOR };
    Offer { label, sealed: seal.close(&purpose(visit), &offered) }
}

/// It is `None` if the offer has lapsed, or was not made to this visitor.
pub(super) fn take_up(seal: &Seal, visit: &Visit, sealed: &str) -> Option<Attachment> {
    let Offered { attachment, until } = seal.open(&purpose(visit), sealed)?;
    if until < Timestamp::now().into() { None } else { Some(attachment) }
}

fn purpose(visit: &Visit) -> String {
    format!("file for {}", visit.person.id)
}
