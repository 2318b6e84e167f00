//! A teacher's table and gradebook, and the charts.

use regex::Regex;
use serde_json::json;

use crate::browser::{Browser, ENTER, PROJECTOR, SMALL_PHONE, TAB};
use crate::local::Local;
use crate::support::chat::Chat;
use crate::support::process::Bot;
use crate::support::until_true;
use crate::visitor::{Answer, Visitor};
use crate::{ANIMALS, ANN, animal_in, mini_app_link, serving};

const BOB: i64 = 11;
const FIRST_PUPIL: i64 = 100;
const MARKUP: &str = "<img src=x onerror=alert(1)>";
const WORKBOOK: &[u8] = include_bytes!("../../src/words/import/examples/other-sheets.xlsx");

fn found(pattern: &str, text: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|groups| html_escape::decode_html_entities(&groups[1]).into_owned())
        .collect()
}

/// The table's words and clues, without the empty row for a new word.
fn cells(teacher: &Visitor) -> Vec<String> {
    let (entries, _) = teacher.screen.split_once("<tfoot").expect("a table");
    found("<textarea[^>]*>([^<]*)<", entries)
}

fn list_id(teacher: &Visitor) -> String {
    found(r#"data-list="([^"]*)""#, &teacher.screen).remove(0)
}

fn save(teacher: &mut Visitor, replaces: Option<&str>, word: &str, clue: &str) -> Answer {
    let row = json!({"list": list_id(teacher), "replaces": replaces, "word": word, "clue": clue});
    teacher.post("row", row)
}

/// Ann, whose class has been set [`ANIMALS`] as a test, and the command that joins it.
fn setting_a_test(bot: &Bot) -> (Visitor, String) {
    let mut ann = Visitor::from_telegram(&bot.address, ANN);
    ann.write("/class 7B");
    let link = found(r"\?start=([\w-]+)", &ann.screen).remove(0);
    ann.write(ANIMALS);
    for key in ["Assign", "7B", "Test", "No deadline"] {
        ann.press(key);
    }
    (ann, format!("/start {link}"))
}

fn joining(bot: &Bot, id: i64, command: &str) -> Visitor {
    let mut pupil = Visitor::from_telegram(&bot.address, id);
    pupil.write(command);
    pupil.press("Join");
    pupil
}

/// The pupil gets "horse" right.
fn take_the_test(pupil: &mut Visitor, for_sheep: &str) {
    pupil.write("/homework");
    pupil.press("Animals");
    for _ in 0..2 {
        pupil.open();
        pupil.write(if animal_in(&pupil.text()) == "horse" { "horse" } else { for_sheep });
    }
}

fn class_row(teacher: &Visitor) -> Vec<String> {
    let (_, last_row) = teacher.screen.split_once("<tfoot").expect("a grid");
    found(r"<b>(\d+%)</b>", last_row)
}

#[test]
fn a_file_is_read_again_and_its_words_are_fixed_added_and_removed() {
    let local = Local::start();
    let mut owner = local.owner();
    owner.open();
    owner.send("upload?name=Farm.csv", "upload", b"caballo,horse\noveja,sheep\n".into());
    owner.press("Swap");
    assert_eq!(cells(&owner), ["horse", "caballo", "sheep", "oveja"]);

    assert_eq!(save(&mut owner, Some("horse"), "mare", "yegua - hembra").toast(), "Saved: mare");
    save(&mut owner, None, "go, went, gone", "");
    assert!(owner.text().contains("played as go"), "{}", owner.text());
    save(&mut owner, Some("go"), "go, went, gone", "ir");
    owner.press("Remove sheep");
    assert!(cells(&owner).contains(&"sheep".to_owned()));
    owner.press("Delete");
    assert_eq!(cells(&owner), ["mare", "yegua - hembra", "go, went, gone", "ir"]);

    let file = owner.post("download", json!({"value": owner.of_button("Export", "data-value")})).body;
    assert!(file.contains("yegua - hembra") && !file.contains("sheep"), "{file}");
}

#[test]
fn a_refused_row_leaves_the_table_on_the_screen_and_the_list_as_it_was() {
    let local = Local::start();
    let mut owner = local.owner();
    owner.write(ANIMALS);
    let long_clue = "x".repeat(201);
    let refused = [
        (Some("horse"), "h0rse", "caballo", "\"0\""),
        (Some("horse"), " ", "caballo", "Type the word first"),
        (Some("horse"), "horse", long_clue.as_str(), "200"),
        (Some("goat"), "goat", "cabra", "changed meanwhile"),
        (None, "Sheep", "cordero", "already"),
    ];
    for (replaces, word, clue, why) in refused {
        let answer = save(&mut owner, replaces, word, clue);
        assert!(answer.field("screen").is_none() && answer.toast().contains(why), "{}", answer.body);
    }
    owner.write("/lists");
    owner.press("Animals");
    assert_eq!(cells(&owner), ["horse", "caballo", "sheep", "oveja"]);
}

#[test]
fn a_row_that_is_sent_twice_is_added_once() {
    let local = Local::start();
    let mut owner = local.owner();
    owner.write(ANIMALS);
    let row = json!({"list": list_id(&owner), "word": "goat", "clue": "cabra"}).to_string();
    for _ in 0..2 {
        assert!(owner.send("row", "the same", row.clone().into()).field("screen").is_some());
        assert_eq!(cells(&owner)[4..], ["goat", "cabra"]);
    }
}

#[test]
fn the_longest_list_is_shown_a_page_at_a_time_and_takes_no_more() {
    let letters = || 'a'..='z';
    let words =
        letters().flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("w{a}{b}{c}"))));
    let lines: Vec<String> = words.take(5_000).map(|word| format!("{word},one more meaning")).collect();
    let local = Local::start();
    let mut owner = local.owner();
    owner.send("upload?name=Long.csv", "upload", lines.join("\n").into());
    assert_eq!(cells(&owner).len(), 2 * 60);

    let last_page = found(r#"<option value="([^"]*)""#, &owner.screen).pop().unwrap();
    owner.tap(&last_page);
    save(&mut owner, Some("whkh"), "last", "the end");
    assert_eq!(cells(&owner)[2 * 19..], ["last", "the end"]);
    let answer = save(&mut owner, None, "extra", "too many");
    assert!(answer.field("screen").is_none() && answer.toast().contains("000"), "{}", answer.body);
}

