//! From an event to the mode or page that handles it. Every match here is exhaustive.

use crate::play::activities::Activities;
use crate::play::modes::challenge::{self, Challenge};
use crate::play::modes::daily::{self, Daily};
use crate::play::modes::exam::Exam;
use crate::play::modes::given::Given;
use crate::play::modes::guess_me::{self, GuessMe};
use crate::play::modes::practice::Practice;
use crate::play::modes::review::Review;
use crate::play::modes::{Activity, inline};
use crate::play::pages::{help, menu, privacy, rankings, reminders, settings, stats};
use crate::play::profile::Question;
use crate::play::protocol::command::{self, Parsed};
use crate::play::protocol::{Action, Command, Input, Key, Reply, Setting, Timer, WorkId, WorkKind, phrase};
use crate::play::round::{Move, board};
use crate::play::school::{
    assign, classes, drafts, entries, from_pack, homework, joining, lists, my_words, names, report, upload,
};
use crate::play::turn::{Done, Halt, Turn};

pub(super) fn event(turn: &mut Turn, activities: &mut Activities) -> Done {
    match &turn.event.input {
        Input::Text { text, .. } => match command::parse(text, turn.bot_name) {
            Parsed::Ours { command, argument } => run(turn, activities, command, argument)?,
            Parsed::Plain(text) => talk(turn, activities, text)?,
            Parsed::Unknown => turn.say(phrase!("unknown-command")),
        },
        Input::Tap { data, message, .. } => {
            let action = Action::parse(data).filter(|action| action.belongs_in(&turn.event.chat));
            turn.page = message.filter(|_| action.as_ref().is_some_and(Action::is_on_a_page));
            tap(turn, activities, action.ok_or(phrase!("old-key"))?)?
        }
        Input::Upload(file) => upload::file(turn, file)?,
        Input::InlineQuery { text, .. } => inline::offer(turn, text)?,
        Input::Deal(deal) => activities.open(turn, Activity::of(Given(deal.clone())))?,
        // The board's keys belong to the old group.
        Input::Upgraded(_) => activities.current.show(turn, None),
        Input::Removed => turn.profile.settings.remind = None,
        Input::BoardReplaced(message) => board::retire_later(turn, *message),
        Input::Timers(timers) => wake(turn, timers)?,
    }
    Ok(())
}

fn talk(turn: &mut Turn, activities: &mut Activities, text: &str) -> Done {
    if turn.profile.paste.is_some() {
        return upload::next_part(turn, text);
    }
    if let Some(question) = turn.profile.question.take() {
        return answer(turn, question, text).map_err(with_cancel);
    }
    if !turn.is_private() {
        // An old board stays for a minute, and a late reply to it must not cost the next word a life.
        let is_current = turn.event.input.answered_game().as_ref() == activities.running();
        return if is_current { activities.play(turn, typed(text, Move::Say)) } else { Ok(()) };
    }
    match text.trim_end_matches(['!', '.', '?']).parse() {
        Ok(command) if !activities.current.claims(text) => run(turn, activities, command, ""),
        _ => activities.play(turn, typed(text, Move::Say)),
    }
}

fn typed<'a>(text: &'a str, otherwise: fn(&'a str) -> Move<'a>) -> Move<'a> {
    if text == "?" { Move::Hint } else { otherwise(text) }
}

fn answer(turn: &mut Turn, question: Question, text: &str) -> Done {
    match question {
        Question::Challenge { back } => challenge::create(turn, text, back.as_deref()),
        Question::MyWord(answers) => guess_me::compare(turn, &answers, text),
        Question::Words(purpose) => upload::text(turn, purpose, text),
        Question::ListName(list) => lists::rename(turn, &list, text),
        Question::Entry(list, word) => entries::fix(turn, &list, &word, text),
        Question::NewClass(None) => classes::command(turn, text),
        Question::NewClass(Some(list)) => assign::to_new_class(turn, &list, text),
        Question::ClassName(class) => classes::rename(turn, &class, text),
        Question::PupilName(class, seat) => classes::rename_pupil(turn, &class, &seat, text),
        Question::Deadline(list, class, kind) => assign::by_date(turn, &list, &class, kind, text),
    }
}

/// A refused answer leaves its question open.
fn with_cancel(halt: Halt) -> Halt {
    match halt {
        Halt::Refused(why) => Halt::Refused(why.with_keys(1, [Key::cancel()])),
        other => other,
    }
}

