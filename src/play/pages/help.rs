//! The welcome and `/help`.

use crate::play::protocol::{Audience, Command, Key, Note, Phrase, phrase};
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn welcome(turn: &mut Turn) {
    let game = turn.profile.settings.drawing().game_name();
    if turn.is_private() {
        let learn = Key { label: phrase!("key-learn-a-language"), ..Key::run(Command::Learn) };
        let keys = [learn, Key::run(Command::Menu)];
        turn.say(Note::from(phrase!("welcome", game = game)).with_keys(2, keys));
    } else {
        turn.say(Note::from(phrase!("welcome-group", game = game)).with_keys(1, [Key::run(Command::Menu)]));
    }
}

/// Greets a group once, although Telegram tells of being added twice.
pub(in crate::play) fn greet(turn: &mut Turn) {
    if turn.profile.group.was_greeted {
        return;
    }
    turn.profile.group.was_greeted = true;
    let greeting = phrase!("greeting", game = turn.profile.settings.drawing().game_name());
    turn.say(Note::from(greeting).with_keys(2, [Command::New, Command::Match].map(Key::run)));
}

/// Any argument asks for all the commands, so that `all` may be typed in any language.
pub(in crate::play) fn help(turn: &mut Turn, argument: &str) -> Done {
    let is_private = turn.is_private();
    let wants_all = !argument.is_empty();
    let intro = if is_private { phrase!("help", bot = turn.bot_name) } else { phrase!("help-group") };
    let audience = if is_private { Audience::Private } else { Audience::Group };
    let listed = if wants_all { Command::all() } else { Command::menu(audience).to_vec() };
    let mut lines = vec![intro, Phrase::Blank];
    for command in listed {
        if command.works_in(is_private) && !matches!(command, Command::Start | Command::Help) {
            lines.push(phrase!("help-line", name = command.name(), description = command.description()));
        }
    }
    if !wants_all {
        lines.push(phrase!("help-more"));
    }
    turn.answer_below(Command::Menu, lines);
    Ok(())
}
