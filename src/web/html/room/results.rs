//! What the host gets at the end: pupils by words, and the most missed. It stands below what the projector shows.

use maud::{Markup, html};

use crate::play::{Attempt, RoomResults, phrase};
use crate::web::html::Pen;

pub(super) fn results(pen: &Pen, results: &RoomResults) -> Markup {
    let heading = pen.text(&phrase!("room-results"));
    html! {
        section.card.outcomes {
            @if !results.most_missed.is_empty() {
                h2 { (pen.text(&phrase!("host-most-missed"))) }
                @for line in &results.most_missed { p { (pen.label(line)) } }
                hr;
            }
            h2 { (heading) }
            div.scrolls role="region" aria-label=(heading) tabindex="0" {
                table {
                    thead { tr {
                        th scope="col" { (pen.text(&phrase!("room-nickname"))) }
                        @for word in &results.words { th scope="col" { bdi { (word) } } }
                        th scope="col" { (pen.text(&phrase!("room-points"))) }
                    } }
                    tbody {
                        @for pupil in &results.pupils {
                            tr {
                                th scope="row" { bdi { (pupil.name) } }
                                @for attempt in &pupil.words { (cell(pen, *attempt)) }
                                td { b { (pupil.points) } }
                            }
                        }
                    }
                }
            }
            p.soft { (pen.text(&phrase!("room-legend"))) }
        }
    }
}

fn cell(pen: &Pen, attempt: Attempt) -> Markup {
    html! {
        @match attempt {
            Attempt::Found { misses } => td.found title=(pen.text(&phrase!("room-found"))) {
                "✓" @if misses > 0 { " " (misses) }
            },
            Attempt::NotFound => td.not-found title=(pen.text(&phrase!("room-not-found"))) { "✗" },
            Attempt::NotTried => td { "–" },
        }
    }
}
