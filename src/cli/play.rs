//! The console game's options.

use std::ffi::OsString;

use anyhow::{Result, anyhow, bail};
use clap::Parser;

use super::args::{Cli, PlayArgs};
use crate::console::{self, Table};
use crate::play::Setting;

pub(super) fn table(args: &PlayArgs) -> Result<Table> {
    let mut table = match &args.words {
        Some(file) => Table::of_list(console::read_list_to_play(file, args.columns.choices())?),
        None => Table::classic(),
    };
    // The classic pack has no topics, so asking for one means the interface's own words.
    let implied_pack = args
        .topic
        .as_ref()
        .filter(|_| args.words.is_none())
        .map(|_| args.lang.clone().unwrap_or("en".to_owned()));
    let options = [
        (Setting::Lang, &args.lang),
        (Setting::Pack, &args.pack.clone().or(implied_pack)),
        (Setting::Topic, &args.topic),
        (Setting::Length, &args.length),
        (Setting::Level, &args.level),
        (Setting::Misses, &args.misses),
        (Setting::Drawing, &args.drawing),
    ];
    for (setting, value) in
        options.into_iter().filter_map(|(setting, value)| Some((setting, value.as_ref()?)))
    {
        table.change(setting, value).map_err(|valid| anyhow!("--{} {value}: {valid}", setting.name()))?;
    }
    let seed = args.seed.as_deref().or((!table.has_classic_words()).then_some("random"));
    if let Some(seed) = seed {
        table.change(Setting::Seed, seed).map_err(|valid| anyhow!("--seed {seed}: {valid}"))?;
    }
    Ok(table)
}

/// From a session's `.args` file.
pub(super) fn table_from_options(options: &str) -> Result<Table> {
    let words = ["hangman"].into_iter().chain(options.split_whitespace()).map(OsString::from);
    match Cli::try_parse_from(words) {
        Ok(Cli { command: None, play }) => table(&play),
        _ => bail!("{options:?} are not options of the console game"),
    }
}
