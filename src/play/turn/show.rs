//! Where a turn's notes, scenes and toasts go. This is where a tap is answered differently from a message, so
//! that no rule has to ask.

use super::Turn;
use crate::play::profile::Question;
use crate::play::protocol::{
    Action, BoardKind, Command, Input, Key, MessageId, Note, OwnBoardPlace, Phrase, Place, Reply, Scene,
    Toast,
};

impl Turn<'_> {
    pub(in crate::play) fn reply(&mut self, reply: Reply) {
        self.decision.replies.push(reply);
    }

    pub(in crate::play) fn say(&mut self, note: impl Into<Note>) {
        self.reply(Reply::Note(note.into(), Place::Bottom));
    }

    /// Answers a command with a new message, and a page's key by rewriting that page.
    pub(in crate::play) fn answer(&mut self, note: impl Into<Note>) {
        let place = match self.page.take() {
            Some(page) => Place::Over(Some(page)),
            None => Place::Bottom,
        };
        self.reply(Reply::Note(note.into(), place));
    }

    /// Answers with a key that leads back to another command's page.
    pub(in crate::play) fn answer_below(&mut self, parent: Command, note: impl Into<Note>) {
        self.answer_with_back(Action::Page(parent), note);
    }

    pub(in crate::play) fn answer_with_back(&mut self, back: Action, note: impl Into<Note>) {
        self.answer(note.into().with_keys(1, [Key::back(back)]));
    }

    /// Asks a question, whose answer is the next message.
    pub(in crate::play) fn ask(&mut self, question: Question, note: impl Into<Note>) {
        self.profile.question = Some(question);
        self.answer(note.into().with_keys(1, [Key::cancel()]));
    }

    /// Asks a question that may be a page of the menu, and then has `Back`.
    pub(in crate::play) fn ask_below(&mut self, parent: Command, question: Question, note: impl Into<Note>) {
        let keys = match self.page {
            Some(_) => vec![Key::back(Action::Page(parent)), Key::cancel()],
            None => vec![Key::cancel()],
        };
        self.profile.question = Some(question);
        self.answer(note.into().with_keys(2, keys));
    }

    /// Answers a tap. A message needs no such answer.
    pub(in crate::play) fn toast(&mut self, line: Phrase) {
        self.answer_tap(Toast::Notice(line));
    }

    pub(in crate::play) fn answer_tap(&mut self, toast: Toast) {
        if self.is_tap() {
            self.reply(Reply::Toast(toast));
        }
    }

    /// Tells the sender something briefly: by a toast for a tap, and by a message for a message.
    pub(in crate::play) fn tell(&mut self, line: Phrase) {
        if self.is_tap() { self.toast(line) } else { self.say(line) }
    }

    /// Posts a board at the bottom of the chat.
    pub(in crate::play) fn post(&mut self, scene: Scene) {
        self.place_board(scene, Place::Bottom);
    }

    /// Draws a board over the tapped one, or below what was typed.
    pub(in crate::play) fn redraw(&mut self, scene: Scene) {
        self.redraw_at(scene, None);
    }

    /// Redraws a board also when nobody has written or tapped: then over `message`, if that is known.
    pub(in crate::play) fn redraw_at(&mut self, scene: Scene, message: Option<MessageId>) {
        let place = match (&self.event.input, message) {
            (Input::Tap { .. }, known) if self.tapped_own_board().is_some() => Place::Over(known),
            (Input::Tap { message: tapped, .. }, _) => Place::Over(tapped.or(message)),
            (Input::Text { .. }, _) | (_, None) => Place::Bottom,
            (_, known) => Place::Over(known),
        };
        self.place_board(scene, place);
    }

    /// Returns the id of the racer's own board, if the tap was on that.
    pub(in crate::play) fn tapped_own_board(&self) -> Option<MessageId> {
        match &self.event.input {
            Input::Tap { data, message, .. } if OwnBoardPlace::of_key(data).is_some() => *message,
            _ => None,
        }
    }

    /// Shows what a move has done: the board, and for a tap the toast with `sentence`.
    pub(in crate::play) fn show_move(&mut self, scene: Scene, sentence: Phrase) {
        self.answer_tap(Toast::after_a_move(&scene, sentence));
        self.redraw(scene);
    }

    /// A shared board may be merged away before it is seen, so there a tap's help must be read from its toast.
    /// Typed help is only on its board, which is kept from merging.
    pub(in crate::play) fn show_help(&mut self, scene: Scene, help: Phrase) {
        if self.is_tap() {
            let toast = if self.is_private() { Toast::Echo(help) } else { Toast::Notice(help) };
            self.answer_tap(toast);
            self.redraw(scene);
        } else {
            self.reply(Reply::Board {
                scene: Box::new(scene),
                kind: BoardKind::WithHint,
                place: Place::Bottom,
            });
        }
    }

    /// Says why a move changed nothing: by a toast alone for a tap, and on the board for a message.
    pub(in crate::play) fn show_free_move(&mut self, scene: Scene, why: Phrase) {
        if self.is_tap() {
            self.answer_tap(Toast::after_a_move(&scene, why));
        } else {
            let sender = self.sender();
            let headline = self.look().credit(Some(sender), why);
            self.post(scene.headed(headline));
        }
    }

    fn place_board(&mut self, scene: Scene, place: Place) {
        let kind = if scene.ending.is_some() { BoardKind::Final } else { BoardKind::Replaceable };
        self.reply(Reply::Board { scene: Box::new(scene), kind, place });
    }
}
