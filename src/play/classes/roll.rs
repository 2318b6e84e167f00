//! A class's pupils as a teacher sees them: in their alphabet's order, with namesakes numbered.

use anyhow::Result;
use icu_collator::Collator;
use icu_collator::options::CollatorOptions;
use icu_locale_core::Locale;

use crate::play::names;
use crate::play::protocol::{ClassId, Phrase, phrase};
use crate::play::records::{Classes, Pupil};
use crate::words::Lang;

pub(in crate::play) fn of(
    records: &mut (impl Classes + ?Sized),
    class: &ClassId,
    lang: Lang,
) -> Result<Vec<Pupil>> {
    let locale: Locale = lang.code().parse()?;
    let collator = Collator::try_new(locale.into(), CollatorOptions::default())?;
    let mut pupils = records.roll(class)?;
    // The sort is stable, so namesakes keep the order in which they joined, and their numbers.
    pupils.sort_by(|one, other| collator.compare(&one.name, &other.name));
    for namesakes in pupils.chunk_by_mut(|one, other| one.name == other.name) {
        if namesakes.len() > 1 {
            for (pupil, number) in namesakes.iter_mut().zip(1..) {
                pupil.name = format!("{} ({number})", pupil.name);
            }
        }
    }
    Ok(pupils)
}

impl Pupil {
    /// A name may have nothing visible in it, and Telegram refuses such a key.
    pub(in crate::play) fn label(&self) -> Phrase {
        let name = if names::tidy(&self.name).is_empty() {
            phrase!("more-entries")
        } else {
            Phrase::from(&self.name)
        };
        if self.left.is_some() { phrase!("pupil-left", name = name) } else { name }
    }
}
