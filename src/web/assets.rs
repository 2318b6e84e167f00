//! The files that the browser loads. All of them are in the binary.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};
use sha2::{Digest, Sha256};

use super::html::{self, Pen};
use super::seal::hex;
use super::{Site, access};

struct Asset {
    name: &'static str,
    content: &'static str,
}

const STYLE: &str = concat!(
    include_str!("assets/page.css"),
    include_str!("assets/board.css"),
    include_str!("assets/room.css"),
    include_str!("assets/desk.css"),
    include_str!("assets/charts.css"),
    include_str!("pictures/pictures.css"),
);

/// The page loads every script that is listed here, as a module.
const ASSETS: &[Asset] = &[
    Asset { name: "style.css", content: STYLE },
    Asset { name: "icon.svg", content: include_str!("assets/icon.svg") },
    Asset { name: "desk.js", content: include_str!("assets/desk.js") },
    Asset { name: "morph.js", content: include_str!("assets/morph.js") },
    Asset { name: "page.js", content: include_str!("assets/page.js") },
    Asset { name: "screen.js", content: include_str!("assets/screen.js") },
    Asset { name: "server.js", content: include_str!("assets/server.js") },
    Asset { name: "telegram.js", content: include_str!("assets/telegram.js") },
];

/// It is part of the files' addresses, so that a browser may keep them for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new();
    for asset in ASSETS {
        digest.update(asset.content);
    }
    hex(&digest.finalize()[..5])
});

pub(super) async fn file(Path((version, name)): Path<(String, String)>) -> Response {
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit_once('.') {
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    // During an upgrade, a replica may be asked for the other release's files.
    let caching = if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-store" };
    ([(CONTENT_TYPE, kind), (CACHE_CONTROL, caching)], asset.content).into_response()
}

/// Anyone may have this. The script replaces the door once the server has let its visitor in.
pub(super) async fn shell(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Html<String> {
    let pen = access::pen_for(&site, &headers);
    document(&pen, &uri, html::closed_door(&pen))
}

/// The addresses are relative, so that a proxy may serve the page under a longer path.
pub(super) fn document(pen: &Pen, uri: &Uri, screen: Markup) -> Html<String> {
    let folder = if uri.path() == "/app" { "app/files" } else { "files" };
    let address = |name: &str| format!("{folder}/{}/{name}", *VERSION);
    let document = html! {
        (DOCTYPE)
        html lang=(pen.lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content";
                title { (pen.game_name()) }
                link rel="icon" href=(address("icon.svg"));
                link rel="stylesheet" href=(address("style.css"));
                @for script in ASSETS.iter().filter(|asset| asset.name.ends_with(".js")) {
                    script type="module" src=(address(script.name)) {}
                }
            }
            body {
                (screen)
                div #messages {
                    p #connection role="alert" {}
                    p #toast role="status" {}
                }
                p #said .unseen role="status" {}
            }
        }
    };
    Html(document.into_string())
}
