//! The lines of a note that tell of progress, as charts. Each keeps its words, so that its drawing only adds to them.

use maud::{Markup, html};

use super::Pen;
use crate::play::{Phrase, phrase};

/// One stretch of a bar. Each kind has its own pattern as well as its own colour.
struct Part {
    kind: &'static str,
    count: usize,
}

/// It is `None` for a line that has no chart.
pub(super) fn of_line(pen: &Pen, line: &Phrase) -> Option<Markup> {
    let Phrase::Message { id, .. } = line else { return None };
    let part = |kind: &'static str, name: &str| Some(Part { kind, count: number(line, name)? });
    match *id {
        "score" => ring(pen, line),
        "chart-row" => misses_row(pen, line),
        "lesson-progress" => captioned(pen, line, &[part("is-full", "done")?], number(line, "count")?),
        "badges" => captioned(pen, line, &[part("is-full", "count")?], number(line, "all")?),
        "report-word" => captioned(pen, line, &[part("is-lost", "missed")?], number(line, "tried")?),
        "words-known" => stacked(pen, line, &[part("is-full", "known")?, part("is-striped", "learning")?]),
        // The words tell of these in the same order.
        "my-words-shelf" => stacked(
            pen,
            line,
            &[part("is-faint", "new")?, part("is-striped", "learning")?, part("is-full", "known")?],
        ),
        _ => None,
    }
}

fn argument<'a>(line: &'a Phrase, wanted: &str) -> Option<&'a Phrase> {
    let Phrase::Message { args, .. } = line else { return None };
    args.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value)
}

fn number(line: &Phrase, name: &str) -> Option<usize> {
    match argument(line, name)? {
        Phrase::Number(number) => usize::try_from(*number).ok(),
        _ => None,
    }
}

fn ring(pen: &Pen, line: &Phrase) -> Option<Markup> {
    let won = number(line, "won")?;
    let played = won + number(line, "lost")?;
    let percent = (100 * won + played / 2).checked_div(played)?;
    Some(html! {
        div.record {
            svg.ring viewBox="0 0 100 100" role="img" aria-label=(pen.text(&phrase!("chart-won", percent = percent))) {
                circle.ring-track cx="50" cy="50" r="43" {}
                @if won > 0 {
                    circle.ring-won cx="50" cy="50" r="43" pathLength="100" stroke-dasharray={ (percent) " 100" } {}
                }
                text x="50" y="50" { (percent) "%" }
            }
            h2 { (pen.label(line)) }
        }
    })
}

fn misses_row(pen: &Pen, line: &Phrase) -> Option<Markup> {
    let Phrase::Bar { part, whole } = *argument(line, "bar")? else { return None };
    let label = argument(line, "label")?;
    let (kind, in_words) = match number(line, "label") {
        Some(misses) => ("is-full", phrase!("chart-misses", misses = misses, count = part)),
        None => ("is-lost", phrase!("chart-losses", count = part)),
    };
    Some(html! {
        div.chart-row role="img" aria-label=(pen.text(&in_words)) {
            span { (pen.text(label)) } (bar(&[Part { kind, count: part }], whole)) b { (part) }
        }
    })
}

fn stacked(pen: &Pen, line: &Phrase, parts: &[Part]) -> Option<Markup> {
    captioned(pen, line, parts, parts.iter().map(|part| part.count).sum())
}

fn captioned(pen: &Pen, line: &Phrase, parts: &[Part], whole: usize) -> Option<Markup> {
    if whole == 0 {
        return None;
    }
    Some(html! { div.progress { p { (pen.label(line)) } (bar(parts, whole)) } })
}

/// The script turns `data-across` into a width, as no style may stand in the HTML.
fn bar(parts: &[Part], whole: usize) -> Markup {
    html! {
        span.chart-bar aria-hidden="true" {
            @for part in parts.iter().filter(|part| part.count > 0) {
                i class=(part.kind) data-across=(format!("{:.4}", part.count as f64 / whole as f64)) {}
            }
        }
    }
}
