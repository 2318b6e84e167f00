//! Phrases as text and as HTML. Only our own words ever become a link or a button.

use std::sync::Arc;

use maud::{Markup, html};

use crate::play::{Action, Command, Drawing, Phrase, phrase};
use crate::render;
use crate::words::Lang;

/// People's text stands between these while a phrase is worded.
const OPEN: char = '\u{2}';
const CLOSE: char = '\u{3}';
const TELEGRAM: &str = "https://t.me/";

#[derive(Clone)]
pub(in crate::web) struct Pen {
    pub(in crate::web) lang: Lang,
    /// The game's name goes by it.
    pub(in crate::web) drawing: Drawing,
    /// It is `None` under `hangman web`, where no link to Telegram would lead anywhere.
    pub(in crate::web) bot_name: Option<Arc<str>>,
}

impl Pen {
    pub(in crate::web) fn text(&self, phrase: &Phrase) -> String {
        render::text(self.lang, phrase)
    }

    pub(in crate::web) fn game_name(&self) -> String {
        self.text(&self.drawing.game_name())
    }

    /// For a label or a heading, which holds no link.
    pub(super) fn label(&self, phrase: &Phrase) -> Markup {
        self.marked_up(phrase, |ours| html! { (ours) })
    }

    /// For a line of a note: our links can be followed, and our commands pressed.
    pub(super) fn line(&self, phrase: &Phrase) -> Markup {
        self.marked_up(phrase, |ours| {
            html! { @for word in ours.split_inclusive(char::is_whitespace) { (self.word(word)) } }
        })
    }

    /// Whether the line tells of a command, which its reader may then want to type.
    pub(super) fn names_a_command(&self, phrase: &Phrase) -> bool {
        let worded = render::text_with(self.lang, phrase, |_| String::new());
        worded.split_whitespace().any(|word| command_in(word).is_some())
    }

    /// People's text is isolated, so that a right-to-left name leaves its sentence in order.
    fn marked_up(&self, phrase: &Phrase, draw_ours: impl Fn(&str) -> Markup) -> Markup {
        let mut worded = render::text_with(self.lang, phrase, set_apart);
        // With no bot, a line that tells of it would name a stranger's.
        if self.bot_name.is_none() && argument(phrase, "bot").is_some() {
            worded = worded.lines().filter(|line| !line.contains('@')).collect::<Vec<&str>>().join("\n");
        }
        html! {
            @for part in worded.split_inclusive(CLOSE) {
                @match part.trim_end_matches(CLOSE).split_once(OPEN) {
                    Some((ours, theirs)) => { (draw_ours(ours)) bdi { (theirs) } }
                    None => (draw_ours(part)),
                }
            }
        }
    }

    fn word(&self, word: &str) -> Markup {
        if word.starts_with(TELEGRAM) {
            let link = word.trim_end();
            return html! { (self.link(link)) (word[link.len()..]) };
        }
        let Some((command, rest)) = command_in(word) else { return html! { (word) } };
        html! { button.command type="button" data-key=(Action::Page(command).data()) { "/" (command) } (rest) }
    }

    /// A link in a note is for someone else, so a press shares it.
    fn link(&self, link: &str) -> Markup {
        if self.bot_name.is_none() {
            return html! { i.soft { (self.text(&phrase!("web-no-links"))) } };
        }
        let target = if link.contains("?start=") { render::share_link(link, "") } else { link.to_owned() };
        html! { a href=(target) target="_blank" rel="noreferrer" { (link) } }
    }
}

/// A part of a message, for a screen that shows it by itself.
pub(super) fn argument<'a>(phrase: &'a Phrase, name: &str) -> Option<&'a Phrase> {
    let Phrase::Message { args, .. } = phrase else { return None };
    args.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
}

/// A plain identifier may choose a message's variant, and could not be taken for a link or a command anyway.
fn set_apart(text: &str) -> String {
    if text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_') {
        return text.to_owned();
    }
    format!("{OPEN}{}{CLOSE}", text.replace([OPEN, CLOSE], ""))
}

/// The command that starts the word, and what follows it.
fn command_in(word: &str) -> Option<(Command, &str)> {
    let after_slash = word.strip_prefix('/')?;
    let end = after_slash.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(after_slash.len());
    let (name, rest) = after_slash.split_at(end);
    Some((name.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(phrase: &Phrase) -> String {
        Pen { lang: Lang::En, drawing: Drawing::Flower, bot_name: Some("bot".into()) }
            .line(phrase)
            .into_string()
    }

    #[test]
    fn peoples_text_is_never_markup_a_link_or_a_command() {
        let clue = "<b>\u{3} /forget https://t.me/x";
        assert_eq!(drawn(&phrase!("clue", clue = clue)), "Clue: <bdi>&lt;b&gt; /forget https://t.me/x</bdi>");
    }

    #[test]
    fn our_commands_can_be_pressed() {
        assert!(drawn(&phrase!("unknown-command")).contains(r#"data-key="page menu">/menu</button>"#));
    }
}
