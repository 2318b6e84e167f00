//! The running bot: updates in through teloxide's dispatcher, replies out through the Bot API.

mod api;
mod content;
mod courier;
mod dispatch;
mod ephemeral;
mod events;
mod look_up;
mod menu;
mod page_keys;
mod polling;
mod poster;
mod profile;
mod rich_text;
mod transport;
mod voice;
mod webhook;
mod wire;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use url::Url;

use api::Api;
use courier::Courier;
use dispatch::{Intake, UpdateSink};
use page_keys::PageKeys;
use profile::Profile;
use voice::Speaker;
pub(crate) use webhook::Webhook;

use crate::ops::{self, StopSignal};
use crate::service::worker::Workers;
use crate::service::{Service, Spawned, Writer};
use crate::speech::Speech;
use crate::store::{Location, Store};
use crate::vitals::Vitals;
use crate::web::{self, Backing, Entrance};

/// The courier's last sends take eight of these seconds at most, and the store has the rest.
const STOPS_WITHIN: Duration = Duration::from_secs(9);

pub(crate) struct Config<'a> {
    pub(crate) token: String,
    pub(crate) api_url: Option<Url>,
    pub(crate) proxy: Option<Url>,
    pub(crate) database: &'a str,
    pub(crate) listen: Option<&'a str>,
    pub(crate) webhook: Option<Webhook>,
    /// The public address of `/app`. Without it no page is served.
    pub(crate) public_url: Option<Url>,
    pub(crate) speech_url: Option<Url>,
    pub(crate) paced: bool,
}

pub(crate) fn run(config: &Config) -> Result<()> {
    // One thread does all the network's work, and the writer has the other. A pool would only add wake-ups.
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(20).build()?;
    let mut stop = runtime.block_on(async { StopSignal::listen() })?;
    let vitals = Arc::new(Vitals::new()?);
    let api = Arc::new(Api::new(config, vitals.clone())?);
    let speech = config.speech_url.clone().map(Speech::new).transpose()?.map(Arc::new);
    if let Some(speech) = &speech {
        runtime.spawn(speech.clone().keep_voices_fresh());
    }
    let Some(profile) = runtime.block_on(stop.unless_stopped(Profile::fetch(&api))).transpose()? else {
        return Ok(());
    };
    let Some(store) = runtime.block_on(stop.unless_stopped(open_store(config.database))).transpose()? else {
        return Ok(());
    };
    let bot_name = profile.me.username();
    let mode = if config.webhook.is_some() { "a webhook" } else { "long polling" };
    log::info!("@{bot_name} is starting, with {mode} and {}", store.name());

    let connector = store.connector();
    let workers = Arc::new(Workers::new(store.connector()));
    let mut service = Service::new(store, bot_name, rand::make_rng());
    if let Some(speech) = &speech {
        service.follow_voices(speech.voices());
    }
    let speaker = Speaker::new(speech.clone(), workers.clone());
    let Spawned { writer, deliveries } = Writer::spawn(service, vitals.clone());
    let mut courier =
        Courier::new(api.clone(), workers.clone(), speaker, writer.handle.clone(), deliveries, config.paced);
    let backing = Backing { writer: writer.handle.clone(), workers, store: connector, vitals, speech };
    let served = runtime.block_on(serve(config, api, profile, backing, &mut courier, &mut stop));

    let deadline = Instant::now() + STOPS_WITHIN;
    runtime.block_on(courier.finish());
    writer.stop(deadline);
    runtime.shutdown_background();
    served
}

/// This uses a thread, so that a signal is heard meanwhile, and because the PostgreSQL client has its own runtime.
async fn open_store(database: &str) -> Result<Store> {
    let (done, opened) = tokio::sync::oneshot::channel();
    let database = database.to_owned();
    std::thread::spawn(move || done.send(Location::new(&database).and_then(Store::open)).ok());
    opened.await?
}

async fn serve(
    config: &Config<'_>,
    api: Arc<Api>,
    profile: Profile,
    backing: Backing,
    courier: &mut Courier,
    stop: &mut StopSignal,
) -> Result<()> {
    let intake = Intake::new(profile.me.user.clone(), backing.writer.clone(), api.vitals.clone());
    let sink = intake.sink.clone();
    let mut routes = ops::routes(api.vitals.clone());
    if let Some(webhook) = &config.webhook {
        routes = routes.merge(webhook.routes(sink.clone()));
    }
    if let Some(public_url) = &config.public_url {
        ops::allow_many_connections();
        api.page_keys.get_or_init(|| PageKeys {
            page: public_url.clone(),
            bot_name: profile.me.username().to_owned(),
            has_main_app: profile.me.has_main_web_app,
        });
        routes = routes.merge(web::routes(
            Entrance::telegram(&config.token, profile.me.username(), public_url.clone()),
            backing,
        ));
        tokio::spawn(menu::register_button(api.clone(), public_url.clone()));
    }
    let server = ops::serve(config.listen, routes).await?;
    tokio::spawn(profile.review(api.clone()));
    tokio::spawn(menu::register(api.clone()));
    let ended = tokio::select! {
        () = stop.received() => Ok(()),
        error = listen(config, &api, &sink) => Err(error),
        error = intake.dispatch(api.bot.clone()) => Err(error),
        never = server => match never {},
        () = api.token_revoked.notified() => Err(api::refused_token()),
        () = courier.run() => Err(anyhow!("the store's thread has stopped")),
    };
    if ended.is_ok() {
        log::info!("stopping");
    }
    ended
}

async fn listen(config: &Config<'_>, api: &Api, sink: &UpdateSink) -> anyhow::Error {
    match &config.webhook {
        Some(webhook) => webhook.keep_registered(api).await,
        None => polling::poll(api, sink).await,
    }
}
