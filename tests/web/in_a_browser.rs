//! The page as people meet it.

use serde_json::json;

use crate::browser::{Browser, ENTER, PROJECTOR, SMALL_PHONE, TAB};
use crate::local::Local;
use crate::support::api::Api;
use crate::support::piper::Health;
use crate::support::process::Bot;
use crate::support::{postgres, until, until_true};
use crate::visitor::Visitor;
use crate::{ANIMALS, animal_in, hosting, mini_app_link, playing_spoon, speaking, with_the_page};

fn phone_at(link: &str) -> Browser {
    let phone = Browser::new(SMALL_PHONE);
    phone.open(link);
    phone
}

fn join(address: &str, code: &str, nickname: &str) -> Browser {
    let phone = phone_at(&format!("http://{address}/app/join#code={code}"));
    phone.fill("nickname", nickname);
    phone.press("Join");
    phone.sees("You are in");
    phone
}

#[test]
#[ignore = "needs Chromium"]
fn a_whole_game_by_pointer() {
    let local = Local::start();
    local.playing_spoon();
    let phone = phone_at(&local.link);
    phone.sees("A word of 5 letters.");
    let loaded = phone.run("return performance.getEntries().filter((entry) => 'encodedBodySize' in entry)");
    let loaded = loaded.as_array().unwrap();
    assert!(loaded.iter().map(|file| file["encodedBodySize"].as_u64().unwrap()).sum::<u64>() < 50_000);
    assert!(loaded.iter().all(|file| file["name"].as_str().unwrap().contains(&local.address)));

    phone.press("O");
    phone.press("Z");
    phone.sees("No z. Word: 2 blanks, o, o, blank.");
    phone.assert_nothing_scrolls();
    phone.assert_accessible();
    for letter in ["S", "P", "N"] {
        phone.press(letter);
    }
    phone.sees("You got it: spoon, with 1 wrong guess.");
    phone.assert_nothing_scrolls();
    phone.assert_accessible();
    phone.press("Next word");
    phone.sees("A word of");
}

#[test]
#[ignore = "needs Chromium"]
fn a_whole_game_by_keyboard_with_reduced_motion() {
    let local = Local::start();
    local.playing_spoon();
    let phone = Browser::new(SMALL_PHONE);
    phone.prefer("prefers-reduced-motion", "reduce");
    phone.open(&local.link);
    phone.sees("A word of 5 letters.");
    phone.type_keys("O");
    phone.type_keys("ж");
    phone.is_told("Type a letter from a to z");
    phone.type_keys("e");
    phone.sees("No e.");
    assert_eq!(
        phone.run("return document.getAnimations().filter((one) => one instanceof CSSAnimation).length"),
        0
    );

    phone.type_keys(&format!("{ENTER}spoon{ENTER}"));
    phone.sees("You got it: spoon, with 1 wrong guess.");
    phone.type_keys(ENTER);
    phone.sees("A word of");
    // The focus stays on a key that has been pressed.
    phone.type_keys(&format!("{TAB}{ENTER}"));
    phone.sees("wrong guesses left");
    until_true("the key is marked", || phone.run("return document.activeElement.ariaDisabled") == "true");
    assert_eq!(phone.run("return document.activeElement.textContent"), "A");
}

#[test]
#[ignore = "needs Chromium"]
fn the_largest_alphabets_and_a_right_to_left_word_fit_a_small_phone() {
    let local = Local::start();
    let mut owner = local.owner();
    let phone = Browser::new(SMALL_PHONE);
    for lang in ["de", "uk", "pl"] {
        owner.write(&format!("/lang {lang}"));
        owner.write(&format!("/pack {lang}"));
        phone.open("about:blank");
        phone.open(&local.link);
        until_true("the board shows", || phone.run("return document.documentElement.lang") == lang);
        phone.assert_nothing_scrolls();
    }

    owner.write("/lang en");
    owner.write("/list Hebrew\nשלום - peace");
    owner.write("/lists");
    owner.press("Hebrew");
    owner.tap(&owner.key("Live game"));
    let pupil = join(&local.address, &owner.place, "דנה");
    owner.press("Start");
    pupil.press("ש");
    pupil.sees("is in it");
    let is_rightmost = "const [first, second] = [...document.querySelectorAll('.slot')];
        return first.textContent === 'ש' && first.getBoundingClientRect().x > second.getBoundingClientRect().x";
    assert_eq!(pupil.run(is_rightmost), true);
    pupil.assert_nothing_scrolls();
}

