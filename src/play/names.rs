//! The names that a teacher gives, and the ids and links that the bot gives.

use crate::play::protocol::{Person, PersonId};
use crate::play::turn::Turn;

pub(super) const LINK_PREFIX: &str = "l-";
const ID_LENGTH: usize = 14;
const MAX_NAME: usize = 60;

pub(super) fn new_id(turn: &mut Turn) -> String {
    turn.new_id(ID_LENGTH)
}

pub(super) fn new_link(turn: &mut Turn) -> String {
    format!("{LINK_PREFIX}{}", new_id(turn))
}

pub(super) fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// On one line, and of a length for a key. It is empty if nothing of it would show.
pub(super) fn tidy(typed: &str) -> String {
    let line = typed.split_whitespace().collect::<Vec<&str>>().join(" ");
    let name: String = Person::new(PersonId(0), &line).name.chars().take(MAX_NAME).collect();
    let is_invisible = |c: char| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    name.trim_matches(is_invisible).to_owned()
}

/// A name that is taken gets a number, and an empty one is today's date.
pub(super) fn unused(turn: &Turn, typed: &str, taken: &[&str]) -> String {
    let wanted = Some(tidy(typed)).filter(|name| !name.is_empty()).unwrap_or(turn.today().to_string());
    let numbered = |number: usize| if number == 1 { wanted.clone() } else { format!("{wanted} ({number})") };
    (1..).map(numbered).find(|name| !taken.iter().any(|other| is_same(other, name))).unwrap_or_default()
}

/// Gives a list or a class its new name. `names` are those of all its kind that its teacher has, its own included.
pub(super) fn renamed<'a>(
    turn: &Turn,
    old: &str,
    typed: &str,
    names: impl Iterator<Item = &'a str>,
) -> String {
    let taken: Vec<&str> = names.filter(|name| *name != old).collect();
    unused(turn, typed, &taken)
}
