//! From an event to the feature that handles it.

use super::command::{self, Parsed};
use super::round::Origin;
use super::turn::Done;
use super::{
    Action, Audience, Command, Halt, InlineAnswer, Input, Move, Note, Phrase, Place, Reply, Toast, Turn,
    board, challenge, class, daily, game, inline, lists, phrase, privacy, rankings, report, review,
    settings_menu, upload,
};

/// For an event that [`Input::is_addressed`] to us.
pub(crate) fn decide(turn: &mut Turn) -> Result<(), Halt> {
    match &turn.event.input {
        Input::Text { text, .. } => match command::parse(text, turn.bot_name) {
            Parsed::Ours { command, argument } => run(turn, command, argument)?,
            Parsed::Plain(text) if upload::is_awaited(turn, text) => upload::paste(turn, "", text)?,
            Parsed::Plain(text) => game::typed(turn, text)?,
            Parsed::Unknown => turn.say(phrase!("unknown-command")),
        },
        Input::Tap { data, .. } => tap(turn, Action::parse(data).ok_or(phrase!("old-key"))?)?,
        Input::Upload(file) => upload::file(turn, file)?,
        Input::InlineQuery { text, .. } => inline::offer(turn, text)?,
        Input::Deal(deal) => game::begin(turn, deal.clone(), Origin::Pack)?,
        // The board's keys belong to the old group.
        Input::Upgraded(_) if turn.chat.running().is_some() => board::repost(turn)?,
        Input::Upgraded(_) => {}
    }
    Ok(())
}

impl Input {
    /// Whether this is for us at all. In a group, most talk is not.
    pub(crate) fn is_addressed(&self, private: bool, bot_name: &str) -> bool {
        match self {
            Self::Text { text, replies_to_board } if !private => match command::parse(text, bot_name) {
                Parsed::Plain(_) => *replies_to_board,
                parsed => parsed != Parsed::Unknown,
            },
            Self::Upload(_) => private,
            _ => true,
        }
    }

    /// Whether it may pass events that wait for a look-up. A tap is to be answered at once, and a
    /// letter or a hint is right whenever it is played.
    pub(crate) fn may_overtake(&self) -> bool {
        let Self::Tap { data, .. } = self else { return false };
        matches!(Action::parse(data), Some(Action::Play(_, Move::Letter(_) | Move::Hint)))
    }

    /// Says no in the way that suits: a toast for a tap, a message for a message.
    pub(crate) fn refuse(&self, mut why: Note) -> Reply {
        match self {
            Self::Tap { .. } => Reply::Toast(Toast { line: why.lines.swap_remove(0), view: None }),
            Self::InlineQuery { .. } => Reply::Inline(InlineAnswer::Refusal(why.lines.swap_remove(0))),
            _ => Reply::Note(why, Place::Bottom),
        }
    }
}

fn run(turn: &mut Turn, command: Command, raw_argument: &str) -> Done {
    let argument = raw_argument.trim();
    if command.is_private() && !turn.is_private() {
        return Err(phrase!("private-only", bot = turn.bot_name).into());
    }
    if command != Command::List {
        turn.chat.replacing = None;
    }
    match (command, command.setting()) {
        (_, Some(setting)) if argument.is_empty() => settings_menu::choose(turn, setting),
        (_, Some(setting)) => settings_menu::set(turn, setting, argument),
        (Command::Start, _) => start(turn, argument),
        (Command::New, _) => game::next(turn),
        (Command::Guess, _) => game::typed(turn, argument),
        (Command::Hint, _) => game::hint(turn),
        (Command::Clue, _) => game::clue(turn),
        (Command::GiveUp, _) => game::give_up(turn),
        (Command::Score, _) => rankings::score(turn),
        (Command::Top, _) => rankings::top(turn),
        (Command::Daily, _) => daily::open(turn),
        (Command::Challenge, _) => challenge::create(turn, argument),
        (Command::Review, _) => review::open(turn),
        (Command::List, _) => upload::command(turn, raw_argument),
        (Command::Lists, _) => lists::overview(turn),
        (Command::Report, _) => report::send(turn, argument),
        (Command::Stop, _) => class::stop(turn),
        (Command::Settings, _) => settings_menu::overview(turn),
        (Command::Privacy, _) => privacy::explain(turn),
        (Command::Forget, _) => privacy::ask_to_forget(turn),
        (Command::Bug, _) => privacy::bug(turn),
        _ => help(turn),
    }
}

fn tap(turn: &mut Turn, action: Action) -> Done {
    match action {
        Action::Play(id, step) => game::tapped(turn, &id, step),
        // An inline message has only its game's keys.
        _ if turn.event.chat.id().is_none() => Err(phrase!("old-key").into()),
        Action::New => game::next_if_idle(turn),
        Action::Choose(setting) => settings_menu::choose(turn, setting),
        Action::Set(setting, value) => settings_menu::set(turn, setting, &value),
        Action::Forget(person) => privacy::forget(turn, person),
        _ if !turn.is_private() => Err(phrase!("old-key").into()),
        Action::Join(link) => class::join(turn, &link),
        Action::List(id, action) => lists::manage(turn, &id, action),
        Action::Cancel => {
            turn.chat.replacing = None;
            turn.answer(phrase!("cancelled"));
            Ok(())
        }
    }
}

fn start(turn: &mut Turn, payload: &str) -> Done {
    match payload.split_at_checked(2) {
        Some((challenge::PREFIX, _)) => challenge::open(turn, payload),
        Some((lists::LINK_PREFIX, _)) => class::invite(turn, payload),
        _ => {
            turn.say(if turn.is_private() { phrase!("welcome") } else { phrase!("welcome-group") });
            game::next(turn)
        }
    }
}

fn help(turn: &mut Turn) -> Done {
    let (intro, audience) = match turn.is_private() {
        true => (phrase!("help", bot = turn.bot_name), Audience::Private),
        false => (phrase!("help-group"), Audience::Group),
    };
    let line =
        |command: Command| phrase!("help-line", name = command.name(), description = command.description());
    turn.say([intro, Phrase::BLANK].into_iter().chain(Command::menu(audience).map(line)).collect::<Vec<_>>());
    Ok(())
}
