//! The one judge of a typed word: in play, in a test, in review, and when an entry is fixed.

mod grammar;
mod spelling;
mod written;

pub(crate) use spelling::{Accents, comparable};

use super::import::Item;
use crate::engine::Alphabet;
use grammar::{Grammar, Opener};
use spelling::is_spelled_as;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Right,
    /// The answer is not right, but it deserves one more try.
    Near(NearMiss),
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NearMiss {
    /// It is a form that the entry lists but does not ask for, as `went` is of `go, went, gone`.
    OtherForm,
    MissingArticle,
    /// The entry has no article, and the one that was added is not its own.
    AddedArticle,
    /// Only a space, a hyphen or an apostrophe is amiss.
    Gap,
    LoneLetter,
}

/// An entry as the judge sees it.
pub(crate) struct Expected {
    alphabet: Alphabet,
    /// The played form with its capitals, which tell `Essen` from `essen`.
    played: String,
    /// These and the other forms are [`comparable`].
    right: Vec<String>,
    /// The whole entry is right too, but closing its gaps makes no near miss: `das Kind, -er` has no `das Kinder`.
    in_full: Vec<String>,
    other_forms: Vec<String>,
}

impl Expected {
    pub(crate) fn of(item: &Item, alphabet: Alphabet) -> Self {
        let forms = written::forms(item, alphabet);
        let all_comparable = |texts: &[String]| {
            texts.iter().map(|text| comparable(text, alphabet)).filter(|text| !text.is_empty()).collect()
        };
        Self {
            alphabet,
            played: item.word.clone(),
            right: all_comparable(&forms.right),
            in_full: all_comparable(&forms.in_full),
            other_forms: all_comparable(&forms.others),
        }
    }

    /// Makes one more answer right.
    pub(crate) fn accept(&mut self, answer: &str) {
        let answer = comparable(answer, self.alphabet);
        if !answer.is_empty() && !self.right.contains(&answer) {
            self.right.push(answer);
        }
    }

    pub(crate) fn judge(&self, typed: &str, accents: Accents) -> Verdict {
        let answer = comparable(typed, self.alphabet);
        let mut near = None;
        for form in &self.right {
            match self.compare(&answer, form, accents) {
                Verdict::Right => return Verdict::Right,
                Verdict::Near(miss) => near = near.or(Some(miss)),
                Verdict::Wrong => {}
            }
        }
        for entry in &self.in_full {
            match self.compare(&answer, entry, accents) {
                Verdict::Right => return Verdict::Right,
                Verdict::Near(NearMiss::Gap) | Verdict::Wrong => {}
                Verdict::Near(miss) => near = near.or(Some(miss)),
            }
        }
        if self.other_forms.iter().any(|form| self.compare(&answer, form, accents) == Verdict::Right) {
            return Verdict::Near(NearMiss::OtherForm);
        }
        match near {
            Some(miss) => Verdict::Near(miss),
            None if answer.chars().count() <= 1 => Verdict::Near(NearMiss::LoneLetter),
            None => Verdict::Wrong,
        }
    }

    /// Whether one letter is wrong, missing, extra or out of its place.
    pub(crate) fn is_one_slip_from(&self, typed: &str) -> bool {
        let grammar = Grammar::of(self.alphabet);
        let answer = comparable(typed, self.alphabet);
        let bare_answer = grammar.opener(&answer).map_or(answer.as_str(), |opener| opener.rest);
        let is_a_slip = |answer: &str, form: &str| {
            strsim::osa_distance(&self.alphabet.spell(answer), &self.alphabet.spell(form)) <= 1
        };
        self.right.iter().any(|form| is_a_slip(&answer, form) || is_a_slip(bare_answer, form))
    }

    fn with_its_capitals<'a>(&'a self, form: &'a str) -> &'a str {
        if self.alphabet.lower_case(&self.played) == form { &self.played } else { form }
    }

    fn compare(&self, answer: &str, form: &str, accents: Accents) -> Verdict {
        let are_same = |answer: &str, form: &str| is_spelled_as(answer, form, self.alphabet, accents);
        if are_same(answer, form) {
            return Verdict::Right;
        }
        let grammar = Grammar::of(self.alphabet);
        let answer = grammar.without_placeholders(answer);
        let form = grammar.without_placeholders(form);
        if are_same(&answer, &form) {
            return Verdict::Right;
        }
        let has_a_gap_amiss = |form: &str| are_same(&without_gaps(&answer), &without_gaps(form));
        if has_a_gap_amiss(&form) {
            return Verdict::Near(NearMiss::Gap);
        }
        if let Some(Opener { rest, is_article, .. }) = grammar.opener(&form) {
            return match are_same(&answer, rest) {
                true if is_article => Verdict::Near(NearMiss::MissingArticle),
                true => Verdict::Right,
                false if has_a_gap_amiss(rest) => Verdict::Near(NearMiss::Gap),
                false => Verdict::Wrong,
            };
        }
        match grammar.opener(&answer) {
            Some(opener) if !are_same(opener.rest, &form) => Verdict::Wrong,
            Some(opener) if grammar.belongs_to(opener.word, self.with_its_capitals(&form)) => Verdict::Right,
            Some(_) => Verdict::Near(NearMiss::AddedArticle),
            None => Verdict::Wrong,
        }
    }
}

fn without_gaps(text: &str) -> String {
    text.replace([' ', '-', '\''], "")
}

#[cfg(test)]
mod tests;
