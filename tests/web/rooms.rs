//! A room from its opening to its close.

use rustix::process::Signal;

use crate::support::chat::Chat;
use crate::support::process::Bot;
use crate::support::until_true;
use crate::visitor::Visitor;
use crate::{ANN, animal_in, hosting, serving};

/// The letters that win a word, each once.
fn letters_of(word: &str) -> String {
    word.replace("ee", "e")
}

fn until_seen(visitor: &mut Visitor, wanted: &str) {
    until_true(wanted, || {
        // A visitor may ask only ten times a second.
        std::thread::sleep(std::time::Duration::from_millis(100));
        visitor.look().contains(wanted)
    });
}

fn rows_about_rooms(bot: &Bot) -> i64 {
    const SQL: &str =
        "SELECT (SELECT count(*) FROM chats WHERE id LIKE '-%') + (SELECT count(*) FROM players)
        + (SELECT count(*) FROM mentions) + (SELECT count(*) FROM timers WHERE chat LIKE '-%')
        + (SELECT count(*) FROM scores) + (SELECT count(*) FROM moves WHERE person > 1 << 60)";
    rusqlite::Connection::open(bot.database()).unwrap().query_row(SQL, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_room_is_played_to_its_results_and_leaves_nothing_else() {
    let (api, bot) = serving();
    let chat = Chat::private(&api, ANN);
    let mut host = hosting(&bot);
    // The list's preview has shown its words.
    host.received.clear();
    assert_eq!(host.press("Start").toast(), "Someone has to join first.");
    let mut pia = Visitor::guest(&bot.address, &host.place, "Pia");
    let mut max = Visitor::guest(&bot.address, &host.place.to_lowercase(), "Max");
    host.press("Start");

    let first = animal_in(&pia.look());
    max.look();
    max.guess("zqxjvk");
    assert!(max.text().contains("Out of guesses") && host.look().contains("✗"));
    assert!([&pia, &max, &host].iter().all(|visitor| !visitor.received.contains(first)));
    pia.guess(&letters_of(first));
    for seen in [max.look(), host.look()] {
        // A busy machine may miss the whole break.
        assert!(seen.contains(first) || seen.contains("Word 2/2"), "{seen}");
    }

    until_seen(&mut pia, "Word 2/2");
    let second = animal_in(&max.look());
    pia.guess(&format!("z{}", letters_of(second)));
    assert!(pia.text().contains("You got it") && !max.look().contains(second));
    max.guess(&letters_of(second));
    let results = host.look();
    assert!(results.contains("Pia✓✓ 111Max✗✓6"), "{results}");
    assert!(pia.look().contains(second) && !pia.text().contains("✗"));
    assert!(chat.sees("Animals").contains("Max"));

    host.press("Close room");
    host.press("Close room");
    assert!(pia.look().contains("no longer in"), "{}", pia.text());
    assert_eq!(rows_about_rooms(&bot), 0);
}

#[test]
fn a_pause_holds_through_a_kill_and_everyone_keeps_their_seat() {
    let (_api, mut bot) = serving();
    let mut host = hosting(&bot);
    let mut pia = Visitor::guest(&bot.address, &host.place, "Pia");
    host.press("Start");
    pia.look();
    pia.guess("z");
    let key = pia.key("E");
    host.press("Pause");
    assert_eq!(pia.tap(&key).toast(), "Paused");

    bot.stop(Signal::KILL);
    bot.start();
    assert!(pia.look().contains("Paused"));
    host.press("Continue");
    let said = pia.open().field("said").unwrap();
    assert!(said.contains("No z.") && said.contains("left: 5"), "{said}");
}

#[test]
fn a_removed_player_is_out_and_their_name_is_gone() {
    let (_api, bot) = serving();
    let mut host = hosting(&bot);
    let _pia = Visitor::guest(&bot.address, &host.place, "Pia");
    let mut rude = Visitor::guest(&bot.address, &host.place, "Rude");
    host.look();
    let remove = host.key("Rude");
    host.press("Start");
    rude.look();
    rude.guess("z");
    let key = rude.key("E");
    assert_eq!(host.tap(&remove).toast(), "Tap again to remove Rude.");
    host.tap(&remove);

    rude.tap(&key);
    rude.tap("room join");
    assert!(rude.look().contains("no longer in"), "{}", rude.text());
    host.press("End game");
    host.press("End game");
    assert!(host.text().contains("Pia") && !host.text().contains("Rude"), "{}", host.text());
}

#[test]
fn a_nickname_is_readable_short_and_ones_own() {
    let (_api, bot) = serving();
    let host = hosting(&bot);
    let _pia = Visitor::guest(&bot.address, &host.place, "Pia");
    let refused =
        [(" p i a!", "has that nickname"), ("\u{200b} ", "up to 20"), (&"a".repeat(21), "up to 20")];
    for (nickname, why) in refused {
        let answer = Visitor::new(&bot.address, "").join(&host.place, nickname);
        assert!(answer.toast().contains(why) && answer.field("pass").is_none(), "{}", answer.body);
    }
}

#[test]
fn a_room_holds_two_hundred() {
    let (_api, bot) = serving();
    let host = hosting(&bot);
    for number in 0..200 {
        Visitor::guest(&bot.address, &host.place, &format!("Pupil {number}"));
    }
    assert!(Visitor::new(&bot.address, "").join(&host.place, "Late").toast().contains("200"));
}

#[test]
fn a_host_has_one_room_which_closes_by_itself() {
    let (_api, bot) = serving();
    let mut host = hosting(&bot);
    let code = std::mem::take(&mut host.place);
    let _pia = Visitor::guest(&bot.address, &code, "Pia");
    host.tap("live topic food");
    assert!(host.place == code && host.text().contains("Topic: food") && host.text().contains("Pia"));
    bot.hasten_timers();
    until_true("the room closes", || rows_about_rooms(&bot) == 0);
}

#[test]
fn a_host_who_erases_their_data_takes_the_rooms_words_along() {
    let (api, bot) = serving();
    let mut host = hosting(&bot);
    let mut pia = Visitor::guest(&bot.address, &host.place, "Pia");
    host.press("Start");
    let mut chat = Chat::private(&api, ANN);
    chat.ask("/forget", "");
    chat.tap("Delete");
    until_seen(&mut pia, "no longer in");
    let store = rusqlite::Connection::open(bot.database()).unwrap();
    let chats: String =
        store.query_row("SELECT group_concat(state) FROM chats", [], |row| row.get(0)).unwrap();
    assert!(["Animals", "horse", "sheep", "Ann"].iter().all(|trace| !chats.contains(trace)), "{chats}");
}
