//! The answer to a tap. Android and iOS show one line of a toast, so anything longer is an alert or is left out.

use super::board::{directed, lives, missed_line, slots};
use super::message::shortened;
use super::text;
use crate::play::{Face, Toast};
use crate::words::Lang;

/// A phone shows this many characters of a toast.
const ONE_LINE: usize = 40;
/// Telegram's limit, in UTF-16 units.
const ALERT_LIMIT: usize = 200;

#[derive(Debug, PartialEq)]
pub(crate) struct TapAnswer {
    pub(crate) text: String,
    /// An alert stays until it is dismissed.
    pub(crate) is_alert: bool,
}

pub(crate) fn toast(lang: Lang, toast: &Toast) -> TapAnswer {
    match toast {
        Toast::Notice(line) => {
            let line = text(lang, line);
            if fits(&line) { brief(line) } else { alert(line) }
        }
        Toast::Echo(line) => {
            let line = text(lang, line);
            brief(if fits(&line) { line } else { String::new() })
        }
        Toast::Progress { face, sentence } => {
            let Some(progress) = progress(face) else {
                return alert(own_game(lang, face, text(lang, sentence)));
            };
            let with_sentence = format!("{progress}  {}", text(lang, sentence));
            brief(if fits(&with_sentence) { with_sentence } else { progress })
        }
        Toast::OwnGame { face, sentence } => alert(own_game(lang, face, text(lang, sentence))),
    }
}

fn fits(line: &str) -> bool {
    line.chars().count() <= ONE_LINE && !line.contains('\n')
}

fn brief(text: String) -> TapAnswer {
    TapAnswer { text: text.trim_end().to_owned(), is_alert: false }
}

fn alert(text: String) -> TapAnswer {
    TapAnswer { text: shortened(text, ALERT_LIMIT), is_alert: true }
}

/// `_ _ o o _  ♥5`, closed up for a long word, or `None` for a phrase that even then does not fit.
fn progress(face: &Face) -> Option<String> {
    let closed_up: String = face.slots.iter().map(|slot| slot.unwrap_or('_')).collect();
    let with_lives = |slots: String| format!("{slots}  ♥{}", face.lives());
    [slots(face), directed(closed_up, face)].into_iter().map(with_lives).find(|line| fits(line))
}

fn own_game(lang: Lang, face: &Face, sentence: String) -> String {
    let mut lines = vec![sentence, slots(face)];
    if !face.missed.is_empty() {
        lines.push(missed_line(lang, face));
    }
    lines.push(lives(lang, face));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::engine::{Alphabet, Game, Word};
    use crate::play::{Phrase, phrase};

    fn after_a_miss(word: &str) -> TapAnswer {
        let mut game = Game::new(Word::new(word, Alphabet::Latin).unwrap(), 6);
        game.guess("o");
        game.guess("z");
        toast(
            Lang::En,
            &Toast::Progress { face: game.view().into(), sentence: phrase!("miss", letter = 'z') },
        )
    }

    #[test]
    fn a_guess_is_answered_with_its_slots_first() {
        assert_eq!(after_a_miss("spoon"), brief("_ _ o o _  ♥5  No z.".to_owned()));
        assert_eq!(
            after_a_miss("conscientiousness"),
            brief("_ o _ _ _ _ _ _ _ _ o _ _ _ _ _ _  ♥5".to_owned())
        );
        assert_eq!(after_a_miss("counterrevolutionary"), brief("_o________o____o____  ♥5  No z.".to_owned()));
        assert!(after_a_miss(&"go ".repeat(20)).is_alert);
    }

    #[test]
    fn a_long_line_is_an_alert_or_is_left_out() {
        let long = Phrase::Verbatim("🙂".repeat(150));
        assert_eq!(toast(Lang::En, &Toast::Notice(long.clone())), alert("🙂".repeat(99) + "…"));
        assert_eq!(toast(Lang::En, &Toast::Echo(long)), brief(String::new()));
    }

    #[test]
    fn the_commonest_notices_need_no_alert_in_any_language() {
        let notices = [
            phrase!("wait", seconds = 10u8),
            phrase!("sit-out", seconds = 30u8),
            phrase!("not-your-turn", name = "Maximiliana"),
            phrase!("hint-likeliest", letter = 'e'),
            phrase!("tap-again"),
            phrase!("old-game"),
            phrase!("old-key"),
            phrase!("already-running"),
            phrase!("next-word-soon"),
            phrase!("joined-match"),
        ];
        for lang in Lang::VARIANTS {
            for notice in &notices {
                assert!(fits(&text(*lang, notice)), "{}", text(*lang, notice));
            }
        }
    }
}
