//! `Check answers`, beside the grid: a switch for each wrong answer, under the word that was asked.

use maud::{Markup, html};

use super::parts::tool;
use crate::play::{AnswerToCheck, Checking, phrase};
use crate::web::html::Pen;

pub(super) fn panel(pen: &Pen, checking: &Checking) -> Markup {
    html! {
        section.card.checking {
            h2 { (pen.text(&phrase!("key-check-answers"))) }
            @match checking {
                Checking::Tests(tests) => div.keys { @for test in tests { (tool(pen, test)) } },
                Checking::Answers { answers, .. } if answers.is_empty() => {
                    p.soft { (pen.text(&phrase!("no-wrong-answers"))) }
                }
                Checking::Answers { answers, turning } => {
                    p.soft { (pen.text(&phrase!("check-answers"))) }
                    div.answers {
                        @for of_a_word in answers.chunk_by(|one, next| one.word == next.word) { (word(of_a_word)) }
                    }
                    @if !turning.is_empty() { div.tools { @for key in turning { (tool(pen, key)) } } }
                }
            }
        }
    }
}

fn word(answers: &[AnswerToCheck]) -> Markup {
    let word = &answers[0].word;
    html! {
        div.columns role="group" aria-label=(word) {
            b aria-hidden="true" { bdi { (word) } }
            div.choices {
                @for answer in answers {
                    button.choice type="button" data-key=(answer.toggle.data()) aria-pressed=(answer.is_accepted) {
                        bdi { (answer.typed) } " " small { "×" (answer.pupils) }
                    }
                }
            }
        }
    }
}
