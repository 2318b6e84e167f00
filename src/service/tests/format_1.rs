//! Chats as the first release stored them, in the shapes that the fixture's store lacks.

use serde_json::{Value, json};

use super::*;

fn round(word: &str, origin: Value) -> Value {
    let play = json!({"deal": {"word": word, "alphabet": "latin", "misses": 6}, "guesses": ["z"]});
    json!({"id": word.len().to_string(), "play": play, "origin": origin, "starter": 1, "moved_at": 0, "earns_points": true})
}

/// Each line's replies.
fn played_on(mut chat: Value, lines: &[&str]) -> Vec<String> {
    let deck = json!({"seed": 1, "classic": {"state": 1, "played": [0, 0]}, "reached": {}});
    chat["settings"] = json!({"pack": "en", "misses": 6, "lang": "en", "deck": deck, "challenges": true});
    chat["record"] = json!({"won": 2, "lost": 1, "streak": 0, "best_streak": 2, "points": 9});
    let mut service = fresh();
    service.store.execute(&format!("INSERT INTO chats VALUES ('1', 7, 0, '{}')", json!({"chat": chat})));
    lines.iter().zip(1..).map(|(line, id)| replies(&mut service, &[said(id, 1, line)]).concat()).collect()
}

#[test]
fn a_daily_word_comes_back_after_the_challenge_that_set_it_aside() {
    let by_sue = json!({"Set": {"by": {"id": 2, "name": "Sue"}, "tell": "en"}});
    let daily = json!({"opened": 20_000, "won": [19_999, 4], "best_streak": 4, "share": null});
    let chat = json!({"round": round("otter", by_sue), "aside": round("badger", json!({"Daily": 20_000})), "daily": daily});
    let shown = played_on(chat, &["otter", "badger", "/score"]);
    assert!(shown[0].contains("Ann found your word otter, with 1 wrong guess"), "{shown:?}");
    assert!(shown[0].contains("The daily word") && shown[1].contains("Streak: 5 days"), "{shown:?}");
    assert!(shown[2].starts_with("Won 4, lost 1."));
}

#[test]
fn a_review_leads_back_to_the_word_of_the_list_that_it_interrupted() {
    let course = json!({"Review": {"then": {"List": {"id": "l", "goal": 2}}}});
    let review = round("otter", json!({"Review": 1}));
    let list = round("badger", json!({"List": "l"}));
    let shown = played_on(json!({"round": review, "aside": list, "course": course}), &["otter", "b"]);
    assert!(shown[0].contains("No more reviews") && shown[0].contains("class list"), "{shown:?}");
    assert!(shown[1].contains("b _ _ _ _ _") && shown[1].contains("left: 5"), "{shown:?}");
}

#[test]
fn todays_daily_result_can_still_be_shared() {
    let daily =
        json!({"opened": 20_000, "won": [20_000, 1], "best_streak": 1, "share": "2024-10-04 ✅ 1/6 🟩🟥🟩"});
    let shown = played_on(json!({"daily": daily}), &["/daily"]);
    assert!(shown[0].contains("played") && shown[0].contains("🟩❌🟩"), "{shown:?}");
}
