//! From an event to the mode or page that handles it. Every match here is exhaustive.

mod commands;
mod groups;
mod keys;
mod learning;
mod rooms;
mod text;

use crate::play::activities::Activities;
use crate::play::classes::{held_answers, notices, reporting};
use crate::play::lists::{entries, upload};
use crate::play::modes::contest::lobby;
use crate::play::modes::given::Given;
use crate::play::modes::{Activity, inline};
use crate::play::pages::{admins, help, reminders};
use crate::play::protocol::command::{self, Parsed};
use crate::play::protocol::{Action, Command, Input, Reply, Timer, phrase};
use crate::play::together::{friends, league, table};
use crate::play::turn::{Done, Turn};

pub(super) fn event(turn: &mut Turn, activities: &mut Activities) -> Done {
    if turn.event.chat.is_a_room() {
        return rooms::event(turn, activities);
    }
    turn.profile.group.benched.release(turn.now);
    match &turn.event.input {
        Input::Text { text, .. } => match command::parse(text, turn.bot_name) {
            parsed if admins::objection(turn).is_some() && !is_always_heard(&parsed) => {}
            Parsed::Ours { command, argument } => commands::run(turn, activities, command, argument)?,
            Parsed::Plain(text) => text::talk(turn, activities, text)?,
            Parsed::Unknown => turn.say(phrase!("unknown-command")),
        },
        Input::Tap { data, message, .. } => {
            let action = Action::parse(data)
                .filter(|action| action.belongs_in(&turn.event.chat))
                .ok_or(phrase!("old-key"))?;
            if !matches!(action, Action::Forget(_))
                && let Some(why) = admins::objection(turn)
            {
                return Err(why.into());
            }
            if action.is_on_a_page() {
                turn.page = *message;
            }
            keys::tap(turn, activities, action)?
        }
        Input::Upload(file) => upload::file(turn, file)?,
        Input::Row(row) => entries::save_row(turn, row)?,
        Input::InlineQuery { text, .. } => inline::offer(turn, text)?,
        Input::Deal(deal) => activities.open(turn, Activity::of(Given(deal.clone())))?,
        // The messages and timers belong to the old group.
        Input::Upgraded(_) => {
            turn.profile.group.table = None;
            groups::forget_players(turn, activities)?;
            table::schedule(turn);
            activities.current.show(turn, None)?
        }
        Input::OpenRoom(_) => return Err(phrase!("old-key").into()),
        Input::Added => help::greet(turn),
        Input::Removed => {
            turn.profile.settings.remind = None;
            league::close(turn)?;
            turn.profile.group.was_greeted = false;
        }
        Input::MemberLeft(person) => groups::member_left(turn, activities, *person)?,
        Input::BoardPosted(game, message) => activities.posted(turn, game, *message),
        Input::TablePosted(message) => table::posted(turn, *message),
        Input::Timers(timers) => wake(turn, activities, timers)?,
    }
    Ok(())
}

/// These commands are heard even from the bench, or outside the bot's topic.
fn is_always_heard(parsed: &Parsed) -> bool {
    matches!(
        parsed,
        Parsed::Ours { command: Command::Forget | Command::Privacy | Command::Here | Command::Bench, .. }
    )
}

fn wake(turn: &mut Turn, activities: &mut Activities, timers: &[Timer]) -> Done {
    let mut retired = Vec::new();
    for timer in timers {
        match timer {
            Timer::RetireBoard(message) => retired.push(*message),
            Timer::Remind => reminders::remind(turn)?,
            Timer::Paste => upload::finish_paste(turn)?,
            Timer::Homework(work) => notices::announce(turn, work)?,
            Timer::NewDeadline(work) => {
                notices::tell_of_a_move(turn, work)?;
                held_answers::send_when_due(turn, work)?;
            }
            Timer::Answers(work) => held_answers::send_when_due(turn, work)?,
            Timer::DueSoon(work) => notices::remind(turn, work)?,
            Timer::Deadline(work) => reporting::summarise(turn, work)?,
            Timer::Match => activities.wake(turn)?,
            Timer::Lobby => lobby::follow(turn)?,
            Timer::LobbyLapses => groups::forget_players(turn, activities)?,
            // Only a room has this timer.
            Timer::RoomCloses => {}
            Timer::DailyTable => table::post_unasked(turn)?,
            Timer::LeagueResults { .. } => table::results_came(turn)?,
            Timer::Friend { link, news } => friends::hear(turn, link, *news)?,
        }
    }
    if !retired.is_empty() {
        retired.sort_by_key(|message| message.0);
        turn.reply(Reply::Remove(retired));
    }
    Ok(())
}
