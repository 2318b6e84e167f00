//! `hangman web`: the page by itself, with no token, for whoever has its link.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use axum::response::Redirect;
use axum::routing::get;
use url::Url;

use super::seal::hex;
use super::{Backing, Entrance};
use crate::ops::{self, Listener, StopSignal};
use crate::service::worker::Workers;
use crate::service::{Service, Writer};
use crate::speech::Speech;
use crate::store::{Location, Store};
use crate::vitals::Vitals;

const STOPS_WITHIN: Duration = Duration::from_secs(9);
/// Links to the bot are never shown, so any name will do.
const BOT_NAME: &str = "hangman";
const SECRET_BYTES: usize = 16;

pub(crate) struct LocalConfig<'a> {
    pub(crate) database: &'a str,
    pub(crate) listen: &'a str,
    pub(crate) speech_url: Option<Url>,
}

pub(crate) fn run_locally(config: &LocalConfig) -> Result<()> {
    // On a bot's PostgreSQL we would take the lease, and nobody would send its replies.
    let Location::Sqlite(path) = Location::new(config.database)? else {
        bail!(
            "--database must be an SQLite file; to serve the page from PostgreSQL, set HANGMAN_PUBLIC_URL for the bot"
        );
    };
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(8).build()?;
    let mut stop = runtime.block_on(async { StopSignal::listen() })?;
    let listener = runtime
        .block_on(Listener::bind(config.listen))
        .with_context(|| format!("cannot listen on {} (--listen)", config.listen))?;
    let store = Store::open(Location::Sqlite(path))?;
    let secret = kept_secret(path)?;
    let link = format!("http://{}/app#secret={secret}", reachable(listener.address()?));

    let vitals = Arc::new(Vitals::new()?);
    let workers = Arc::new(Workers::new(store.connector()));
    let connector = store.connector();
    let mut service = Service::new(store, BOT_NAME, rand::make_rng());
    let speech = config.speech_url.clone().map(Speech::new).transpose()?.map(Arc::new);
    if let Some(speech) = &speech {
        runtime.spawn(speech.clone().keep_voices_fresh());
        service.follow_voices(speech.voices());
    }
    // Nothing is queued for a chat that is not on Telegram, so nobody takes the deliveries.
    let writer = Writer::spawn(service, vitals.clone()).writer;
    let backing = Backing { writer: writer.handle.clone(), workers, store: connector, vitals, speech };
    let routes =
        super::routes(Entrance::Secret(secret), backing).route("/", get(Redirect::temporary("/app")));

    ops::allow_many_connections();
    writeln!(
        io::stdout(),
        "Open this link to play, and keep it to yourself. Ctrl-C stops the game.\n{link}"
    )?;
    runtime.block_on(stop.unless_stopped(listener.serve(routes)));
    writer.stop(Instant::now() + STOPS_WITHIN);
    runtime.shutdown_background();
    Ok(())
}

/// An address that means "everywhere" to a server is reached through loopback.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip([127, 0, 0, 1].into());
    }
    address
}

/// The secret is kept beside the store, so that open pages and bookmarks outlive a restart.
fn kept_secret(database: &Path) -> Result<String> {
    let mut path = PathBuf::from(database);
    path.as_mut_os_string().push(".secret");
    if let Ok(kept) = std::fs::read_to_string(&path)
        && kept.trim().len() == 2 * SECRET_BYTES
    {
        return Ok(kept.trim().to_owned());
    }
    let secret = hex(&rand::random::<[u8; SECRET_BYTES]>());
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let written = options.open(&path).and_then(|mut file| writeln!(file, "{secret}"));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(secret)
}
