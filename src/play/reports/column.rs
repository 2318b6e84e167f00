//! The columns of the CSV and of a gradebook's sheet, each with its heading and its cell.

use strum::IntoStaticStr;

use super::mean::Mean;
use super::scope::Scope;
use super::standing::{Standing, Status};
use crate::play::classes::labels;
use crate::play::protocol::{Cell, Phrase, Time, phrase};

/// Its heading is the variant of `report-column` that has its name.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Column {
    List,
    Pupil,
    Words,
    Played,
    Solved,
    Lost,
    Misses,
    Seen,
    First,
    Class,
    Kind,
    Due,
    Status,
    Joined,
    Finished,
    Left,
    Share,
    /// The score and the status in one cell.
    #[strum(serialize = "share")]
    Result,
}

impl Column {
    /// Teachers' own formulas rely on this order, so add new columns at the end.
    pub(super) const OF_THE_CSV: &[Self] = &[
        Self::List,
        Self::Pupil,
        Self::Words,
        Self::Played,
        Self::Solved,
        Self::Lost,
        Self::Misses,
        Self::Seen,
        Self::First,
        Self::Class,
        Self::Kind,
        Self::Due,
        Self::Status,
        Self::Joined,
        Self::Finished,
        Self::Left,
    ];
    /// These stand between a pupil's name and their words.
    pub(super) const OF_A_SHEET: &[Self] = &[Self::First, Self::Share, Self::Status, Self::Finished];

    pub(super) fn heading(self) -> Phrase {
        phrase!("report-column", name = <&str>::from(self))
    }

    pub(super) fn cell(self, standing: &Standing, scope: &Scope) -> Cell {
        let Standing { homework, pupil, .. } = standing;
        let totals = standing.totals.unwrap_or_default();
        let figure =
            |figure: Phrase| if standing.status() == Status::Excused { Phrase::Blank } else { figure };
        let date = |at: Option<Time>| at.map_or(Phrase::Blank, |at| scope.calendar.day_in_zone(at).into());
        Cell::Plain(match self {
            Self::List => Phrase::from(&homework.list_name),
            Self::Pupil => Phrase::from(&pupil.name),
            Self::Words => homework.size.into(),
            Self::Played => figure(totals.played.into()),
            Self::Solved => figure(totals.solved.into()),
            Self::Lost => figure(totals.losses.into()),
            Self::Misses => figure(totals.misses.into()),
            Self::Seen => date(standing.totals.map(|totals| totals.played_at)),
            Self::First => figure(totals.first_time.into()),
            Self::Class => homework.class_name.as_ref().map_or(Phrase::Blank, Phrase::from),
            Self::Kind => labels::kind(homework.kind),
            Self::Due => homework.deadline.as_ref().map_or(Phrase::Blank, |deadline| deadline.day.into()),
            Self::Status => standing.status().label(),
            Self::Joined => date(pupil.joined),
            Self::Finished => standing.finished_at().map_or(Phrase::Blank, |at| date_and_time(at, scope)),
            Self::Left => date(pupil.left),
            Self::Share => return Cell::share(standing.mark(scope.now)),
            Self::Result => return result(standing, scope),
        })
    }

    pub(super) fn cell_of_the_class(self, standings: &[Standing], scope: &Scope) -> Cell {
        let Self::Result = self else { return Cell::BLANK };
        let mut mean = Mean::default();
        for standing in standings {
            mean.add(standing.mark(scope.now));
        }
        Cell::share(mean.value())
    }
}

fn result(standing: &Standing, scope: &Scope) -> Cell {
    match (standing.mark(scope.now), standing.status()) {
        (Some(share), Status::Done) => Cell::Score { share, remark: None },
        (Some(share), status) => Cell::Score { share, remark: Some(status.label()) },
        (None, status) => Cell::Plain(status.label()),
    }
}

fn date_and_time(at: Time, scope: &Scope) -> Phrase {
    let calendar = &scope.calendar;
    let zone = if calendar.has_chosen_zone() { "" } else { " UTC" };
    format!("{} {}{zone}", calendar.day_in_zone(at), calendar.clock_time(at)).into()
}
