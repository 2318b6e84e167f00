//! One person in one chat.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::api::{Api, BOT_ID};
use super::until;

/// This person is the admin of every group.
pub const ADMIN: i64 = 1;

pub struct Chat {
    api: Arc<Api>,
    pub id: i64,
    pub from: Value,
    /// This many texts had been shown when this person last acted.
    seen: usize,
}

impl Chat {
    pub fn private(api: &Arc<Api>, id: i64) -> Self {
        Self::group(api, id, id, "Ann")
    }

    pub fn group(api: &Arc<Api>, id: i64, person: i64, name: &str) -> Self {
        Self {
            api: api.clone(),
            id,
            from: json!({"id": person, "is_bot": false, "first_name": name}),
            seen: 0,
        }
    }

    fn message(&self, id: i64, from: &Value, fields: Value) -> Value {
        let chat = json!({"id": self.id, "type": if self.id > 0 { "private" } else { "supergroup" }});
        let date = jiff::Timestamp::now().as_second();
        let mut message = json!({"message_id": id, "date": date, "chat": chat, "from": from});
        message.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        message
    }

    pub fn send(&mut self, fields: Value) -> Value {
        self.seen = self.shown().len();
        self.api.push("message", self.message(1, &self.from, fields))
    }

    pub fn say(&mut self, text: &str) -> Value {
        self.send(json!({"text": text}))
    }

    /// Telegram leaves the quoted message out once it is deleted.
    pub fn reply(&mut self, quoted: &Value, text: &str) -> Value {
        let stands = self.api.world().messages[&self.id.to_string()]
            .contains_key(&quoted["message_id"].as_i64().unwrap());
        if stands { self.send(json!({"text": text, "reply_to_message": quoted})) } else { self.say(text) }
    }

    #[track_caller]
    pub fn ask(&mut self, text: &str, wanted: &str) -> String {
        self.say(text);
        self.sees(wanted)
    }

    /// Starts the classic game whose word is "spoon".
    pub fn start_spoon(&mut self) {
        self.ask("/pack classic", "classic");
        self.ask("/seed 2026", "seed 2026");
        self.ask("/new", "Word: _ _ _ _ _");
    }

    pub fn upload(&mut self, name: &str, content: &[u8], size: Option<usize>) {
        self.api.world().file = content.to_vec();
        let mut document = json!({"file_id": "f", "file_unique_id": "f", "file_name": name});
        if let Some(size) = size {
            document["file_size"] = size.into();
        }
        self.send(json!({"document": document}));
    }

    /// Returns the newest message with this key, as Telegram would quote it, and the key's data.
    #[track_caller]
    pub fn key(&self, label: &str) -> (Value, Value) {
        self.find_key(label).unwrap_or_else(|| panic!("no key {label} after {:?}", self.shown().last()))
    }

    pub fn find_key(&self, label: &str) -> Option<(Value, Value)> {
        let world = self.api.world();
        for (id, sent) in world.messages.get(&self.id.to_string())?.iter().rev() {
            let Some(rows) = sent["reply_markup"]["inline_keyboard"].as_array() else { continue };
            let mut keys = rows.iter().flat_map(|row| row.as_array().unwrap());
            if let Some(key) = keys.find(|key| key["text"] == label) {
                let bot = json!({"id": BOT_ID, "is_bot": true, "first_name": "Hangman"});
                let fields = json!({"text": sent["text"], "reply_markup": sent["reply_markup"]});
                return Some((self.message(*id, &bot, fields), key["callback_data"].clone()));
            }
        }
        None
    }

    pub fn tap(&mut self, label: &str) -> Value {
        self.tap_key(self.key(label))
    }

    pub fn tap_key(&mut self, (message, data): (Value, Value)) -> Value {
        self.seen = self.shown().len();
        self.api.push(
            "callback_query",
            json!({"id": "q", "from": self.from, "chat_instance": "c", "message": message, "data": data}),
        )
    }

    /// The tap comes with no chat, as it may from Telegram.
    #[track_caller]
    pub fn tap_own_board(&mut self, label: &str) -> Value {
        let seen = self.api.world().ephemeral.seen_by(&self.from["id"]);
        let (id, sent) = seen.expect("a board of their own");
        let rows = sent["reply_markup"]["inline_keyboard"].as_array().unwrap();
        let key =
            rows.iter().flat_map(|row| row.as_array().unwrap()).find(|key| key["text"] == label).unwrap();
        self.tap_key((
            json!({"message_id": 0, "ephemeral_message_id": id, "date": 1}),
            key["callback_data"].clone(),
        ))
    }

    /// Waits for a message that only this member of the group sees.
    #[track_caller]
    pub fn sees_alone(&self, wanted: &str) -> String {
        until(wanted, || {
            let (_, sent) = self.api.world().ephemeral.seen_by(&self.from["id"])?;
            sent["text"].as_str().filter(|text| text.contains(wanted)).map(str::to_owned)
        })
    }

    pub fn shown(&self) -> Vec<String> {
        self.api.world().shown.get(&self.id.to_string()).cloned().unwrap_or_default()
    }

    pub fn has_seen(&self, wanted: &str) -> Option<String> {
        self.api.world().shown.get(&self.id.to_string())?[self.seen..]
            .iter()
            .find(|text| text.contains(wanted))
            .cloned()
    }

    /// It returns the instant that the text is shown, so a benchmark can time it.
    #[track_caller]
    pub fn sees(&self, wanted: &str) -> String {
        until(wanted, || {
            self.api.world().watchers.entry(self.id.to_string()).or_default().push(thread::current());
            if self.has_seen(wanted).is_none() {
                thread::park_timeout(Duration::from_secs(1));
            }
            self.has_seen(wanted)
        })
    }
}
