//! The welcome and `/help`.

use crate::play::protocol::{Audience, Command, Phrase, phrase};
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn welcome(turn: &mut Turn) {
    turn.say(if turn.is_private() { phrase!("welcome") } else { phrase!("welcome-group") });
}

pub(in crate::play) fn help(turn: &mut Turn) -> Done {
    let (intro, audience) = match turn.is_private() {
        true => (phrase!("help", bot = turn.bot_name), Audience::Private),
        false => (phrase!("help-group"), Audience::Group),
    };
    let line =
        |command: Command| phrase!("help-line", name = command.name(), description = command.description());
    turn.say([intro, Phrase::Blank].into_iter().chain(Command::menu(audience).map(line)).collect::<Vec<_>>());
    Ok(())
}
