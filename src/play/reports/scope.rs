//! The homework that a report is about, and its pupils.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;

use super::standing::Standing;
use crate::play::classes::roll;
use crate::play::names;
use crate::play::profile::Calendar;
use crate::play::protocol::{ClassId, PersonId, ReportRequest, Time};
use crate::play::records::{Homework, Pupil, Reports};

pub(super) struct Scope {
    /// Classes' homework comes first, from the newest on, and then the lists' own links.
    pub(super) homework: Vec<Homework>,
    rolls: HashMap<ClassId, Vec<Pupil>>,
    pub(super) calendar: Calendar,
    pub(super) now: Time,
}

pub(super) fn all_homework(records: &mut dyn Reports, teacher: PersonId) -> Result<Vec<Homework>> {
    let mut all = records.homework_of_classes(teacher)?;
    all.sort_by_cached_key(|homework| {
        (Reverse(homework.set_at), homework.class_name.as_deref().map(str::to_lowercase))
    });
    let mut of_links = records.homework_of_links(teacher)?;
    of_links.sort_by_cached_key(|homework| homework.list_name.to_lowercase());
    all.extend(of_links);
    Ok(all)
}

fn is_about(homework: &Homework, about: &str) -> bool {
    let mut names = [&homework.list_name].into_iter().chain(&homework.class_name);
    homework.id.0 == about || homework.class.0 == about || names.any(|name| names::is_same(name, about))
}

impl Scope {
    /// Homework that has no pupils is left out, unless that is all there is.
    pub(super) fn of(records: &mut dyn Reports, request: &ReportRequest) -> Result<Self> {
        let mut homework = all_homework(records, request.owner)?;
        if let Some(about) = &request.about {
            homework.retain(|each| is_about(each, about));
        }
        let mut rolls = HashMap::new();
        for Homework { class, .. } in &homework {
            if !rolls.contains_key(class) {
                rolls.insert(class.clone(), roll::of(records, class, request.lang)?);
            }
        }
        let calendar = request.zone.as_deref().map(Calendar::of_zone).unwrap_or_default();
        let mut scope = Self { homework, rolls, calendar, now: request.asked_at };
        if scope.has_pupils() {
            scope.homework.retain(|each| !scope.rolls[&each.class].is_empty());
        }
        Ok(scope)
    }

    pub(super) fn has_pupils(&self) -> bool {
        self.rolls.values().any(|roll| !roll.is_empty())
    }

    pub(super) fn roll(&self, homework: &Homework) -> &[Pupil] {
        &self.rolls[&homework.class]
    }

    /// There is one for each pupil of the roll, in its order.
    pub(super) fn standings<'a>(
        &'a self,
        records: &mut dyn Reports,
        homework: &'a Homework,
    ) -> Result<Vec<Standing<'a>>> {
        let totals = records.totals(&homework.id)?;
        let standing =
            |pupil: &'a Pupil| Standing { homework, pupil, totals: totals.get(&pupil.id).copied() };
        Ok(self.roll(homework).iter().map(standing).collect())
    }
}
