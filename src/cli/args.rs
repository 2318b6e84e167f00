//! The command line, and the settings that may come from the environment instead.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::store::Location;
use crate::words::import::Choices;

/// Hangman for Telegram and the console. With no command it plays in the console.
#[derive(Parser)]
#[command(name = "hangman", version, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) play: PlayArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play in the console
    Play(PlayArgs),
    /// Run the Telegram bot; its token is read from TELOXIDE_TOKEN
    Bot(BotArgs),
    /// Talk to the bot in the terminal, with no token or network
    Chat {
        /// Save the conversation as a session, in a new file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Play in a browser, with no token
    Web(WebArgs),
    /// Replay sessions, and fail on any difference
    Replay {
        /// Sessions, or folders of them
        #[arg(default_value = "sessions")]
        paths: Vec<PathBuf>,
        /// Rewrite the expected screens, except the two classic ones
        #[arg(long)]
        bless: bool,
    },
    /// Print a word list as the bot would read it
    Words {
        /// A .txt, .csv, .tsv or .xlsx file
        file: PathBuf,
        #[command(flatten)]
        columns: ColumnArgs,
    },
    /// Copy the SQLite store to a new file, while the bot runs or not
    Backup {
        /// Where to write the copy
        file: PathBuf,
        #[command(flatten)]
        store: StoreArgs,
    },
    /// Exit with status 0 if the running bot is healthy
    Health(ListenArgs),
    /// Print a stored game as a session, with names replaced
    Export {
        /// The id that /bug gave
        id: String,
        #[command(flatten)]
        store: StoreArgs,
    },
    /// Shut out a person or a chat
    Block {
        /// A Telegram user or chat id
        #[arg(allow_negative_numbers = true)]
        id: i64,
        /// Let them back in
        #[arg(long)]
        undo: bool,
        #[command(flatten)]
        store: StoreArgs,
    },
    /// Print the pack words that players have flagged, the most flagged first
    Flags(StoreArgs),
    /// Copy a whole SQLite store into an empty PostgreSQL database
    Copy {
        /// The SQLite file; stop its bot first
        from: String,
        /// A postgres:// URL
        to: String,
    },
}

#[derive(Args)]
pub(super) struct PlayArgs {
    /// The order of the words, 0 to 999999999 [default: 2026 for classic, otherwise random]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub(super) seed: Option<String>,
    /// Only words of this many letters
    #[arg(long, value_name = "N")]
    pub(super) length: Option<String>,
    /// Wrong guesses allowed, 1 to 12 [default: 6]
    #[arg(long, value_name = "N")]
    pub(super) misses: Option<String>,
    /// The words: classic, en, es, ru, de, fr, pt, it, uk, eu, pl, tr or id [default: classic]
    #[arg(long, value_name = "NAME")]
    pub(super) pack: Option<String>,
    /// The interface's language [default: en]
    #[arg(long, value_name = "CODE")]
    pub(super) lang: Option<String>,
    /// Only words of this topic, such as animals; classic has no topics, so the default pack is then --lang's
    #[arg(long, value_name = "NAME")]
    pub(super) topic: Option<String>,
    /// easy, normal, hard, evil, or a learner's a1, a2 or b1
    #[arg(long)]
    pub(super) level: Option<String>,
    /// gallows, snowman, flower, or none for a screen reader [default: gallows]
    #[arg(long, value_name = "NAME")]
    pub(super) drawing: Option<String>,
    /// Play the words of a list instead of a pack
    #[arg(long, value_name = "FILE", conflicts_with = "pack")]
    pub(super) words: Option<PathBuf>,
    #[command(flatten)]
    pub(super) columns: ColumnArgs,
    /// One key press a guess, redrawn in place
    #[arg(long)]
    pub(super) keys: bool,
}

#[derive(Args)]
pub(super) struct ColumnArgs {
    /// The list's column that holds the words, from 1 [default: found from the file]
    #[arg(long, value_name = "N")]
    word_column: Option<NonZeroUsize>,
    /// The one that holds the clues
    #[arg(long, value_name = "N")]
    clue_column: Option<NonZeroUsize>,
    /// Read the list another way: 1 is the best reading, 2 the next
    #[arg(long, value_name = "N", default_value = "1")]
    reading: NonZeroUsize,
}

impl ColumnArgs {
    pub(super) fn choices(&self) -> Choices {
        let from_zero = |number: NonZeroUsize| number.get() - 1;
        Choices {
            reading: from_zero(self.reading),
            word: self.word_column.map(from_zero),
            clue: self.clue_column.map(from_zero),
            ..Choices::default()
        }
    }
}

#[derive(Args)]
pub(super) struct StoreArgs {
    /// An SQLite path or a postgres:// URL [default: hangman.db]
    #[arg(long, env = "HANGMAN_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

#[derive(Args)]
pub(super) struct ListenArgs {
    /// host:port for /healthz, /metrics and the webhook
    #[arg(long, env = "HANGMAN_LISTEN")]
    listen: Option<String>,
}

impl StoreArgs {
    pub(super) fn setting(&self) -> &str {
        given(self.database.as_deref()).unwrap_or("hangman.db")
    }

    pub(super) fn location(&self) -> anyhow::Result<Location<'_>> {
        Location::new(self.setting())
    }
}

impl ListenArgs {
    pub(super) fn address(&self) -> Option<&str> {
        given(self.listen.as_deref())
    }
}

/// An env file leaves an unused setting empty, and one saved on Windows ends each value with a CR.
pub(super) fn given(value: Option<&str>) -> Option<&str> {
    value.map(str::trim).filter(|value| !value.is_empty())
}

#[derive(Args)]
pub(super) struct BotArgs {
    #[command(flatten)]
    pub(super) store: StoreArgs,
    #[command(flatten)]
    pub(super) http: ListenArgs,
    /// The public URL that Telegram posts updates to [default: long polling]
    #[arg(long, env = "HANGMAN_WEBHOOK_URL")]
    pub(super) webhook_url: Option<String>,
    /// The webhook's secret [default: derived from the token]
    #[arg(long, env = "HANGMAN_WEBHOOK_SECRET", hide_env_values = true)]
    pub(super) webhook_secret: Option<String>,
    /// The HTTPS address at which people reach /app [default: no page is served]
    #[arg(long, env = "HANGMAN_PUBLIC_URL")]
    pub(super) public_url: Option<String>,
    /// A Piper HTTP server, which speaks the words [default: no sound]
    #[arg(long, env = "HANGMAN_SPEECH_URL", hide_env_values = true)]
    pub(super) speech_url: Option<String>,
    /// on, or off to lift our own send pacing for benchmarks
    #[arg(long, env = "HANGMAN_PACING", default_value = "on")]
    pub(super) pacing: String,
    /// What to log: error, warn, info or debug
    #[arg(long, env = "RUST_LOG", default_value = "info")]
    pub(super) log: String,
}

/// These take nothing from the environment, whose store and address are the bot's.
#[derive(Args)]
pub(super) struct WebArgs {
    /// host:port to serve the page on
    #[arg(long, default_value = "127.0.0.1:8080")]
    pub(super) listen: String,
    /// The SQLite file that keeps your games and lists
    #[arg(long, value_name = "FILE", default_value = "hangman-web.db")]
    pub(super) database: String,
    /// A Piper HTTP server, which speaks the words [default: no sound]
    #[arg(long)]
    pub(super) speech_url: Option<url::Url>,
}
