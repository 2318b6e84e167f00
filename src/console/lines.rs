//! The console game, a line at a time. The golden sessions fix its screen to the byte.

use std::io::{self, BufRead, Write};

use super::table::{Hand, Table};
use crate::engine::Status;
use crate::input::read_line;
use crate::play::{Phrase, Setting, parse_seed, phrase};
use crate::render;

/// With `echo`, each line read is written out, as a terminal would have shown it.
pub(crate) fn play_by_lines(
    table: Table,
    input: impl BufRead,
    out: impl Write,
    echo: bool,
) -> io::Result<()> {
    let mut console = Console { has_commands: !table.is_classic(), table, input, out, echo };
    match console.menu() {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => writeln!(console.out)?,
        ended => ended?,
    }
    console.say(&phrase!("console-bye"))?;
    console.out.flush()
}

struct Console<R, W> {
    table: Table,
    input: R,
    out: W,
    echo: bool,
    has_commands: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    fn menu(&mut self) -> io::Result<()> {
        self.say(&self.table.title())?;
        self.say(&self.table.greeting())?;
        if self.has_commands {
            self.say(&phrase!("console-commands"))?;
        }
        loop {
            writeln!(self.out)?;
            self.say(&phrase!("console-menu"))?;
            let choice = self.ask(&phrase!("prompt-choice"))?;
            match (choice.as_str(), self.command(&choice)) {
                ("1", _) => self.word()?,
                ("2", _) => self.seed()?,
                ("3", _) => self.say(&self.table.score())?,
                ("4", _) => return Ok(()),
                (_, Some(command)) => writeln!(self.out, "{}", self.table.command(command))?,
                _ => self.say(&phrase!("console-bad-choice"))?,
            }
        }
    }

    fn seed(&mut self) -> io::Result<()> {
        loop {
            let typed = self.ask(&phrase!("prompt-seed"))?;
            if typed.is_empty() {
                return self.say(&phrase!("cancelled"));
            }
            match parse_seed(&typed).and_then(|_| self.table.change(Setting::Seed, &typed).ok()) {
                Some(confirmation) => return writeln!(self.out, "{confirmation}"),
                None => self.say(&phrase!("bad-seed"))?,
            }
        }
    }

    fn word(&mut self) -> io::Result<()> {
        let mut hand = self.table.deal();
        self.say_all(self.table.opening(&hand))?;
        while hand.game.status() == Status::Playing {
            writeln!(
                self.out,
                "{}",
                render::console_board(self.table.settings.lang, hand.drawing, &hand.game.view())
            )?;
            let typed = self.ask(&phrase!("prompt-guess"))?;
            let answer = self.take_turn(&mut hand, &typed);
            self.say_all(answer)?;
        }
        if hand.game.status() == Status::Hanged {
            writeln!(self.out, "{}", render::console_drawing(hand.drawing, &hand.game.view()))?;
        }
        let ending = self.table.settle(&hand);
        self.say_all(ending)
    }

    fn take_turn(&mut self, hand: &mut Hand, typed: &str) -> Option<Phrase> {
        match (typed, self.command(typed)) {
            ("", _) => {
                hand.game.give_up();
                None
            }
            ("?", _) => self.table.hint(hand),
            (_, Some(command)) if command.eq_ignore_ascii_case("clue") => Some(self.table.clue(hand)),
            (_, Some(command)) => Some(Phrase::Verbatim(self.table.command(command))),
            _ => self.table.guess(hand, typed),
        }
    }

    fn command<'a>(&self, typed: &'a str) -> Option<&'a str> {
        typed.strip_prefix('/').filter(|_| self.has_commands)
    }

    fn say(&mut self, phrase: &Phrase) -> io::Result<()> {
        writeln!(self.out, "{}", self.table.text(phrase))
    }

    fn say_all(&mut self, phrases: impl IntoIterator<Item = Phrase>) -> io::Result<()> {
        phrases.into_iter().try_for_each(|phrase| self.say(&phrase))
    }

    fn ask(&mut self, prompt: &Phrase) -> io::Result<String> {
        write!(self.out, "{} ", self.table.text(prompt))?;
        self.out.flush()?;
        let line = read_line(&mut self.input)?.ok_or(io::ErrorKind::UnexpectedEof)?;
        if self.echo {
            self.out.write_all(&line)?;
            writeln!(self.out)?;
        }
        Ok(String::from_utf8_lossy(&line).trim_matches(' ').to_owned())
    }
}
