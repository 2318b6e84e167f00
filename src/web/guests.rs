//! How a guest comes into a room: with its code and a nickname, for a pass that is good there and nowhere else.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Extension, State};
use axum::http::{HeaderMap, Uri};
use axum::response::Html;
use serde::Deserialize;

use super::access::{self, Visit};
use super::limits::{MOVE_BYTES, read_json};
use super::pass::Pass;
use super::refusal::{Refusal, Refused};
use super::update::Update;
use super::{Site, assets, html, moves};
use crate::ops::Peer;
use crate::play::{Action, Person, PersonId, RoomCode, RoomKey, View};

#[derive(Deserialize)]
struct Application {
    code: String,
    nickname: String,
}

pub(super) async fn form(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Html<String> {
    let pen = access::pen_for(&site, &headers);
    assets::document(&pen, &uri, html::join_form(&pen, None))
}

pub(super) async fn join(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Result<Update, Refused> {
    let joined = admit(&site, client(peer, &headers), &headers, body).await;
    joined.map_err(|why| why.by(&access::pen_for(&site, &headers)))
}

async fn admit(site: &Site, client: IpAddr, headers: &HeaderMap, body: Body) -> Result<Update, Refusal> {
    // A right code is refused too, or the answer would still tell which is right.
    if site.limits.wrong_codes.is_spent(client) || !site.limits.joins.allows(client) {
        return Err(Refusal::TooFast);
    }
    let Application { code, nickname } = read_json(body, MOVE_BYTES).await?;
    let code = RoomCode::parse(&code).ok_or(Refusal::NoSuchRoom)?;
    // A request that is sent again makes the same guest.
    let guest = PersonId::guest(site.seal.number("guest", &format!("{code} {}", access::move_name(headers))));
    let nickname = nickname.split_whitespace().collect::<Vec<&str>>().join(" ");
    let visit = Visit::of_a_guest(site, headers, Person::new(guest, &nickname), code);
    // A wrong code is found out by a read, so that trying codes writes nothing.
    if site.lookout.look(&visit).await?.lang.is_none() {
        site.limits.wrong_codes.allows(client);
        return Err(Refusal::NoSuchRoom);
    }

    let made =
        moves::decide(site, &visit, "join", moves::tap(&visit, Action::Room(RoomKey::Join).data()), None)
            .await?;
    if !matches!(made.sight.view, View::Room(_)) {
        return Ok(Update { screen: None, ..made.update(site, &visit) });
    }
    let pass = Pass { room: code.chat(), guest }.sealed(&site.seal);
    Ok(Update { pass: Some(pass), place: Some(code.to_string()), ..made.update(site, &visit) })
}

/// A proxy on our own network is trusted to have added its client's address. One IPv6 client has a whole /64.
fn client(Peer(peer): Peer, headers: &HeaderMap) -> IpAddr {
    let peer = peer.ip().to_canonical();
    let is_near = match peer {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    };
    let forwarded = access::header(headers, "x-forwarded-for").rsplit(',').next();
    let forwarded = forwarded.and_then(|last| last.trim().parse::<IpAddr>().ok()).filter(|_| is_near);
    match forwarded.unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        address => address,
    }
}
