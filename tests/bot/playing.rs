//! What the sessions cannot show: how Telegram's updates are read, and what is asked of its API.

use serde_json::json;

use crate::playing_spoon;
use crate::support::api::Fault;
use crate::support::chat::{ADMIN, Chat};
use crate::support::until;

#[test]
fn taps_edit_the_board_and_typing_replaces_it() {
    let (api, bot, mut chat) = playing_spoon();
    let key = chat.key("Z");
    chat.tap_key(key.clone());
    chat.tap_key(key);
    chat.tap("O");
    assert!(chat.sees("Word: _ _ o o _").contains("wrong guesses left: 5"));
    api.nth_request("answercallbackquery", 2);
    let toasts = api.requests("answercallbackquery");
    assert!(toasts.iter().any(|(toast, _)| toast["text"] == "_ _ _ _ _  ♥5  No z."));
    assert_eq!(api.requests("sendmessage").len(), 3);

    let board = chat.key("✓O").0;
    let keys = board["reply_markup"]["inline_keyboard"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap());
    let coloured: Vec<String> = keys
        .filter_map(|key| Some(format!("{} {}", key["text"].as_str()?, key["style"].as_str()?)))
        .collect();
    assert_eq!(coloured, ["✓O success", "✗Z danger"]);
    chat.ask("Spoon", "You got it: spoon, with 1 wrong guess.");
    bot.hasten_timers();
    assert_eq!(api.nth_request("deletemessages", 0)["message_ids"], json!([board["message_id"]]));
}

#[test]
fn the_menu_is_registered_for_each_scope_and_language() {
    let (api, bot, _) = playing_spoon();
    api.nth_request("setmycommands", 35);
    let menus = api.requests("setmycommands");
    let has = |scope: &str, lang: Option<&str>, command: &str| {
        let (menu, _) = menus
            .iter()
            .find(|(menu, _)| menu["scope"]["type"] == scope && menu["language_code"].as_str() == lang)
            .unwrap();
        menu["commands"].as_array().unwrap().iter().any(|entry| entry["command"] == command)
    };
    assert!(
        has("all_private_chats", Some("eu"), "daily") && has("all_chat_administrators", None, "settings")
    );
    assert!(!has("all_group_chats", Some("ru"), "settings"));
    bot.logs("@test_bot is starting, with long polling and the SQLite store");
    bot.logs("turned inline mode on");
}

#[test]
fn odd_updates_cost_nothing_and_hold_nothing_up() {
    let (api, _bot, mut chat) = playing_spoon();
    let guess =
        chat.send(json!({"text": "z", "via_bot": {"id": 77, "is_bot": true, "first_name": "Hangman"}}));
    api.push("edited_message", guess["message"].clone());
    api.push("message", json!({"text": "spoon", "chat": 5}));
    api.push("from_the_future", json!({}));
    chat.send(json!({"dice": {"emoji": "🎲", "value": 3}}));
    chat.say("\0<pre>");
    chat.send(json!({"text": "o", "entities": [{"type": "date_time", "offset": 0, "length": 1}]}));
    assert!(chat.sees("Word: _ _ o o _").contains("wrong guesses left: 6"));
    until("all are confirmed", || api.world().unconfirmed.is_empty().then_some(()));
}

#[test]
fn a_group_counts_replies_to_the_board_and_keeps_to_its_topic() {
    let (api, _bot, _) = playing_spoon();
    let mut admin = Chat::group(&api, -5, ADMIN, "Ann");
    let mut bob = Chat::group(&api, -5, 22, "<b>A_&*");
    admin.start_spoon();
    bob.say("z");
    bob.say("/new@other_bot");
    bob.send(json!({"text": "s", "reply_to_message": bob.key("S").0, "message_thread_id": 9}));
    assert!(bob.sees("Word: s _").starts_with("<b>A_&*: Yes - s"));
    bob.send(json!({"text": "/guess spoon", "message_thread_id": 7, "is_topic_message": true}));
    bob.sees("You got it: spoon, with 0 wrong guesses.");
    let topics: Vec<_> =
        api.requests("sendmessage").iter().map(|(sent, _)| sent["message_thread_id"].as_i64()).collect();
    assert_eq!(topics[6..], [None, Some(7)]);

    admin.ask("/new", "A word of 7 letters.");
    bob.send(json!({"text": "bravooo", "reply_to_message": bob.key("Next word").0}));
    bob.ask("/guess t", "wrong guesses left: 6");
}