fn run(turn: &mut Turn, activities: &mut Activities, command: Command, raw_argument: &str) -> Done {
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
        Command::Stop => activities.stop(turn),
        Command::Daily => activities.open(turn, Activity::of(Daily::today(turn, ""))),
        Command::Challenge if argument.is_empty() => challenge::ask(turn, None),
        Command::Challenge => challenge::create(turn, argument, None),
        Command::GuessMe => activities.open(turn, GuessMe::default().into()),
        Command::Score => rankings::score(turn),
        Command::Top => rankings::top(turn),
        Command::Stats => stats::stats(turn),
        Command::Learn => menu::learn(turn),
        Command::Review => activities.open(turn, Activity::of(Review::default())),
        Command::MyWords => my_words::show(turn, 0),
        Command::Homework => homework::overview(turn),
        Command::Teach => menu::teach(turn),
        Command::List => upload::command(turn, raw_argument),
        Command::Lists => lists::overview(turn),
        Command::Class => classes::command(turn, argument),
        Command::Classes => classes::overview(turn),
        Command::Report => report::request(turn, argument),
        Command::Settings => settings::overview(turn),
        Command::Pack => set(turn, activities, Setting::Pack, argument),
        Command::Lang => set(turn, activities, Setting::Lang, argument),
        Command::Topic => set(turn, activities, Setting::Topic, argument),
        Command::Level => set(turn, activities, Setting::Level, argument),
        Command::Length => set(turn, activities, Setting::Length, argument),
        Command::Misses => set(turn, activities, Setting::Misses, argument),
        Command::Drawing => set(turn, activities, Setting::Drawing, argument),
        Command::Remind => set(turn, activities, Setting::Remind, argument),
        Command::TimeZone => set(turn, activities, Setting::TimeZone, argument),
        Command::Seed => set(turn, activities, Setting::Seed, argument),
        Command::Challenges => set(turn, activities, Setting::Challenges, argument),
        Command::Help => help::help(turn, argument),
        Command::Privacy => privacy::explain(turn),
        Command::Forget => privacy::ask_to_forget(turn),
        Command::Bug => privacy::bug(turn, activities.latest_game()),
    }
}

fn tap(turn: &mut Turn, activities: &mut Activities, action: Action) -> Done {
    match action {
        Action::Play(game, key) => {
            if turn.event.chat.id().is_none() && activities.latest_game().is_none() {
                activities.current = inline::posted(turn, &game)?.into();
            }
            activities.tap(turn, &game, &key)
        }
        Action::New => activities.next_if_idle(turn),
        Action::Run(command) | Action::Page(command) => run(turn, activities, command, ""),
        Action::Open(payload) => start(turn, activities, &payload),
        Action::Choose(setting) => settings::choose(turn, setting),
        Action::Set(setting, value) => set(turn, activities, setting, &value),
        Action::Learn(lang) => {
            menu::start_learning(turn, lang);
            activities.drop_untouched();
            activities.open(turn, Activity::default())
        }
        Action::ChallengeBack(challenge) => challenge::ask(turn, Some(challenge)),
        Action::MyWords(page) => my_words::show(turn, page),
        Action::DropWord(page, word) => my_words::remove(turn, page, word),
        Action::Join(link) => {
            joining::join(turn, &link)?.map_or(Ok(()), |work| start_work(turn, activities, work))
        }
        Action::StartWork(work) => start_work(turn, activities, work),
        Action::ChooseToLeave => joining::choose_to_leave(turn),
        Action::Leave(class) => joining::leave(turn, &class),
        Action::Draft(draft, action) => drafts::adjust(turn, &draft, action),
        Action::FromPack(step) => from_pack::step(turn, step),
        Action::Class(class, action) => classes::manage(turn, &class, action),
        Action::Assign(list, step) => assign::step(turn, &list, step),
        Action::Work(work, action) => assign::manage(turn, &work, action),
        Action::List(id, action) => lists::manage(turn, &id, action),
        Action::Forget(person) => privacy::forget(turn, person),
        Action::Cancel => {
            turn.answer_below(Command::Menu, phrase!("cancelled"));
            Ok(())
        }
    }
}

fn start_work(turn: &mut Turn, activities: &mut Activities, work: WorkId) -> Done {
    let activity = match turn.records.assignment(&work)?.ok_or(phrase!("work-gone"))?.work.kind {
        WorkKind::Practice => Activity::of(Practice::of(turn, work)?),
        kind @ (WorkKind::Test | WorkKind::Lenient) => Activity::of(Exam::new(work, kind)),
    };
    activities.open(turn, activity)
}

fn wake(turn: &mut Turn, timers: &[Timer]) -> Done {
    let mut retired = Vec::new();
    for timer in timers {
        match timer {
            Timer::RetireBoard(message) => retired.push(*message),
            Timer::Remind => reminders::remind(turn)?,
            Timer::Paste => upload::finish_paste(turn)?,
            Timer::Homework(work) => homework::announce(turn, work, false)?,
            Timer::DueSoon(work) => homework::announce(turn, work, true)?,
            Timer::Deadline(work) => report::summarise(turn, work),
        }
    }
    turn.decision.replies.extend((!retired.is_empty()).then_some(Reply::Remove(retired)));
    Ok(())
}

fn start(turn: &mut Turn, activities: &mut Activities, payload: &str) -> Done {
    if payload.starts_with(challenge::PREFIX) {
        let challenge = Challenge::behind_link(turn, payload)?;
        activities.open(turn, Activity::of(challenge))
    } else if payload.starts_with(names::LINK_PREFIX) {
        if turn.is_private() { joining::invite(turn, payload) } else { Err(wrong_place(turn)) }
    } else if payload.starts_with(daily::LINK) && turn.is_private() {
        activities.open(turn, Activity::of(Daily::today(turn, payload)))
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

fn wrong_place(turn: &Turn) -> Halt {
    if turn.is_private() { phrase!("groups-only") } else { phrase!("private-only", bot = turn.bot_name) }
        .into()
}
