//! A list is read and changed beside the commits, while only its owner's chat waits.

use super::rig::{Rig, TEACHER, opening};
use super::*;
use crate::outbox::{Call, Failure};
use crate::play::ListId;
use crate::play::records::WholeLists;

fn holds_work(call: &Call) -> Option<Failure> {
    if let Call::Work(_) = call { Some(Failure::StoreUnavailable) } else { None }
}

/// Gives the lines of a message that is long enough to be a part of a paste.
fn part(words: &[String]) -> String {
    words.iter().map(|word| format!("{word} - an animal of some kind\n")).collect()
}

#[test]
fn no_list_is_read_or_changed_without_the_worker() {
    let steps: [&[&str]; 4] = [
        &["Swap"],
        &["Drop first row"],
        &["Edit list", "Alphabet"],
        &["Edit list", "Words", "plum", "Remove"],
    ];
    for labels in steps {
        let mut rig = Rig::new();
        rig.say(TEACHER, "/list Fruit\nplum - purple\npear - green");
        let (last, first) = labels.split_last().unwrap();
        rig.tap(TEACHER, first);
        rig.fault = holds_work;
        assert_eq!(rig.tap(TEACHER, &[last]), "", "{labels:?}");
        assert_eq!(rig.say(2, "/misses 3"), "Misses allowed: 3\n");
        rig.fault = |_| None;
        rig.wait(Span::seconds(1));
        assert_ne!(rig.read(TEACHER), "", "{labels:?}");
    }
}

#[test]
fn a_file_is_read_whatever_its_name() {
    let mut rig = Rig::new();
    for (file, list) in [("Week 1.pdf", "Week 1"), ("words", "words"), ("Unit 3.2", "Unit 3.2")] {
        let upload = rig.file(TEACHER, file, "plum - purple\n");
        rig.run(vec![upload]);
        assert!(rig.read(TEACHER).starts_with(&format!("{list}: 1 word")), "{file}");
    }
}

#[test]
fn a_paste_ends_at_a_short_part_at_a_pause_or_at_the_next_list() {
    let words = words(200);
    let mut rig = Rig::new();
    rig.say(TEACHER, &format!("/list One\n{}", part(&words[..100])));
    rig.say(TEACHER, &part(&words[100..]));
    assert!(rig.say(TEACHER, "otter - swims").starts_with("One: 201 words"));

    rig.say(TEACHER, &format!("/list Two\n{}", part(&words[..100])));
    rig.wait(Span::seconds(3));
    assert!(rig.read(TEACHER).starts_with("Two: 100 words"));

    rig.say(TEACHER, &format!("/list Three\n{}", part(&words[..100])));
    let shown = rig.say(TEACHER, "/list Four\notter - swims");
    assert!(shown.starts_with("Three: 100 words") && shown.contains("Four: 1 word"), "{shown}");
    assert_eq!(rig.service.store.size("pastes"), 0);
}

#[test]
fn a_letter_that_is_tapped_meanwhile_does_not_turn_added_words_into_a_guess() {
    let mut rig = Rig::new();
    rig.say(TEACHER, "/new");
    let letter = rig.key(TEACHER, "Q");
    rig.say(TEACHER, "/list Fruit\nplum - purple");
    rig.tap(TEACHER, &["Edit list", "Add words"]);
    rig.fault = holds_work;
    rig.say(TEACHER, "pear - green");
    rig.run(vec![letter]);
    assert!(rig.read(TEACHER).contains("Word: "));
    rig.fault = |_| None;
    rig.wait(Span::seconds(1));
    assert!(rig.read(TEACHER).starts_with("Fruit: 2 words"));
}

#[test]
fn a_respelt_word_keeps_its_results_and_no_row_of_them_moves() {
    let mut rig = Rig::new();
    let invitation = opening(&rig.say(TEACHER, "/list Fruit\nplumm - purple"));
    rig.say(2, &invitation);
    rig.tap(2, &["Join"]);
    rig.say(2, "plumm");
    let asked = rig.tap(TEACHER, &["Edit list", "Replace words"]) + &rig.say(TEACHER, "plum - purple");
    assert!(asked.contains("lose 0") && !asked.contains("would be lost"), "{asked}");
    rig.tap(TEACHER, &["Replace"]);
    rig.service.store.tidy_lists(&mut || Ok(())).unwrap();
    assert_eq!(rig.service.store.texts("SELECT word FROM results"), ["plumm"]);
    assert!(rig.say(TEACHER, "/report").contains("Person2x: 1/1"));
}

#[test]
fn an_entry_that_moves_keeps_the_text_that_the_teacher_wrote() {
    let mut rig = Rig::new();
    rig.say(TEACHER, "/list Verbs\nrun - correr\ngo - ir\nswim - nadar");
    rig.service.store.execute("UPDATE entries SET written = 'go, went, gone' WHERE word = 'go'");
    rig.tap(TEACHER, &["Edit list", "Words", "run", "Remove", "Delete"]);
    let store = &mut rig.service.store;
    let list = ListId(store.texts("SELECT id FROM lists").remove(0));
    let entries = store.all_entries(&list).unwrap();
    let written: Vec<_> = entries.into_iter().map(|entry| entry.item.written).collect();
    assert_eq!(written, [Some("go, went, gone".to_owned()), None]);
}
