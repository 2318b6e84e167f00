//! What comes in and what goes out. Other modules speak to `play` in these types.

mod action;
mod attachment;
pub(super) mod command;
mod daily;
mod deal;
mod event;
mod full_view;
mod group;
mod ids;
mod key;
mod key_data;
mod learning;
mod list_work;
mod listing;
mod look_up;
mod note;
mod own_board;
mod phrase;
mod reply;
mod room;
mod room_scene;
mod scene;
mod school;
mod setting;
mod speech;
mod standings;
mod time;
mod triage;

pub(crate) use action::{Action, BoardKey, ChallengeAction};
pub(crate) use attachment::{Attachment, Cell, Document, FileContent, Sheet};
pub(crate) use command::{Audience, Command};
pub(crate) use daily::{DailyLink, FriendAction, FriendNews};
pub(crate) use deal::{Deal, STANDARD_MISSES, Synonym};
pub(crate) use event::{Event, Input, Person, Timer, Upload};
pub(crate) use full_view::{
    AnswerToCheck, Checking, ClassTab, ColumnChoice, FullContent, FullView, Gradebook, Heading, ListTable,
    ListView, ReadingView, Replacement, ResultsView, Section, TableOccasion, TablePage, TableRow,
};
pub(crate) use group::{GroupAction, LobbyKey, MatchRules, MatchStyle};
pub(crate) use ids::{
    ChatId, ChatKey, ClassId, GameId, LinkId, ListId, MessageId, PersonId, TopicId, UpdateId, WorkId,
};
pub(crate) use key::{Key, KeyTarget};
pub(crate) use learning::{LearnAction, Subject};
pub(crate) use list_work::{
    Entry, GivenAnswer, ListChange, ListFinding, ListJob, ListTask, Preview, RowEdit, Source, Target,
};
pub(crate) use listing::{Page, Ranked, first_and_more, rank};
pub(crate) use look_up::{Fact, Load, Need, ReportRequest, Task};
pub(crate) use note::Note;
pub(crate) use own_board::{OwnBoardCause, OwnBoardPlace};
pub(crate) use phrase::{LinkTo, Phrase, phrase};
pub(crate) use reply::{BoardKind, InlineAnswer, Place, Reply, Toast};
pub(crate) use room::{LiveKey, RaceLink, RoomCode, RoomKey, RoomWords};
pub(crate) use room_scene::{
    Attempt, Choice, PupilResults, RaceScene, RoomEnding, RoomResults, RoomScene, RoomStage,
};
pub(crate) use scene::{Counter, Face, Guessing, Racer, Scene};
pub(crate) use school::{
    AssignStep, ClassAction, DraftAction, DueIn, ListAction, Mark, PackStep, WorkAction, WorkKind,
};
pub(crate) use setting::{Drawing, Effect, Setting, Shelf};
pub(crate) use speech::{Utterance, Voices};
pub(crate) use standings::{Contender, PlayerPlace, Standings, Team, TeamPlace, TeamTally};
pub(crate) use time::{ClockTime, Day, Span, Time};

/// Lets serde leave a field out of stored JSON while it has its default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
