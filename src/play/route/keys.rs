//! What each key does.

use super::commands::{run, set, start};
use super::{groups, learning};
use crate::play::activities::Activities;
use crate::play::classes::{assign, class_page, joining, set_work};
use crate::play::learning::{choice, my_words};
use crate::play::lists::{drafts, from_pack, shelf};
use crate::play::modes::challenge::setting_up;
use crate::play::modes::exam::Exam;
use crate::play::modes::practice::Practice;
use crate::play::modes::{Activity, Stake, inline};
use crate::play::pages::{live, menu, privacy, settings};
use crate::play::protocol::{Action, BoardKey, Command, Day, Shelf, WorkId, phrase};
use crate::play::together::{friends, league};
use crate::play::turn::{Done, Turn};

pub(super) fn tap(turn: &mut Turn, activities: &mut Activities, action: Action) -> Done {
    match action {
        Action::Play(game, key) => {
            if turn.event.chat.id().is_none() && activities.latest_game().is_none() {
                activities.current = inline::posted(turn, &game)?.into();
            }
            activities.tap(turn, &game, &key)
        }
        Action::OwnLetter { game, letter, .. } => activities.tap(turn, &game, &BoardKey::Letter(letter)),
        Action::Run(Command::Menu) if is_unbegun_guessing(&activities.current) => {
            activities.go_back();
            menu::menu(turn)
        }
        Action::Run(command) | Action::Page(command) => run(turn, activities, command, ""),
        Action::Open(payload) => start(turn, activities, &payload),
        Action::MoreSettings => settings::overview(turn, Shelf::More),
        Action::Choose(setting) => settings::choose(turn, setting),
        Action::Set { setting, value } => set(turn, activities, setting, &value),
        Action::Learn(lang) => {
            choice::ask_level(turn, lang);
            Ok(())
        }
        Action::Learning(action) => learning::tap(turn, activities, action),
        Action::ChallengeBack(challenge) => setting_up::ask(turn, Some(challenge)),
        Action::Challenge(action) => setting_up::tap(turn, action),
        Action::MyWords(page) => my_words::show(turn, page),
        Action::Join(link) => match joining::join(turn, &link)? {
            Some(work) => start_work(turn, activities, work),
            None => Ok(()),
        },
        Action::StartWork(work) => start_work(turn, activities, work),
        Action::ChooseToLeave => joining::choose_to_leave(turn),
        Action::Leave(class) => joining::leave(turn, &class),
        Action::Draft(draft, action) => drafts::adjust(turn, &draft, action),
        Action::FromPack(step) => from_pack::step(turn, step),
        Action::Class(class, action) => class_page::manage(turn, &class, action),
        Action::Assign(list, step) => assign::step(turn, &list, step),
        Action::Work(work, action) => set_work::manage(turn, &work, action),
        Action::List(id, action) => shelf::manage(turn, &id, action),
        Action::Group(action) => groups::tap(turn, activities, action),
        Action::LeaveLeague(day) => league::leave(turn, Day(day)),
        Action::Friend(action) => friends::tap(turn, action),
        Action::Live(key) => live::tap(turn, key),
        Action::Room(_) => Err(phrase!("old-key").into()),
        Action::Forget(person) => privacy::forget(turn, person),
        Action::Cancel => {
            turn.answer_below(Command::Menu, phrase!("cancelled"));
            Ok(())
        }
    }
}

fn start_work(turn: &mut Turn, activities: &mut Activities, work: WorkId) -> Done {
    let homework = turn.records.homework(&work)?.ok_or(phrase!("work-gone"))?;
    let activity = if homework.kind.is_a_test() {
        Activity::of(Exam::new(work, homework.kind))
    } else {
        Activity::of(Practice::next_lap(turn, work)?)
    };
    activities.open(turn, activity)
}

/// Until the bot's first guess, `Back` leaves `/guessme`.
fn is_unbegun_guessing(activity: &Activity) -> bool {
    matches!(activity, Activity::GuessMe(_)) && activity.stake() == Stake::Nothing
}
