//! What each command does, whether it is typed or stands behind a key or a link.

use super::{groups, learning};
use crate::play::activities::Activities;
use crate::play::classes::reporting;
use crate::play::classes::{class_page, homework, joining};
use crate::play::learning::my_words;
use crate::play::lists::{shelf, upload};
use crate::play::modes::Activity;
use crate::play::modes::challenge::{self, Challenge, setting_up};
use crate::play::modes::contest::lobby;
use crate::play::modes::daily::Daily;
use crate::play::modes::guess_me::GuessMe;
use crate::play::modes::review::Review;
use crate::play::names;
use crate::play::pages::{admins, help, live, menu, privacy, rankings, settings, stats};
use crate::play::protocol::{Command, DailyLink, ListId, RaceLink, Setting, Shelf, phrase};
use crate::play::round::Move;
use crate::play::together::table;
use crate::play::turn::{Done, Halt, Turn};

pub(super) fn run(
    turn: &mut Turn,
    activities: &mut Activities,
    command: Command,
    raw_argument: &str,
) -> Done {
    let argument = raw_argument.trim();
    if !command.works_in(turn.is_private()) {
        return Err(wrong_place(turn));
    }
    match command {
        Command::Start => start(turn, activities, argument),
        Command::Menu => menu::menu(turn),
        Command::New => activities.next(turn),
        Command::Play => activities.open(turn, Activity::default()),
        Command::Guess => activities.play(turn, typed(argument, Move::Guess)),
        Command::Hint => activities.play(turn, Move::Hint),
        Command::Clue => activities.play(turn, Move::Clue),
        Command::GiveUp => activities.play(turn, Move::GiveUp),
        Command::Stop if turn.profile.group.lobby.is_some() => lobby::cancel(turn),
        Command::Stop => activities.stop(turn),
        Command::Daily if !turn.is_private() => table::command(turn, argument),
        Command::Daily => open_daily(turn, activities, DailyLink::default()),
        Command::Challenge if argument.is_empty() => setting_up::ask(turn, None),
        Command::Challenge => setting_up::create(turn, argument, None),
        Command::GuessMe => activities.open(turn, GuessMe::default().into()),
        Command::Match => groups::match_command(turn, activities, argument),
        Command::Score => rankings::score(turn),
        Command::Top => rankings::top(turn, argument),
        Command::Stats => stats::stats(turn),
        Command::Learn => learning::learn(turn, activities),
        Command::Review => activities.open(turn, Activity::of(Review::default())),
        Command::MyWords => my_words::show(turn, 0),
        Command::Homework => homework::overview(turn),
        Command::Teach => menu::teach(turn),
        Command::List => upload::command(turn, raw_argument),
        Command::Lists => shelf::overview(turn),
        Command::Class => class_page::command(turn, argument),
        Command::Classes => class_page::overview(turn),
        Command::Report => reporting::command(turn, argument),
        Command::Settings => settings::overview(turn, Shelf::Front),
        Command::Set(setting) => set(turn, activities, setting, argument),
        Command::Here => admins::here(turn, argument),
        Command::Bench => groups::bench(turn, activities, argument),
        Command::Help => help::help(turn, argument),
        Command::Privacy => privacy::explain(turn),
        Command::Forget => privacy::ask_to_forget(turn),
        Command::Bug => privacy::bug(turn, activities.latest_game()),
    }
}

pub(super) fn typed<'a>(text: &'a str, otherwise: fn(&'a str) -> Move<'a>) -> Move<'a> {
    if text == "?" { Move::Hint } else { otherwise(text) }
}

pub(super) fn start(turn: &mut Turn, activities: &mut Activities, payload: &str) -> Done {
    if payload.starts_with(challenge::PREFIX) {
        let challenge = Challenge::behind_link(turn, payload)?;
        activities.open(turn, Activity::of(challenge))
    } else if payload.starts_with(names::LINK_PREFIX) {
        if turn.is_private() { joining::invite(turn, payload) } else { Err(wrong_place(turn)) }
    } else if let Some(list) = payload.strip_prefix(shelf::MATCH_PREFIX) {
        groups::require_no_match(activities)?;
        if turn.is_private() {
            Err(wrong_place(turn))
        } else {
            lobby::on_a_list(turn, ListId(list.to_owned()))
        }
    } else if let Some(race) = RaceLink::parse(payload)
        && turn.is_private()
    {
        live::offer_race(turn, &race);
        Ok(())
    } else if let Some(link) = DailyLink::parse(payload)
        && turn.is_private()
    {
        open_daily(turn, activities, link)
    } else {
        help::welcome(turn);
        activities.next(turn)
    }
}

fn open_daily(turn: &mut Turn, activities: &mut Activities, link: DailyLink) -> Done {
    if link.sharer.is_some() {
        turn.profile.daily.came_by = link.sharer;
    }
    activities.open(turn, Activity::of(Daily { day: turn.today(), lang: link.lang }))
}

pub(super) fn set(turn: &mut Turn, activities: &mut Activities, setting: Setting, value: &str) -> Done {
    if value.is_empty() {
        return settings::choose(turn, setting);
    }
    if turn.is_private() && setting.shapes_the_word() {
        activities.drop_untouched();
    }
    settings::set(turn, setting, value, activities.running().is_some())
}

fn wrong_place(turn: &Turn) -> Halt {
    let why =
        if turn.is_private() { phrase!("groups-only") } else { phrase!("private-only", bot = turn.bot_name) };
    why.into()
}
