//! A room: a race in browsers, which a host leads and guests join by its code.

use super::ids::{ChatId, GameId, ListId};
use super::key_data::key_data;
use super::setting::Drawing;
use crate::solver::Filter;
use crate::words::PackId;

/// No letter or digit here looks like another.
const CODE_DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: u32 = 8;
const BITS_A_DIGIT: u32 = 5;

/// The code is the room's chat id in other words, so no table has to link the two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoomCode(i64);

impl RoomCode {
    const COUNT: i64 = 1 << (CODE_LENGTH * BITS_A_DIGIT);

    pub(crate) fn from_random(number: i64) -> Self {
        Self(number.rem_euclid(Self::COUNT))
    }

    pub(crate) fn of_chat(chat: ChatId) -> Option<Self> {
        let number = ChatId::FIRST_ROOM.0.checked_sub(chat.0)?;
        if (0..Self::COUNT).contains(&number) { Some(Self(number)) } else { None }
    }

    pub(crate) fn chat(self) -> ChatId {
        ChatId(ChatId::FIRST_ROOM.0 - self.0)
    }

    /// Takes any case, spaces and hyphens, and a letter for the digit that it looks like.
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        let digits: Vec<char> = typed.chars().filter(|c| !c.is_whitespace() && *c != '-').collect();
        if digits.len() != CODE_LENGTH as usize {
            return None;
        }
        let mut number = 0;
        for digit in digits {
            let digit = match digit.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let value = CODE_DIGITS.iter().position(|known| char::from(*known) == digit)?;
            number = number << BITS_A_DIGIT | value as i64;
        }
        Some(Self(number))
    }
}

impl std::fmt::Display for RoomCode {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        for place in (0..CODE_LENGTH).rev() {
            let value = (self.0 >> (place * BITS_A_DIGIT)) as usize % CODE_DIGITS.len();
            write!(out, "{}", char::from(CODE_DIGITS[value]))?;
            if place == CODE_LENGTH / 2 {
                write!(out, "-")?;
            }
        }
        Ok(())
    }
}

/// What a host's private chat has chosen for a room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomWords {
    List(ListId),
    Pack { pack: PackId, filter: Filter, drawing: Drawing },
}

key_data! {
    /// The keys that lead to the page. A chat shows them only where the page is served.
    enum LiveKey {
        Choose = "choose",
        List(list: ListId) = "list",
        Topic(name: String) = "topic",
        /// This one is under a group's race, and holds a [`RaceLink`].
        RaceLink(payload: String) = "link",
        /// The same in a private chat, where a key can open the page itself.
        Race(payload: String) = "race",
    }

    /// The keys inside a room. All but `Join` are the host's.
    enum RoomKey {
        Join = "join",
        Words(count: u8) = "words",
        Seconds(seconds: u16) = "seconds",
        Start = "start",
        Pause = "pause",
        Resume = "resume",
        End = "end",
        Remove(seat: i64) = "remove",
        Again = "again",
        Close = "close",
    }
}

/// Names a group's race for those who would play it on the page. Only the group's members have seen the match's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RaceLink {
    pub(crate) group: ChatId,
    pub(crate) id: GameId,
}

impl RaceLink {
    const PREFIX: &str = "race";

    pub(crate) fn payload(&self) -> String {
        format!("{}{}_{}", Self::PREFIX, self.group, self.id)
    }

    pub(crate) fn parse(payload: &str) -> Option<Self> {
        let (group, id) = payload.strip_prefix(Self::PREFIX)?.split_once('_')?;
        let group = ChatId(group.parse().ok()?);
        let is_a_group = group.0 < 0 && group.is_on_telegram();
        if is_a_group { Some(Self { group, id: GameId(id.to_owned()) }) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_however_it_is_typed() {
        for number in [0, 1, -1, i64::MAX, i64::MIN, 0x12_3456_789a] {
            let code = RoomCode::from_random(number);
            assert_eq!(RoomCode::parse(&code.to_string()), Some(code));
            assert_eq!(RoomCode::of_chat(code.chat()), Some(code));
            assert!(!code.chat().is_on_telegram());
        }
        assert_eq!(RoomCode::parse(" oil2 abcd").unwrap().to_string(), "0112-ABCD");
        for typed in ["", "0112-ABC", "0112-ABCDE", "0112-ABCЖ"] {
            assert_eq!(RoomCode::parse(typed), None);
        }
        assert_eq!(RoomCode::of_chat(ChatId(-1_001_234_567_890)), None);
    }
}
