//! The bot's settings, checked. With `args`, this is all that reads the environment.

use anyhow::{Context, Result, bail};
use url::Url;

use super::args::{BotArgs, given};
use crate::ops;
use crate::telegram::{self, Config, Webhook};

const WEB: &[&str] = &["http", "https"];
const PROXIES: &[&str] = &["http", "https", "socks5", "socks5h"];

pub(super) fn run(args: &BotArgs) -> Result<()> {
    let token = variable("TELOXIDE_TOKEN")
        .context("TELOXIDE_TOKEN is not set: ask @BotFather in Telegram for a token")?;
    let listen = args.http.address();
    let webhook = match url("HANGMAN_WEBHOOK_URL", given(args.webhook_url.as_deref()), WEB)? {
        Some(_) if listen.is_none() => {
            bail!("HANGMAN_WEBHOOK_URL needs HANGMAN_LISTEN, the host:port to serve it on")
        }
        Some(url) => {
            let secret = given(args.webhook_secret.as_deref()).map(str::to_owned);
            Some(Webhook::new(url, secret, &token)?)
        }
        None => None,
    };
    let public_url = match url("HANGMAN_PUBLIC_URL", given(args.public_url.as_deref()), &["https"])? {
        Some(_) if listen.is_none() => {
            bail!("HANGMAN_PUBLIC_URL needs HANGMAN_LISTEN, the host:port to serve the page on")
        }
        Some(url) => Some(page_at(url)),
        None => None,
    };
    let config = Config {
        api_url: url("TELOXIDE_API_URL", variable("TELOXIDE_API_URL").as_deref(), WEB)?,
        proxy: url("TELOXIDE_PROXY", variable("TELOXIDE_PROXY").as_deref(), PROXIES)?,
        speech_url: url("HANGMAN_SPEECH_URL", given(args.speech_url.as_deref()), WEB)?,
        database: args.store.setting(),
        paced: match given(Some(&args.pacing.to_lowercase())) {
            Some("on") | None => true,
            Some("off") => false,
            Some(_) => bail!("HANGMAN_PACING must be on or off"),
        },
        token,
        listen,
        webhook,
        public_url,
    };
    ops::start_logging(given(Some(&args.log)).unwrap_or("info"));
    telegram::run(&config)
}

/// An operator may well give the page's own address.
fn page_at(mut public_url: Url) -> Url {
    let path = public_url.path().trim_end_matches('/');
    let path = format!("{}/app", path.strip_suffix("/app").unwrap_or(path));
    public_url.set_path(&path);
    public_url.set_query(None);
    public_url.set_fragment(None);
    public_url
}

fn variable(name: &str) -> Option<String> {
    given(std::env::var(name).ok().as_deref()).map(str::to_owned)
}

/// The message leaves the value out, as a URL may hold a password.
fn url(name: &str, value: Option<&str>, schemes: &[&str]) -> Result<Option<Url>> {
    let Some(value) = value else { return Ok(None) };
    match Url::parse(value) {
        Ok(url) if schemes.contains(&url.scheme()) => Ok(Some(url)),
        _ => bail!("{name} must be a URL that starts with {}://", schemes.join(":// or ")),
    }
}
