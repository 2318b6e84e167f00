//! What Telegram tells of a group, and what a match asks of it.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::playing_spoon;
use crate::support::api::{BOT_ID, Fault};
use crate::support::chat::{ADMIN, Chat};
use crate::support::until;

fn the_bot() -> Value {
    json!({"id": BOT_ID, "is_bot": true, "first_name": "Hangman"})
}

fn membership(chat: &Chat, old: &str, new: &str) -> Value {
    let member = |status: &str| json!({"user": the_bot(), "status": status, "until_date": 0});
    let about = json!({"id": chat.id, "type": if chat.id > 0 { "private" } else { "supergroup" }});
    json!({"chat": about, "from": chat.from, "date": 1, "old_chat_member": member(old), "new_chat_member": member(new)})
}

#[test]
fn a_group_is_greeted_once_each_time_the_bot_is_added() {
    let (api, _bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    for (old, new) in [
        ("left", "member"),
        ("member", "administrator"),
        ("administrator", "kicked"),
        ("kicked", "administrator"),
    ] {
        api.push("my_chat_member", membership(&group, old, new));
    }
    group.send(json!({"new_chat_members": [the_bot()]}));
    group.ask("/score", "Won 0");
    assert_eq!(group.shown().iter().filter(|text| text.starts_with("Hello!")).count(), 2);
    assert!(
        api.nth_request("getupdates", 0)["allowed_updates"]
            .as_array()
            .unwrap()
            .contains(&json!("my_chat_member"))
    );
}

#[test]
fn reminders_stop_when_the_bot_is_blocked() {
    let (api, bot, mut told) = playing_spoon();
    let mut refusing = Chat::private(&api, 11);
    told.ask("/remind 19:00", "19:00");
    refusing.ask("/remind 19:00", "19:00");
    api.push("my_chat_member", membership(&told, "member", "kicked"));
    told.ask("/remind", "Reminder: off");
    api.fail(|method, _| {
        (method == "sendmessage")
            .then(|| Fault::Refuse(403, "Forbidden: bot was blocked by the user", json!({})))
    });
    let sent = api.requests("sendmessage").len();
    bot.hasten_timers();
    assert_eq!(api.nth_request("sendmessage", sent)["chat_id"], 11);
    api.recover();
    until("the reminder is off", || {
        refusing.ask("/remind", "Reminder: ").contains("Reminder: off").then_some(())
    });
}

#[test]
fn here_keeps_the_bot_to_a_topic_and_a_topics_creator_is_not_benched_by_accident() {
    let (api, _bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    let mut say = |topic: i64, quoted: i64, text: &str, wanted: &str| {
        let quoted = json!({"message_id": quoted, "date": 1, "chat": {"id": -5, "type": "supergroup"}, "from": {"id": 22, "is_bot": false, "first_name": "Bob"}});
        group.send(json!({"text": text, "message_thread_id": topic, "is_topic_message": true, "reply_to_message": quoted}));
        (!wanted.is_empty()).then(|| group.sees(wanted));
        group.shown().len()
    };
    say(7, 7, "/bench", "as a reply");
    say(7, 8, "/bench", "Bob sits out");
    let shown = say(7, 7, "/here", "only in this topic");
    say(9, 9, "/new", "");
    assert_eq!(say(7, 7, "/score", "Won 0"), shown + 1);
    say(9, 9, "/here off", "every topic");
    say(9, 9, "/new", "Word:");
}

#[test]
fn a_match_stays_in_its_topic_until_here_moves_it() {
    let (api, _bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    let mut say = |topic: i64, text: &str, wanted: &str| {
        group.send(json!({"text": text, "message_thread_id": topic, "is_topic_message": true}));
        group.sees(wanted);
    };
    say(7, "/match 2", "Race");
    let mut admin = Chat::group(&api, -5, ADMIN, "Ann");
    let (mut message, data) = admin.key("Start");
    (message["message_thread_id"], message["is_topic_message"]) = (json!(7), json!(true));
    admin.tap_key((message, data));
    admin.sees("Word 1/2");
    say(9, "/new", "another topic");
    say(9, "/here", "only in this topic");
    say(9, "/new", "Word 1/2");
    assert_eq!(api.requests("sendmessage").last().unwrap().0["message_thread_id"], 9);
}

#[test]
fn a_tap_in_a_topic_is_answered_there() {
    let (api, _bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    group.ask("/pack classic", "classic");
    let (mut message, data) = group.key("New word");
    (message["message_thread_id"], message["is_topic_message"]) = (json!(7), json!(true));
    group.tap_key((message, data));
    group.sees("Word:");
    assert_eq!(api.requests("sendmessage").last().unwrap().0["message_thread_id"], 7);
}

#[test]
fn a_race_survives_a_kill_and_an_upgrade_and_its_timer_goes_on() {
    let (api, mut bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, ADMIN, "Ann");
    group.ask("/pack classic", "classic");
    group.ask("/seed 2026", "2026");
    group.ask("/match 2", "Race");
    group.tap("Start");
    group.sees("Word 1/2");
    group.tap("O");
    until("the toast", || api.requests("answercallbackquery").get(1).cloned());
    bot.stop(Signal::KILL);
    bot.start();
    group.send(json!({"migrate_to_chat_id": -1005}));
    let mut group = Chat::group(&api, -1005, ADMIN, "Ann");
    group.sees("Ann 2/5");
    group.tap("My board");
    let alert = until("the alert", || {
        api.requests("answercallbackquery").into_iter().find(|(toast, _)| toast["show_alert"] == true)
    });
    assert!(alert.0["text"].as_str().unwrap().contains("_ _ o o _"));
    for letter in ["S", "P", "N"] {
        group.tap(letter);
    }
    group.sees("Word 2/2");
}

#[test]
fn a_racer_whom_another_bot_removes_is_not_waited_for() {
    let (api, _bot, _) = playing_spoon();
    let mut ann = Chat::group(&api, -5, ADMIN, "Ann");
    let mut bob = Chat::group(&api, -5, 22, "Bob");
    ann.ask("/pack classic", "classic");
    ann.ask("/seed 2026", "2026");
    ann.ask("/match 2 300s", "Race");
    bob.tap("Join");
    bob.sees("Playing: Bob");
    ann.tap("Start");
    ann.sees("Word 1/2");
    for letter in ["S", "P", "O", "N"] {
        ann.tap(letter);
    }
    let mut guard = Chat::group(&api, -5, 23, "Guard");
    guard.from["is_bot"] = json!(true);
    guard.send(json!({"left_chat_member": bob.from}));
    assert!(!ann.sees("The word was spoon").contains("Bob"));
}

#[test]
fn a_hosts_results_that_wait_lose_the_name_of_a_player_who_erases_their_data() {
    let (api, _bot, mut host) = playing_spoon();
    host.ask("/list Pets\ncat - purrs", "1 word");
    host.ask("/lists", "Your lists");
    host.tap("Pets");
    host.sees("Pets");
    host.tap("Play in a group");
    let link = host.sees("?startgroup=");
    let payload = link.split("?startgroup=").nth(1).unwrap().split_whitespace().next().unwrap();
    let mut in_group = Chat::group(&api, -5, host.id, "Ann");
    in_group.ask(&format!("/start {payload}"), "Ann hosts");
    in_group.tap("Start");
    in_group.sees("Word 1/1");
    let mut pupil = Chat::group(&api, -5, 22, "Philippa");
    pupil.tap("C");
    let hosts_chat = host.id;
    api.fail(move |_, params| {
        let wait = Fault::Refuse(429, "Too Many Requests", json!({"retry_after": 1}));
        if params["chat_id"] == hosts_chat { Some(wait) } else { None }
    });
    in_group.ask("/stop", "No winner");
    pupil.ask("/forget", "");
    pupil.tap("Delete");
    pupil.sees("erased");
    api.recover();
    assert!(!host.sees("How the match on Pets went").contains("Philippa"));
}
