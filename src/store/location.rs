//! Where the store is.

use std::path::Path;

use anyhow::{Result, bail};

/// The value of `HANGMAN_DATABASE`.
#[derive(Clone, Copy)]
pub(crate) enum Location<'a> {
    Sqlite(&'a Path),
    Postgres(&'a str),
}

impl<'a> Location<'a> {
    /// No message repeats the setting, which may hold a password.
    pub(crate) fn new(setting: &'a str) -> Result<Self> {
        match setting.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(setting)),
            None if is_meant_for_a_server(setting) => bail!(
                "HANGMAN_DATABASE looks like a server's settings: write them as postgres://user:password@host/database"
            ),
            None => Ok(Self::Sqlite(Path::new(setting))),
            Some(_) => bail!("HANGMAN_DATABASE must be a file's path or a postgres:// URL"),
        }
    }
}

/// This recognises libpq's `host=… password=…`, .NET's `Host=…;Password=…`, and a URL that has lost its start.
fn is_meant_for_a_server(setting: &str) -> bool {
    let has_credentials = setting.split_once('@').is_some_and(|(before, _)| before.contains(':'));
    names_a_keyword(setting) || (has_credentials && !Path::new(setting).is_file())
}

fn names_a_keyword(setting: &str) -> bool {
    const KEYWORDS: [&str; 8] =
        ["host", "hostaddr", "server", "dbname", "database", "user", "password", "pwd"];
    setting.match_indices('=').any(|(place, _)| {
        let before = setting[..place].trim_end();
        let name = before.rsplit([' ', ';', '"', '\'', '=']).next().unwrap_or(before);
        KEYWORDS.contains(&name.to_lowercase().as_str())
    })
}
