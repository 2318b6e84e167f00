//! What one racer sees, and the one call at a time that brings it up to date.

use super::call::{OwnBoard, OwnBoardOutcome, OwnBoardStep};
use crate::play::{BoardKind, GameId, MessageId, OwnBoardCause, Span, Time};
use crate::store::Member;

/// Telegram takes a new board for 15 s after a tap.
const TAP_LASTS: Span = Span::seconds(12);

pub(super) struct Screen {
    pub(super) viewer: Member,
    /// The word that the board shows. It is `None` once the board is closed.
    game: Option<GameId>,
    shown: Option<MessageId>,
    /// This board is no longer wanted. Its id may be used again, so it is removed before another is sent.
    stale: Option<MessageId>,
    /// The newest board takes the place of any that still waits.
    wanted: Option<OwnBoard>,
    last_tap: Option<Tap>,
    under_way: Option<UnderWay>,
}

struct Tap {
    query: String,
    at: Time,
}

enum UnderWay {
    Showing(Box<OwnBoard>),
    /// The board was closed while it was being sent or edited.
    ShowingInVain,
    Removing,
}

impl Screen {
    pub(super) fn new(viewer: Member) -> Self {
        Self { viewer, game: None, shown: None, stale: None, wanted: None, last_tap: None, under_way: None }
    }

    pub(super) fn want(&mut self, board: OwnBoard, now: Time) {
        let is_asked_for = matches!(board.cause, OwnBoardCause::AskedFor { .. });
        if is_asked_for || self.game.as_ref() != Some(&board.game) {
            self.close();
            self.game = Some(board.game.clone());
        }
        if let OwnBoardCause::TapOnIt { id, .. } = board.cause {
            self.adopt(id);
        }
        if let Some(query) = board.cause.query() {
            self.last_tap = Some(Tap { query: query.to_owned(), at: now });
        }
        self.wanted = Some(board);
    }

    /// The board that was tapped is the one that they see, whoever sent it.
    fn adopt(&mut self, tapped: MessageId) {
        if self.shown == Some(tapped) {
            return;
        }
        self.stale.take_if(|stale| *stale == tapped);
        if let Some(other) = self.shown.replace(tapped) {
            self.stale = Some(other);
        }
    }

    /// Whoever ends a word with their last letter still gets to see it, until the next word.
    pub(super) fn is_outdated_by(&self, game: &GameId, kind: BoardKind) -> bool {
        let is_about_to_end = self.wanted.as_ref().is_some_and(|board| board.message.letters.is_none());
        match &self.game {
            None => false,
            Some(own) if own == game => kind == BoardKind::Final && !is_about_to_end,
            Some(_) => true,
        }
    }

    pub(super) fn close(&mut self) {
        self.game = None;
        self.drop_wanted();
        if let Some(shown) = self.shown.take() {
            self.stale = Some(shown);
        }
        if let Some(UnderWay::Showing(_)) = self.under_way {
            self.under_way = Some(UnderWay::ShowingInVain);
        }
    }

    pub(super) fn drop_wanted(&mut self) {
        self.wanted = None;
        self.last_tap = None;
    }

    pub(super) fn next_step(&mut self, now: Time) -> Option<OwnBoardStep> {
        if self.under_way.is_some() {
            return None;
        }
        if let Some(id) = self.stale.take() {
            self.under_way = Some(UnderWay::Removing);
            return Some(OwnBoardStep::Remove { id });
        }
        let board = self.wanted.take()?;
        let message = board.message.clone();
        let step = match self.shown {
            Some(id) => OwnBoardStep::Edit { id, message },
            None => {
                let tap = self.last_tap.take().filter(|tap| now - tap.at < TAP_LASTS)?;
                OwnBoardStep::Send { topic: board.topic, query: tap.query, message }
            }
        };
        self.under_way = Some(UnderWay::Showing(Box::new(board)));
        Some(step)
    }

    pub(super) fn finished(&mut self, outcome: OwnBoardOutcome) {
        match (self.under_way.take(), outcome) {
            (Some(UnderWay::Showing(_)), OwnBoardOutcome::Sent(id)) => self.adopt(id),
            (Some(UnderWay::ShowingInVain), OwnBoardOutcome::Sent(id)) => self.stale = Some(id),
            (Some(UnderWay::Showing(board)), OwnBoardOutcome::Gone) => {
                self.shown = None;
                self.wanted.get_or_insert(*board);
            }
            _ => {}
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.shown.is_none() && self.stale.is_none() && self.under_way.is_none()
    }
}
