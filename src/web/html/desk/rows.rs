//! A list's entries as the rows of a table.

use maud::{Markup, html};

use super::parts::{question, tool};
use crate::play::{ListTable, ListView, Replacement, TableOccasion, TablePage, TableRow, phrase};
use crate::web::html::Pen;
use crate::web::html::icon::Icon;
use crate::words::import::Item;

/// This leaves room for an entry with all its forms and notes, and for a clue that is refused as too long.
const LONGEST_CELL: usize = 1_000;

pub(super) fn editable(pen: &Pen, table: &ListTable) -> Markup {
    let view = &table.view;
    html! {
        table.entries data-list=(view.list.0) {
            (head(pen, true))
            tbody {
                @for row in &table.rows {
                    (entry(pen, view, row))
                    @if let TableOccasion::Removing(warning) = &view.occasion && row.place == view.place {
                        tr.asking { td colspan="4" { (question(pen, warning)) } }
                    }
                }
            }
            tfoot { (new_entry(pen, view)) }
        }
        @if table.pages.len() > 1 { (turning(pen, table)) }
    }
}

/// The script sends the key of the page that is chosen.
fn turning(pen: &Pen, table: &ListTable) -> Markup {
    let first_place = table.rows.first().map(|row| row.place);
    html! {
        div.tools.turning {
            select.key aria-label=(pen.text(&phrase!("key-words"))) {
                @for TablePage { places, opens } in &table.pages {
                    option value=(opens.data()) selected[first_place == Some(places.start)] {
                        (pen.text(&phrase!("table-rows", first = places.start + 1, last = places.end, count = table.view.size)))
                    }
                }
            }
            @for key in &table.turning { (tool(pen, key)) }
        }
    }
}

/// The words that would take the list's place, which cannot be edited yet.
pub(super) fn proposed(pen: &Pen, replacement: &Replacement) -> Markup {
    let left_out = replacement.count.saturating_sub(replacement.first_items.len());
    html! {
        table.entries.proposed {
            (head(pen, false))
            tbody {
                @for (item, number) in replacement.first_items.iter().zip(1..) {
                    tr {
                        th scope="row" { (number) }
                        td.word-cell { p dir="auto" { (item.word_cell()) } (played_as(pen, item)) }
                        td { p dir="auto" { (item.clue.as_deref().unwrap_or_default()) } }
                    }
                }
            }
        }
        @if left_out > 0 { p.soft { (pen.text(&phrase!("and-more", count = left_out))) } }
    }
}

fn head(pen: &Pen, has_keys: bool) -> Markup {
    html! {
        thead { tr {
            th.number scope="col" { "#" }
            th.word-head scope="col" { (pen.text(&phrase!("table-word"))) }
            th scope="col" { (pen.text(&phrase!("table-clue"))) }
            @if has_keys { td.row-keys {} }
        } }
    }
}

fn entry(pen: &Pen, view: &ListView, row: &TableRow) -> Markup {
    let item = &row.item;
    let number = row.place + 1;
    let word = item.word_cell();
    let clue = item.clue.as_deref().unwrap_or_default();
    let is_meant = row.place == view.place;
    let is_saved = is_meant && matches!(view.occasion, TableOccasion::Fixed | TableOccasion::Added);
    let takes_focus = is_meant && matches!(view.occasion, TableOccasion::Fixed | TableOccasion::Removed);
    // Words that were read into the list stand after its old ones.
    let is_new =
        matches!(view.occasion, TableOccasion::Reading(_)) && view.place > 0 && row.place >= view.place;
    html! {
        tr.entry-row.is-saved[is_saved].is-new[is_new] data-id={ (word) " " (clue) } data-replaces=(item.word)
            tabindex="-1" data-focus[takes_focus] {
            th scope="row" { (number) }
            td.word-cell {
                (field("word", &word, &format!("{} {number}", pen.text(&phrase!("table-word")))))
                (played_as(pen, item))
            }
            td { (field("clue", clue, &format!("{} {number}", pen.text(&phrase!("table-clue"))))) }
            td.row-keys {
                button.round.save type="button" aria-label=(pen.text(&phrase!("table-save"))) { (Icon::Tick) }
                button.round.remove type="button" data-key=(row.remove.data())
                    aria-label=(pen.text(&phrase!("table-remove", word = &item.word))) { (Icon::Bin) }
            }
        }
    }
}

fn field(name: &str, text: &str, label: &str) -> Markup {
    html! {
        textarea name=(name) rows="1" dir="auto" maxlength=(LONGEST_CELL) autocapitalize="off" spellcheck="false"
            enterkeyhint="done" aria-label=(label) { (text) }
    }
}

/// No guess is silent: where the cell holds more than the word, the word stands under it.
fn played_as(pen: &Pen, item: &Item) -> Markup {
    html! {
        @if item.word_cell() != item.word { small { (pen.label(&phrase!("table-played-as", word = &item.word))) } }
    }
}

/// Its id changes once a word is added, which empties it.
fn new_entry(pen: &Pen, view: &ListView) -> Markup {
    let word = pen.text(&phrase!("table-new-word"));
    let clue = pen.text(&phrase!("table-clue"));
    html! {
        tr.entry-row.new-row data-id=(view.size) {
            td {}
            td.word-cell {
                textarea name="word" rows="1" dir="auto" maxlength=(LONGEST_CELL) autocapitalize="off" enterkeyhint="next"
                    aria-label=(word) placeholder=(word) data-focus[matches!(view.occasion, TableOccasion::Added)] {}
            }
            td {
                textarea name="clue" rows="1" dir="auto" maxlength=(LONGEST_CELL) autocapitalize="off" enterkeyhint="done"
                    aria-label=(clue) placeholder=(clue) {}
            }
            td.row-keys {
                button.round.save type="button" aria-label=(pen.text(&phrase!("table-add"))) { (Icon::Plus) }
            }
        }
    }
}
