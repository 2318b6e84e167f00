//! A note's full view, read and drawn beside the commits.

use std::time::Duration;

use maud::Markup;

use super::Site;
use super::access::Visit;
use super::html::{self, Offer, Pen};
use super::limits::Held;
use super::offers;
use crate::play::{self, FullContent, FullView, Reply};

const TRIES_FOR_A_PLACE: usize = 60;
const BETWEEN_TRIES: Duration = Duration::from_millis(50);

pub(super) fn of(reply: &Reply) -> Option<&FullView> {
    match reply {
        Reply::Note(note, _) => note.full_view.as_ref(),
        _ => None,
    }
}

/// It is `None` if the view is empty or cannot be read now.
pub(super) async fn draw(site: &Site, visit: &Visit, pen: Pen, view: FullView) -> Option<Markup> {
    let place = wait_for_a_place(site, visit).await?;
    let offers: Vec<Offer> = view.files().iter().map(|file| offers::offer(&site.seal, visit, file)).collect();
    let drawn = site.workers.run(false, move |store| {
        // The work goes on if the visitor leaves, so it keeps its place itself.
        let _place = place;
        Ok(play::full_content(store, view)?.map(|content| match content {
            FullContent::List(table) => html::list_table(&pen, &table, &offers),
            FullContent::Results(book) => html::gradebook(&pen, &book, &offers),
        }))
    });
    drawn.await.inspect_err(|error| log::warn!("a table could not be read: {error:#}")).ok()?
}

/// The script would try again by itself, but a move that is repeated has no replies to draw.
async fn wait_for_a_place(site: &Site, visit: &Visit) -> Option<Held> {
    for _ in 0..TRIES_FOR_A_PLACE {
        if let Ok(place) = site.limits.heavy_work.take(visit.person.id) {
            return Some(place);
        }
        tokio::time::sleep(BETWEEN_TRIES).await;
    }
    None
}
