//! Any page of the chat: its lines as a card, its keys, and a field if it waits for an answer.

use maud::{Markup, html};

use super::frame::{Bar, Frame, back_button, menu_button};
use super::icon::Icon;
use super::keys::{self, Emphasis};
use super::{Pen, chart, picture};
use crate::play::{Action, Awaited, Command, Key, KeyTarget, Note, Phrase, phrase};
use crate::words::import::Limits;

/// A first line that is longer than this is no heading.
const LONGEST_HEADING: usize = 60;

/// A key that gets a file.
pub(in crate::web) struct Offer {
    pub(in crate::web) label: Phrase,
    pub(in crate::web) sealed: String,
}

#[derive(Clone, Copy)]
pub(in crate::web) struct NotePage<'a> {
    pub(in crate::web) notes: &'a [Note],
    pub(in crate::web) files: &'a [Offer],
    pub(in crate::web) awaits: Option<Awaited>,
    /// In the chat a board would stand below these notes.
    pub(in crate::web) leads_to_a_board: bool,
}

impl NotePage<'_> {
    pub(in crate::web) const EMPTY: Self =
        Self { notes: &[], files: &[], awaits: None, leads_to_a_board: false };
}

pub(in crate::web) fn note_page(pen: &Pen, page: &NotePage) -> Markup {
    let mut all_keys = page.notes.iter().flat_map(|note| note.keys.iter().flatten());
    let to_the_game = Action::Run(Command::New);
    let left = match all_keys.find_map(way_back) {
        Some(action) => back_button(pen, &phrase!("key-back"), action),
        None => back_button(pen, &phrase!("web-to-the-game"), &to_the_game),
    };
    let lines = || page.notes.iter().flat_map(|note| &note.lines);
    let content = html! {
        div.sheet {
            div.notes tabindex="-1" data-focus[page.awaits.is_none()] {
                @for note in page.notes { (card(pen, &note.lines)) }
            }
            (entry(pen, page))
            (files(pen, page))
            @for note in page.notes { (keys::rows(pen, &without_back(&note.keys), Emphasis::None)) }
            @if page.leads_to_a_board {
                (keys::rows(pen, &[vec![Key::new(phrase!("web-go-on"), to_the_game)]], Emphasis::First))
            } @else if page.awaits.is_none() && lines().any(|line| pen.names_a_command(line)) {
                (line_entry(pen, &phrase!("web-command"), false))
            }
        }
    };
    // A page that is rewritten under the same first line keeps its scrolling and focus.
    let id = format!("note {}", lines().next().map(|line| pen.text(line)).unwrap_or_default());
    let bar = Bar { left, title: html! { (pen.game_name()) }, right: menu_button(pen) };
    Frame { id: &id, follows: false, bar: Some(bar) }.around(pen, &content)
}

/// The word that was on the screen has been finished somewhere else.
pub(in crate::web) fn no_game(pen: &Pen) -> Markup {
    let content = html! {
        div.plain {
            (picture::still(pen.drawing))
            p.lead { (pen.text(&phrase!("no-game"))) }
            (keys::rows(pen, &[vec![Key::run(Command::New)]], Emphasis::First))
        }
    };
    let bar = Bar { left: menu_button(pen), title: html! { (pen.game_name()) }, right: html! {} };
    Frame { id: "no game", follows: true, bar: Some(bar) }.around(pen, &content)
}

/// The bar has the way back, so it is not among the keys too.
fn way_back(key: &Key) -> Option<&Action> {
    match (&key.label, &key.target) {
        (Phrase::Message { id: "key-back", .. }, KeyTarget::Action(action)) => Some(action),
        _ => None,
    }
}

fn without_back(keys: &[Vec<Key>]) -> Vec<Vec<Key>> {
    keys.iter().map(|row| row.iter().filter(|key| way_back(key).is_none()).cloned().collect()).collect()
}

pub(super) fn card(pen: &Pen, lines: &[Phrase]) -> Markup {
    let Some((first, rest)) = lines.split_first() else { return html! {} };
    let heading = pen.text(first);
    let is_heading = heading.chars().count() <= LONGEST_HEADING
        && !heading.contains(['\n', '/'])
        && !rest.first().is_some_and(|second| are_alike(first, second));
    if is_heading && rest.is_empty() {
        return html! { h2.lead { (pen.label(first)) } };
    }
    html! {
        section.card {
            @if let Some(chart) = chart::of_line(pen, first) { (chart) }
            @else if is_heading { h2 { (pen.label(first)) } } @else { p { (pen.line(first)) } }
            @for line in rest {
                @if *line == Phrase::Blank { hr; }
                @else if let Some(chart) = chart::of_line(pen, line) { (chart) }
                @else { p { (pen.line(line)) } }
            }
        }
    }
}

/// Lines that are made by the same message are a list, whose first is no heading.
fn are_alike(one: &Phrase, other: &Phrase) -> bool {
    matches!((one, other), (Phrase::Message { id, .. }, Phrase::Message { id: other_id, .. }) if id == other_id)
}

/// A file that comes with no note was asked for by itself, so the script fetches it at once.
pub(super) fn files(pen: &Pen, page: &NotePage) -> Markup {
    html! {
        @if !page.files.is_empty() {
            div.keys { div.row {
                @for file in page.files {
                    button.key type="button" data-route="download" data-value=(file.sealed)
                        data-at-once[page.notes.is_empty()] { (Icon::File) (pen.text(&file.label)) }
                }
            } }
        }
    }
}

pub(super) fn entry(pen: &Pen, page: &NotePage) -> Markup {
    match page.awaits {
        Some(Awaited::Words) => words_entry(pen),
        Some(Awaited::Line) => line_entry(pen, &phrase!("web-your-answer"), true),
        None => html! {},
    }
}

fn line_entry(pen: &Pen, label: &Phrase, takes_focus: bool) -> Markup {
    let label = pen.text(label);
    html! {
        form.entry data-clears {
            input.field name="text" dir="auto" required maxlength="1000" autocomplete="off" autocapitalize="off"
                aria-label=(label) placeholder=(label) data-focus[takes_focus];
            (send_button(pen))
        }
    }
}

pub(super) fn send_button(pen: &Pen) -> Markup {
    html! { button.key.primary type="submit" aria-label=(pen.text(&phrase!("web-send"))) { (Icon::Send) } }
}

fn words_entry(pen: &Pen) -> Markup {
    let label = pen.text(&phrase!("web-words"));
    html! {
        form.entry data-route="words" {
            textarea.field name="text" dir="auto" required rows="6" autocapitalize="off" aria-label=(label)
                placeholder=(label) data-focus {}
            (send_button(pen))
        }
        label.key {
            (Icon::File) (pen.text(&phrase!("web-choose-file")))
            (file_chooser(pen))
        }
    }
}

/// It stands inside its label. A screen that has one also takes a file that is dropped on it.
pub(super) fn file_chooser(pen: &Pen) -> Markup {
    html! {
        input.unseen type="file" data-most=(Limits::BOT.file_bytes()) data-too-big=(pen.text(&phrase!("web-too-large")));
    }
}
