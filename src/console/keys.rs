//! `--keys`: one key press a guess, in capitals, redrawn in place.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::table::{Hand, Table};
use super::terminal::Terminal;
use crate::engine::{Status, View};
use crate::play::{Phrase, phrase};
use crate::render;

pub(crate) fn play_by_keys(mut table: Table) -> Result<()> {
    ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), "--keys needs a terminal");
    let terminal = Terminal::take()?;
    while table.words_left() != Some(0) && play_word(&mut table, &terminal)? {}
    drop(terminal);
    Ok(writeln!(io::stdout(), "{}", table.text(&table.score()))?)
}

/// `false` when the player quits.
fn play_word(table: &mut Table, terminal: &Terminal) -> io::Result<bool> {
    let mut hand = table.deal();
    let (mut said, captions) = (table.opening(&hand), table.captions(&hand));
    while hand.game.status() == Status::Playing {
        let Some(key) = terminal.show_and_wait(&screen(table, &hand, &captions, &said))? else {
            return Ok(false);
        };
        said = match key {
            '\n' if said == [phrase!("keys-again")] => {
                hand.game.give_up();
                None
            }
            '\n' => Some(phrase!("keys-again")),
            '?' => table.hint(&hand).map(in_capitals),
            '!' => Some(table.clue(&hand)),
            letter => table.guess(&mut hand, &letter.to_string()).map(in_capitals),
        }
        .into_iter()
        .collect();
    }
    said.extend(table.settle(&hand));
    loop {
        match terminal.show_and_wait(&screen(table, &hand, &captions, &said))? {
            Some('\n') => return Ok(true),
            Some(_) => {}
            None => return Ok(false),
        }
    }
}

/// The letters in a sentence, not the sentence.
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

fn screen(table: &Table, hand: &Hand, captions: &[Phrase], said: &[Phrase]) -> String {
    let view = hand.game.view();
    let capital = |letter: &char| hand.game.word().alphabet().capital(*letter);
    let slots = view.slots.iter().map(|slot| slot.as_ref().map(capital)).collect();
    let view = View { slots, missed: view.missed.iter().map(capital).collect(), ..view };
    let help = match view.status {
        Status::Playing => phrase!("keys-playing"),
        _ if table.words_left() == Some(0) => phrase!("keys-finished"),
        _ => phrase!("keys-over"),
    };
    let blocks = [
        format!("{}   {}", table.text(&table.title()), table.text(&table.score())),
        render::console_board(table.settings.lang, hand.drawing, &view),
        captions.iter().chain(said).map(|line| table.text(line)).collect::<Vec<String>>().join("\n"),
        table.text(&help),
    ];
    blocks.join("\n\n")
}