#[test]
#[ignore = "needs Chromium"]
fn the_door_the_menu_and_a_new_list() {
    let local = Local::start();
    let stranger = phone_at(&format!("http://{}/", local.address));
    stranger.sees("open the whole link");
    stranger.assert_accessible();

    let phone = phone_at(&local.link);
    phone.press("Menu");
    phone.sees("What would you like to do?");
    phone.assert_accessible();
    phone.press("Teach");
    phone.press("New list");
    phone.fill("text", &format!("horse - caballo{ENTER}sheep - oveja"));
    phone.assert_accessible();
    phone.press("Send");
    phone.sees("2 words");
    phone.assert_accessible();
}

#[test]
#[ignore = "needs Chromium"]
fn a_lesson_is_read_heard_and_played() {
    let (bot, piper) = speaking();
    let phone = phone_at(&mini_app_link(&bot, &[]));
    for key in ["Menu", "Learn", "Deutsch", "A1", "Continue"] {
        phone.press(key);
    }
    phone.sees("Ich trinke jeden Tag Wasser.");
    phone.assert_nothing_scrolls();
    phone.assert_accessible();
    phone.run(
        "const play = Audio.prototype.play;
        Audio.prototype.play = function () { return play.call(this).then(() => (window.heard = this.duration)) }",
    );
    phone.press("Listen");
    let seconds = until("the sound plays", || phone.run("return window.heard").as_f64());
    assert!((0.2..0.25).contains(&seconds), "{seconds}");

    piper.lock().unwrap().health = Health::Hangs;
    phone.press("Listen");
    let mut taught = Vec::new();
    for number in 1..=5 {
        phone.sees(&format!("New word {number}/5"));
        let headword = phone.run("return document.querySelector('h2').textContent");
        taught.push(headword.as_str().unwrap().rsplit(' ').next().unwrap().to_owned());
        phone.press("Next");
    }
    for (place, word) in taught.iter().enumerate() {
        phone.press(if place == 0 { "Continue" } else { "Next word" });
        phone.sees(&format!("Word {}/5", place + 1));
        phone.assert_nothing_scrolls();
        phone.type_keys(&format!("{ENTER}{word}{ENTER}"));
        phone.sees(&format!("You got it: {word}"));
    }
    phone.sees("Five more");
    phone.assert_nothing_scrolls();
    phone.assert_accessible();
    phone.is_told("can't send the sound");
}

