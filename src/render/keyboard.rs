//! Keys as Telegram takes them.

use serde::{Deserialize, Serialize};
use url::form_urlencoded::byte_serialize;

use super::text;
use crate::engine::{Alphabet, View};
use crate::play::{Action, GameId, Key, KeyTarget, Phrase};
use crate::words::Lang;

/// Eight fit, but seven leave room for a tried key's mark on a narrow phone.
const LETTERS_A_ROW: usize = 7;

/// A label, what the key does, and its colour. With no target it starts an inline query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Button(
    pub(crate) String,
    pub(crate) Option<Target>,
    #[serde(skip)] pub(crate) Option<Style>,
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Target {
    Data(String),
    Url { url: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    Success,
    Danger,
}

impl Button {
    pub(crate) fn data(&self) -> Option<&str> {
        if let Some(Target::Data(data)) = &self.1 { Some(data) } else { None }
    }
}

/// Spelled out only when the message is sent: as buttons they would be most of a queued board's size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LetterKeys {
    game: GameId,
    alphabet: Alphabet,
    hits: String,
    missed: String,
}

impl LetterKeys {
    pub(super) fn new(game: &GameId, view: &View) -> Self {
        let (hits, missed) = (view.hits.iter().collect(), view.missed.iter().collect());
        Self { game: game.clone(), alphabet: view.alphabet, hits, missed }
    }

    /// Of nearly equal length, so that no key is much wider than the rest.
    pub(super) fn rows(&self) -> Vec<Vec<Button>> {
        let count = self.alphabet.letters().chars().count();
        let rows = count.div_ceil(LETTERS_A_ROW);
        let data = Action::letter_data(&self.game);
        let mut keys = self.alphabet.letters().chars().map(|letter| self.key(letter, data(letter)));
        let row = |place: usize| {
            let mut row = Vec::with_capacity(LETTERS_A_ROW);
            row.extend(keys.by_ref().take((count - place).div_ceil(rows)));
            row
        };
        let mut rows: Vec<Vec<Button>> = (0..rows).map(row).collect();
        rows.iter_mut().filter(|_| self.alphabet.is_right_to_left()).for_each(|row| row.reverse());
        rows
    }

    /// The marks are for apps that show no colours.
    fn key(&self, letter: char, data: String) -> Button {
        let kinds = [('✓', Style::Success, &self.hits), ('✗', Style::Danger, &self.missed)];
        let tried = kinds.into_iter().find(|(.., tried)| tried.contains(letter));
        let label = tried.map(|(mark, ..)| mark).into_iter().chain([self.alphabet.capital(letter)]).collect();
        Button(label, Some(Target::Data(data)), tried.map(|(_, style, _)| style))
    }
}

pub(super) fn rows(lang: Lang, keys: &[Vec<Key>]) -> Vec<Vec<Button>> {
    let button = |key: &Key| Button(text(lang, &key.label), target(lang, &key.target), None);
    keys.iter().filter(|row| !row.is_empty()).map(|row| row.iter().map(button).collect()).collect()
}

fn target(lang: Lang, target: &KeyTarget) -> Option<Target> {
    // Some apps show a `+` as it stands.
    let encoded =
        |line: &Phrase| byte_serialize(text(lang, line).as_bytes()).collect::<String>().replace('+', "%20");
    Some(match target {
        KeyTarget::Action(action) => Target::Data(action.data()),
        KeyTarget::InlineQuery => return None,
        KeyTarget::Link(link) => Target::Url { url: text(lang, link) },
        KeyTarget::Share(link, lines) => {
            let lines = lines.iter().map(encoded).collect::<Vec<String>>().join("%0A");
            Target::Url { url: format!("https://t.me/share/url?url={}&text={lines}", encoded(link)) }
        }
    })
}
