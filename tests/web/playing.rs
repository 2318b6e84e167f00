//! The Mini App beside the chat.

use std::time::Duration;

use serde_json::json;

use crate::support::api::Api;
use crate::support::chat::{ADMIN, Chat};
use crate::support::piper::Health;
use crate::support::process::Bot;
use crate::support::{until, until_true};
use crate::visitor::Visitor;
use crate::{ANIMALS, ANN, playing_spoon, serving, speaking};

const GROUP: i64 = -100;

#[test]
fn a_game_goes_on_in_either_place_and_the_page_is_never_sent_its_word() {
    let (api, bot, mut chat) = playing_spoon();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    chat.ask("s", "Word: s _");
    ann.open();
    let sent = api.requests("sendmessage").len() + api.requests("editmessagetext").len();
    ann.guess("oz");
    ann.press("Hint");
    assert_eq!(api.requests("sendmessage").len() + api.requests("editmessagetext").len(), sent);
    assert!(!ann.received.contains("spoon"));

    assert!(chat.ask("/new", "Word: s _ o o _").contains("missed: z"));
    ann.post("move", json!({"word": "spoon"}));
    assert!(ann.text().contains("You got it: spoon"), "{}", ann.text());
    chat.ask("/score", "Won 1, lost 0.");
}

#[test]
fn a_move_that_is_sent_twice_counts_once() {
    let (_api, bot, _chat) = playing_spoon();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    ann.open();
    // A second tap on this key would give the word up.
    let give_up = json!({"key": ann.key("Give up")}).to_string();
    assert_eq!(ann.send("move", "one", give_up.clone().into()).toast(), "Tap again to give up.");
    ann.send("move", "one", give_up.clone().into());
    assert!(!ann.received.contains("spoon"));
    ann.send("move", "another", give_up.into());
    assert!(ann.text().contains("You give up"));
}

#[test]
fn a_move_in_the_chat_is_pushed_to_the_page() {
    let (_api, bot, mut chat) = playing_spoon();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    let opened = ann.open().field("stamp");
    let stamps = ann.watch();
    let next = || stamps.recv_timeout(Duration::from_secs(60)).ok();
    assert_eq!(next(), opened);
    chat.say("o");
    let pushed = next();
    assert_ne!(pushed, opened);
    assert_eq!(ann.post("look", json!({})).field("stamp"), pushed);
}

#[test]
fn the_menu_button_and_the_keys_to_the_page_exist_only_with_a_public_url() {
    let (api, _bot) = serving();
    let button = api.nth_request("setchatmenubutton", 0);
    assert_eq!(button["menu_button"]["web_app"]["url"], "https://hangman.example/app");
    Chat::private(&api, ANN).ask("/teach", "list");
    assert!(last_keys(&api).contains(r#""web_app":{"url":"https://hangman.example/app?live="#));

    let api = Api::start();
    let bot = Bot::new(&api).listening().started();
    Chat::private(&api, ANN).ask("/teach", "list");
    assert!(!last_keys(&api).contains("Live game"));
    assert!(api.requests("setchatmenubutton").is_empty());
    assert_eq!(bot.get("/app").0, 404);
}

fn last_keys(api: &Api) -> String {
    api.requests("sendmessage").pop().unwrap().0["reply_markup"].to_string()
}

#[test]
fn a_list_comes_as_a_long_paste_or_a_file_and_its_export_goes_to_the_chat() {
    let (api, bot) = serving();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    let letters = || ('a'..='z').map(String::from);
    let lines: Vec<String> = letters()
        .flat_map(|one| letters().map(move |two| format!("word{one}{two} - clue {two}{one}")))
        .collect();
    ann.write("/list Long");
    ann.post("words", json!({"text": lines.join("\n")}));
    assert!(ann.text().contains("676 words"), "{}", ann.text());

    ann.send("upload?name=Farm.csv", "upload", b"horse,caballo\nsheep,oveja\n".into());
    assert!(ann.text().contains("Farm") && ann.text().contains("2 words"), "{}", ann.text());

    ann.write("/lists");
    ann.press("Farm");
    let value = ann.of_button("Export", "data-value");
    assert_eq!(ann.post("download", json!({"value": value})).toast(), "I am sending it to our chat.");
    until_true("the file is sent", || !api.requests("senddocument").is_empty());
}

#[test]
fn a_sound_is_for_whoever_tapped_and_they_are_told_if_there_is_none() {
    let (bot, piper) = speaking();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    ann.write("/learn");
    ann.press("Deutsch");
    ann.press("A1");
    assert!(ann.press("Continue").field("said").unwrap().contains("das Wasser = water"));
    let tapped = ann.press("Listen");
    assert!(!tapped.body.contains("Wasser"), "{}", tapped.body);
    let sound = json!({"sound": tapped.field("sound")});
    assert!(ann.post("listen", sound.clone()).body.starts_with("RIFF"));
    assert_eq!(Visitor::from_telegram(&bot.address, 11).post("listen", sound.clone()).status, 400);

    piper.lock().unwrap().health = Health::Fails;
    assert!(ann.post("listen", sound).toast().contains("can't send the sound"));
}

#[test]
fn every_page_of_the_menu_opens() {
    let (_api, bot) = serving();
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    ann.write(ANIMALS);
    let pages = [
        ("Daily word", "The daily word"),
        ("Stats", "Won 0, lost 0"),
        ("Settings", "I speak"),
        ("Help", "/daily"),
        ("Teach", "My lists"),
    ];
    for (key, wanted) in pages {
        ann.press("Menu");
        ann.press(key);
        assert!(ann.text().contains(wanted), "{key}: {}", ann.text());
    }
    ann.press("Report");
    assert!(!ann.text().contains("My lists"), "{}", ann.text());
}

#[test]
fn a_groups_race_is_played_on_the_page_by_whoever_has_its_link() {
    let (api, bot) = serving();
    let mut admin = Chat::group(&api, GROUP, ADMIN, "Ada");
    admin.ask("/pack classic", "classic");
    admin.ask("/seed 2026", "seed 2026");
    admin.ask("/match 2", "Race");
    admin.tap("Start");
    let payload = until("the board has a link", || {
        let boards = json!(api.world().messages[&GROUP.to_string()]).to_string();
        let (_, rest) = boards.split_once("?start=race")?;
        Some(format!("race{}", rest.split('"').next()?))
    });

    let mut outsider = Visitor::from_telegram(&bot.address, 11);
    outsider.place = format!("race{GROUP}_000000000000");
    outsider.open();
    assert!(outsider.text().contains("This match is over"), "{}", outsider.text());

    Chat::private(&api, ANN).ask(&format!("/start {payload}"), "race");
    assert!(last_keys(&api).contains(&format!("/app?place={payload}")));
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    ann.place = payload;
    ann.open();
    assert_eq!(outsider.tap(&ann.key("S")).field("said"), None);
    assert_eq!(ann.write("/stop").status, 400);
    assert_eq!(ann.tap("run stop").status, 400);
    ann.guess("spon");
    admin.sees("The word was spoon");
    assert!(ann.text().contains("Ann"), "{}", ann.text());
}
