//! The game in a browser: a Mini App beside the bot, or `hangman web` by itself.
//!
//! It decides nothing. A move is a job for the writer, and `html` draws the replies and scenes that come back.

mod access;
mod assets;
mod changes;
mod files;
mod full_view;
mod guests;
mod headers;
mod html;
mod init_data;
mod limits;
mod local;
mod lookout;
mod moves;
mod offers;
mod pass;
mod place;
mod refusal;
mod rows;
mod screens;
mod seal;
mod sounds;
mod update;

use std::sync::Arc;

use axum::Router;
use axum::middleware::map_response;
use axum::routing::{get, post};

pub(crate) use access::Entrance;
use limits::Limits;
pub(crate) use local::{LocalConfig, run_locally};
use lookout::Lookout;
use seal::Seal;

use crate::service::WriterHandle;
use crate::service::worker::Workers;
use crate::speech::Speech;
use crate::store::Connector;
use crate::vitals::Vitals;

/// What the page needs of the process that serves it.
pub(crate) struct Backing {
    pub(crate) writer: WriterHandle,
    pub(crate) workers: Arc<Workers>,
    pub(crate) store: Connector,
    pub(crate) vitals: Arc<Vitals>,
    pub(crate) speech: Option<Arc<Speech>>,
}

/// What all requests share.
struct Site {
    entrance: Entrance,
    seal: Seal,
    limits: Limits,
    lookout: Lookout,
    writer: WriterHandle,
    workers: Arc<Workers>,
    vitals: Arc<Vitals>,
    speech: Option<Arc<Speech>>,
}

/// Everything under `/app`.
pub(crate) fn routes(entrance: Entrance, backing: Backing) -> Router {
    let site = Site {
        seal: entrance.seal(),
        entrance,
        limits: Limits::new(),
        lookout: Lookout::spawn(backing.store),
        writer: backing.writer,
        workers: backing.workers,
        vitals: backing.vitals,
        speech: backing.speech,
    };
    Router::new()
        .route("/app", get(assets::shell))
        .route("/app/", get(assets::shell))
        .route("/app/files/{version}/{name}", get(assets::file))
        .route("/app/open", post(moves::open))
        .route("/app/join", get(guests::form).post(guests::join))
        .route("/app/home", post(moves::home))
        .route("/app/move", post(moves::make))
        .route("/app/words", post(files::words))
        .route("/app/row", post(rows::save))
        .route("/app/upload", post(files::upload))
        .route("/app/download", post(files::download))
        .route("/app/listen", post(sounds::listen))
        .route("/app/look", post(changes::look))
        .route("/app/changes", get(changes::stream))
        .layer(map_response(headers::finish))
        .with_state(Arc::new(site))
}
