//! A chat as the first release stored it. It is converted when it is next loaded, so a migration
//! takes no time for each chat.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::play::activities::{Activities, LastGame, Waiting};
use crate::play::chat::Chat;
use crate::play::modes::challenge::Challenge;
use crate::play::modes::daily::Daily;
use crate::play::modes::free::Free;
use crate::play::modes::inline::Inline;
use crate::play::modes::practice::Practice;
use crate::play::modes::review::Review;
use crate::play::modes::{Activity, Dealt};
use crate::play::profile::{DailyRecord, DueWords, Fairness, LastWin, Profile, Score, Settings};
use crate::play::protocol::{Day, ListId, Person};
use crate::play::records::DailyResult;
use crate::play::round::Round;
use crate::words::Lang;

#[derive(Deserialize)]
pub(crate) struct Format1Chat {
    settings: Settings,
    record: Score,
    /// The running game, or the last one.
    round: Option<OldRound>,
    /// A running game that waited for another to end.
    aside: Option<OldRound>,
    course: Option<Course>,
    #[serde(default)]
    daily: OldDailyRecord,
    #[serde(default)]
    fairness: Fairness,
}

#[derive(Deserialize)]
struct OldRound {
    origin: Origin,
    #[serde(flatten)]
    round: Round,
}

#[derive(Deserialize)]
enum Origin {
    Pack,
    Daily(Day),
    Set { by: Option<Person>, tell: Option<Lang> },
    List(ListId),
    Review(IgnoredAny),
}

#[derive(Deserialize)]
enum Course {
    List { id: ListId, goal: i64 },
    Review { then: Option<Box<Course>> },
}

#[derive(Default, Deserialize)]
struct OldDailyRecord {
    opened: Option<Day>,
    won: Option<LastWin>,
    best_streak: u32,
    /// `2026-12-25 ✅ 1/6 🟩🟥🟩`
    share: Option<String>,
}

impl From<Format1Chat> for Chat {
    fn from(old: Format1Chat) -> Self {
        let OldDailyRecord { opened, won, best_streak, share } = old.daily;
        let activities = activities(old.round, old.aside, old.course, old.settings.seeded);
        let last = share.as_deref().and_then(daily_result);
        let profile = Profile {
            score: old.record,
            daily: DailyRecord { opened, won, best_streak, last, ..DailyRecord::default() },
            due: DueWords::UNKNOWN,
            fairness: old.fairness,
            ..Profile::with(old.settings)
        };
        Self { profile, activities }
    }
}

fn daily_result(share: &str) -> Option<DailyResult> {
    let date: jiff::civil::Date = share.split(' ').next()?.parse().ok()?;
    let guesses = share.chars().filter(|mark| ['🟩', '🟥'].contains(mark)).map(|mark| mark == '🟥').collect();
    Some(DailyResult { day: date.into(), lang: None, won: share.contains('✅'), guesses })
}

/// From the bottom: the word set aside, a list, the review that interrupted it, and the running word.
fn activities(
    round: Option<OldRound>,
    aside: Option<OldRound>,
    course: Option<Course>,
    seeded: bool,
) -> Activities {
    let mut running = round;
    let finished = running.take_if(|old| !old.round.is_running());
    let last = finished.map(|old| LastGame::Finished(old.round.id));
    let mut courses = course.map(Course::activities).unwrap_or_default();
    let aside = aside.map(|old| old.activity(&courses, seeded));
    let running = running.map(|old| old.activity(&courses, seeded));
    let mut stack: Vec<Activity> = aside.into_iter().collect();
    courses.retain(|course| !running.as_ref().is_some_and(|running| course.is_same(running)));
    for course in courses {
        let with_its_word = stack.iter().position(|aside| course.is_same(aside));
        let course = with_its_word.map_or(course, |place| stack.remove(place));
        stack.push(course);
    }
    let current = running.or_else(|| stack.pop()).unwrap_or_default();
    let waiting = stack.into_iter().map(|activity| Waiting { activity, returns: true }).collect();
    Activities { current, waiting, last }
}

impl Course {
    fn activities(self) -> Vec<Activity> {
        match self {
            Self::List { id, goal } => vec![Activity::of(Practice::new(id.own_work(), goal))],
            Self::Review { then } => [
                then.map(|list| list.activities()).unwrap_or_default(),
                vec![Activity::of(Review::default())],
            ]
            .concat(),
        }
    }
}

impl OldRound {
    fn activity(self, courses: &[Activity], seeded: bool) -> Activity {
        let Self { origin, mut round } = self;
        let deal = round.puzzle.deal();
        match &origin {
            // All that a hint left behind was the loss of the points.
            Origin::Pack => round.hinted = !round.earns_points && !seeded,
            Origin::Set { by, .. } => round.setter = by.clone(),
            Origin::Daily(_) | Origin::List(_) | Origin::Review(_) => {}
        }
        let round = Some(round);
        match origin {
            Origin::Pack => Dealt { dealer: Free {}, round }.into(),
            Origin::Daily(day) => Dealt { dealer: Daily { day, lang: None }, round }.into(),
            Origin::Set { tell: Some(lang), .. } => {
                Dealt { dealer: Challenge { id: None, deal, lang }, round }.into()
            }
            Origin::Set { tell: None, .. } => Dealt { dealer: Inline {}, round }.into(),
            Origin::List(list) => {
                Dealt { dealer: Practice::new(list.own_work(), goal_of(&list, courses)), round }.into()
            }
            Origin::Review(_) => Dealt { dealer: Review::default(), round }.into(),
        }
    }
}

fn goal_of(list: &ListId, courses: &[Activity]) -> i64 {
    let goal = |course: &Activity| match course {
        Activity::Practice(practice) if practice.dealer.work == list.own_work() => Some(practice.dealer.goal),
        _ => None,
    };
    courses.iter().find_map(goal).unwrap_or(1)
}
