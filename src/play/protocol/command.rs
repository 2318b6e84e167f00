//! The chat commands: their names, who is offered them, and how one is read.

use std::fmt;
use std::str::FromStr;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantArray};

use super::phrase::{Phrase, phrase};
use super::setting::Setting;

/// The commands, in the order of `/help all`.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    /// Each setting is a command under its own name, which strum cannot list or spell.
    #[strum(disabled)]
    Set(Setting),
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
    let end_of_name = rest.find(char::is_whitespace).unwrap_or(rest.len());
    let (head, argument) = rest.split_at(end_of_name);
    let (name, addressee) = head.split_once('@').unwrap_or((head, bot_name));
    match name.parse() {
        Ok(command) if addressee.eq_ignore_ascii_case(bot_name) => Parsed::Ours { command, argument },
        _ => Parsed::Unknown,
    }
}

impl Command {
    pub(crate) fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for command in Self::iter() {
            all.push(command);
            if command == Self::Settings {
                all.extend(Setting::VARIANTS.iter().copied().map(Self::Set));
            }
        }
        all
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Set(setting) => setting.name(),
            other => other.into(),
        }
    }

    /// The command menu and `/help` list these, which are ten at most.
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
            Challenge | GuessMe | Stats | Learn | Review | MyWords => private,
            Homework | Teach | List | Lists | Class | Classes | Report => private,
            Match | Here | Bench => !private,
            Set(setting) => setting.works_in(private),
            Start | Menu | New | Play | Guess | Hint | Clue | GiveUp | Stop | Daily => true,
            Score | Top | Settings | Help | Privacy | Forget | Bug => true,
        }
    }

    pub(crate) fn description(self) -> Phrase {
        match self {
            Self::Set(setting) => setting.description().help,
            other => phrase!("command", name = other.name()),
        }
    }
}

impl FromStr for Command {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match Self::iter().find(|command| command.name().eq_ignore_ascii_case(name)) {
            Some(command) => Ok(command),
            None => name.parse().map(Self::Set),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

#[test]
fn every_command_is_read_by_its_own_name_in_any_case() {
    for command in Command::all() {
        assert_eq!(command.name().to_uppercase().parse(), Ok(command));
    }
    assert!("set".parse::<Command>().is_err());
}
