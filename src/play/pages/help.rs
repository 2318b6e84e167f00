//! The welcome and `/help`.

use strum::VariantArray;

use crate::play::protocol::{Audience, Command, Key, Note, Phrase, phrase};
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn welcome(turn: &mut Turn) {
    let game = turn.profile.settings.drawing().game_name();
    turn.say(match turn.is_private() {
        true => Note::from(phrase!("welcome", game = game))
            .with_keys(2, [Command::Learn, Command::Menu].map(Key::run)),
        false => Note::from(phrase!("welcome-group", game = game)).with_keys(1, [Key::run(Command::Menu)]),
    });
}

/// Telegram tells of being added twice.
pub(in crate::play) fn greet(turn: &mut Turn) {
    if !std::mem::replace(&mut turn.profile.group.was_greeted, true) {
        let greeting = phrase!("greeting", game = turn.profile.settings.drawing().game_name());
        turn.say(Note::from(greeting).with_keys(2, [Command::New, Command::Match].map(Key::run)));
    }
}

/// Any argument asks for all the commands, so that `all` may be typed in any language.
pub(in crate::play) fn help(turn: &mut Turn, argument: &str) -> Done {
    let (intro, audience) = match turn.is_private() {
        true => (phrase!("help", bot = turn.bot_name), Audience::Private),
        false => (phrase!("help-group"), Audience::Group),
    };
    let listed = if argument.is_empty() { Command::menu(audience) } else { Command::VARIANTS };
    let works = |command: &&Command| {
        command.works_in(turn.is_private()) && ![Command::Start, Command::Help].contains(command)
    };
    let line =
        |command: &Command| phrase!("help-line", name = command.name(), description = command.description());
    let mut lines = vec![intro, Phrase::Blank];
    lines.extend(
        listed.iter().filter(works).map(line).chain(argument.is_empty().then(|| phrase!("help-more"))),
    );
    turn.answer_below(Command::Menu, lines);
    Ok(())
}
