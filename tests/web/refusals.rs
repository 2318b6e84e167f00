//! Nobody gets in where they do not belong, and too much is refused.

use serde_json::json;

use crate::support::api::TOKEN;
use crate::visitor::{RUNTIME, Visitor, init_data};
use crate::{ANIMALS, ANN, hosting, playing_spoon, serving};

const BOB: i64 = 11;
const ROUTES: [&str; 8] =
    ["open", "move", "look", "listen", "words", "upload?name=a.txt", "download", "home"];

#[test]
fn forged_and_stale_init_data_open_nothing() {
    let (_api, bot, _chat) = playing_spoon();
    let bobs = init_data(TOKEN, BOB, 0);
    let refused = [
        (init_data("1:another", ANN, 0), "open the bot in Telegram"),
        (bobs.replace("%3A11", "%3A10"), "open the bot in Telegram"),
        (String::new(), "open the bot in Telegram"),
        (init_data(TOKEN, ANN, 2 * 86_400), "open too long"),
    ];
    for (init_data, why) in refused {
        let mut stranger = Visitor::new(&bot.address, &format!("tma {init_data}"));
        for route in ROUTES {
            assert_eq!(stranger.post(route, json!({"key": "run new"})).status, 401, "{route}");
            assert!(stranger.text().contains(why), "{}", stranger.text());
        }
    }
    assert_eq!(bot.get("/app/changes").0, 401);
}

#[test]
fn the_page_loads_nothing_from_elsewhere_and_only_telegram_may_frame_it() {
    let (_api, bot) = serving();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for path in ["app", "app/join"] {
        let answer = RUNTIME
            .block_on(async { client.get(format!("http://{}/{path}", bot.address)).send().await })
            .unwrap();
        let policy = answer.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"), "{policy}");
        assert!(
            policy.ends_with("frame-ancestors https://web.telegram.org") && policy.matches("//").count() == 1
        );
        assert!(!answer.headers().contains_key("set-cookie"));
    }
}

#[test]
fn a_blocked_person_neither_plays_nor_looks() {
    let (_api, bot, _chat) = playing_spoon();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    ann.open();
    let key = ann.key("E");
    assert!(bot.run(&["block", "10"]).0);
    assert_eq!([ann.tap(&key).status, ann.open().status], [403, 403]);
}

#[test]
fn another_persons_game_list_and_file_are_not_reached_by_their_ids() {
    let (_api, bot, mut chat) = playing_spoon();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    let mut bob = Visitor::from_telegram(&bot.address, BOB);
    ann.open();
    assert_eq!(bob.tap(&ann.key("Z")).toast(), "That game is over.");
    bob.place = ANN.to_string();
    assert_eq!(bob.tap(&ann.key("Z")).toast(), "That game is over.");
    assert!(chat.ask("/new", "Word:").contains("missed: none"));

    ann.write(ANIMALS);
    ann.write("/lists");
    ann.press("Animals");
    for key in ["Remove horse", "Rename", "Live game"] {
        let answer = bob.tap(&ann.key(key));
        assert!(answer.field("screen").is_none() && !answer.toast().is_empty(), "{key}: {}", answer.body);
    }
    assert_eq!(bob.post("download", json!({"value": ann.of_button("Export", "data-value")})).status, 400);
    assert!(!bob.received.contains("horse"));
}

#[test]
fn a_guest_can_do_nothing_outside_their_room() {
    let (_api, bot) = serving();
    let host = hosting(&bot);
    let mut other_host = Visitor::from_telegram(&bot.address, BOB);
    other_host.tap("live topic animals");
    let mut guest = Visitor::guest(&bot.address, &host.place, "Pia");

    assert_eq!(guest.write("/menu").status, 400);
    for key in ["run new", "page menu", "live topic animals", "forget 10"] {
        assert_eq!(guest.tap(key).status, 400, "{key}");
    }
    for route in ["words", "upload?name=a.txt", "download", "listen", "home"] {
        assert_eq!(guest.post(route, json!({"text": "a - b", "value": ""})).status, 403, "{route}");
    }
    for place in ["", "10", "race-100_abc", &other_host.place] {
        guest.place = place.to_owned();
        assert_eq!(guest.open().status, 403, "{place}");
    }
    guest.place = host.place;
    guest.authorization.push('A');
    assert_eq!(guest.open().status, 401);
}

