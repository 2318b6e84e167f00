//! What leaves the store of a running bot: after `/forget`, and when its time is up.

use std::fs;

use rusqlite::Connection;
use rustix::process::Signal;

use crate::playing_spoon;
use crate::support::chat::{ADMIN, Chat};
use crate::support::process::Bot;
use crate::support::until_true;

const NAME: &str = "Zyxwvut";

fn is_on_disk(bot: &Bot, text: &str) -> bool {
    let mut files = fs::read_dir(&bot.folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

fn rows(bot: &Bot, table: &str) -> i64 {
    let store = Connection::open(bot.database()).unwrap();
    store.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn after_forget_a_busy_bots_files_hold_no_name_and_its_pupils_no_review() {
    let (api, bot, mut bystander) = playing_spoon();
    let mut teacher = Chat::group(&api, ADMIN, ADMIN, NAME);
    let mut in_a_group = Chat::group(&api, -5, ADMIN, NAME);
    let mut pupil = Chat::private(&api, 11);
    teacher.ask("/challenge otter", "?start=");
    in_a_group.ask("/new", "Word: _");
    in_a_group.ask("/guess e", NAME);
    let reply = teacher.ask("/list Mine\notter", "?start=");
    let link = reply.split("?start=").nth(1).unwrap().split_whitespace().next().unwrap();
    pupil.ask(&format!("/start {link}"), NAME);
    pupil.tap("Join");
    pupil.sees("Word: _");
    pupil.ask("/giveup", "otter");
    assert!(is_on_disk(&bot, NAME));
    assert_eq!(rows(&bot, "reviews"), 1);

    teacher.ask("/forget", "Erase");
    teacher.tap("Delete");
    until_true("the name and the review are gone", || {
        bystander.ask("/score", "Won 0");
        !is_on_disk(&bot, NAME) && rows(&bot, "reviews") == 0
    });
}

#[test]
fn moves_that_expired_while_the_bot_was_stopped_go_once_telegram_gives_the_date() {
    const FIFTEEN_DAYS: i64 = 15 * 24 * 3_600_000;
    let (_api, mut bot, mut chat) = playing_spoon();
    chat.ask("o", "_ _ o o _");
    until_true("the retention clock is set", || rows(&bot, "retention_clock") == 1);
    bot.stop(Signal::TERM);
    let store = Connection::open(bot.database()).unwrap();
    for table in ["moves", "retention_clock"] {
        assert!(store.execute(&format!("UPDATE {table} SET at = at - ?1"), [FIFTEEN_DAYS]).unwrap() > 0);
    }
    drop(store);

    bot.start();
    chat.ask("/score", "Won 0");
    until_true("the moves are gone", || rows(&bot, "moves") == 0);
}
