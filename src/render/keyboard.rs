//! Keys as Telegram takes them.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use url::form_urlencoded::{Serializer, byte_serialize};

use super::text;
use crate::engine::Alphabet;
use crate::play::{Action, Face, GameId, Key, KeyTarget, LiveKey, OwnBoardPlace};
use crate::words::Lang;

/// Eight fit, but seven leave room for a tried key's mark on a narrow phone.
const LETTERS_A_ROW: usize = 7;

/// Earlier formats stored it as an array, so its fields keep their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Button {
    /// A board has some thirty keys, and a short text of this type needs no allocation.
    pub(crate) label: CompactString,
    /// A button with no target starts an inline query.
    pub(crate) target: Option<Target>,
    #[serde(skip)]
    pub(crate) colour: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Target {
    Data(CompactString),
    Url {
        url: String,
    },
    /// The transport turns it into a link or a `WebApp` if the page is served. Otherwise its key is left out.
    Page {
        page: PageEntry,
    },
    WebApp {
        web_app: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PageEntry {
    /// It opens the page with this query, which only a private chat's key can.
    Query(String),
    /// A group's key is a link to the bot, with this payload.
    Payload(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Success,
    Danger,
}

impl Button {
    pub(crate) fn data(&self) -> Option<&str> {
        if let Some(Target::Data(data)) = &self.target { Some(data) } else { None }
    }
}

/// The letters are spelled out only when the message is sent: as buttons they would be most of a queued board's size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LetterKeys {
    game: GameId,
    alphabet: Alphabet,
    hits: String,
    missed: String,
    /// Only a racer's own board has this, and such a board is never stored.
    #[serde(skip)]
    pub(super) own_board: Option<OwnBoardPlace>,
}

impl LetterKeys {
    pub(super) fn new(game: &GameId, face: &Face) -> Self {
        let hits = face.hits.iter().collect();
        let missed = face.missed.iter().collect();
        Self { game: game.clone(), alphabet: face.alphabet, hits, missed, own_board: None }
    }

    /// The rows are of nearly equal length, so that no key is much wider than the rest.
    pub(super) fn rows(&self) -> Vec<Vec<Button>> {
        let count = self.alphabet.letters().chars().count();
        let row_count = count.div_ceil(LETTERS_A_ROW);
        let shared_data = CompactString::new(Action::before_the_letter(&self.game, self.own_board));
        let mut keys = self.alphabet.letters().chars().map(|letter| self.key(letter, &shared_data));
        let mut rows = Vec::with_capacity(row_count);
        for place in 0..row_count {
            let mut row = Vec::with_capacity(LETTERS_A_ROW);
            row.extend(keys.by_ref().take((count - place).div_ceil(row_count)));
            if self.alphabet.is_right_to_left() {
                row.reverse();
            }
            rows.push(row);
        }
        rows
    }

    /// The marks are for apps that show no colours.
    fn key(&self, letter: char, shared_data: &CompactString) -> Button {
        let mut label = CompactString::default();
        let mut colour = None;
        if self.hits.contains(letter) {
            label.push('✓');
            colour = Some(Colour::Success);
        } else if self.missed.contains(letter) {
            label.push('✗');
            colour = Some(Colour::Danger);
        }
        label.push(self.alphabet.capital(letter));
        let mut data = shared_data.clone();
        data.push(letter);
        Button { label, target: Some(Target::Data(data)), colour }
    }
}

pub(super) fn rows(lang: Lang, keys: &[Vec<Key>]) -> Vec<Vec<Button>> {
    let button = |key: &Key| Button {
        label: text(lang, &key.label).into(),
        target: target(lang, &key.target),
        colour: None,
    };
    keys.iter().filter(|row| !row.is_empty()).map(|row| row.iter().map(button).collect()).collect()
}

fn target(lang: Lang, target: &KeyTarget) -> Option<Target> {
    match target {
        KeyTarget::Action(Action::Live(key)) => Some(Target::Page { page: page_entry(key) }),
        KeyTarget::Action(action) => Some(Target::Data(action.data().into())),
        _ => key_url(lang, target).map(|url| Target::Url { url }),
    }
}

fn page_entry(key: &LiveKey) -> PageEntry {
    let query = |name: &str, value: &str| {
        PageEntry::Query(Serializer::new(String::new()).append_pair(name, value).finish())
    };
    match key {
        LiveKey::RaceLink(payload) => PageEntry::Payload(payload.clone()),
        LiveKey::Race(payload) => query("place", payload),
        LiveKey::Choose | LiveKey::List(_) | LiveKey::Topic(_) => {
            query("live", &Action::Live(key.clone()).data())
        }
    }
}

/// Where a key leads that is a link.
pub(crate) fn key_url(lang: Lang, target: &KeyTarget) -> Option<String> {
    match target {
        KeyTarget::Action(_) | KeyTarget::InlineQuery => None,
        KeyTarget::Link(link) => Some(text(lang, link)),
        KeyTarget::Share { link, lines } => {
            let lines: Vec<String> = lines.iter().map(|line| text(lang, line)).collect();
            Some(share_link(&text(lang, link), &lines.join("\n")))
        }
    }
}

/// Lets its user send `link` and `text` to any chat.
pub(crate) fn share_link(link: &str, text: &str) -> String {
    // Some apps show a `+` as it stands.
    let encoded = |part: &str| byte_serialize(part.as_bytes()).collect::<String>().replace('+', "%20");
    format!("https://t.me/share/url?url={}&text={}", encoded(link), encoded(text))
}
