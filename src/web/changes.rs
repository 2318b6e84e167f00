//! Changes that the visitor did not make here. A stream says that there is one, and the script then looks.
//!
//! The look waits its turn behind the script's moves, so an older screen never replaces a newer one.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures::StreamExt;

use super::Site;
use super::access::Visit;
use super::refusal::{Refusal, Refused};
use super::update::Update;

/// The script then opens another, for which its visitor is checked again. It is less than a connection lasts.
const STREAM_LASTS: Duration = Duration::from_secs(240);

pub(super) async fn look(State(site): State<Arc<Site>>, visit: Visit) -> Result<Update, Refused> {
    let sight = site.lookout.look(&visit).await.map_err(|why| visit.refuse(why))?;
    Ok(Update::of_sight(&visit, &sight))
}

pub(super) async fn stream(
    State(site): State<Arc<Site>>,
    visit: Visit,
) -> Result<impl IntoResponse, Refused> {
    // The script takes this refusal to mean that it should look now and then instead.
    let place = site.limits.streams.take(visit.person.id).map_err(|_| visit.refuse(Refusal::TooFast))?;
    let stamps = site.lookout.watch(visit);
    let events = futures::stream::unfold((stamps, place), |(mut stamps, place)| async move {
        stamps.changed().await.ok()?;
        let event = Event::default().data(stamps.borrow_and_update().as_str());
        Some((Ok::<_, Infallible>(event), (stamps, place)))
    });
    let events = events.take_until(tokio::time::sleep(STREAM_LASTS));
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}
