//! What a key does. Its data is untrusted. A running game's keys outlive a release, so their tags never change.

use super::command::Command;
use super::daily::FriendAction;
use super::group::{GroupAction, LobbyKey};
use super::ids::{ChatKey, ClassId, GameId, ListId, PersonId, WorkId};
use super::key_data::{KeyData, key_data, one_part};
use super::learning::LearnAction;
use super::own_board::OwnBoardPlace;
use super::room::{LiveKey, RoomKey};
use super::school::{AssignStep, ClassAction, DraftAction, ListAction, PackStep, WorkAction};
use super::setting::Setting;
use crate::words::Lang;

one_part!(Command, Setting, Lang);

key_data! {
    enum Action {
        Play(game: GameId, key: BoardKey) = "g",
        /// A letter on a racer's own board.
        OwnLetter { place: OwnBoardPlace, game: GameId, letter: char } = "o",
        /// Acts as if the command were typed.
        Run(command: Command) = "run",
        /// Runs the command too, but its answer takes the place of the tapped message.
        Page(command: Command) = "page",
        /// Acts as if the link with this payload were opened.
        Open(payload: String) = "open",
        MoreSettings = "settings",
        Choose(setting: Setting) = "set",
        Set { setting: Setting, value: String } = "set",
        /// Asks for the level at which to learn this language.
        Learn(lang: Lang) = "learn",
        Learning(action: LearnAction) = "study",
        /// Sets a word for whoever set this challenge.
        ChallengeBack(challenge: String) = "back",
        Challenge(action: ChallengeAction) = "challenge",
        /// A page of one's review words.
        MyWords(page: usize) = "words",
        /// Joins the class that has this link.
        Join(link: String) = "join",
        List(list: ListId, action: ListAction) = "list",
        Draft(draft: String, action: DraftAction) = "draft",
        FromPack(step: PackStep) = "pack",
        Class(class: ClassId, action: ClassAction) = "class",
        Assign(list: ListId, step: AssignStep) = "assign",
        StartWork(work: WorkId) = "do",
        Work(work: WorkId, action: WorkAction) = "work",
        ChooseToLeave = "leave",
        Leave(class: ClassId) = "leave",
        Group(action: GroupAction) = "group",
        /// Stands on a group's table for this day.
        LeaveLeague(day: i64) = "unleague",
        Friend(action: FriendAction) = "friend",
        Live(key: LiveKey) = "live",
        Room(key: RoomKey) = "room",
        Forget(person: PersonId) = "forget",
        Cancel = "cancel",
    }

    /// `back` is the challenge that the new one answers.
    enum ChallengeAction {
        Choose { back: Option<String>, word: String } = "word",
        /// Sends back a stored challenge, whose word no pack has.
        Confirm { back: String, id: String } = "send",
    }

    enum BoardKey {
        Letter(letter: char),
        Hint = "hint",
        Clue = "clue",
        GiveUp = "giveup",
        Next = "next",
        /// A key that only its mode understands. `step` lets the mode tell a double tap from a second answer.
        Own { step: u8, choice: String } = "own",
    }
}

impl Action {
    pub(crate) fn data(&self) -> String {
        let mut data = String::with_capacity(32);
        self.write(&mut data);
        data
    }

    /// The data of each of a board's letter keys is this, and then its letter.
    pub(crate) fn before_the_letter(game: &GameId, own_board: Option<OwnBoardPlace>) -> String {
        let game = game.clone();
        let any_key = match own_board {
            Some(place) => Self::OwnLetter { place, game, letter: 'a' },
            None => Self::Play(game, BoardKey::Letter('a')),
        };
        let mut data = any_key.data();
        data.pop();
        data
    }

    pub(crate) fn parse(data: &str) -> Option<Self> {
        Self::read(&mut data.split(' ').collect::<Vec<&str>>().as_slice())
    }

    /// The command that does the same, for the keys that an admin may need.
    pub(crate) fn as_typed(&self, bot_name: &str) -> Option<String> {
        Some(match self {
            Self::Set { setting, value } => format!("/{}@{bot_name} {value}", setting.name()),
            Self::Play(_, BoardKey::GiveUp) => format!("/giveup@{bot_name}"),
            Self::Group(GroupAction::Lobby(_, LobbyKey::Start)) => format!("/match@{bot_name} start"),
            Self::Group(GroupAction::Lobby(_, LobbyKey::Choose(option))) => {
                format!("/match@{bot_name} {option}")
            }
            Self::Group(GroupAction::ResetRankings) => format!("/top@{bot_name} reset now"),
            _ => return None,
        })
    }

    /// Whether we ever put such a key in such a chat.
    pub(crate) fn belongs_in(&self, chat: &ChatKey) -> bool {
        match self {
            Self::Play(_, BoardKey::Letter(_) | BoardKey::Hint | BoardKey::Clue | BoardKey::GiveUp) => true,
            Self::Play(_, BoardKey::Next | BoardKey::Own { .. })
            | Self::Run(_)
            | Self::Page(_)
            | Self::MoreSettings
            | Self::Choose(_)
            | Self::Set { .. }
            | Self::Forget(_) => chat.id().is_some(),
            Self::OwnLetter { .. } | Self::Group(_) | Self::LeaveLeague(_) => {
                chat.id().is_some() && !chat.is_private()
            }
            Self::Room(_) => chat.is_a_room(),
            Self::Open(_)
            | Self::Live(_)
            | Self::Learn(_)
            | Self::ChallengeBack(_)
            | Self::Challenge(_)
            | Self::Friend(_)
            | Self::MyWords(_)
            | Self::Learning(_)
            | Self::Join(_)
            | Self::List(..)
            | Self::Draft(..)
            | Self::FromPack(_)
            | Self::Class(..)
            | Self::Assign(..)
            | Self::StartWork(_)
            | Self::Work(..)
            | Self::ChooseToLeave
            | Self::Leave(_)
            | Self::Cancel => chat.is_private(),
        }
    }

    /// Whether its message is a page, which the answer may overwrite. A board or a result never is.
    pub(crate) fn is_on_a_page(&self) -> bool {
        !matches!(
            self,
            Self::Play(..)
                | Self::OwnLetter { .. }
                | Self::Run(_)
                | Self::Open(_)
                | Self::ChallengeBack(_)
                | Self::Friend(FriendAction::Ask(_))
                | Self::StartWork(_)
                | Self::Group(GroupAction::Rematch(_))
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_read_and_write_alike() {
        let keys = "g abc é|o -100 7 abc é|o -100 - abc é|g abc hint|g abc giveup|g abc next|group again 5 race 60 false -|set topic|set timezone Europe/Kyiv|join l-x\
            |list x open|list x alphabet 2|list x replace|class x revoke|class x pupils 1|class x remove? s\
            |class x remove s|list x delete?|list x delete|forget 7|cancel";
        for data in keys.split('|') {
            assert_eq!(Action::parse(data).map(|action| action.data()).as_deref(), Some(data));
        }
        for data in
            ["", "g", "g abc ee", "o 100 - abc e", "cancel cancel", "set colour", "list x", "forget me"]
        {
            assert_eq!(Action::parse(data), None, "{data}");
        }
    }
}
