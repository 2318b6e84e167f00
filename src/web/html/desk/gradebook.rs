//! The gradebook as a grid. Each cell has a figure or a sign as well as its colour.

use maud::{Markup, html};

use super::checking;
use super::parts::{action_of, download, remarks, tool};
use crate::play::{Cell, ClassTab, Command, Gradebook, Heading, Key, Mark, Phrase, phrase};
use crate::render::{self, Grade};
use crate::web::html::frame::{Bar, Frame, back_button, menu_button};
use crate::web::html::icon::Icon;
use crate::web::html::{Offer, Pen, note};

const MARKS: [Mark; 4] = [Mark::Right, Mark::Accepted, Mark::Helped, Mark::Wrong];

pub(in crate::web) fn gradebook(pen: &Pen, book: &Gradebook, files: &[Offer]) -> Markup {
    let content = html! {
        div.desk.gradebook {
            header.desk-head {
                div { h2 #grid-title { (pen.label(&book.title)) } p.soft { (pen.label(&book.subtitle)) } }
                div.desk-switches {
                    (tabs(pen, &book.classes))
                    button.round type="button" data-key=(book.refresh.data())
                        aria-label=(pen.text(&phrase!("grid-refresh"))) { (Icon::Refresh) }
                }
            }
            div.desk-main {
                @if !book.remarks.is_empty() { (remarks(pen, &book.remarks)) }
                (grid(pen, book))
                (legend(pen, &book.rows))
            }
            div.desk-more {
                @if let Some(checking) = &book.checking { (checking::panel(pen, checking)) }
                div.tools {
                    @for key in &book.keys { (tool(pen, key)) }
                    @for file in files { (download(pen, &file.label, file)) }
                }
                (note::card(pen, &book.most_missed))
            }
        }
    };
    let bar = Bar {
        left: back_button(pen, &phrase!("key-back"), &book.back),
        title: pen.label(&Key::run(Command::Report).label),
        right: menu_button(pen),
    };
    Frame { id: &book.id, follows: false, bar: Some(bar) }.around(pen, &content)
}

fn tabs(pen: &Pen, classes: &[ClassTab]) -> Markup {
    html! {
        @if classes.len() > 1 {
            nav.choices aria-label=(pen.text(&Key::run(Command::Classes).label)) {
                @for tab in classes {
                    button.choice type="button" data-key=[action_of(&tab.key).map(|action| action.data())]
                        aria-current=(tab.is_shown) { (pen.label(&tab.key.label)) }
                }
            }
        }
    }
}

/// It takes the focus, so that a keyboard can scroll it.
fn grid(pen: &Pen, book: &Gradebook) -> Markup {
    let Some((whole_class, pupils)) = book.rows.split_last() else { return html! {} };
    html! {
        div.grid role="region" aria-labelledby="grid-title" tabindex="0" {
            table {
                thead { tr { @for each in &book.headings { (heading(pen, each)) } } }
                tbody { @for pupil in pupils { (row(pen, pupil)) } }
                tfoot { (row(pen, whole_class)) }
            }
        }
    }
}

fn heading(pen: &Pen, heading: &Heading) -> Markup {
    html! {
        th scope="col" {
            @match &heading.opens {
                Some(key) => button type="button" data-key=[action_of(key).map(|action| action.data())] {
                    b { (pen.label(&heading.label)) } " " small { (pen.label(&key.label)) }
                },
                None => span { (pen.label(&heading.label)) },
            }
        }
    }
}

fn row(pen: &Pen, cells: &[Cell]) -> Markup {
    html! {
        tr {
            @for (column, each) in cells.iter().enumerate() {
                @match each {
                    Cell::Plain(name) if column == 0 => th scope="row" { span { (pen.label(name)) } },
                    _ => (cell(pen, each)),
                }
            }
        }
    }
}

fn cell(pen: &Pen, cell: &Cell) -> Markup {
    html! {
        @match cell {
            Cell::Plain(Phrase::Blank) => td {},
            Cell::Plain(text) => td { small { (pen.label(text)) } },
            Cell::Share(share) => td { b { (render::percent(*share)) } },
            Cell::Score { share, remark } => td class=(shade(Grade::of_score(*share))) {
                b { (render::percent(*share)) }
                @if let Some(remark) = remark { " " small { (pen.label(remark)) } }
            },
            Cell::Mark { mark, typed } => td class=(shade(Grade::of_mark(*mark))) {
                b role="img" aria-label=(pen.text(&render::mark_wording(*mark))) { (sign(*mark)) }
                @if let Some(typed) = typed { " " small dir="auto" { (typed) } }
            },
        }
    }
}

/// It explains the signs that the grid has.
fn legend(pen: &Pen, rows: &[Vec<Cell>]) -> Markup {
    let is_used = |wanted: &Mark| {
        rows.iter().flatten().any(|cell| matches!(cell, Cell::Mark { mark, .. } if mark == wanted))
    };
    html! {
        p.legend {
            @for mark in MARKS.into_iter().filter(is_used) {
                span {
                    b class=(shade(Grade::of_mark(mark))) aria-hidden="true" { (sign(mark)) }
                    (pen.text(&render::mark_wording(mark)))
                }
            }
        }
    }
}

fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::Right => "✓",
        Mark::Accepted => "(✓)",
        Mark::Helped => "≈",
        Mark::Wrong => "✗",
    }
}

fn shade(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => "is-good",
        Grade::Fair => "is-fair",
        Grade::Poor => "is-poor",
    }
}
