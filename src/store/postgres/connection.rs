//! Reaching the server, and telling of its errors without a password or a row in them.

use std::error::Error;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use postgres::config::{Host, SslMode};
use postgres::{Client, Config, NoTls};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::Unavailable;

const CONNECTS_WITHIN: Duration = Duration::from_secs(5);
/// For a server that vanishes without closing the connection.
const SILENT_AT_MOST: Duration = Duration::from_secs(10);

pub(super) fn configure(url: &str, application: &str) -> Result<Config> {
    // Otherwise the rest of the password would be taken for the host, and shown as that.
    ensure!(
        url.matches('@').count() <= 1,
        "HANGMAN_DATABASE has more than one @: in a password, write it as %40"
    );
    // The driver has one TLS mode, and it verifies the certificate and the host's name.
    let url = url.replace("sslmode=verify-full", "sslmode=require");
    let mut config: Config =
        url.parse().map_err(|error| anyhow!("HANGMAN_DATABASE is not a valid URL: {}", explain(&error)))?;
    config.connect_timeout(CONNECTS_WITHIN).tcp_user_timeout(SILENT_AT_MOST).keepalives_idle(SILENT_AT_MOST);
    config.application_name(application);
    Ok(config)
}

/// On a thread, since the driver's own timeout does not cover a server that accepts and then says nothing.
pub(super) fn dial(config: &Config) -> Result<Client> {
    let ((done, dialled), config) = (mpsc::channel(), config.clone());
    std::thread::spawn(move || done.send(handshake(&config)).ok());
    dialled.recv_timeout(CONNECTS_WITHIN).map_err(|_| Unavailable("the server does not answer".to_owned()))?
}

fn handshake(config: &Config) -> Result<Client> {
    if config.get_ssl_mode() != SslMode::Require {
        return config.connect(NoTls).map_err(classify);
    }
    let (tls, _) = MakeRustlsConnect::with_native_certs()
        .map_err(|_| Unavailable("no CA certificates were found".to_owned()))?;
    config.connect(tls).map_err(classify)
}

pub(super) fn name(config: &Config) -> String {
    let host = match config.get_hosts().first() {
        Some(Host::Tcp(host)) => host,
        _ => "this machine",
    };
    format!(
        "the PostgreSQL database {} on {host}",
        config.get_dbname().or(config.get_user()).unwrap_or_default()
    )
}

/// Without the server's details, which quote rows.
fn explain(error: &postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

pub(super) fn classify(error: postgres::Error) -> anyhow::Error {
    const BAD_DATA_CLASSES: [&str; 3] = ["22", "23", "54"];
    match error.code().filter(|state| BAD_DATA_CLASSES.contains(&&state.code()[..2])) {
        Some(state) => anyhow!("PostgreSQL refused a value (state {})", state.code()),
        None => Unavailable(explain(&error)).into(),
    }
}
