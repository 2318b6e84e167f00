//! The stand-in's own limits, on which every other test relies.

use serde_json::json;

use crate::support::limits;

fn takes_keyboard(rows: usize, width: usize, data: &str) -> bool {
    let keys = vec![vec![json!({"text": "A", "callback_data": data}); width]; rows];
    limits::check("sendmessage", &json!({"reply_markup": {"inline_keyboard": keys}})).is_ok()
}

#[test]
fn a_keyboard_past_telegrams_limits_is_refused() {
    assert!(takes_keyboard(1, 8, "a") && !takes_keyboard(1, 9, "a"));
    assert!(takes_keyboard(100, 1, "a") && !takes_keyboard(101, 1, "a"));
    assert!(takes_keyboard(1, 1, &"я".repeat(32)) && !takes_keyboard(1, 1, &"я".repeat(33)));
    assert!(!takes_keyboard(1, 1, ""));
}

#[test]
fn a_toast_that_a_phone_would_cut_is_refused_unless_it_is_an_alert() {
    let takes = |answer| limits::check("answercallbackquery", &answer).is_ok();
    assert!(takes(json!({"text": "я".repeat(40)})) && !takes(json!({"text": "я".repeat(41)})));
    assert!(!takes(json!({"text": "a\nb"})));
    assert!(takes(json!({"text": "a\n".repeat(100), "show_alert": true})));
    assert!(!takes(json!({"text": "a".repeat(201), "show_alert": true})));
}
