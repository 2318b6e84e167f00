//! A message's text and keys as the Bot API takes them. teloxide's types have no colour for a key.

use compact_str::CompactString;
use serde::Serialize;
use serde_json::{Value, json};

use crate::render::{Button, Colour, InlineResult, Message, Target};

#[derive(Default, Serialize)]
pub(super) struct Content {
    text: String,
    parse_mode: &'static str,
    link_preview_options: Previews,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_markup: Option<Keyboard>,
}

#[derive(Default, Serialize)]
struct Previews {
    is_disabled: bool,
}

#[derive(Serialize)]
struct Keyboard {
    inline_keyboard: Vec<Vec<Key>>,
}

#[derive(Serialize)]
struct Key {
    text: CompactString,
    #[serde(flatten)]
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<Colour>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    CallbackData(CompactString),
    Url(String),
    WebApp { url: String },
    SwitchInlineQueryCurrentChat(&'static str),
}

impl From<Button> for Key {
    fn from(Button { label: text, target, colour: style }: Button) -> Self {
        let kind = match target {
            Some(Target::Data(data)) => Kind::CallbackData(data),
            Some(Target::Url { url }) => Kind::Url(url),
            Some(Target::WebApp { web_app: url }) => Kind::WebApp { url },
            Some(Target::Page { .. }) => unreachable!("a keyboard leaves such a key out"),
            None => Kind::SwitchInlineQueryCurrentChat(""),
        };
        Self { text, kind, style }
    }
}

impl From<Message> for Content {
    /// Links are shown as text, and a name may look like one, so there are no previews.
    fn from(message: Message) -> Self {
        let rows: Vec<Vec<Key>> =
            message.keyboard().into_iter().map(|row| row.into_iter().map(Key::from).collect()).collect();
        let reply_markup = if rows.is_empty() { None } else { Some(Keyboard { inline_keyboard: rows }) };
        Self {
            text: message.html,
            parse_mode: "HTML",
            link_preview_options: Previews { is_disabled: true },
            reply_markup,
        }
    }
}

/// The answer is personal and uncached, or the next person to type would be offered this person's game.
pub(super) fn inline_answer(query: &str, result: InlineResult) -> Value {
    let mut answer = json!({"inline_query_id": query, "results": [], "is_personal": true, "cache_time": 0});
    match result {
        InlineResult::Offer { id, title, message } => {
            let Content { text, parse_mode, link_preview_options: previews, reply_markup } = message.into();
            let content =
                json!({"message_text": text, "parse_mode": parse_mode, "link_preview_options": previews});
            answer["results"] = json!([
                {"type": "article", "id": id, "title": title, "input_message_content": content, "reply_markup": reply_markup}
            ]);
        }
        InlineResult::Refusal(text) => answer["button"] = json!({"text": text, "start_parameter": "inline"}),
    }
    answer
}
