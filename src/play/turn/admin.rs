//! Whether the sender is one of the chat's admins.

use super::{Done, Halt, Turn};
use crate::play::protocol::{Action, Fact, Input, Need, Phrase, phrase};

impl Turn<'_> {
    pub(in crate::play) fn require_admin(&self) -> Done {
        if self.sender_is_admin()? { Ok(()) } else { Err(self.refusal_unless_admin(phrase!("admins-only"))) }
    }

    pub(in crate::play) fn sender_is_admin(&self) -> Done<bool> {
        let sender = self.sender();
        let Some(chat) = self.event.chat.id() else { return Ok(false) };
        // This is one's own private chat, or an anonymous admin, who speaks as the group.
        if chat == sender.id.own_chat() {
            return Ok(true);
        }
        if sender.is_anonymous() {
            return Ok(false);
        }
        match self.fact {
            Some(Fact::IsAdmin(is_admin)) => Ok(*is_admin),
            Some(_) => Err(self.refusal_unless_admin(phrase!("admin-unknown"))),
            None => Err(Halt::Needs(Need::IsAdmin(sender.id))),
        }
    }

    /// Refuses what an admin could do. An anonymous admin's tap looks like anyone's, so a tap's refusal says
    /// what to type instead.
    pub(in crate::play) fn refusal_unless_admin(&self, why: Phrase) -> Halt {
        let Input::Tap { data, .. } = &self.event.input else { return why.into() };
        let is_inline = self.event.chat.id().is_none();
        match Action::parse(data).and_then(|action| action.as_typed(self.bot_name)) {
            Some(command) if !is_inline => {
                phrase!("for-anonymous-admins", why = why, command = command).into()
            }
            _ => why.into(),
        }
    }
}
