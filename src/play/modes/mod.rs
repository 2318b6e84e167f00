//! The ways to play. No mode imports another; this file is the only one that lists them.

pub(super) mod challenge;
pub(super) mod contest;
pub(super) mod daily;
mod dealer;
pub(super) mod exam;
pub(super) mod free;
pub(super) mod given;
pub(super) mod guess_me;
pub(super) mod inline;
pub(super) mod lesson;
mod mode;
pub(super) mod practice;
pub(super) mod review;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

pub(super) use dealer::Dealt;
pub(super) use mode::{Flow, Mode, Opening, Stake};

macro_rules! activities {
    ($($name:ident($state:ty),)*) => {
        /// A mode with its state. It is stored by its variant's name.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(super) enum Activity {
            $($name($state),)*
        }

        impl Activity {
            pub(super) fn is_same(&self, waiting: &Self) -> bool {
                match self {
                    $(Self::$name(mode) => matches!(waiting, Self::$name(other) if mode.is_same(other)),)*
                }
            }
        }

        impl Deref for Activity {
            type Target = dyn Mode;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(mode) => mode,)*
                }
            }
        }

        impl DerefMut for Activity {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(mode) => mode,)*
                }
            }
        }

        $(impl From<$state> for Activity {
            fn from(mode: $state) -> Self {
                Self::$name(mode)
            }
        })*
    };
}

activities! {
    Free(Dealt<free::Free>),
    Daily(Dealt<daily::Daily>),
    Challenge(Dealt<challenge::Challenge>),
    Inline(Dealt<inline::Inline>),
    Practice(Dealt<practice::Practice>),
    Exam(Dealt<exam::Exam>),
    Review(Dealt<review::Review>),
    Lesson(lesson::Lesson),
    Given(Dealt<given::Given>),
    GuessMe(guess_me::GuessMe),
    Match(contest::Match),
    Room(contest::room::Room),
}

impl Default for Activity {
    fn default() -> Self {
        Self::Free(Dealt::default())
    }
}

impl Activity {
    pub(super) fn of<D>(dealer: D) -> Self
    where
        Self: From<Dealt<D>>,
    {
        Dealt { dealer, round: None }.into()
    }

    pub(super) fn is_free(&self) -> bool {
        matches!(self, Self::Free(_))
    }
}
