//! The `hangman` command.

mod args;
mod bot;
mod flags;
mod play;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use crate::store::{self, Location, Store};
use crate::{console, ops, replay, simulator, web};
use args::{Cli, Command};

/// Runs the `hangman` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    match execute(cli.command.unwrap_or(Command::Play(cli.play))) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output has had enough, as `head` does.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "hangman: {error:#}").ok();
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn execute(command: Command) -> Result<()> {
    let input = io::stdin();
    let mut out = io::stdout();
    let echo = !input.is_terminal();
    match command {
        Command::Play(args) if args.keys => console::play_by_keys(play::sitting(&args)?),
        Command::Play(args) => {
            Ok(console::play_by_lines(play::sitting(&args)?, input.lock(), out.lock(), echo)?)
        }
        Command::Bot(args) => bot::run(&args),
        Command::Chat { record } => simulator::chat(input.lock(), out.lock(), echo, record.as_deref()),
        Command::Web(args) => {
            ops::start_logging("warn");
            web::run_locally(&web::LocalConfig {
                database: &args.database,
                listen: &args.listen,
                speech_url: args.speech_url,
            })
        }
        Command::Replay { paths, bless } => {
            replay::replay(&paths, bless, play::sitting_from_options, &mut out)
        }
        Command::Words { file, columns } => {
            console::print_list(&file, columns.choices(), io::BufWriter::new(out), io::stderr())
        }
        Command::Backup { file, store } => {
            store::backup(store.location()?, &file)?;
            Ok(writeln!(out, "Backed up to {}.", file.display())?)
        }
        Command::Health(http) => {
            let address =
                http.address().context("HANGMAN_LISTEN is not set, so there is no address to ask")?;
            ops::ask_health(address)?;
            Ok(writeln!(out, "ok")?)
        }
        Command::Export { id, store } => {
            simulator::export(&mut Store::visit(store.location()?)?, &id, out, io::stderr())
        }
        Command::Block { id, undo, store } => {
            Store::visit(store.location()?)?.set_blocked(id, !undo)?;
            Ok(writeln!(out, "{id} is {}.", if undo { "no longer blocked" } else { "blocked" })?)
        }
        Command::Flags(store) => flags::print(&mut Store::visit(store.location()?)?, out, io::stderr()),
        Command::Copy { from, to } => {
            let rows = store::copy(Location::new(&from)?, Location::new(&to)?)?;
            Ok(writeln!(out, "Copied {rows} rows.")?)
        }
    }
}
