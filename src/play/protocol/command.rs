//! The chat commands: their names, who is offered them, and how one is read.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::phrase::{Phrase, phrase};

/// In the order of `/help all`.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Command {
    Start,
    Menu,
    New,
    Play,
    Guess,
    Hint,
    Clue,
    GiveUp,
    Stop,
    Daily,
    Challenge,
    GuessMe,
    Match,
    Score,
    Top,
    Stats,
    Learn,
    Review,
    MyWords,
    Homework,
    Teach,
    List,
    Lists,
    Class,
    Classes,
    Report,
    Settings,
    Pack,
    Lang,
    Topic,
    Level,
    Length,
    Misses,
    Drawing,
    Remind,
    TimeZone,
    Seed,
    Challenges,
    Here,
    Bench,
    Help,
    Privacy,
    Forget,
    Bug,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    Private,
    Group,
    GroupAdmins,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Parsed<'a> {
    Plain(&'a str),
    /// `argument` keeps its leading white space: a list's name ends at the first line break.
    Ours {
        command: Command,
        argument: &'a str,
    },
    Unknown,
}

pub(crate) fn parse<'a>(text: &'a str, bot_name: &str) -> Parsed<'a> {
    let Some(rest) = text.trim_start().strip_prefix('/') else { return Parsed::Plain(text.trim()) };
    let (head, argument) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
    let (name, addressee) = head.split_once('@').unwrap_or((head, bot_name));
    match name.parse() {
        Ok(command) if addressee.eq_ignore_ascii_case(bot_name) => Parsed::Ours { command, argument },
        _ => Parsed::Unknown,
    }
}

impl Command {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The command menu and `/help`: ten at most.
    pub(crate) fn menu(audience: Audience) -> &'static [Self] {
        use Command::*;
        match audience {
            Audience::Private => &[Menu, New, Daily, Review, Challenge, GuessMe, Stats, List, Settings, Help],
            Audience::Group => &[Menu, New, Match, Daily, Guess, Hint, GiveUp, Stop, Top, Help],
            Audience::GroupAdmins => &[Menu, New, Match, Daily, GiveUp, Stop, Top, Settings, Bench, Help],
        }
    }

    pub(crate) fn works_in(self, private: bool) -> bool {
        use Command::*;
        match self {
            Challenge | GuessMe | Stats | Learn | Review | MyWords | Remind => private,
            Homework | Teach | List | Lists | Class | Classes | Report => private,
            Match | Challenges | Here | Bench => !private,
            _ => true,
        }
    }

    pub(crate) fn description(self) -> Phrase {
        phrase!("command", name = self.name())
    }
}
