//! What a column holds, measured on cells spread over its rows. Most measures are shares of its filled cells.

use std::collections::HashSet;

use crate::words::import::entries::is_playable;
use crate::words::import::language::{Keyword, Script, count_words, has_digits, heading, is_grammar};
use crate::words::import::language::{known_shares, telling_words};
use crate::words::import::limits::MAX_CLUE;
use crate::words::import::markup::{PHONETIC, pattern};
use crate::words::import::measure::{commonest, ramp, ratio, share, spread};
use crate::words::import::table::{Row, is_filled};

pub(super) struct Column<'a> {
    pub(super) place: usize,
    pub(super) heading: Option<Keyword>,
    /// They are from the same rows in every column, so some are empty.
    pub(super) cells: Vec<&'a str>,
    pub(super) filled: f64,
    pub(super) text: f64,
    pub(super) playable: f64,
    pub(super) variety: f64,
    /// These cells are parts of speech or pronunciations.
    pub(super) labels: f64,
    /// These cells are like `A2` or `Unit 3`.
    pub(super) codes: f64,
    pub(super) fits_a_clue: f64,
    pub(super) mean_words: f64,
    pub(super) script: Option<Script>,
    accented: f64,
    languages: Vec<f64>,
}

impl<'a> Column<'a> {
    pub(super) fn new(place: usize, header: Option<&Row>, body: &[&'a Row]) -> Self {
        let link = pattern!(r"^http|\.(?:mp3|wav|ogg|jpe?g|png|gif|svg|webp)$");
        let sound = pattern!(&format!(r"^[/\[].*[/\]]$|^[^/\[(]{{0,12}}{PHONETIC}\S*(?: \S+){{0,2}}$"));
        let cells: Vec<&str> = spread(body).map(|row| row.cell(place)).collect();
        let filled: Vec<&str> = cells.iter().copied().filter(|cell| is_filled(cell)).collect();
        // A category shows its repeats only over many rows.
        let many = body.iter().take(1_000).map(|row| row.cell(place)).filter(|cell| is_filled(cell));
        Self {
            place,
            heading: header.and_then(|header| heading(header.cell(place))),
            filled: ratio(filled.len(), cells.len()),
            text: share(&filled, |cell| cell.contains(char::is_alphabetic) && !link.is_match(cell)),
            playable: share(&filled, |cell| is_playable(cell)),
            variety: ratio(many.clone().collect::<HashSet<_>>().len(), many.count()),
            labels: share(&filled, |cell| filled.len() > 1 && is_grammar(cell) || sound.is_match(cell)),
            codes: share(&filled, |cell| has_digits(cell) && count_words(cell) <= 2 && cell.is_ascii()),
            fits_a_clue: share(&filled, |cell| cell.chars().count() <= MAX_CLUE),
            mean_words: ratio(filled.iter().map(|cell| telling_words(cell).count()).sum(), filled.len()),
            script: commonest(filled.iter().filter_map(|cell| Script::of_text(cell))),
            accented: share(&filled, |cell| cell.contains(|c: char| c.is_alphabetic() && !c.is_ascii())),
            languages: known_shares(&filled),
            cells,
        }
    }

    pub(super) fn is_text(&self) -> bool {
        self.text >= 0.5
    }

    /// The share of its words that the likeliest pack knows.
    pub(super) fn known(&self) -> f64 {
        self.languages.iter().copied().fold(0.0, f64::max)
    }

    /// About how far its shares may be off by chance.
    pub(super) fn noise(&self) -> f64 {
        0.6 / (self.filled * self.cells.len() as f64).max(1.0).sqrt()
    }

    /// How surely the two columns are in different languages.
    pub(super) fn language_gap(&self, other: &Self) -> f64 {
        let leads = || self.languages.iter().zip(&other.languages).map(|(own, others)| own - others);
        let by_words = leads().fold(0.0, f64::max) - leads().fold(0.0, f64::min);
        let gap = (by_words + (self.accented - other.accented).abs()) / 2.0 - self.noise().max(other.noise());
        if self.script == other.script { ramp(gap, 0.05, 0.35) } else { 1.0 }
    }

    /// The share of the rows with both cells filled for which `holds(own, other)`.
    pub(super) fn share_beside(&self, other: &Self, holds: impl Fn(&str, &str) -> bool) -> f64 {
        let mut pairs: Vec<_> = self.cells.iter().zip(&other.cells).collect();
        pairs.retain(|(own, other)| is_filled(own) && is_filled(other));
        share(&pairs, |(own, other)| holds(own, other))
    }

    /// How often it gives the word again, in another form or in a sentence.
    pub(super) fn echo(&self, words: &Self) -> f64 {
        self.share_beside(words, |cell, word| {
            let start = |text| telling_words(text).take(1).flat_map(str::chars).flat_map(char::to_lowercase);
            let stem: String = start(word).take(4).collect();
            start(cell).next() == start(word).next() || stem.len() > 2 && cell.to_lowercase().contains(&stem)
        })
    }
}
