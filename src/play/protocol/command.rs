//! The chat commands: their names, who is offered them, and how one is read.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::action::Setting;
use super::phrase::{Phrase, phrase};

/// In the order of the menu and of `/help`.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Command {
    Start,
    New,
    Guess,
    Hint,
    Clue,
    GiveUp,
    Score,
    Top,
    Daily,
    Challenge,
    Review,
    List,
    Lists,
    Report,
    Stop,
    Settings,
    Pack,
    Topic,
    Level,
    Length,
    Misses,
    Lang,
    TimeZone,
    Seed,
    Challenges,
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

    pub(crate) fn menu(audience: Audience) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(move |command| match (command, audience) {
            (Self::Start, _) => false,
            (_, Audience::Private) => *command != Self::Challenges,
            (_, Audience::Group) => !command.is_private() && command.setting().is_none(),
            (_, Audience::GroupAdmins) => !command.is_private(),
        })
    }

    pub(crate) fn is_private(self) -> bool {
        matches!(
            self,
            Self::Daily
                | Self::Challenge
                | Self::Review
                | Self::List
                | Self::Lists
                | Self::Report
                | Self::Stop
        )
    }

    pub(crate) fn setting(self) -> Option<Setting> {
        self.name().parse().ok()
    }

    pub(crate) fn description(self) -> Phrase {
        phrase!("command", name = self.name())
    }
}
