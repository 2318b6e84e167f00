//! A group's race, played on the page.

use anyhow::Result;

use super::{Match, Mode};
use crate::play::protocol::{Action, Key, LiveKey, MatchStyle, PersonId, RaceLink, RaceScene, phrase};
use crate::play::turn::{Look, Viewer};

impl Match {
    pub(super) fn key_to_the_page(&self, look: &Look) -> Option<Key> {
        let link = RaceLink { group: look.chat.id()?, id: self.id.clone()? };
        Some(Key::new(phrase!("key-race-page"), Action::Live(LiveKey::RaceLink(link.payload()))))
    }

    /// Whoever has left the match may have left the group too, so their link no longer works.
    pub(in crate::play) fn seen_on_the_page(
        &self,
        person: PersonId,
        look: &mut Look,
    ) -> Result<Option<RaceScene>> {
        let (Some(id), Some(group), MatchStyle::Race) = (&self.id, look.chat.id(), self.rules.style) else {
            return Ok(None);
        };
        let player = look.players.player(group, person)?;
        if player.as_ref().is_some_and(|player| player.has_left) || look.profile.group.benched.holds(person) {
            return Ok(None);
        }
        let Some(mut scene) = self.scene(Viewer::Member(person), look)? else { return Ok(None) };
        scene.offers.clear();
        let topic = look.profile.group.here.map_or(self.topic, |here| here.topic);
        Ok(Some(RaceScene { id: id.clone(), topic, seat: player.map(|player| player.seat), scene }))
    }
}
