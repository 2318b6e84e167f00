//! The real binary against the stand-in API.

#![cfg(target_os = "linux")]

mod container;
mod durability;
mod erasure;
mod faults;
mod groups;
mod hosted;
mod kills;
mod operating;
mod outside;
mod own_boards;
mod playing;
mod replicas;
mod secure;
mod speech;
mod stand_in;
#[path = "../support/mod.rs"]
mod support;

use std::sync::Arc;

use support::api::Api;
use support::chat::Chat;
use support::process::Bot;

/// A polling bot, and a private chat that is playing "spoon".
fn playing_spoon() -> (Arc<Api>, Bot, Chat) {
    let api = Api::start();
    let bot = Bot::new(&api).listening().started();
    let mut chat = Chat::private(&api, 10);
    chat.start_spoon();
    (api, bot, chat)
}
