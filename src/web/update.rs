//! What the script is sent.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use maud::Markup;
use serde::Serialize;

#[derive(Default, Serialize)]
pub(super) struct Update {
    /// Without it, the screen stays as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) screen: Option<String>,
    /// It stands for what the visitor would see if they looked now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stamp: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) toast: Option<String>,
    /// This is for screen readers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) said: Option<String>,
    /// The script trades this for a sound, and plays that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sound: Option<String>,
    /// From now on the page is about this place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) place: Option<String>,
    /// A new guest's proof.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pass: Option<String>,
}

impl IntoResponse for Update {
    fn into_response(self) -> Response {
        let json = serde_json::to_string(&self).expect("plain data");
        ([(CONTENT_TYPE, "application/json")], json).into_response()
    }
}

impl Update {
    pub(super) fn of_screen(screen: Markup) -> Self {
        Self { screen: Some(screen.into_string()), ..Self::default() }
    }

    pub(super) fn of_toast(toast: String) -> Self {
        Self { toast: Some(toast), ..Self::default() }
    }
}
