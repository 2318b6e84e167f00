//! Something to say, in no language yet: a message of `render/locales/` and its arguments.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    Message {
        id: &'static str,
        args: Vec<(&'static str, Arg)>,
    },
    /// The same in every language, and never made tappable: a name, a word, a clue.
    Literal(String),
    /// A link of our own.
    Link(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Number(i64),
    Phrase(Phrase),
}

/// `phrase!("miss", letter = 'e')`
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::play::Phrase::Message {
            id: $id,
            args: vec![$((stringify!($name), $crate::play::Arg::from($value))),*],
        }
    };
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) const BLANK: Self = Self::Literal(String::new());

    pub(crate) fn literal(text: impl ToString) -> Self {
        Self::Literal(text.to_string())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! into_arg {
    ($($kind:ty),* => $convert:expr) => {$(
        impl From<$kind> for Arg {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}
into_arg!(&str, &String, String, char => |text| Arg::Phrase(Phrase::literal(text)));
into_arg!(u8, u32, i64 => |number| Arg::Number(Into::into(number)));
into_arg!(usize => |number| Arg::Number(number as i64));
