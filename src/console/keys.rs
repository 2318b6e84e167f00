//! `--keys`: one key press a guess, in capitals, redrawn in place.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::sitting::{Hand, Sitting};
use super::terminal::{Press, Terminal};
use crate::engine::{Status, View};
use crate::play::{Phrase, phrase};
use crate::render;

pub(crate) fn play_by_keys(mut sitting: Sitting) -> Result<()> {
    ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), "--keys needs a terminal");
    let terminal = Terminal::take()?;
    while sitting.words_left() != Some(0) {
        if play_word(&mut sitting, &terminal)? == Then::Quit {
            break;
        }
    }
    drop(terminal);
    Ok(writeln!(io::stdout(), "{}", sitting.text(&sitting.score()))?)
}

/// What the player wants after a word.
#[derive(PartialEq)]
enum Then {
    NextWord,
    Quit,
}

fn play_word(sitting: &mut Sitting, terminal: &Terminal) -> io::Result<Then> {
    let mut hand = sitting.deal();
    let mut captions = sitting.captions(&hand);
    let mut said = sitting.opening(&hand);
    while hand.game.status() == Status::Playing {
        let was_asked_to_confirm = said == [phrase!("keys-again")];
        let answer = match terminal.show_and_wait(&screen(sitting, &hand, &captions, &said))? {
            Press::Quit => return Ok(Then::Quit),
            Press::Enter if was_asked_to_confirm => {
                hand.game.give_up();
                None
            }
            Press::Enter => Some(phrase!("keys-again")),
            Press::Character('?') => sitting.hint(&hand).map(in_capitals),
            Press::Character('!') => {
                // A caption stays until the word ends. A word of the player's own list has its clue there already.
                let clue = sitting.clue(&hand);
                if !captions.contains(&clue) {
                    captions.push(clue);
                }
                None
            }
            Press::Character(letter) => sitting.guess(&mut hand, &letter.to_string()).map(in_capitals),
        };
        said.clear();
        if let Some(answer) = answer {
            said.push(answer);
        }
    }
    said.extend(sitting.settle(&hand));
    loop {
        match terminal.show_and_wait(&screen(sitting, &hand, &captions, &said))? {
            Press::Enter => return Ok(Then::NextWord),
            Press::Quit => return Ok(Then::Quit),
            Press::Character(_) => {}
        }
    }
}

/// Only the letters that a sentence quotes are put in capitals.
fn in_capitals(phrase: Phrase) -> Phrase {
    match phrase {
        Phrase::Message { id, args } => Phrase::Message {
            id,
            args: args.into_iter().map(|(name, arg)| (name, in_capitals(arg))).collect(),
        },
        Phrase::Series(parts) => Phrase::series(parts.into_iter().map(in_capitals)),
        Phrase::Verbatim(letters) => letters.to_uppercase().into(),
        other => other,
    }
}

fn screen(sitting: &Sitting, hand: &Hand, captions: &[Phrase], said: &[Phrase]) -> String {
    let view = hand.game.view();
    let capital = |letter: &char| hand.game.word().alphabet().capital(*letter);
    let slots = view.slots.iter().map(|slot| slot.as_ref().map(capital)).collect();
    let view = View { slots, missed: view.missed.iter().map(capital).collect(), ..view };
    let help = if view.status == Status::Playing {
        phrase!("keys-playing")
    } else if sitting.words_left() == Some(0) {
        phrase!("keys-finished")
    } else {
        phrase!("keys-over")
    };
    let blocks = [
        format!("{}   {}", sitting.text(&sitting.title()), sitting.text(&sitting.score())),
        render::console_board(sitting.settings.lang, hand.drawing, &view),
        captions.iter().chain(said).map(|line| sitting.text(line)).collect::<Vec<String>>().join("\n"),
        sitting.text(&help),
    ];
    blocks.join("\n\n")
}