#[test]
fn an_anonymous_admin_may_change_settings_but_is_never_ranked() {
    let (api, _bot, _) = playing_spoon();
    let mut group = Chat::group(&api, -5, 1087968824, "Group");
    group.from["is_bot"] = true.into();
    let mut say = |speaker: i64, text: &str, wanted: &str| {
        group
            .send(json!({"text": text, "sender_chat": {"id": speaker, "type": "supergroup", "title": "Us"}}));
        group.sees(wanted)
    };
    say(-6, "/pack classic", "Only admins");
    say(-5, "/pack classic", "classic");
    say(-5, "/length 8", "8");
    say(-5, "/new", "8 letters");
    say(-5, "/guess u", "Us: Yes - u");
    say(-5, "/top", "No points yet.");
}

#[test]
fn an_inline_offer_is_personal_and_each_post_is_its_own_game() {
    let (api, _bot, setter) = playing_spoon();
    api.push("inline_query", json!({"id": "1", "from": setter.from, "query": "otter", "offset": ""}));
    let answer = api.nth_request("answerinlinequery", 0);
    let offer = &answer["results"][0];
    assert_eq!((&answer["is_personal"], &answer["cache_time"]), (&json!(true), &json!(0)));
    assert!(
        !format!("{}{}{}", offer["id"], offer["input_message_content"], offer["reply_markup"])
            .contains("otter")
    );

    for (post, column, wanted) in
        [("first", 4, "Word: _ _ _ e _"), ("second", 0, "Word: _ _ _ _ _\nmissed: a")]
    {
        api.world().show(post.to_owned(), 0, json!({"text": "posted"})).unwrap();
        let from = Chat::private(&api, 11).from;
        let data = &offer["reply_markup"]["inline_keyboard"][0][column]["callback_data"];
        api.push(
            "callback_query",
            json!({"id": "q", "from": from, "chat_instance": "c", "inline_message_id": post, "data": data}),
        );
        until(wanted, || api.world().shown[post].iter().any(|text| text.contains(wanted)).then_some(()));
    }
    Chat::private(&api, 11).ask(&format!("/start {}", offer["id"].as_str().unwrap()), "Welcome");
}

#[test]
fn files_are_limited_and_a_slow_one_holds_up_no_other_chat() {
    let (api, _bot, mut other) = playing_spoon();
    let mut teacher = Chat::private(&api, 11);
    teacher.upload("huge.txt", b"", Some(11 << 20));
    teacher.sees("10 MiB");
    assert!(api.requests("getfile").is_empty());
    teacher.upload("unknown-size.txt", &b"otter\n".repeat(400_000), None);
    teacher.sees("1 MiB");
    teacher.upload("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None);
    teacher.sees(".xlsx");
    teacher.upload("Week 3.CSV", format!("otter;swims\n{}", "otter;swims\n".repeat(30)).as_bytes(), None);
    teacher.sees("Week 3: 1 word");
    assert!(api.nth_request("senddocument", 0)["form"].as_str().unwrap().contains("Line 31 (otter) repeats"));

    api.fail(|method, _| (method == "download").then_some(Fault::Hang));
    teacher.upload("slow.txt", b"otter", None);
    api.nth_request("download", 3);
    other.ask("o", "Word: _ _ o o _");
    assert_eq!(teacher.has_seen(""), None);
}

#[test]
fn a_report_on_200_pupils_fits_telegrams_limits() {
    let (api, _bot, mut teacher) = playing_spoon();
    let reply = teacher.ask("/list Big\notter", "?start=");
    let start = format!("/start {}", reply.split("?start=").nth(1).unwrap());
    let mut pupils: Vec<Chat> =
        (100..300).map(|id| Chat::group(&api, id, id, &format!("{id}{}", "🙂".repeat(60)))).collect();
    pupils.iter_mut().for_each(|pupil| drop(pupil.say(&start)));
    for pupil in &mut pupils {
        pupil.sees("invites you");
        pupil.tap("Join");
    }
    teacher.say("/report");
    assert_eq!(api.nth_request("senddocument", 0)["form"].as_str().unwrap().matches("\"Big\"").count(), 200);
    assert!(teacher.sees("Not started: 100🙂").contains("180 more"));
}
