//! The page, served by the real binary: first by plain requests, and then in Chromium.
//!
//! The tests in `in_a_browser` are ignored unless asked for. `tests/browser.sh` runs them.

#![cfg(target_os = "linux")]

mod browser;
mod desk;
mod in_a_browser;
mod kills;
mod local;
mod playing;
mod refusals;
mod rooms;
#[path = "../support/mod.rs"]
mod support;
mod visitor;

use std::sync::Arc;

use support::api::{Api, TOKEN};
use support::chat::Chat;
use support::piper::{self, SharedPiper};
use support::process::Bot;
use url::form_urlencoded::Serializer;
use visitor::{Visitor, init_data};

/// The person who plays in most tests.
const ANN: i64 = 10;
const ANIMALS: &str = "/list Animals\nhorse - caballo\nsheep - oveja";

fn with_the_page(bot: Bot) -> Bot {
    bot.with("HANGMAN_PUBLIC_URL", "https://hangman.example")
}

/// A polling bot that serves the page.
fn serving() -> (Arc<Api>, Bot) {
    let api = Api::start();
    let bot = with_the_page(Bot::new(&api).listening()).started();
    (api, bot)
}

/// The same, with a speech server that speaks German.
fn speaking() -> (Bot, SharedPiper) {
    let api = Api::start();
    let piper = SharedPiper::default();
    let bot = with_the_page(Bot::new(&api).listening())
        .with("HANGMAN_SPEECH_URL", &piper::serve(&api, &piper))
        .started();
    bot.logs("the speech server's voices");
    (bot, piper)
}

/// A bot that serves the page, with Ann's chat playing "spoon".
fn playing_spoon() -> (Arc<Api>, Bot, Chat) {
    let (api, bot) = serving();
    let mut chat = Chat::private(&api, ANN);
    chat.start_spoon();
    (api, bot, chat)
}

/// Ann opens the page by this.
fn mini_app_link(bot: &Bot, more: &[(&str, &str)]) -> String {
    let mut launch = Serializer::new(String::new());
    launch.append_pair("tgWebAppData", &init_data(TOKEN, ANN, 0)).extend_pairs(more);
    format!("http://{}/app#{}", bot.address, launch.finish())
}

/// Ann, hosting a room on [`ANIMALS`].
fn hosting(bot: &Bot) -> Visitor {
    let mut host = Visitor::from_telegram(&bot.address, ANN);
    host.write(ANIMALS);
    for key in ["Menu", "Teach", "Live game", "Animals"] {
        host.press(key);
    }
    host
}

/// The word of [`ANIMALS`] whose clue is in this text.
fn animal_in(text: &str) -> &'static str {
    if text.contains("caballo") { "horse" } else { "sheep" }
}