#[test]
#[ignore = "needs Chromium"]
fn a_lost_connection_a_reload_and_a_restart_lose_no_move() {
    let mut local = Local::start();
    local.playing_spoon();
    let phone = phone_at(&local.link);
    phone.sees("A word of 5 letters.");

    phone.set_offline(true);
    phone.press("Z");
    assert!(phone.sees("No connection").contains("wrong guesses left: 6"));
    phone.set_offline(false);
    phone.sees("wrong guesses left: 5");
    phone.is_told("Connected again.");

    phone.reload();
    phone.is_told("Back to your word.");
    phone.sees("wrong guesses left: 5");

    local.kill();
    phone.sees("No connection");
    phone.press("Q");
    local.start_again();
    phone.sees("wrong guesses left: 4");
    until_true("the alert goes", || !phone.text().contains("No connection"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_mini_app_follows_the_chat_and_speaks_to_telegram() {
    let (_api, bot, mut chat) = playing_spoon();
    let phone = Browser::new(SMALL_PHONE);
    let client = "window.told = []; window.TelegramWebviewProxy = { postEvent: (type, data) => told.push(`${type} ${data}`) }";
    phone.run_in_each_document(client);
    let light = r##"{"bg_color":"#ffffff","secondary_bg_color":"#f1f1f1","text_color":"#000000","button_color":"#50a8eb"}"##;
    phone.open(&mini_app_link(&bot, &[("tgWebAppThemeParams", light)]));
    let was_told =
        |what: &str| until_true(what, || phone.run("return told.join()").as_str().unwrap().contains(what));
    was_told("web_app_ready");

    chat.say("o");
    phone.sees("2 blanks, o, o");
    phone.press("Z");
    was_told(r#""notification_type":"warning""#);
    phone.assert_accessible();

    let dark =
        json!({"theme_params": {"bg_color": "#212121", "text_color": "#ffffff", "button_color": "#8774e1"}});
    phone.run(&format!("Telegram.WebView.receiveEvent('theme_changed', {dark})"));
    assert_eq!(phone.run("return document.documentElement.dataset.theme"), "dark");
    phone.assert_accessible();

    phone.press("Menu");
    was_told(r#"web_app_setup_back_button {"is_visible":true}"#);
    phone.run("Telegram.WebView.receiveEvent('back_button_pressed')");
    phone.press("S");
    phone.sees("Word: s, blank, o, o");
}

#[test]
#[ignore = "needs Chromium"]
fn a_room_with_three_phones_and_a_projector() {
    let local = Local::start();
    local.owner().write(ANIMALS);
    let projector = Browser::new(PROJECTOR);
    projector.open(&local.link);
    for key in ["Menu", "Teach", "Live game", "Animals"] {
        projector.press(key);
    }
    projector.sees("Players: 0");
    let code = projector.run("return document.querySelector('.code').textContent");
    let code = code.as_str().unwrap();

    let max = phone_at(&format!("http://{}/app/join", local.address));
    max.assert_accessible();
    max.fill("code", &code.to_lowercase());
    max.fill("nickname", &format!("Max{ENTER}"));
    let pia = join(&local.address, code, "Pia");
    let zoe = join(&local.address, code, "Zoe");
    projector.sees("Players: 3");
    projector.assert_accessible();
    // No key gives the longest time, which a busy machine may need.
    let mut host = local.owner();
    host.place = code.to_owned();
    host.tap("room seconds 300");
    projector.press("Start");

    for number in 1..=2 {
        let counter = format!("Word {number}/2");
        let word = animal_in(&pia.sees(&counter));
        pia.type_keys(word);
        pia.sees("You got it!");
        zoe.sees(&counter);
        zoe.type_keys("z");
        zoe.sees("No z.");
        zoe.reload();
        zoe.sees("wrong guesses left: 5");
        zoe.assert_nothing_scrolls();
        assert!(!projector.sees("✓").contains(word));
        projector.assert_nothing_scrolls();
        projector.assert_accessible();
        zoe.type_keys(word);
        max.sees(&counter);
        max.type_keys("zqxjvk");
    }
    let results = projector.sees("Most missed");
    assert!(results.contains("Pia\t✓\t✓\t12") && results.contains("Max\t✗\t✗\t0"), "{results}");
    projector.assert_accessible();
    zoe.sees("Thanks for playing");
    zoe.assert_nothing_scrolls();
    zoe.assert_accessible();
}

#[test]
#[ignore = "needs Chromium and PostgreSQL"]
fn with_two_replicas_it_does_not_matter_which_one_is_reached() {
    let api = Api::start();
    let database = postgres::database();
    let replica =
        || with_the_page(Bot::new(&api).with_webhook()).with("HANGMAN_DATABASE", &database).started();
    let first = replica();
    let second = replica();

    let code = hosting(&first).place;
    let projector = Browser::new(PROJECTOR);
    projector.open(&mini_app_link(&second, &[("place", &code)]));
    let pia = join(&first.address, &code, "Pia");
    let joined_at_first = Visitor::guest(&first.address, &code, "Max");
    let mut max = Visitor::new(&second.address, &joined_at_first.authorization);
    max.place = code;
    projector.sees("Players: 2");
    projector.press("120s");
    projector.press("Start");

    let word = animal_in(&pia.sees("Word 1/2"));
    pia.type_keys(word);
    projector.sees("✓");
    max.look();
    max.guess("zqxjvk");
    projector.sees("Word 2/2");
    pia.sees("Word 2/2");
}