#[test]
fn nobody_but_the_host_acts_as_host() {
    let (_api, bot) = serving();
    let mut host = hosting(&bot);
    let mut guest = Visitor::guest(&bot.address, &host.place, "Pia");
    let mut bob = Visitor::from_telegram(&bot.address, BOB);
    bob.place = host.place.clone();
    for key in ["start", "words 1", "pause", "end", "remove 0", "remove 0", "close"] {
        assert_eq!(guest.tap(&format!("room {key}")).toast(), "Only the host can do that.");
        bob.tap(&format!("room {key}"));
    }
    bob.tap("room join");
    bob.open();
    assert!(!bob.received.contains("Pia") && !bob.received.contains("Animals"));
    assert!(host.look().contains("Players: 1") && host.text().contains("Pia"), "{}", host.text());
    host.key("Start");
}

#[test]
fn markup_in_nicknames_and_lists_stays_text() {
    let (_api, bot) = serving();
    let mut host = Visitor::from_telegram(&bot.address, ANN);
    host.write("/list \"><i>x\nhorse - a < b & \"c\" /forget\nsheep - a < b & \"c\" /forget");
    for key in ["Menu", "Teach", "Live game", "\"><i>x"] {
        host.press(key);
    }
    let mut guest = Visitor::guest(&bot.address, &host.place, "<img src=x>");
    let shows_as_text = |visitor: &mut Visitor, text: &str| {
        assert!(visitor.look().contains(text), "{}", visitor.text());
        let markup = ["<img", "<i>", "a < b", "page forget"];
        assert!(markup.iter().all(|markup| !visitor.screen.contains(markup)), "{}", visitor.screen);
    };
    shows_as_text(&mut host, "<img src=x>");
    shows_as_text(&mut guest, "\"><i>x");
    host.press("Start");
    shows_as_text(&mut host, "a < b & \"c\" /forget");
    shows_as_text(&mut guest, "a < b & \"c\" /forget");
    guest.guess("z");
    host.press("End game");
    host.press("End game");
    shows_as_text(&mut host, "<img src=x>✗");
}

#[test]
fn what_is_too_large_or_malformed_is_refused() {
    let (_api, bot) = serving();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    assert_eq!(ann.write(&"a".repeat(17 << 10)).status, 413);
    assert_eq!(ann.post("words", json!({"text": "a".repeat(2 << 20)})).status, 413);
    let answer = ann.send("upload?name=a.txt", "large", vec![b'a'; (10 << 20) + 1]);
    assert!(answer.status == 413 && answer.toast().contains("10 MiB"));
    assert_eq!(ann.send("move", "broken", b"{".into()).status, 400);
    assert_eq!(ann.send("move", "", json!({"key": "run new"}).to_string().into()).status, 400);
    assert_eq!(ann.open().status, 200);
}

#[test]
fn too_many_requests_are_refused_for_their_sender_alone() {
    let (_api, bot) = serving();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    assert!((0..5_000).any(|_| ann.send("move", "broken", Vec::new()).status == 429));
    assert_eq!(Visitor::from_telegram(&bot.address, BOB).open().status, 200);
}

#[test]
fn codes_cannot_be_found_by_trying() {
    let (_api, bot) = serving();
    let _host = hosting(&bot);
    let mut stranger = Visitor::new(&bot.address, "");
    assert_eq!(stranger.join("0000-0000", "Eve").status, 404);
    assert!((0..1_000).any(|number| stranger.join(&format!("{number:08}"), "Eve").status == 429));
}

#[test]
fn open_pages_leave_room_for_the_health_check() {
    let (_api, bot) = serving();
    // These are more than the listener has places for anything but pages.
    let _streams: Vec<_> =
        (100..300).map(|person| Visitor::from_telegram(&bot.address, person).watch()).collect();
    assert_eq!(bot.get("/healthz").0, 200);
}
