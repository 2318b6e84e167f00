//! A list's screen: its keys, its table, and a place to drop a file.

use maud::{Markup, html};

use super::parts::{action_of, download, question, tool};
use super::{reading, rows};
use crate::play::{
    Action, ClassAction, Command, Key, ListAction, ListTable, ListView, Phrase, TableOccasion, phrase,
};
use crate::web::html::frame::{Bar, Frame, back_button, menu_button};
use crate::web::html::icon::Icon;
use crate::web::html::note::file_chooser;
use crate::web::html::{Offer, Pen};

/// `files` are the list's export, and then its remarks if they have a file.
pub(in crate::web) fn list_table(pen: &Pen, table: &ListTable, files: &[Offer]) -> Markup {
    let view = &table.view;
    let reading = match &view.occasion {
        TableOccasion::Reading(reading) => Some(reading),
        _ => None,
    };
    let replacement = reading.and_then(|reading| reading.replacement.as_ref());
    let content = html! {
        div.desk {
            @if let Some(heading) = view.about.lines.first() {
                header.desk-head { h2 { (pen.label(heading)) } }
            }
            div.desk-side {
                @match replacement {
                    Some(replacement) => (question(pen, &replacement.question)),
                    None => (tools(pen, view, &files[0])),
                }
                @if let Some(reading) = reading { (reading::panel(pen, reading, files.get(1))) }
            }
            div.desk-main {
                @match replacement {
                    Some(replacement) => (rows::proposed(pen, replacement)),
                    None => (rows::editable(pen, table)),
                }
            }
            @if replacement.is_none() {
                div.desk-more { (drop_zone(pen, view)) (about(pen, view)) }
            }
        }
    };
    let bar = Bar {
        left: back_button(pen, &phrase!("key-back"), &Action::Page(Command::Lists)),
        title: pen.label(&Key::page(Command::Lists).label),
        right: menu_button(pen),
    };
    // Another page of the table starts at its top.
    let first_place = table.rows.first().map_or(0, |row| row.place);
    let id = format!("list {} {first_place}", view.list);
    Frame { id: &id, follows: false, bar: Some(bar) }.around(pen, &content)
}

fn tools(pen: &Pen, view: &ListView, export: &Offer) -> Markup {
    html! {
        div.tools.toolbar {
            @for key in &view.about.keys {
                @match action_of(key) {
                    // The table is here already.
                    Some(Action::List(_, ListAction::Words(_))) => {}
                    Some(action) if pen.bot_name.is_none() && needs_telegram(action) => {}
                    Some(Action::List(_, ListAction::Export)) => (download(pen, &key.label, export)),
                    _ => (tool(pen, key)),
                }
            }
        }
    }
}

/// Only Telegram has groups, and pupils who come by a link.
fn needs_telegram(action: &Action) -> bool {
    matches!(
        action,
        Action::List(_, ListAction::InGroup) | Action::Class(_, ClassAction::Pupils(_) | ClassAction::Revoke)
    )
}

/// The script presses `Add words` before it sends the file.
fn drop_zone(pen: &Pen, view: &ListView) -> Markup {
    let add = Action::List(view.list.clone(), ListAction::Add);
    html! {
        label.drop-zone data-before-upload=(add.data()) {
            (Icon::File)
            b { (pen.text(&phrase!("web-choose-file"))) }
            span.soft { (pen.text(&phrase!("table-file-adds"))) }
            (file_chooser(pen))
        }
    }
}

/// The alphabet, and the link for pupils.
fn about(pen: &Pen, view: &ListView) -> Markup {
    html! {
        div.about {
            @for line in view.about.lines.iter().skip(1).filter(|line| **line != Phrase::Blank) {
                p { (pen.line(line)) }
            }
        }
    }
}
