//! A `postgres://` URL as the driver's settings.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use tokio_postgres::Config;
use tokio_postgres::config::Host;
use tokio_postgres_rustls::MakeRustlsConnect;
use url::form_urlencoded;

use super::errors;
use super::tls::TlsOptions;

/// A server that vanishes closes no connection. A quiet connection is probed, and is given up when the probes, or
/// any data that we sent, go unanswered. A server that is only slow still answers both.
const PROBE_AFTER: Duration = Duration::from_secs(2);
const PROBE_EVERY: Duration = Duration::from_secs(1);
const PROBES: u32 = 4;
const UNANSWERED_AT_MOST: Duration = Duration::from_secs(6);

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
        let (rest, options) = take_tls_options(url);
        let tls = options.settings()?;
        let invalid = |error| anyhow!("HANGMAN_DATABASE is not a valid URL: {}", errors::explain(&error));
        let mut config: Config = rest.parse().map_err(invalid)?;
        config
            .ssl_mode(tls.mode)
            .application_name(application)
            .keepalives_idle(PROBE_AFTER)
            .keepalives_interval(PROBE_EVERY)
            .keepalives_retries(PROBES)
            .tcp_user_timeout(UNANSWERED_AT_MOST);
        Ok(Self { config, tls: tls.connector })
    }

    /// The name never holds the password.
    pub(super) fn name(&self) -> String {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => host,
            _ => "this machine",
        };
        let database = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        format!("the PostgreSQL database {database} on {host}")
    }
}

/// The driver refuses `sslrootcert` and most values of `sslmode`, so it is given the URL without them.
fn take_tls_options(url: &str) -> (String, TlsOptions) {
    let mut options = TlsOptions::default();
    // A password may hold a question mark, so the query is looked for after it.
    let (credentials, place) = url.split_at(url.find('@').unwrap_or(0));
    let Some((place, query)) = place.split_once('?') else { return (url.to_owned(), options) };
    let mut others = Vec::new();
    for pair in query.split('&') {
        match form_urlencoded::parse(pair.as_bytes()).next() {
            Some((name, value)) if name == "sslmode" => options.sslmode = Some(value.into_owned()),
            Some((name, value)) if name == "sslrootcert" => options.sslrootcert = Some(value.into_owned()),
            _ => others.push(pair),
        }
    }
    (format!("{credentials}{place}?{}", others.join("&")), options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vanished_server_is_given_up_within_ten_seconds() {
        let config = Address::parse("postgres://user@localhost/hangman", "test").unwrap().config;
        let probing = config.get_keepalives_interval().unwrap() * config.get_keepalives_retries().unwrap();
        assert!(config.get_keepalives());
        assert!(config.get_keepalives_idle() + probing < Duration::from_secs(10));
        assert!(*config.get_tcp_user_timeout().unwrap() < Duration::from_secs(10));
    }
}
