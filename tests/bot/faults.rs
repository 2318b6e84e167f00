//! Crashes, a failing store and a failing API.

use std::time::Duration;

use rustix::process::{Resource, Rlimit, Signal, prlimit};
use serde_json::{Value, json};

use crate::playing_spoon;
use crate::support::api::{Api, Fault};
use crate::support::chat::{ADMIN, Chat};
use crate::support::process::Bot;
use crate::support::until;

fn refuse(code: u16, text: &'static str) -> Fault {
    Fault::Refuse(code, text, json!({}))
}

/// Makes the next send to chat 10 fail.
fn fail_once(api: &Api, fault: Fault) {
    let mut fault = Some(fault);
    api.fail(move |method, params| fault.take_if(|_| method == "sendmessage" && params["chat_id"] == 10));
}

#[test]
fn after_kill_nine_each_update_has_counted_once() {
    let (api, mut bot, mut chat) = playing_spoon();

    // Received, but not stored.
    let store = rusqlite::Connection::open(bot.database()).unwrap();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    chat.say("zzzzz");
    bot.logs("the store is failing");
    assert_eq!((bot.stop(Signal::KILL), api.world().unconfirmed.len()), (None, 1));
    drop(store);
    bot.start();
    chat.sees("Not zzzzz.");
    until("it is confirmed", || api.world().unconfirmed.is_empty().then_some(()));

    // Stored, but neither confirmed nor answered.
    api.fail(|method, params| (method == "sendmessage" || params["offset"].is_i64()).then_some(Fault::Hang));
    let sent = api.requests("sendmessage").len();
    chat.say("qqqqq");
    api.nth_request("sendmessage", sent);
    assert_eq!((bot.stop(Signal::KILL), api.world().unconfirmed.len()), (None, 1));
    api.recover();
    bot.start();
    chat.sees("Not qqqqq.");
    chat.ask("spoon", "You got it: spoon, with 2 wrong guesses.");
}

#[test]
fn both_signals_stop_it_cleanly_even_while_a_send_hangs() {
    let (api, mut bot, mut chat) = playing_spoon();
    assert_eq!(bot.stop(Signal::INT), Some(0));
    bot.start();
    fail_once(&api, Fault::Hang);
    chat.say("spoon");
    api.nth_request("sendmessage", 3);
    assert_eq!(bot.stop(Signal::TERM), Some(0));
    bot.start();
    chat.sees("You got it");
    assert_eq!(chat.shown().len(), 4);
}

#[test]
fn on_a_full_disk_nothing_is_confirmed_or_sent_until_there_is_room() {
    let (api, bot, mut chat) = playing_spoon();
    let limit =
        |bytes| prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
    until("all is confirmed", || api.world().unconfirmed.is_empty().then_some(()));
    limit(Some(1));
    chat.say("zzzzz");
    bot.logs("the store is failing");
    assert_eq!(bot.get("/healthz").0, 503);
    assert_eq!(api.world().unconfirmed.len(), 1);
    assert_eq!(chat.has_seen(""), None);
    limit(None);
    chat.ask("spoon", "You got it: spoon, with 1 wrong guess.");
    assert_eq!(bot.get("/healthz").0, 200);
}

#[test]
fn passing_faults_are_retried_and_retry_after_is_obeyed() {
    let (api, bot, mut chat) = playing_spoon();
    fail_once(&api, refuse(502, "Bad Gateway"));
    chat.ask("o", "Word: _ _ o o _");

    fail_once(&api, Fault::Refuse(429, "Too Many Requests", json!({"retry_after": 1})));
    chat.ask("spoon", "You got it");
    let [.., (_, refused), (_, retried)] = api.requests("sendmessage")[..] else { panic!() };
    assert!(retried - refused >= Duration::from_secs(1));
    assert!(bot.get("/metrics").1.contains("hangman_api_429_total 1\n"));
}

#[test]
fn an_outage_of_the_api_fails_the_health_check_and_is_logged_once() {
    let (api, bot, _) = playing_spoon();
    api.fail(|method, _| (method == "sendmessage").then(|| refuse(502, "Bad Gateway")));
    let mut chats: Vec<Chat> = (100..400).map(|id| Chat::private(&api, id)).collect();
    chats.iter_mut().for_each(|chat| drop(chat.say("/score")));
    until("it is unhealthy", || (bot.get("/healthz").0 == 503).then_some(()));
    api.recover();
    chats.iter().for_each(|chat| drop(chat.sees("Won 0")));
    until("it is healthy", || (bot.get("/healthz").0 == 200).then_some(()));
    assert_eq!(bot.log().matches("sending to the Bot API is failing").count(), 1);
}

