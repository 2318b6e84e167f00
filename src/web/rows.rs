//! A row of a list's table, fixed or added.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;

use super::access::Visit;
use super::limits::{MOVE_BYTES, read_json};
use super::refusal::{Refusal, Refused};
use super::update::Update;
use super::{Site, moves};
use crate::play::{Action, Input, ListAction, RowEdit};

pub(super) async fn save(State(site): State<Arc<Site>>, visit: Visit, body: Body) -> Result<Update, Refused> {
    save_row(&site, &visit, body).await.map_err(|why| visit.refuse(why))
}

async fn save_row(site: &Site, visit: &Visit, body: Body) -> Result<Update, Refusal> {
    visit.require_own_chat()?;
    let edit: RowEdit = read_json(body, MOVE_BYTES).await?;
    // PostgreSQL could not look up an id with a null character.
    if edit.list.0.contains('\0') {
        return Err(Refusal::Malformed);
    }
    let open = Action::List(edit.list.clone(), ListAction::Open);
    let mut made = moves::decide(site, visit, "row", Input::Row(edit), None).await?;
    // A row that is sent again after a lost connection has no replies, and its sender is to stay at the table.
    if made.replies.is_empty() {
        made = moves::decide(site, visit, "table", moves::tap(visit, open.data()), None).await?;
    }
    Ok(made.in_full(site, visit).await)
}
