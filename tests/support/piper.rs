//! A stand-in for a Piper server.

use std::io::Cursor;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use serde_json::{Value, json};

use super::api::Api;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Works,
    Fails,
    Hangs,
    HasLostItsVoice,
}

/// It has a German voice, which hums.
#[derive(Default)]
pub struct Piper {
    pub health: Health,
    pub asked: Vec<Value>,
}

pub type SharedPiper = Arc<Mutex<Piper>>;

async fn voices(State(piper): State<SharedPiper>) -> String {
    if piper.lock().unwrap().health == Health::HasLostItsVoice {
        return json!({"en_US-test-low": {"language": {"code": "en_US"}}}).to_string();
    }
    json!({"de_DE-test-low": {"language": {"code": "de_DE"}}}).to_string()
}

async fn synthesize(State(piper): State<SharedPiper>, body: Bytes) -> Result<Vec<u8>, StatusCode> {
    piper.lock().unwrap().asked.push(serde_json::from_slice(&body).unwrap());
    let health = piper.lock().unwrap().health;
    match health {
        Health::Fails => Err(StatusCode::INTERNAL_SERVER_ERROR),
        Health::Hangs => std::future::pending().await,
        Health::Works | Health::HasLostItsVoice => Ok(hum()),
    }
}

fn hum() -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: 22_050, bits_per_sample: 16, sample_format };
    let mut wav = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
    for number in 0..5_000 {
        writer.write_sample((8_000.0 * (f64::from(number) / 10.0).sin()) as i16).unwrap();
    }
    writer.finalize().unwrap();
    wav.into_inner()
}

/// Serves on the runtime of `api`, and returns its URL.
pub fn serve(api: &Api, piper: &SharedPiper) -> String {
    let listener = api.runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let routes = Router::new().route("/voices", get(voices)).route("/synthesize", post(synthesize));
    api.runtime.spawn(axum::serve(listener, routes.with_state(piper.clone())).into_future());
    url
}
