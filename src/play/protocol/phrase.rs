//! Something to say, in no language or layout yet.

use super::time::Day;
use crate::words::Lang;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    /// A message of `render/locales/`.
    Message {
        id: &'static str,
        args: Vec<(&'static str, Phrase)>,
    },
    /// A name, word or clue, shown as it is and never made tappable.
    Verbatim(String),
    Number(i64),
    Date(Day),
    /// A language's own name for itself.
    Language(Lang),
    /// Several things on one line.
    Series(Vec<Phrase>),
    /// A game's guesses, without their letters.
    Guesses {
        missed: Vec<bool>,
    },
    /// A bar that is this share of the longest.
    Bar {
        part: usize,
        whole: usize,
    },
    /// A link that starts the bot with a payload.
    Link {
        bot: String,
        to: LinkTo,
        payload: String,
    },
    /// An empty line.
    Blank,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LinkTo {
    Private,
    Group,
}

/// `phrase!("miss", letter = 'e')`
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::play::Phrase::Message {
            id: $id,
            args: vec![$((stringify!($name), $crate::play::Phrase::from($value))),*],
        }
    };
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) fn series(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Series(parts.into_iter().map(Into::into).collect())
    }
}

macro_rules! into_phrase {
    ($($kind:ty),* => $convert:expr) => {$(
        impl From<$kind> for Phrase {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}
into_phrase!(&str, &String, char => |text| Phrase::Verbatim(String::from(text)));
into_phrase!(String => Phrase::Verbatim);
into_phrase!(u8, u16, u32, i64 => |number| Phrase::Number(Into::into(number)));
into_phrase!(usize => |number| Phrase::Number(number as i64));
into_phrase!(Day => Phrase::Date);
into_phrase!(Lang => Phrase::Language);
