//! What one person sees of a chat when they have done nothing. A page is drawn from it.

use anyhow::Result;

use crate::play::chat::Chat;
use crate::play::profile::Question;
use crate::play::profile::values::Wording;
use crate::play::protocol::{ChatKey, PersonId, Scene, Span, Time};
use crate::play::records::Players;
use crate::play::turn::{Look, Viewer};
use crate::words::Lang;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sight {
    /// It is `None` while there is no such chat.
    pub(crate) lang: Option<Lang>,
    pub(crate) view: View,
    pub(crate) awaits: Option<Awaited>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum View {
    #[default]
    Nothing,
    Board(Box<Scene>),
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
        let view = match self.activities.current.scene(Viewer::Member(person), &mut look)? {
            Some(scene) => View::Board(Box::new(scene)),
            None => View::Nothing,
        };
        let awaits = match self.profile.question {
            Some(Question::Words(_)) => Some(Awaited::Words),
            Some(_) => Some(Awaited::Line),
            None => None,
        };
        Ok(Sight { lang: Some(self.lang()), view, awaits })
    }
}

impl Sight {
    /// The same sight with any running clock at zero, so that two can be compared.
    pub(crate) fn without_the_time(&self) -> Self {
        let mut sight = self.clone();
        if let View::Board(scene) = &mut sight.view
            && let Some(time_left) = &mut scene.time_left
        {
            *time_left = Span::ZERO;
        }
        sight
    }
}