#[test]
fn an_accepted_answer_changes_the_grid_and_can_be_taken_back() {
    let (api, bot) = serving();
    let (mut ann, command) = setting_a_test(&bot);
    for (id, for_sheep) in (FIRST_PUPIL..).zip(["sheep", "lamb", "lamb", "goat"]) {
        take_the_test(&mut joining(&bot, id, &command), for_sheep);
    }
    ann.write("/report");
    assert_eq!(class_row(&ann), ["63%", "100%", "25%"]);
    ann.press("lamb ×2");
    assert_eq!(class_row(&ann), ["88%", "100%", "75%"]);
    assert_eq!(ann.of_button("lamb ×2", "aria-pressed"), "true");
    ann.press("lamb ×2");
    assert_eq!(class_row(&ann), ["63%", "100%", "25%"]);

    take_the_test(&mut joining(&bot, FIRST_PUPIL + 4, &command), "sheep");
    ann.press("Refresh");
    assert_eq!(class_row(&ann), ["70%", "100%", "40%"]);
    let sent_before = api.requests("senddocument").len();
    ann.post("download", json!({"value": ann.of_button("Excel file", "data-value")}));
    until_true("the gradebook is sent", || api.requests("senddocument").len() > sent_before);
}

#[test]
fn a_class_has_its_newest_homework_first() {
    let (_api, bot) = serving();
    let (mut ann, command) = setting_a_test(&bot);
    take_the_test(&mut joining(&bot, FIRST_PUPIL, &command), "lamb");
    ann.write("/list Fruit\nplum - ciruela");
    for key in ["Assign", "7B", "Practice", "No deadline"] {
        ann.press(key);
    }
    ann.write("/report");
    let text = ann.text();
    assert!(text.contains("Fruit PracticeAnimals Test") && text.contains("Ann50%not started50%"), "{text}");
}

