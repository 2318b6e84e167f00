//! `/stats`: a player's record, their daily results as a chart, the words they know, and their badges.

use strum::VariantArray;

use super::rankings;
use crate::play::learning::{cards, summary};
use crate::play::profile::{Badge, Badges, DailyRecord};
use crate::play::protocol::{Command, Key, Note, Phrase, phrase};
use crate::play::turn::{Done, Turn};

/// Badges still to earn that are named.
const GOALS: usize = 3;

pub(in crate::play) fn stats(turn: &mut Turn) -> Done {
    let words = cards::counts(turn, None)?;
    let daily = &turn.profile.daily;
    let mut lines = rankings::own_record(turn);
    let free_days = daily.streak(turn.today()).free_days;
    if free_days > 0 {
        lines.push(phrase!("free-days", days = free_days));
    }
    lines.extend(chart(daily));
    lines.push(Phrase::Blank);
    lines.extend(summary::streak(turn));
    lines.push(phrase!("words-known", known = words.known, learning = words.new + words.learning));
    lines.extend(badges(&turn.profile.badges));
    let mut note = Note::from(lines);
    if words.all() > 0 {
        note.keys.push(vec![Key::page(Command::MyWords)]);
    }
    turn.answer_below(Command::Menu, note);
    Ok(())
}

fn chart(daily: &DailyRecord) -> Vec<Phrase> {
    let Some(whole) = daily.by_misses.iter().max().filter(|most| **most > 0) else { return Vec::new() };
    let row = |(misses, count): (usize, &u32)| {
        let label = if misses + 1 < daily.by_misses.len() { misses.into() } else { phrase!("chart-lost") };
        phrase!(
            "chart-row",
            label = label,
            bar = Phrase::Bar { part: *count as usize, whole: *whole as usize },
            count = *count
        )
    };
    [Phrase::Blank, phrase!("chart")].into_iter().chain(daily.by_misses.iter().enumerate().map(row)).collect()
}

fn badges(badges: &Badges) -> Vec<Phrase> {
    let (earned, open): (Vec<Badge>, Vec<Badge>) =
        Badge::VARIANTS.iter().partition(|badge| badges.has(**badge));
    let mut lines = vec![Phrase::Blank, phrase!("badges", count = earned.len(), all = Badge::VARIANTS.len())];
    lines.extend(earned.into_iter().map(Badge::label));
    if !open.is_empty() {
        lines.extend([Phrase::Blank, phrase!("badges-next")]);
    }
    lines.extend(open.into_iter().take(GOALS).map(Badge::label));
    lines
}
