//! What Telegram takes of a keyboard, and what a phone shows of a toast.

use serde_json::Value;

const KEYS_A_ROW: usize = 8;
const KEYS_IN_ALL: usize = 100;
const BYTES_OF_DATA: usize = 64;
const CHARACTERS_A_TOAST: usize = 40;
const CHARACTERS_AN_ALERT: usize = 200;

/// Says which limit a call breaks, if it breaks any. The method is in lower case.
pub fn check(method: &str, params: &Value) -> Result<(), &'static str> {
    match method {
        "answercallbackquery" => check_toast(params),
        "answerinlinequery" => {
            for result in elements(&params["results"]) {
                check_keyboard(&result["reply_markup"])?;
            }
            Ok(())
        }
        _ => check_keyboard(&params["reply_markup"]),
    }
}

fn check_toast(answer: &Value) -> Result<(), &'static str> {
    let text = answer["text"].as_str().unwrap_or_default();
    let length = text.chars().count();
    if length > CHARACTERS_AN_ALERT {
        return Err("Bad Request: MESSAGE_TOO_LONG");
    }
    let is_alert = answer["show_alert"] == true;
    if !is_alert && (length > CHARACTERS_A_TOAST || text.contains('\n')) {
        return Err("a phone would cut this toast");
    }
    Ok(())
}

fn check_keyboard(markup: &Value) -> Result<(), &'static str> {
    let rows = elements(&markup["inline_keyboard"]);
    if rows.iter().any(|row| elements(row).len() > KEYS_A_ROW) {
        return Err("Bad Request: too many keys in a row");
    }
    let keys = || rows.iter().flat_map(elements);
    if keys().count() > KEYS_IN_ALL {
        return Err("Bad Request: REPLY_MARKUP_TOO_LONG");
    }
    let mut all_data = keys().filter_map(|key| key["callback_data"].as_str());
    if all_data.any(|data| data.is_empty() || data.len() > BYTES_OF_DATA) {
        return Err("Bad Request: BUTTON_DATA_INVALID");
    }
    Ok(())
}

fn elements(array: &Value) -> &[Value] {
    array.as_array().map(Vec::as_slice).unwrap_or_default()
}
