//! How a file was read, and the keys that correct this.

use maud::{Markup, html};

use super::parts::{action_of, download, remarks, tool};
use crate::play::{Action, ColumnChoice, DraftAction, Key, Phrase, ReadingView, phrase};
use crate::web::html::{Offer, Pen};

pub(super) fn panel(pen: &Pen, reading: &ReadingView, remarks_file: Option<&Offer>) -> Markup {
    html! {
        section.card.reading {
            h2 { (pen.text(&phrase!("table-reading"))) }
            @if reading.columns.len() > 1 {
                (columns(pen, &phrase!("table-word"), &reading.columns, |column| (&column.as_word, column.is_word)))
                (columns(pen, &phrase!("table-clue"), &reading.columns, |column| (&column.as_clue, column.is_clue)))
            }
            (keys(pen, reading))
            @if !reading.remarks.is_empty() { (remarks(pen, &reading.remarks)) }
            @if let Some(file) = remarks_file { div.tools { (download(pen, &phrase!("table-all-remarks"), file)) } }
        }
    }
}

fn keys(pen: &Pen, reading: &ReadingView) -> Markup {
    let alphabet = phrase!("list-alphabet", alphabet = reading.alphabet.label());
    html! {
        div.tools {
            @for key in &reading.keys {
                @match action_of(key) {
                    // The columns are on show here.
                    Some(Action::Draft(_, DraftAction::Columns)) => {}
                    Some(action @ Action::Draft(_, DraftAction::Alphabets)) => {
                        (tool(pen, &Key::new(alphabet.clone(), action.clone())))
                    }
                    _ => (tool(pen, key)),
                }
            }
        }
    }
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
