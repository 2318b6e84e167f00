//! What one person sees of a chat when they have done nothing. A page is drawn from it.

use anyhow::Result;

use crate::play::chat::Chat;
use crate::play::modes::Activity;
use crate::play::profile::Question;
use crate::play::profile::values::Wording;
use crate::play::protocol::{ChatKey, Drawing, PersonId, RaceScene, RoomScene, RoomStage, Scene, Span, Time};
use crate::play::records::Players;
use crate::play::turn::{Look, Viewer};
use crate::words::Lang;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sight {
    /// It is `None` while there is no such chat.
    pub(crate) lang: Option<Lang>,
    pub(crate) drawing: Drawing,
    pub(crate) view: View,
    pub(crate) awaits: Option<Awaited>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum View {
    #[default]
    Nothing,
    /// The running game of a private chat.
    Board(Box<Scene>),
    Race(Box<RaceScene>),
    Room(Box<RoomScene>),
}

/// What the chat's open question asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Awaited {
    Line,
    /// A list, typed or as a file.
    Words,
}

/// All that a sight is drawn from, apart from the chat.
pub(crate) struct Viewpoint<'a> {
    pub(crate) chat: &'a ChatKey,
    pub(crate) person: PersonId,
    pub(crate) players: &'a mut dyn Players,
    pub(crate) now: Time,
    pub(crate) wording: Wording,
}

impl Chat {
    pub(crate) fn sight(&self, viewpoint: Viewpoint) -> Result<Sight> {
        let Viewpoint { chat, person, players, now, wording } = viewpoint;
        let mut look = Look { chat, profile: &self.profile, players, now, wording };
        let view = match &self.activities.current {
            Activity::Room(room) => room.seen_by(person, &mut look)?.map(Box::new).map(View::Room),
            Activity::Match(race) => race.seen_on_the_page(person, &mut look)?.map(Box::new).map(View::Race),
            own if *chat == person.into() => {
                own.scene(Viewer::Member(person), &mut look)?.map(Box::new).map(View::Board)
            }
            _ => None,
        };
        let awaits = match self.profile.question {
            Some(Question::Words(_)) => Some(Awaited::Words),
            Some(_) => Some(Awaited::Line),
            None => None,
        };
        Ok(Sight {
            lang: Some(self.lang()),
            drawing: self.profile.settings.drawing(),
            view: view.unwrap_or_default(),
            awaits,
        })
    }
}

impl View {
    fn scene_mut(&mut self) -> Option<&mut Scene> {
        match self {
            Self::Nothing => None,
            Self::Board(scene) => Some(scene),
            Self::Race(race) => Some(&mut race.scene),
            Self::Room(room) => match &mut room.stage {
                RoomStage::Word(scene) => Some(scene),
                RoomStage::Gathering { .. } | RoomStage::Over(_) => None,
            },
        }
    }

    /// Whether it shows the players' progress, which changes while their chat does not.
    pub(crate) fn shows_progress(&self) -> bool {
        matches!(self, Self::Room(room) if matches!(&room.stage, RoomStage::Word(scene) if scene.racers.is_some()))
    }
}

impl Sight {
    /// The same sight with any running clock at zero, so that two can be compared.
    pub(crate) fn without_the_time(&self) -> Self {
        let mut sight = self.clone();
        if let Some(scene) = sight.view.scene_mut()
            && let Some(time_left) = &mut scene.time_left
        {
            *time_left = Span::ZERO;
        }
        sight
    }
}
