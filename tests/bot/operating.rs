//! The webhook, health, metrics, and the commands that run beside the bot.

use rustix::process::Signal;
use serde_json::json;

use crate::playing_spoon;
use crate::support::api::{Api, Fault};
use crate::support::chat::{ADMIN, Chat};
use crate::support::process::{Bot, SECRET};
use crate::support::until_true;

#[test]
fn the_webhook_confirms_only_what_is_genuine_and_stored() {
    let api = Api::start();
    let mut bot = Bot::new(&api).with_webhook().started();
    let mut chat = Chat::private(&api, 10);
    for line in ["/pack classic", "/seed 2026", "/new"] {
        bot.deliver(&chat.say(line));
    }
    assert_eq!(["wrong", ""].map(|secret| bot.post(secret, chat.say("qqqqq"))), [401, 401]);
    assert_eq!(bot.post(SECRET, chat.say(&"q".repeat(1 << 20))), 413);
    assert_eq!((bot.post(SECRET, "not json"), bot.get("/hook").0, bot.get("/other").0), (200, 405, 404));

    let store = rusqlite::Connection::open(bot.database()).unwrap();
    let miss = chat.say("zzzzz");
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    bot.logs("the store is failing");
    assert_eq!(bot.post(SECRET, &miss), 503);
    drop(store);
    for update in [&miss, &miss, &chat.say("spoon")] {
        bot.deliver(update);
    }
    chat.sees("You got it: spoon, with 1 wrong guess.");
    assert_eq!(bot.stop(Signal::TERM), Some(0));
    assert_eq!(api.world().webhook["secret_token"], SECRET);
}

#[test]
fn replicas_agree_on_a_secret_when_none_is_set() {
    let api = Api::start();
    let bots = [(); 2].map(|()| Bot::new(&api).with_webhook().with("HANGMAN_WEBHOOK_SECRET", "").started());
    let secret = api.nth_request("setwebhook", 0)["secret_token"].as_str().unwrap().to_owned();
    assert_eq!((bots[1].post(&secret, "{}"), bots[1].post("", "{}")), (200, 401));
}

#[test]
fn a_passing_conflict_over_the_webhook_is_tried_again() {
    let api = Api::start();
    api.fail(|method, _| match method {
        "setwebhook" => Some(Fault::Refuse(409, "Conflict: terminated by other setWebhook", json!({}))),
        _ => None,
    });
    let bot = Bot::new(&api).with_webhook().started();
    bot.logs("terminated by other setWebhook");
    api.recover();
    until_true("it is registered", || api.world().webhook["secret_token"] == SECRET);
    until_true("it is healthy", || bot.run(&["health"]).0);
}

#[test]
fn inline_mode_is_turned_on_where_the_server_can_do_that() {
    let api = Api::start();
    Bot::new(&api).started().logs("turned inline mode on");
    assert_eq!(api.nth_request("setmysettings", 0), json!({"supports_inline_queries": true}));

    api.fail(|method, _| match method {
        "setmysettings" => Some(Fault::Refuse(404, "Not Found", json!({}))),
        _ => None,
    });
    let on_an_older_server = Bot::new(&api).started();
    on_an_older_server.logs("/setinline");
    Chat::private(&api, 10).ask("/new", "Word: _");
}

#[test]
fn settings_that_would_break_games_are_named() {
    let api = Api::start();
    api.world().bot_settings.insert("has_topics_enabled".to_owned(), json!(true));
    api.world().bot_settings.insert("callback_query_mode".to_owned(), json!("inline"));
    let bot = Bot::new(&api).started();
    bot.logs("topics in private chats");
    bot.logs("callback_query_mode");
}

#[test]
fn health_follows_the_update_stream_and_metrics_count() {
    let (api, mut bot, mut chat) = playing_spoon();
    chat.ask("spoon", "You got it");
    let metrics = bot.get("/metrics").1;
    for line in [
        "hangman_updates_total 4\n",
        "hangman_games_ended_total{result=\"won\"} 1\n",
        "# TYPE hangman_outbox_depth gauge\n",
    ] {
        assert!(metrics.contains(line), "{metrics}");
    }
    assert!(bot.run(&["health"]).0);
    api.fail(|_, _| Some(Fault::Refuse(409, "Conflict", json!({}))));
    bot.logs("another copy");
    assert!(bot.run(&["health"]).2.contains("the update stream is failing"));
    api.recover();
    until_true("it is healthy again", || bot.run(&["health"]).0);
    bot.stop(Signal::TERM);
    assert!(!bot.run(&["health"]).0);
}

#[test]
fn a_backup_of_the_running_bot_restores() {
    let (api, mut bot, mut chat) = playing_spoon();
    chat.ask("o", "Word: _ _ o o _");
    assert!(bot.run(&["backup", "copy.db"]).0);
    assert!(bot.run(&["backup", "hangman.db"]).2.contains("exists already"));
    assert!(bot.run(&["backup", "x.db", "--database", "typo.db"]).2.contains("no store at typo.db"));
    chat.ask("z", "No z.");
    // Otherwise Telegram would rightly give it to the restored bot again.
    until_true("it is confirmed", || api.world().unconfirmed.is_empty());
    bot.stop(Signal::TERM);
    let _restored = bot.with("HANGMAN_DATABASE", "copy.db").started();
    assert!(chat.ask("s", "Word: s _ o o _").contains("missed: none"));
}

#[test]
fn a_reported_game_is_exported_without_names_and_replays() {
    let (api, bot, _) = playing_spoon();
    let mut admin = Chat::group(&api, -5, ADMIN, "Zyxwvut");
    let mut bob = Chat::group(&api, -5, 987654, "Qwerty");
    admin.start_spoon();
    bob.tap("Z");
    bob.sees("No z.");
    admin.ask("/hint", "still fit");
    admin.ask("/guess o", "Yes - o");
    bob.ask("/guess spoon", "You got it");
    let reply = bob.ask("/bug", "id is ");
    let id = reply.split("id is ").nth(1).unwrap().split('.').next().unwrap();

    let (_, session, ids) = bot.run(&["export", id]);
    assert!(
        session.contains("Player 2: You got it: spoon, with 1 wrong guess.") && session.contains("> !tap z"),
        "{session}"
    );
    assert!(
        ["Zyxwvut", "Qwerty", "987654"].iter().all(|personal| !session.contains(personal))
            && ids.contains("Player 2 is 987654")
    );
    std::fs::write(bot.folder.path().join("bug.chat"), session).unwrap();
    assert!(bot.run(&["replay", "bug.chat"]).0);
    assert!(bot.run(&["export", "nothing"]).2.contains("no game nothing"));
}

#[test]
fn block_takes_effect_at_once_and_can_be_undone() {
    let (api, bot, mut other) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    assert!(bot.run(&["block", "-5"]).0);
    group.say("/privacy");
    other.ask("/score", "Won");
    assert!(bot.run(&["block", "--undo", "-5"]).0);
    group.ask("/score", "Won");
    assert_eq!(group.shown().len(), 1);
}
