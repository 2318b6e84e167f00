//! The console game, a line at a time. The golden sessions fix its screen to the byte.

use std::io::{self, BufRead, Write};

use super::sitting::{Hand, Sitting};
use crate::engine::Status;
use crate::input::read_line;
use crate::play::{Phrase, Setting, parse_seed, phrase};
use crate::render;

/// With `echo`, each line read is written out, as a terminal would have shown it.
pub(crate) fn play_by_lines(
    sitting: Sitting,
    input: impl BufRead,
    out: impl Write,
    echo: bool,
) -> io::Result<()> {
    let mut console = Console { has_commands: !sitting.is_classic(), sitting, input, out, echo };
    match console.menu() {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => writeln!(console.out)?,
        ended => ended?,
    }
    console.say(&phrase!("console-bye"))?;
    console.out.flush()
}

struct Console<R, W> {
    sitting: Sitting,
    input: R,
    out: W,
    echo: bool,
    has_commands: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    fn menu(&mut self) -> io::Result<()> {
        self.say(&self.sitting.title())?;
        self.say(&self.sitting.greeting())?;
        if self.has_commands {
            self.say(&phrase!("console-commands"))?;
        }
        loop {
            writeln!(self.out)?;
            self.say(&phrase!("console-menu"))?;
            let choice = self.ask(&phrase!("prompt-choice"))?;
            match choice.as_str() {
                "1" => self.play_word()?,
                "2" => self.choose_seed()?,
                "3" => self.say(&self.sitting.score())?,
                "4" => return Ok(()),
                other => match self.command(other) {
                    Some(command) => writeln!(self.out, "{}", self.sitting.command(command))?,
                    None => self.say(&phrase!("console-bad-choice"))?,
                },
            }
        }
    }

    fn choose_seed(&mut self) -> io::Result<()> {
        loop {
            let typed = self.ask(&phrase!("prompt-seed"))?;
            if typed.is_empty() {
                return self.say(&phrase!("cancelled"));
            }
            // The classic game takes only a number here, and not "random".
            if parse_seed(&typed).is_some()
                && let Ok(confirmation) = self.sitting.change(Setting::Seed, &typed)
            {
                return writeln!(self.out, "{confirmation}");
            }
            self.say(&phrase!("bad-seed"))?;
        }
    }

    fn play_word(&mut self) -> io::Result<()> {
        let mut hand = self.sitting.deal();
        self.say_all(self.sitting.opening(&hand))?;
        while hand.game.status() == Status::Playing {
            let board = render::console_board(self.sitting.settings.lang, hand.drawing, &hand.game.view());
            writeln!(self.out, "{board}")?;
            let typed = self.ask(&phrase!("prompt-guess"))?;
            if let Some(answer) = self.answer(&mut hand, &typed) {
                self.say(&answer)?;
            }
        }
        if hand.game.status() == Status::Hanged
            && let Some(picture) = render::console_drawing(hand.drawing, &hand.game.view())
        {
            writeln!(self.out, "{picture}")?;
        }
        let ending = self.sitting.settle(&hand);
        self.say_all(ending)
    }

    fn answer(&mut self, hand: &mut Hand, typed: &str) -> Option<Phrase> {
        if typed.is_empty() {
            hand.game.give_up();
            return None;
        }
        if typed == "?" {
            return self.sitting.hint(hand);
        }
        match self.command(typed) {
            Some(command) if command.eq_ignore_ascii_case("clue") => Some(self.sitting.clue(hand)),
            Some(command) => Some(Phrase::Verbatim(self.sitting.command(command))),
            None => self.sitting.guess(hand, typed),
        }
    }

    fn command<'a>(&self, typed: &'a str) -> Option<&'a str> {
        if self.has_commands { typed.strip_prefix('/') } else { None }
    }

    fn say(&mut self, phrase: &Phrase) -> io::Result<()> {
        writeln!(self.out, "{}", self.sitting.text(phrase))
    }

    fn say_all(&mut self, phrases: Vec<Phrase>) -> io::Result<()> {
        for phrase in &phrases {
            self.say(phrase)?;
        }
        Ok(())
    }

    fn ask(&mut self, prompt: &Phrase) -> io::Result<String> {
        write!(self.out, "{} ", self.sitting.text(prompt))?;
        self.out.flush()?;
        let line = read_line(&mut self.input)?.ok_or(io::ErrorKind::UnexpectedEof)?;
        if self.echo {
            self.out.write_all(&line)?;
            writeln!(self.out)?;
        }
        Ok(String::from_utf8_lossy(&line).trim_matches(' ').to_owned())
    }
}
