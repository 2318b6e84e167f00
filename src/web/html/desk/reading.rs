//! How a file was read, and the keys that correct this.

use maud::{Markup, html};

use super::parts::{action_of, download, tool};
use crate::play::{Action, ColumnChoice, DraftAction, Key, Phrase, ReadingView, phrase};
use crate::web::html::Offer;
use crate::web::html::Pen;

pub(super) fn panel(pen: &Pen, reading: &ReadingView, remarks_file: Option<&Offer>) -> Markup {
    html! {
        section.card.reading {
            h2 { (pen.text(&phrase!("table-reading"))) }
            @if reading.columns.len() > 1 {
                (columns(pen, &phrase!("table-word"), &reading.columns, |column| (&column.as_word, column.is_word)))
                (columns(pen, &phrase!("table-clue"), &reading.columns, |column| (&column.as_clue, column.is_clue)))
            }
            p.soft { (pen.label(&phrase!("list-alphabet", alphabet = reading.alphabet.label()))) }
            div.tools { @for key in reading.keys.iter().filter(|key| !opens_the_columns(key)) { (tool(pen, key)) } }
            @if !reading.remarks.is_empty() {
                ul.remarks { @for remark in &reading.remarks { li { (pen.label(remark)) } } }
            }
            @if let Some(file) = remarks_file { div.tools { (download(pen, &phrase!("table-all-remarks"), file)) } }
        }
    }
}

/// The columns are on show here, so they need no key.
fn opens_the_columns(key: &Key) -> bool {
    matches!(action_of(key), Some(Action::Draft(_, DraftAction::Columns)))
}

/// `choice` gives the action that takes a column for this role, and whether it has the role now.
fn columns(
    pen: &Pen,
    role: &Phrase,
    columns: &[ColumnChoice],
    choice: fn(&ColumnChoice) -> (&Action, bool),
) -> Markup {
    let role = pen.text(role);
    html! {
        div.columns role="group" aria-label=(role) {
            span.soft aria-hidden="true" { (role) }
            div.choices {
                @for column in columns {
                    @let (action, is_chosen) = choice(column);
                    button.choice type="button" data-key=(action.data()) aria-pressed=(is_chosen) {
                        bdi { (column.sample) }
                    }
                }
            }
        }
    }
}
