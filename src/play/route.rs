//! From an event to the mode or page that handles it. Every match here is exhaustive.

use crate::play::activities::Activities;
use crate::play::modes::challenge::{self, Challenge};
use crate::play::modes::daily::Daily;
use crate::play::modes::given::Given;
use crate::play::modes::practice::{self, Practice};
use crate::play::modes::review::Review;
use crate::play::modes::{Activity, inline};
use crate::play::pages::{help, privacy, rankings, settings};
use crate::play::protocol::command::{self, Parsed};
use crate::play::protocol::{Action, Command, Input, Reply, Setting, Timer, phrase};
use crate::play::round::{Move, board};
use crate::play::school::{lists, report, upload};
use crate::play::turn::{Done, Turn};

pub(super) fn event(turn: &mut Turn, activities: &mut Activities) -> Done {
    match &turn.event.input {
        Input::Text { text, .. } => match command::parse(text, turn.bot_name) {
            Parsed::Ours { command, argument } => run(turn, activities, command, argument)?,
            Parsed::Plain(text) => talk(turn, activities, text)?,
            Parsed::Unknown => turn.say(phrase!("unknown-command")),
        },
        Input::Tap { data, .. } => tap(turn, activities, Action::parse(data).ok_or(phrase!("old-key"))?)?,
        Input::Upload(file) => upload::file(turn, file)?,
        Input::InlineQuery { text, .. } => inline::offer(turn, text)?,
        Input::Deal(deal) => activities.open(turn, Activity::of(Given(deal.clone())))?,
        // The board's keys belong to the old group.
        Input::Upgraded(_) => activities.current.show(turn, None),
        Input::BoardReplaced(message) => board::retire_later(turn, *message),
        Input::Timers(timers) => wake(turn, timers),
    }
    Ok(())
}

fn talk(turn: &mut Turn, activities: &mut Activities, text: &str) -> Done {
    if upload::is_awaited(turn, text) {
        return upload::paste(turn, "", text);
    }
    // An old board stays for a minute, and a late reply to it must not cost the next word a life.
    if !turn.is_private() && turn.event.input.answered_game().as_ref() != activities.running() {
        return Ok(());
    }
    activities.play(turn, typed(text))
}

fn typed(text: &str) -> Move<'_> {
    if text == "?" { Move::Hint } else { Move::Guess(text) }
}

fn run(turn: &mut Turn, activities: &mut Activities, command: Command, raw_argument: &str) -> Done {
    let argument = raw_argument.trim();
    if command.is_private() {
        require_private(turn)?;
    }
    if command != Command::List {
        turn.profile.replacing = None;
    }
    match command {
        Command::Start => start(turn, activities, argument),
        Command::New => activities.next(turn),
        Command::Guess => activities.play(turn, typed(argument)),
        Command::Hint => activities.play(turn, Move::Hint),
        Command::Clue => activities.play(turn, Move::Clue),
        Command::GiveUp => activities.play(turn, Move::GiveUp),
        Command::Stop => activities.stop(turn),
        Command::Daily => activities.open(turn, Activity::of(Daily { day: turn.today() })),
        Command::Review => activities.open(turn, Activity::of(Review::default())),
        Command::Challenge => challenge::create(turn, argument),
        Command::List => upload::command(turn, raw_argument),
        Command::Lists => lists::overview(turn),
        Command::Report => report::request(turn, argument),
        Command::Score => rankings::score(turn),
        Command::Top => rankings::top(turn),
        Command::Settings => settings::overview(turn),
        Command::Pack => set(turn, activities, Setting::Pack, argument),
        Command::Topic => set(turn, activities, Setting::Topic, argument),
        Command::Level => set(turn, activities, Setting::Level, argument),
        Command::Length => set(turn, activities, Setting::Length, argument),
        Command::Misses => set(turn, activities, Setting::Misses, argument),
        Command::Lang => set(turn, activities, Setting::Lang, argument),
        Command::TimeZone => set(turn, activities, Setting::TimeZone, argument),
        Command::Seed => set(turn, activities, Setting::Seed, argument),
        Command::Challenges => set(turn, activities, Setting::Challenges, argument),
        Command::Help => help::help(turn),
        Command::Privacy => privacy::explain(turn),
        Command::Forget => privacy::ask_to_forget(turn),
        Command::Bug => privacy::bug(turn, activities.latest_game()),
    }
}

fn tap(turn: &mut Turn, activities: &mut Activities, action: Action) -> Done {
    if !action.belongs_in(&turn.event.chat) {
        return Err(phrase!("old-key").into());
    }
    match action {
        Action::Play(game, key) => {
            if turn.event.chat.id().is_none() && activities.latest_game().is_none() {
                activities.current = inline::posted(turn, &game)?.into();
            }
            activities.tap(turn, &game, key)
        }
        Action::New => activities.next_if_idle(turn),
        Action::Choose(setting) => settings::choose(turn, setting),
        Action::Set(setting, value) => set(turn, activities, setting, &value),
        Action::Join(link) => {
            let practice = Practice::join(turn, &link)?;
            activities.open(turn, Activity::of(practice))
        }
        Action::List(id, action) => lists::manage(turn, &id, action),
        Action::Forget(person) => privacy::forget(turn, person),
        Action::Cancel => {
            turn.profile.replacing = None;
            turn.answer(phrase!("cancelled"));
            Ok(())
        }
    }
}

fn wake(turn: &mut Turn, timers: &[Timer]) {
    let mut retired = Vec::new();
    for timer in timers {
        match timer {
            Timer::RetireBoard(message) => retired.push(*message),
        }
    }
    turn.reply(Reply::Remove(retired));
}

fn start(turn: &mut Turn, activities: &mut Activities, payload: &str) -> Done {
    if payload.starts_with(challenge::PREFIX) {
        let challenge = Challenge::behind_link(turn, payload)?;
        activities.open(turn, Activity::of(challenge))
    } else if payload.starts_with(lists::LINK_PREFIX) {
        require_private(turn)?;
        practice::invite(turn, payload)
    } else {
        help::welcome(turn);
        activities.next(turn)
    }
}

fn set(turn: &mut Turn, activities: &mut Activities, setting: Setting, value: &str) -> Done {
    if value.is_empty() {
        return settings::choose(turn, setting);
    }
    if turn.is_private() && setting.shapes_the_word() {
        activities.drop_untouched();
    }
    settings::set(turn, setting, value, activities.running().is_some())
}

fn require_private(turn: &Turn) -> Done {
    if turn.is_private() { Ok(()) } else { Err(phrase!("private-only", bot = turn.bot_name).into()) }
}
