//! What comes in.

use serde::{Deserialize, Serialize};

use super::daily::FriendNews;
use super::deal::Deal;
use super::ids::{ChatId, ChatKey, GameId, LinkId, MessageId, PersonId, TopicId, WorkId};
use super::list_work::RowEdit;
use super::room::RoomWords;
use crate::words::Lang;

const MAX_NAME: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    pub(crate) name: String,
}

impl Person {
    /// Stands for the bot itself, and for someone who has been forgotten.
    pub(crate) const NOBODY: Self = Self { id: PersonId(0), name: String::new() };

    /// Drops the characters that would let a name break its line or turn the text after it around.
    pub(crate) fn new(id: PersonId, name: &str) -> Self {
        let disturbs =
            |c: &char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        Self { id, name: name.chars().filter(|c| !disturbs(c)).take(MAX_NAME).collect() }
    }

    pub(crate) fn is_anonymous(&self) -> bool {
        self.id.0 < 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Event {
    pub(crate) chat: ChatKey,
    pub(crate) from: Person,
    /// The language of the person's Telegram app.
    pub(crate) lang: Lang,
    pub(crate) topic: Option<TopicId>,
    pub(crate) input: Input,
}

impl Event {
    /// Something that happens to a chat without anyone's writing.
    pub(crate) fn unprompted(chat: ChatKey, input: Input) -> Self {
        Self { chat, from: Person::NOBODY, lang: Lang::default(), topic: None, input }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Text {
        text: String,
        /// If it is a reply to a message of ours with keys, the data of the first key.
        replies_to: Option<String>,
        /// If it is a reply to anyone else, who that is.
        quoted: Option<Person>,
    },
    Tap {
        query: String,
        data: String,
        /// On a racer's own board this is an ephemeral id, which is none of the chat's messages.
        message: Option<MessageId>,
    },
    Upload(Upload),
    /// A row of a list's table, which only the page has.
    Row(RowEdit),
    /// `@bot …` being typed anywhere. Its chat is the person's private one, which has their settings.
    InlineQuery {
        query: String,
        text: String,
    },
    /// The group has become this supergroup.
    Upgraded(ChatId),
    /// Starts a given game. Only a session can ask for this.
    Deal(Deal),
    /// The sender hosts this room, on these words. Only the page asks for this, after [`super::Reply::Room`].
    OpenRoom(RoomWords),
    /// A group's running board is now this message.
    BoardPosted(GameId, MessageId),
    /// A group's daily table is now this message.
    TablePosted(MessageId),
    /// The bot has been added to the group.
    Added,
    /// The bot has been blocked, or removed from the group.
    Removed,
    /// Someone has left the group, or been removed from it.
    MemberLeft(PersonId),
    /// The chat's timers that have fallen due, earliest first.
    Timers(Vec<Timer>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upload {
    pub(crate) file_id: String,
    pub(crate) name: String,
    pub(crate) caption: String,
    pub(crate) size: Option<usize>,
}

/// Why a chat is to be woken. Its JSON is its name in the store, so setting an equal timer moves it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Timer {
    /// Deletes a board below which a newer one has been posted.
    RetireBoard(MessageId),
    Remind,
    /// No further part of a long paste has come.
    Paste,
    /// Tells a pupil of homework that has just been set.
    Homework(WorkId),
    /// Tells a pupil that a deadline has moved.
    NewDeadline(WorkId),
    /// Reminds a pupil.
    DueSoon(WorkId),
    /// Sends a pupil the answers of their test, if it is time.
    Answers(WorkId),
    /// Sends a teacher the summary.
    Deadline(WorkId),
    Match,
    /// Redraws a match's set-up, to show who has joined.
    Lobby,
    LobbyLapses,
    RoomCloses,
    DailyTable,
    /// Results have reached a group's league within this beat of the clock, so its table is to be redrawn.
    LeagueResults {
        beat: i64,
    },
    /// Tells a player what the owner of this link has done.
    Friend {
        link: LinkId,
        news: FriendNews,
    },
}

impl Timer {
    /// The homework that it is about. It is deleted along with that.
    pub(crate) fn homework(&self) -> Option<&WorkId> {
        match self {
            Self::Answers(work)
            | Self::Homework(work)
            | Self::NewDeadline(work)
            | Self::DueSoon(work)
            | Self::Deadline(work) => Some(work),
            _ => None,
        }
    }
}
