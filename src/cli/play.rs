//! The console game's options.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Parser;

use super::args::{Cli, PlayArgs};
use crate::console::{self, Sitting};
use crate::play::Setting;

pub(super) fn sitting(args: &PlayArgs) -> Result<Sitting> {
    let mut sitting = match &args.words {
        Some(file) => Sitting::of_list(console::read_list_to_play(file, args.columns.choices())?),
        None => Sitting::classic(),
    };
    let options = [
        (Setting::Lang, &args.lang),
        (Setting::Pack, &pack(args)),
        (Setting::Topic, &args.topic),
        (Setting::Length, &args.length),
        (Setting::Level, &args.level),
        (Setting::Misses, &args.misses),
        (Setting::Drawing, &args.drawing),
    ];
    for (setting, value) in options {
        if let Some(value) = value {
            apply(&mut sitting, setting, value)?;
        }
    }
    match &args.seed {
        Some(seed) => apply(&mut sitting, Setting::Seed, seed)?,
        // Only the classic words come in the same order every time.
        None if sitting.has_classic_words() => {}
        None => apply(&mut sitting, Setting::Seed, "random")?,
    }
    Ok(sitting)
}

/// The classic pack has no topics, so asking for one means the interface's own words.
fn pack(args: &PlayArgs) -> Option<String> {
    if args.pack.is_none() && args.topic.is_some() && args.words.is_none() {
        return Some(args.lang.clone().unwrap_or("en".to_owned()));
    }
    args.pack.clone()
}

fn apply(sitting: &mut Sitting, setting: Setting, value: &str) -> Result<()> {
    match sitting.change(setting, value) {
        Ok(_confirmation) => Ok(()),
        Err(valid) => bail!("--{} {value}: {valid}", setting.name()),
    }
}

/// The options are those of a session's `.args` file.
pub(super) fn sitting_from_options(options: &str) -> Result<Sitting> {
    let words = ["hangman"].into_iter().chain(options.split_whitespace()).map(OsString::from);
    match Cli::try_parse_from(words) {
        Ok(Cli { command: None, play }) => sitting(&play),
        _ => bail!("{options:?} are not options of the console game"),
    }
}
