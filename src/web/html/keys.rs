//! Rows of keys.

use maud::{Markup, html};

use super::Pen;
use crate::play::{Action, Command, Key, KeyTarget, LiveKey};
use crate::render;

/// A row with more keys than this is packed closely.
const FEW: usize = 4;

/// Whether the first key is the one that most people want next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Emphasis {
    None,
    First,
}

pub(super) fn rows(pen: &Pen, keys: &[Vec<Key>], emphasis: Emphasis) -> Markup {
    let rows = usable(pen, keys);
    // A page that is only ways on is drawn as tiles.
    let are_tiles = emphasis == Emphasis::None && rows.iter().flatten().all(|key| sign(key).is_some());
    html! {
        @if !rows.is_empty() {
            div.keys.tiles[are_tiles] {
                @for (row_number, row) in rows.iter().enumerate() {
                    div.row.many[row.len() > FEW] {
                        @for (place, key) in row.iter().enumerate() {
                            @let is_primary = emphasis == Emphasis::First && row_number == 0 && place == 0;
                            (button(pen, key, is_primary, if are_tiles { sign(key) } else { None }))
                        }
                    }
                }
            }
        }
    }
}

/// Leaves out what only Telegram's message box can do, and links where there is no Telegram.
fn usable<'a>(pen: &Pen, keys: &'a [Vec<Key>]) -> Vec<Vec<&'a Key>> {
    let works = |key: &&Key| match key.target {
        KeyTarget::Action(_) => true,
        KeyTarget::InlineQuery => false,
        KeyTarget::Link(_) | KeyTarget::Share { .. } => pen.bot_name.is_some(),
    };
    let rows = keys.iter().map(|row| row.iter().filter(works).collect::<Vec<&Key>>());
    rows.filter(|row| !row.is_empty()).collect()
}

fn button(pen: &Pen, key: &Key, is_primary: bool, sign: Option<&str>) -> Markup {
    let label = html! {
        @if let Some(sign) = sign { span.sign aria-hidden="true" { (sign) } }
        span { (pen.label(&key.label)) }
    };
    html! {
        @if let KeyTarget::Action(action) = &key.target {
            button.key.primary[is_primary] type="button" data-key=(action.data()) data-focus[is_primary] { (label) }
        } @else if let Some(url) = render::key_url(pen.lang, &key.target) {
            a.key.primary[is_primary] href=(url) target="_blank" rel="noreferrer" { (label) }
        }
    }
}

fn sign(key: &Key) -> Option<&'static str> {
    if let KeyTarget::Action(Action::Live(LiveKey::Choose)) = key.target {
        return Some("🏁");
    }
    let KeyTarget::Action(Action::Run(command) | Action::Page(command)) = &key.target else { return None };
    Some(match command {
        Command::Play | Command::New => "🎲",
        Command::Daily => "📅",
        Command::Review => "🔁",
        Command::Challenge => "🎯",
        Command::GuessMe => "🤖",
        Command::Stats | Command::Report => "📊",
        Command::Learn => "🌍",
        Command::MyWords => "🗂️",
        Command::Homework => "📝",
        Command::Teach | Command::Classes => "🎓",
        Command::List => "✏️",
        Command::Lists => "📚",
        Command::Class => "🏫",
        Command::Settings => "⚙️",
        Command::Help => "💡",
        _ => return None,
    })
}
