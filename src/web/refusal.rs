//! Why a request is turned down, and how the visitor is told.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::html::{self, Pen};
use super::update::Update;
use crate::outbox::Failure;
use crate::play::phrase;
use crate::service::worker;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Refusal {
    Stranger,
    /// The proof was good once.
    Stale,
    Blocked,
    /// A guest has asked for something outside their room.
    GuestsStayIn,
    NoSuchRoom,
    Malformed,
    TooLarge,
    TooFast,
    /// The store is down or there is too much to do. The script tries again.
    Unavailable,
    NoSound,
    Failed,
}

/// A refusal in the visitor's language.
pub(super) struct Refused {
    status: StatusCode,
    update: Box<Update>,
}

impl Refusal {
    /// Logs the fault of a task or a file.
    pub(super) fn of_fault(error: &anyhow::Error) -> Self {
        match worker::failure(error) {
            Failure::StoreUnavailable => Self::Unavailable,
            _ => Self::Failed,
        }
    }

    pub(super) fn by(self, pen: &Pen) -> Refused {
        let door = |why| Update::of_screen(html::door(pen, why));
        let toast = |why| Update::of_toast(pen.text(&why));
        let (status, update) = match self {
            Self::Stranger => (StatusCode::UNAUTHORIZED, door(None)),
            Self::Stale => (StatusCode::UNAUTHORIZED, door(Some(phrase!("web-stale")))),
            Self::Blocked => (StatusCode::FORBIDDEN, door(Some(phrase!("web-blocked")))),
            Self::GuestsStayIn => (StatusCode::FORBIDDEN, door(None)),
            Self::NoSuchRoom => (StatusCode::NOT_FOUND, toast(phrase!("room-no-such-code"))),
            Self::Malformed => (StatusCode::BAD_REQUEST, toast(phrase!("old-key"))),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, toast(phrase!("web-too-large"))),
            Self::TooFast => (StatusCode::TOO_MANY_REQUESTS, toast(phrase!("web-too-fast"))),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, toast(phrase!("web-lost"))),
            Self::NoSound => (StatusCode::FAILED_DEPENDENCY, toast(phrase!("speech-failed"))),
            Self::Failed => (StatusCode::UNPROCESSABLE_ENTITY, toast(phrase!("failed"))),
        };
        Refused { status, update: Box::new(update) }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.status, *self.update).into_response()
    }
}