#[test]
fn another_persons_table_and_gradebook_are_refused_by_their_ids() {
    let (_api, bot) = serving();
    let (mut ann, command) = setting_a_test(&bot);
    take_the_test(&mut joining(&bot, FIRST_PUPIL, &command), "lamb");
    ann.write("/report");
    let mut screens = ann.screen.clone();
    let file = ann.of_button("Excel file", "data-value");
    ann.write("/lists");
    ann.press("Animals");
    screens += &ann.screen;
    let mut keys = found(r#"data-key="([^"]*)""#, &screens);
    keys.retain(|key| !key.starts_with("page "));
    assert!(keys.len() > 12, "{keys:?}");

    let stranger = Visitor::from_telegram(&bot.address, BOB);
    let classmate = joining(&bot, FIRST_PUPIL + 1, &command);
    for mut other in [stranger, classmate] {
        for key in &keys {
            let answer = other.tap(key);
            assert!(answer.field("screen").is_none() && !answer.toast().is_empty(), "{key}: {}", answer.body);
        }
        for replaces in [None, Some("horse")] {
            let answer = other.post(
                "row",
                json!({"list": list_id(&ann), "replaces": replaces, "word": "goat", "clue": ""}),
            );
            assert!(answer.field("screen").is_none() && !answer.toast().is_empty(), "{}", answer.body);
        }
        other.write(&format!("/report {}", found(r#"data-id="homework ([^"]*)""#, &screens)[0]));
        assert_eq!(other.post("download", json!({"value": file})).status, 400);
        assert!(["horse", "lamb"].iter().all(|secret| !other.received.contains(secret)));
    }
    ann.write("/lists");
    ann.press("Animals");
    assert_eq!(cells(&ann), ["horse", "caballo", "sheep", "oveja"]);
    assert_eq!(Visitor::new(&bot.address, "").post("row", json!({})).status, 401);
}

#[test]
fn markup_in_clues_names_and_answers_stays_text() {
    let (api, bot) = serving();
    let (mut ann, command) = setting_a_test(&bot);
    take_the_test(&mut joining(&bot, FIRST_PUPIL, &command), MARKUP);
    let mut pupil = Chat::group(&api, BOB, BOB, "<i>Bob</i>");
    pupil.ask(&command, "7B");
    pupil.tap("Join");
    until_true("Bob is in the grid", || {
        ann.write("/report");
        ann.text().contains("<i>Bob</i>")
    });
    assert!(ann.text().contains(MARKUP) && !ann.screen.contains("<img") && !ann.screen.contains("<i>Bob"));

    ann.write(&format!("/list {MARKUP}\nplum - ciruela"));
    save(&mut ann, Some("plum"), "plum", r#"a < b & "c" > d"#);
    assert_eq!(cells(&ann), ["plum", r#"a < b & "c" > d"#]);
    assert!(!ann.received.contains("<img"));
}

/// One word is won and two are lost.
fn with_a_record(local: &Local) -> Visitor {
    let mut owner = local.playing_spoon();
    for text in ["spoon", "/new", "/giveup", "/daily", "/giveup"] {
        owner.write(text);
    }
    owner
}

#[test]
fn statistics_and_progress_are_charts() {
    let local = Local::start();
    let mut owner = with_a_record(&local);
    owner.write("/stats");
    let charts = found(r#"role="img" aria-label="([^"]*)""#, &owner.screen);
    assert_eq!(charts.first().unwrap(), "Won: 33%");
    assert_eq!(charts.last().unwrap(), "Words lost: 1.");
    assert!(owner.screen.contains(r#"<div class="progress"><p>Badges"#), "{}", owner.screen);
}

fn drop_a_file(browser: &Browser, name: &str, bytes: &[u8]) {
    browser.run(&format!(
        "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array({bytes:?})], {name:?}));
        document.querySelector('main').dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true }}))"
    ));
}

fn select_cell(browser: &Browser, label: &str) {
    browser.run(&format!(
        "const cell = document.querySelector('[aria-label={label:?}]'); cell.focus(); cell.select()"
    ));
}

#[track_caller]
fn table_starts_with(browser: &Browser, wanted: &str) {
    let cells =
        "return Array.from(document.querySelectorAll('tbody textarea'), (cell) => cell.value).join('|')";
    until_true(wanted, || browser.run(cells).as_str().unwrap().starts_with(wanted));
}

#[test]
#[ignore = "needs Chromium"]
fn a_list_is_dropped_corrected_and_edited_on_a_phone() {
    let local = Local::start();
    let phone = Browser::new(SMALL_PHONE);
    phone.open(&local.link);
    for key in ["Menu", "Teach", "New list"] {
        phone.press(key);
    }
    phone.sees("Choose or drop a file");
    drop_a_file(&phone, "Farm.csv", b"caballo,horse\noveja,sheep\n");
    phone.press("Swap");
    table_starts_with(&phone, "horse|caballo|sheep|oveja");
    phone.assert_accessible();

    select_cell(&phone, "Word 1");
    phone.type_keys(&format!("m4re{ENTER}"));
    phone.is_told("the alphabet has no");
    table_starts_with(&phone, "m4re|caballo");
    select_cell(&phone, "Word 1");
    phone.type_keys(&format!("mare{TAB}"));
    // Leaving the row saves it.
    select_cell(&phone, "New word");
    phone.is_told("Saved: mare");
    phone.type_keys(&format!("goat{ENTER}cabra{ENTER}"));
    table_starts_with(&phone, "mare|caballo|sheep|oveja|goat|cabra");

    phone.press("Remove sheep");
    phone.sees("Delete the word sheep?");
    phone.assert_accessible();
    phone.press("Delete");
    table_starts_with(&phone, "mare|caballo|goat|cabra");
    drop_a_file(&phone, "More.xlsx", WORKBOOK);
    table_starts_with(&phone, "mare|caballo|goat|cabra|violin|Geige");
    phone.assert_accessible();
}

#[test]
#[ignore = "needs Chromium"]
fn an_answer_is_accepted_beside_the_grid() {
    let (_api, bot) = serving();
    let (_ann, command) = setting_a_test(&bot);
    take_the_test(&mut joining(&bot, FIRST_PUPIL, &command), "lamb");
    for (screen, mark) in [(PROJECTOR, "(✓)"), (SMALL_PHONE, "✗")] {
        let browser = Browser::new(screen);
        browser.open(&mini_app_link(&bot, &[]));
        for key in ["Menu", "Teach", "Report", "lamb ×1"] {
            browser.press(key);
        }
        browser.sees(mark);
        browser.assert_accessible();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_charts_bars_are_as_long_as_their_shares() {
    let local = Local::start();
    with_a_record(&local);
    let phone = Browser::new(SMALL_PHONE);
    phone.open(&local.link);
    phone.press("Menu");
    phone.press("Stats");
    phone.sees("33%");
    phone.assert_accessible();
    let share =
        "const bar = document.querySelector('.is-lost'); return bar.offsetWidth / bar.parentNode.offsetWidth";
    assert_eq!(phone.run(share), 1);
}
