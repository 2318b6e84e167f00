//! Whatever one account can make the bot keep has a bound.

use super::rig::{Rig, TEACHER};
use super::*;
use crate::outbox::{Call, Failure};
use crate::service::quota::{MAX_INLINE_GAMES, MAX_QUEUED_BYTES};

#[test]
fn challenges_lists_and_inline_offers_are_bounded() {
    let mut rig = Rig::new();
    let refused = (0..).find(|_| !rig.say(TEACHER, "/challenge otter").contains("?start="));
    assert_eq!(refused, Some(100));
    assert!(rig.say(TEACHER, "/challenge otter").contains("100 challenges a day"));

    rig.say(TEACHER, "/list Big\notter");
    rig.service.store.execute("UPDATE lists SET bytes = 10 * 1024 * 1024");
    assert!(rig.say(TEACHER, "/list More\nbadger").contains("10 MiB"));

    let typing = |id: i64| update(id, 1, Input::InlineQuery { query: String::new(), text: String::new() });
    rig.run((300..900).map(typing).collect());
    assert_eq!(rig.service.store.size("challenges WHERE id LIKE 'i%'"), 500);
}

#[test]
fn a_chats_queue_is_bounded_in_bytes() {
    let mut rig = Rig::new();
    rig.fault = |call| if let Call::Work(_) = call { Some(Failure::StoreUnavailable) } else { None };
    let mut shown = rig.say(TEACHER, "/list Slow\notter");
    for _ in 0..40 {
        shown += &rig.say(TEACHER, &"𠀀".repeat(4_000));
    }
    assert_eq!(shown.matches("Slow down").count(), 1);
    let stored = rig.service.store.texts("SELECT state FROM chats").concat();
    assert!((MAX_QUEUED_BYTES..MAX_QUEUED_BYTES + 20_000).contains(&stored.len()), "{}", stored.len());
    assert_eq!(rig.service.cache.len(), 0);
}

#[test]
fn the_oldest_inline_game_makes_way_once_it_is_a_day_old() {
    let mut rig = Rig::new();
    let begin = |rig: &mut Rig, message: usize| {
        let query =
            rig.job(TEACHER, key(TEACHER), Input::InlineQuery { query: String::new(), text: String::new() });
        let answers = rig.service.commit(&[query], rig.now).unwrap().delivery.answers;
        let [Call::Inline { result: crate::render::InlineResult::Offer { message: offer, .. }, .. }] =
            &answers[..]
        else {
            panic!("{answers:?}");
        };
        let data = offer.keyboard()[0][0].data().unwrap().to_owned();
        let tap = Input::Tap { query: String::new(), data, message: None };
        let job = rig.job(TEACHER, ChatKey::Inline(message.to_string()), tap);
        rig.run(vec![job]);
        rig.wait(Span::seconds(1));
        rig.service.store.size("chats WHERE id LIKE 'i%'") as usize
    };
    for message in 0..MAX_INLINE_GAMES {
        assert_eq!(begin(&mut rig, message), message + 1);
    }
    assert_eq!(begin(&mut rig, 998), MAX_INLINE_GAMES);
    assert!(rig.toast.contains("500 shared games"), "{}", rig.toast);

    rig.wait(Span::days(1));
    assert_eq!(begin(&mut rig, 999), MAX_INLINE_GAMES);
    assert_eq!(rig.service.store.texts("SELECT id FROM chats WHERE id IN ('i0', 'i999')"), ["i999"]);
}

#[test]
fn the_timers_of_deleted_homework_go_with_it() {
    let mut rig = Rig::new();
    rig.set_homework(&[2, 3], "Practice");
    assert!(rig.service.store.size("timers WHERE work <> ''") >= 3);
    rig.say(TEACHER, "/lists");
    rig.tap(TEACHER, &["Fruit", "Delete list", "Delete"]);
    rig.service.store.tidy_lists(&mut || Ok(())).unwrap();
    assert_eq!(rig.service.store.size("timers WHERE work <> ''"), 0);
}

#[test]
fn only_the_cells_of_the_last_upload_are_kept() {
    let mut rig = Rig::new();
    let long: String = words(2_000).iter().map(|word| format!("{word} - {}\n", "long ".repeat(39))).collect();
    let first = rig.file(TEACHER, "long.txt", &long);
    rig.run(vec![first]);
    assert!(rig.service.store.size("cells") > 1);
    rig.say(TEACHER, "/list Short\notter");
    assert!(rig.service.store.texts("SELECT part FROM cells").concat().len() < 200);
}

#[test]
fn a_small_workbook_whose_cells_pass_ten_mebibytes_is_refused() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    let filler = "𠀀".repeat(390);
    for (word, row) in words(300).iter().zip(0..) {
        sheet.write_row(row, 0, [word.as_str(), "a clue"]).unwrap();
        sheet.write_row(row, 2, [filler.as_str(); 24]).unwrap();
    }
    let mut rig = Rig::new();
    let upload = rig.file(TEACHER, "wide.xlsx", "");
    rig.upload = book.save_to_buffer().unwrap();
    rig.run(vec![upload]);
    let shown = rig.read(TEACHER);
    assert!(shown.contains("copy") && !shown.contains("300 words"), "{shown}");
    assert_eq!(rig.service.store.size("cells") + rig.service.store.size("lists"), 0);
}
