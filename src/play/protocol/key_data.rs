//! A key's callback data: a tag and its values, with spaces between.

use std::fmt::{Display, Write};

/// A value that can stand in callback data.
pub(super) trait KeyData: Sized {
    fn write(&self, out: &mut String);
    /// Takes the value's own parts off the front.
    fn read(parts: &mut &[&str]) -> Option<Self>;
}

pub(super) fn write_part(out: &mut String, part: impl Display) {
    if !out.is_empty() {
        out.push(' ');
    }
    write!(out, "{part}").expect("a string takes any text");
}

/// Lets a value be one part, by its `Display` and `FromStr`.
macro_rules! one_part {
    ($($kind:ty),* $(,)?) => {$(
        impl $crate::play::protocol::key_data::KeyData for $kind {
            fn write(&self, out: &mut String) {
                $crate::play::protocol::key_data::write_part(out, self);
            }

            fn read(parts: &mut &[&str]) -> Option<Self> {
                parts.split_off_first()?.parse().ok()
            }
        }
    )*};
}
pub(super) use one_part;

one_part!(String, char, bool, u8, u16, usize, i64);

/// Stands for `None`. No id or name that is put in a key is spelled so.
const ABSENT: &str = "-";

impl<T: KeyData> KeyData for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => write_part(out, ABSENT),
        }
    }

    fn read(parts: &mut &[&str]) -> Option<Self> {
        if parts.first() == Some(&ABSENT) {
            parts.split_off_first();
            return Some(None);
        }
        Some(Some(T::read(parts)?))
    }
}

/// Declares an enum with each variant's tag. Such an enum stands last in its data, and the first variant that takes
/// all the remaining parts is the one read.
///
/// `Open(page: usize) = "open"` declares a tuple variant, and `Entry { place: usize, word: u16 } = "entry"` one
/// with named fields.
macro_rules! key_data {
    ($($(#[$about:meta])* enum $name:ident {
        $(
            $(#[$doc:meta])*
            $variant:ident
            $(($($field:ident: $kind:ty),*))?
            $({$($named:ident: $named_kind:ty),*})?
            $(= $tag:literal)?,
        )*
    })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum $name {
            $($(#[$doc])* $variant $(($($kind),*))? $({$($named: $named_kind),*})?,)*
        }

        impl $crate::play::protocol::key_data::KeyData for $name {
            fn write(&self, out: &mut String) {
                match self {
                    $(Self::$variant $(($($field),*))? $({$($named),*})? => {
                        $($crate::play::protocol::key_data::write_part(out, $tag);)?
                        $($($field.write(out);)*)?
                        $($($named.write(out);)*)?
                    })*
                }
            }

            fn read(parts: &mut &[&str]) -> Option<Self> {
                let readers: &[fn(&mut &[&str]) -> Option<Self>] = &[$(|rest| {
                    $(rest.split_off_first().filter(|tag| **tag == $tag)?;)?
                    Some(Self::$variant
                        $(($(<$kind>::read(rest)?),*))?
                        $({$($named: <$named_kind>::read(rest)?),*})?)
                }),*];
                let all = std::mem::take(parts);
                readers.iter().find_map(|read| {
                    let mut rest = all;
                    read(&mut rest).filter(|_| rest.is_empty())
                })
            }
        }
    )*};
}
pub(super) use key_data;
