//! Which of a move's replies becomes the screen, and what is seen with no move.

use maud::Markup;
use sha2::{Digest, Sha256};

use super::access::Visit;
use super::html::{self, NotePage, Offer, Pen};
use super::offers;
use super::place::Place;
use super::seal::{Seal, hex};
use super::update::Update;
use crate::play::{
    Action, BoardKey, Command, Key, KeyTarget, Note, Reply, Scene, Sight, Toast, View, phrase,
};

/// A longer note would squeeze the board that follows it, so it gets a screen of its own.
const LINES_ABOVE_A_BOARD: usize = 2;

/// What a move's own chat is told, by kind.
#[derive(Default)]
struct Sorted {
    boards: Vec<Scene>,
    notes: Vec<Note>,
    files: Vec<Offer>,
    toast: Option<Toast>,
    sound: Option<String>,
}

impl Update {
    /// What the visitor sees when they have done nothing.
    pub(super) fn of_sight(visit: &Visit, sight: &Sight) -> Self {
        let pen = visit.pen_for(sight);
        let said = match &sight.view {
            View::Board(scene) => Some(html::board_in_words(&pen, scene)),
            View::Race(race) => Some(html::board_in_words(&pen, &race.scene)),
            View::Room(room) => Some(html::room_in_words(&pen, room)),
            View::Nothing => None,
        };
        Self { said, stamp: Some(stamp(visit, sight)), ..Self::of_screen(draw(visit, sight)) }
    }

    pub(super) fn of_replies(seal: &Seal, visit: &Visit, replies: Vec<Reply>, sight: &Sight) -> Self {
        let pen = visit.pen_for(sight);
        let Sorted { mut boards, notes, files, toast, sound } = sort(seal, visit, replies);
        let page = NotePage { notes: &notes, files: &files, awaits: sight.awaits, leads_to_a_board: false };
        let is_brief = files.is_empty() && is_brief(&notes);
        let mut update = if visit.place != Place::Own {
            Self::of_sight(visit, sight)
        } else if let Some(place) = boards.iter().rposition(|board| board.ending.is_some()) {
            let last_board = leading_on(boards.swap_remove(place), sight);
            Self::of_board(&pen, &last_board, &page)
        } else if let Some(board) = boards.last() {
            if is_brief {
                Self::of_board(&pen, board, &page)
            } else {
                Self::of_screen(html::note_page(&pen, &NotePage { leads_to_a_board: true, ..page }))
            }
        } else if !notes.is_empty() || !files.is_empty() {
            Self::of_screen(html::note_page(&pen, &page))
        } else {
            Self::default()
        };
        update.toast = match toast {
            Some(Toast::Notice(line)) => Some(pen.text(&line)),
            Some(_) if update.screen.is_some() => None,
            Some(
                Toast::Echo(sentence) | Toast::Progress { sentence, .. } | Toast::OwnGame { sentence, .. },
            ) => Some(pen.text(&sentence)),
            None => None,
        };
        update.sound = sound;
        update.stamp.get_or_insert_with(|| stamp(visit, sight));
        update
    }

    fn of_board(pen: &Pen, scene: &Scene, beside: &NotePage) -> Self {
        Self {
            said: Some(html::board_in_words(pen, scene)),
            ..Self::of_screen(html::board(pen, scene, beside))
        }
    }
}

fn sort(seal: &Seal, visit: &Visit, replies: Vec<Reply>) -> Sorted {
    let mut sorted = Sorted::default();
    for reply in replies {
        match reply {
            Reply::Board { scene, .. } => sorted.boards.push(*scene),
            Reply::Note(note, _) | Reply::News(note) => sorted.notes.push(note),
            Reply::File(attachment) => sorted.files.push(offers::offer(seal, visit, &attachment)),
            Reply::Voice(utterance) => sorted.sound = Some(offers::offer_sound(seal, visit, &utterance)),
            Reply::Toast(toast) => sorted.toast = Some(toast),
            // The rest are about Telegram's messages.
            _ => {}
        }
    }
    sorted
}

fn is_brief(notes: &[Note]) -> bool {
    let lines: usize = notes.iter().map(|note| note.lines.len()).sum();
    lines <= LINES_ABOVE_A_BOARD && notes.iter().all(|note| note.keys.is_empty())
}

/// A chat shows a finished word and the one that follows it at once. Here the first stays until a key is pressed.
fn leading_on(mut last_board: Scene, sight: &Sight) -> Scene {
    if matches!(&sight.view, View::Board(running) if running.game != last_board.game) {
        for row in &mut last_board.offers {
            row.retain(|key| !matches!(key.target, KeyTarget::Action(Action::Play(_, BoardKey::Next))));
        }
        last_board.offers.insert(0, vec![Key::new(phrase!("web-go-on"), Action::Run(Command::New))]);
    }
    last_board
}

fn draw(visit: &Visit, sight: &Sight) -> Markup {
    let pen = visit.pen_for(sight);
    match &sight.view {
        View::Board(scene) => html::board(&pen, scene, &NotePage::EMPTY),
        View::Race(race) => html::race(&pen, &race.scene, race.seat),
        View::Room(room) => html::room(&pen, room, &visit.join_address),
        View::Nothing => match visit.place {
            Place::Own => html::no_game(&pen),
            Place::Race(_) => html::place_is_gone(&pen, &phrase!("race-gone")),
            Place::Room(_) if visit.person.id.is_a_guest() => {
                html::join_form(&pen, Some(phrase!("room-gone")))
            }
            Place::Room(_) => html::place_is_gone(&pen, &phrase!("room-closed")),
        },
    }
}

/// It changes when what the visitor would see does, but for the clock, which the script keeps running.
pub(super) fn stamp(visit: &Visit, sight: &Sight) -> String {
    let drawn = draw(visit, &sight.without_the_time());
    hex(&Sha256::digest(drawn.0)[..8])
}
