//! A `postgres://` URL as the driver's settings.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use tokio_postgres::Config;
use tokio_postgres::config::Host;
use tokio_postgres_rustls::MakeRustlsConnect;
use url::form_urlencoded;

use super::{errors, tls};

/// For a server that vanishes without closing the connection.
const SILENT_AT_MOST: Duration = Duration::from_secs(10);
/// The driver refuses these two, or most of their values.
const TLS_OPTIONS: [&str; 2] = ["sslmode", "sslrootcert"];

#[derive(Clone)]
pub(super) struct Address {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Address {
    pub(super) fn parse(url: &str, application: &str) -> Result<Self> {
        // Otherwise the rest of the password would be taken for the host, and shown as that.
        ensure!(
            url.matches('@').count() <= 1,
            "HANGMAN_DATABASE has more than one @: in a password, write it as %40"
        );
        let (rest, [sslmode, sslrootcert]) = take_tls_options(url);
        let (mode, tls) = tls::connector(sslmode.as_deref(), sslrootcert.as_deref())?;
        let invalid = |error| anyhow!("HANGMAN_DATABASE is not a valid URL: {}", errors::explain(&error));
        let mut config: Config = rest.parse().map_err(invalid)?;
        config.ssl_mode(mode).application_name(application);
        config.tcp_user_timeout(SILENT_AT_MOST).keepalives_idle(SILENT_AT_MOST);
        Ok(Self { config, tls })
    }

    /// Never holds the password.
    pub(super) fn name(&self) -> String {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => host,
            _ => "this machine",
        };
        let database = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        format!("the PostgreSQL database {database} on {host}")
    }
}

fn take_tls_options(url: &str) -> (String, [Option<String>; 2]) {
    // A password may hold a question mark.
    let host = url.find('@').unwrap_or(0);
    let (base, query) = url.split_at(url[host..].find('?').map_or(url.len(), |at| host + at + 1));
    let is_ours = |pair: &&str| pair.split_once('=').is_some_and(|(name, _)| TLS_OPTIONS.contains(&name));
    let others: Vec<&str> = query.split('&').filter(|pair| !is_ours(pair)).collect();
    let value = |wanted: &str| {
        let pairs = form_urlencoded::parse(query.as_bytes());
        pairs.filter(|(name, _)| name == wanted).last().map(|(_, value)| value.into_owned())
    };
    (format!("{base}{}", others.join("&")), TLS_OPTIONS.map(value))
}
