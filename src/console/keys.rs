//! `--keys`: one key press a guess, in capitals, redrawn in place.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::table::{Hand, Table};
use crate::engine::{Status, View};
use crate::play::{Phrase, phrase};
use crate::render;

/// How soon a signal is noticed.
const POLL: Duration = Duration::from_millis(100);

pub(crate) fn play_by_keys(mut table: Table) -> Result<()> {
    ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), "--keys needs a terminal");
    let mut terminal = Terminal::take()?;
    while play_word(&mut table, &mut terminal)? {}
    drop(terminal);
    Ok(writeln!(io::stdout(), "{}", table.text(&table.score()))?)
}

/// `false` when the player quits.
fn play_word(table: &mut Table, terminal: &mut Terminal) -> io::Result<bool> {
    let mut hand = table.deal();
    let mut said = table.opening(&hand);
    while hand.game.status() == Status::Playing {
        let Some(key) = terminal.show_and_wait(&screen(table, &hand, &said))? else { return Ok(false) };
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
        match terminal.show_and_wait(&screen(table, &hand, &said))? {
            Some('\n') => return Ok(true),
            Some(_) => {}
            None => return Ok(false),
        }
    }
}

/// The letters in a sentence, not the sentence.
fn in_capitals(mut sentence: Phrase) -> Phrase {
    if let Phrase::Message { args, .. } = &mut sentence {
        for (_, arg) in args {
            if let crate::play::Arg::Phrase(Phrase::Literal(letters)) = arg {
                *letters = letters.to_uppercase();
            }
        }
    }
    sentence
}

fn screen(table: &Table, hand: &Hand, said: &[Phrase]) -> String {
    // One character a slot: ß has no single capital that every font shows.
    let capital =
        |letter: &char| if *letter == 'ß' { 'ß' } else { letter.to_uppercase().next().unwrap_or(*letter) };
    let view = hand.game.view();
    let slots = view.slots.iter().map(|slot| slot.as_ref().map(capital)).collect();
    let view = View { slots, missed: view.missed.iter().map(capital).collect(), ..view };
    let help = if view.status == Status::Playing { phrase!("keys-playing") } else { phrase!("keys-over") };
    let blocks = [
        format!("{}   {}", table.text(&phrase!("console-title")), table.text(&table.score())),
        render::console_board(table.settings.lang, &view),
        said.iter().map(|line| table.text(line)).collect::<Vec<String>>().join("\n"),
        table.text(&help),
    ];
    blocks.join("\n\n")
}

/// The terminal in raw mode, on its alternate screen. Dropping it, as a panic does too, restores both.
struct Terminal {
    signalled: Arc<AtomicBool>,
}

impl Terminal {
    fn take() -> io::Result<Self> {
        let taken = Self { signalled: Arc::default() };
        for signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(*signal, taken.signalled.clone())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, taken.signalled.clone())?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(taken)
    }

    /// The next character typed, with Enter as `\n`; `None` to quit.
    fn show_and_wait(&mut self, screen: &str) -> io::Result<Option<char>> {
        draw(screen)?;
        while !self.signalled.load(Ordering::Relaxed) {
            match event::poll(POLL)?.then(event::read).transpose()? {
                Some(Event::Key(key)) if key.kind == KeyEventKind::Press => match (key.code, key.modifiers) {
                    (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), KeyModifiers::CONTROL) => break,
                    (KeyCode::Enter, _) => return Ok(Some('\n')),
                    (KeyCode::Char(typed), held) if held != KeyModifiers::CONTROL => return Ok(Some(typed)),
                    _ => {}
                },
                Some(Event::Resize(..)) => draw(screen)?,
                _ => {}
            }
        }
        Ok(None)
    }
}

fn draw(screen: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
    out.write_all(screen.replace('\n', "\r\n").as_bytes())?;
    out.flush()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen).ok();
        terminal::disable_raw_mode().ok();
    }
}