#[test]
fn an_upload_that_meets_two_crashes_is_dropped_and_the_moves_behind_it_are_not() {
    let (api, mut bot, mut chat) = playing_spoon();
    api.fail(|method, _| (method == "download").then_some(Fault::Hang));
    chat.upload("words.txt", b"otter", None);
    chat.say("o");
    for crashes in 0..2 {
        api.nth_request("download", crashes);
        bot.stop(Signal::KILL);
        bot.start();
    }
    chat.sees("could not get through that file");
    chat.sees("_ _ o o _");
    assert_eq!(api.requests("download").len(), 2);
}

#[test]
fn a_chat_that_is_held_delays_no_other() {
    let (api, _bot, mut held) = playing_spoon();
    fail_once(&api, Fault::Refuse(429, "Too Many Requests", json!({"retry_after": 3600})));
    (0..500).for_each(|_| drop(held.say("/score")));
    Chat::private(&api, 11).ask("/new", "Word: _");
    assert_eq!(held.shown().len(), 3);
}

#[test]
fn lasting_refusals_are_not_retried() {
    let (api, _bot, _) = playing_spoon();
    let faults = [
        refuse(403, "Forbidden: bot was blocked by the user"),
        refuse(400, "Bad Request: not enough rights"),
    ];
    for (fault, id) in faults.into_iter().zip(20..) {
        let is_doomed = move |params: &Value| params["chat_id"] == id && params["text"] == "Won 0, lost 0.";
        let tries = || api.requests("sendmessage").iter().filter(|(params, _)| is_doomed(params)).count();
        api.fail(move |_, params| is_doomed(params).then(|| fault.clone()));
        let mut chat = Chat::private(&api, id);
        chat.say("/score");
        until("it is tried", || (tries() > 0).then_some(()));
        // A reply that is queued when a 403 arrives goes with the chat's queue, so ask until one comes.
        until("the chat works again", || {
            chat.say("/help");
            std::thread::sleep(Duration::from_millis(100));
            chat.shown().pop()
        });
        assert_eq!(tries(), 1);
    }
}

#[test]
fn a_result_for_a_closed_topic_goes_to_the_general_one() {
    let (api, _bot, _) = playing_spoon();
    let mut forum = Chat::group(&api, -5, ADMIN, "Ann");
    forum.start_spoon();
    api.fail(|_, params| {
        params["message_thread_id"].is_i64().then(|| refuse(400, "Bad Request: TOPIC_CLOSED"))
    });
    forum.send(json!({"text": "/giveup", "message_thread_id": 7, "is_topic_message": true}));
    forum.sees("the word was spoon");
}

