//! When an entry is fixed, the wrong answers that were given for it are judged again. No mark is taken away.

use std::collections::HashMap;

use anyhow::Result;

use crate::engine::Alphabet;
use crate::play::protocol::{Entry, GivenAnswer, ListId};
use crate::play::records::WholeLists;
use crate::words::answer::{Expected, Verdict};

pub(super) fn now_right(
    records: &mut dyn WholeLists,
    list: &ListId,
    fixed: &[Entry],
    alphabet: Alphabet,
) -> Result<Vec<GivenAnswer>> {
    if fixed.is_empty() {
        return Ok(Vec::new());
    }
    let expected: HashMap<&str, Expected> =
        fixed.iter().map(|entry| (entry.key.as_str(), Expected::of(&entry.item, alphabet))).collect();
    let mut now_right = Vec::new();
    for test in records.tests_on(list)? {
        let is_right = |answer: &GivenAnswer| match expected.get(answer.key.as_str()) {
            Some(expected) => expected.judge(&answer.typed, test.kind.accents()) == Verdict::Right,
            None => false,
        };
        now_right.extend(records.answers_judged_wrong(&test.id)?.into_iter().filter(is_right));
    }
    Ok(now_right)
}