#[test]
fn a_slow_admin_check_holds_up_no_letter() {
    let (api, _bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    group.start_spoon();
    api.fail(|method, _| (method == "getchatadministrators").then_some(Fault::Hang));
    group.say("/misses 3");
    group.tap("O");
    group.sees("Word: _ _ o o _");
    assert_eq!(group.has_seen("admins"), None);
}

#[test]
fn a_deleted_board_comes_back() {
    let (api, _bot, mut chat) = playing_spoon();
    let key = chat.key("O");
    api.world().messages.clear();
    chat.tap_key(key);
    chat.sees("Word: _ _ o o _");
}

#[test]
fn an_upgrade_to_a_supergroup_keeps_the_game_however_we_hear_of_it() {
    let (api, _bot, _) = playing_spoon();
    let [mut small, mut big, mut bigger] = [-5, -1005, -1006].map(|id| Chat::group(&api, id, ADMIN, "Ann"));
    small.start_spoon();
    big.send(json!({"migrate_from_chat_id": -5}));
    small.send(json!({"migrate_to_chat_id": -1005}));
    big.sees("Word: _ _ _ _ _");
    big.ask("/guess o", "Word: _ _ o o _");

    let moved = Fault::Refuse(
        400,
        "group chat was upgraded to a supergroup chat",
        json!({"migrate_to_chat_id": -1006}),
    );
    api.fail(move |_, params| (params["chat_id"] == -1005).then(|| moved.clone()));
    big.say("/guess s");
    bigger.sees("Word: s _ o o _");
    bigger.ask("/settings", "Words: classic");
}

#[test]
fn a_passing_fault_at_the_start_is_outlived() {
    let api = Api::start();
    let mut calls = 0;
    api.fail(move |method, _| {
        calls += i32::from(method == "getme");
        (method == "getme" && calls % 2 == 1)
            .then(|| Fault::Refuse(429, "Too Many Requests", json!({"retry_after": 0})))
    });
    let _bot = Bot::new(&api).started();
    Chat::private(&api, 10).ask("/new", "Word: _");
}

#[test]
fn a_revoked_token_stops_the_bot_with_a_reason() {
    let (api, mut bot, _) = playing_spoon();
    api.fail(|_, _| Some(refuse(401, "Unauthorized")));
    assert_eq!(bot.exit_status(), Some(1));
    bot.logs("TELOXIDE_TOKEN");
}

#[test]
fn a_bad_setting_gets_one_line_that_names_it() {
    let api = Api::start();
    let nobody = format!("http://{}", Bot::new(&api).address);
    let settings = [
        ("TELOXIDE_TOKEN", ""),
        ("TELOXIDE_TOKEN", "1:wrong"),
        ("TELOXIDE_API_URL", "not a url"),
        ("TELOXIDE_API_URL", &nobody),
        ("TELOXIDE_PROXY", "::"),
        ("HANGMAN_DATABASE", "no/such/folder.db"),
        ("HANGMAN_DATABASE", "mysql://127.0.0.1/x"),
        ("HANGMAN_DATABASE", &nobody.replace("http://", "postgres://me:hunter2@")),
        ("HANGMAN_DATABASE", "postgres://me:x@hunter2@127.0.0.1/x"),
        ("HANGMAN_DATABASE", "host=127.0.0.1 user=me password=hunter2"),
        ("HANGMAN_DATABASE", "Password = hunter2;Host=127.0.0.1"),
        ("HANGMAN_DATABASE", "me:hunter2@127.0.0.1/x"),
        ("HANGMAN_DATABASE", "postgres://me:hunter2@127.0.0.1/x?sslmode=maybe"),
        ("HANGMAN_DATABASE", "postgres://me:hunter2@127.0.0.1/x?sslmode=require&sslrootcert=missing.crt"),
        ("HANGMAN_LISTEN", "127.0.0.1"),
        ("HANGMAN_WEBHOOK_URL", "https://example.org/hook"),
        ("HANGMAN_PACING", "maybe"),
    ];
    for (name, value) in settings {
        let (succeeded, _, errors) = Bot::new(&api).with("RUST_LOG", "error").with(name, value).run(&["bot"]);
        assert!(
            !succeeded && errors.lines().count() == 1 && errors.contains(name),
            "{name}={value}: {errors}"
        );
        assert!(!errors.contains("hunter2") && !errors.contains("stand-in-token"), "{errors}");
    }
}

#[test]
fn a_store_that_is_in_use_newer_or_damaged_is_refused_and_left_alone() {
    let (_api, mut bot, _) = playing_spoon();
    assert!(bot.run(&["bot"]).2.contains("in use by another hangman"));
    bot.stop(Signal::TERM);
    let whole = std::fs::read(bot.database()).unwrap();
    let changed = |at: usize, bytes: &[u8]| [&whole[..at], bytes, &whole[at + bytes.len()..]].concat();
    let files = [
        (changed(60, &99u32.to_be_bytes()), "newer schema"),
        (changed(68, b"ELSE"), "another program's"),
        (changed(3 * 4096, &[0xAB; 4096]), "damaged"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (b"my shopping list".repeat(100), "not a database"),
    ];
    for (content, reason) in files {
        std::fs::write(bot.database(), &content).unwrap();
        let (succeeded, _, errors) = bot.run(&["bot"]);
        assert!(!succeeded && errors.lines().count() == 1 && errors.contains(reason), "{reason}: {errors}");
        assert!(std::fs::read(bot.database()).unwrap() == content, "{reason}: the file was changed");
    }
}
