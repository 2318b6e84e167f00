//! `Listen`, against a stand-in for Piper and against the real one, and `hangman flags`.

use std::process::Command;
use std::sync::Arc;

use rustix::process::Signal;
use serde_json::json;

use crate::support::api::{Api, Fault};
use crate::support::chat::Chat;
use crate::support::piper::{self, Health, SharedPiper};
use crate::support::process::Bot;
use crate::support::{until, until_true};

fn speaking_bot(api: &Arc<Api>, url: &str) -> Bot {
    let bot = Bot::new(api).with("HANGMAN_SPEECH_URL", url).started();
    bot.logs("the speech server's voices");
    bot
}

fn with_a_stand_in() -> (Arc<Api>, Bot, SharedPiper) {
    let api = Api::start();
    let piper = SharedPiper::default();
    let bot = speaking_bot(&api, &piper::serve(&api, &piper));
    (api, bot, piper)
}

fn at_the_first_card(mut chat: Chat, language: &str) -> Chat {
    chat.ask("/learn", "?");
    chat.tap(language);
    chat.sees("A1");
    chat.tap("A1");
    chat.sees("1/5");
    chat
}

fn german_learner(api: &Arc<Api>, id: i64) -> Chat {
    at_the_first_card(Chat::private(api, id), "Deutsch")
}

fn offers_listen(api: &Api, chat: &Chat) -> bool {
    api.world().messages[&chat.id.to_string()].values().any(|sent| sent.to_string().contains("Listen"))
}

#[test]
fn a_text_is_spoken_once_for_everyone_and_across_a_restart() {
    let (api, mut bot, piper) = with_a_stand_in();
    let mut learners: Vec<Chat> = (10..13).map(|id| german_learner(&api, id)).collect();
    for learner in &mut learners {
        learner.tap("Listen");
    }
    api.nth_request("sendvoice", 2);
    bot.stop(Signal::TERM);
    bot.start();
    until_true("the voices are read again", || bot.log().matches("the speech server's voices").count() == 2);
    learners[0].tap("Listen");

    assert_eq!(api.nth_request("sendvoice", 3), json!({"chat_id": 10, "voice": "voice-1"}));
    assert_eq!(api.world().voices.len(), 1);
    let text = "das Wasser. Ich trinke jeden Tag Wasser.";
    assert_eq!(piper.lock().unwrap().asked, [json!({"text": text, "voice": "de_DE-test-low"})]);
}

#[test]
fn listen_is_offered_only_where_there_is_a_voice() {
    let (api, _bot, _piper) = with_a_stand_in();
    assert!(offers_listen(&api, &german_learner(&api, 10)));
    assert!(!offers_listen(&api, &at_the_first_card(Chat::private(&api, 11), "Español")));
}

#[test]
fn whoever_tapped_is_told_when_there_is_no_sound() {
    let (api, bot, piper) = with_a_stand_in();
    let mut learner = german_learner(&api, 10);
    for health in [Health::Fails, Health::HasLostItsVoice] {
        piper.lock().unwrap().health = health;
        learner.tap("Listen");
        learner.sees("can't send the sound");
    }
    assert_eq!(piper.lock().unwrap().asked.len(), 1, "a default voice spoke another language");
    assert!(api.requests("sendvoice").is_empty() && !bot.log().contains("Wasser"));
}

#[test]
fn a_server_that_hangs_delays_no_other_reply() {
    let (api, _bot, piper) = with_a_stand_in();
    let mut learner = german_learner(&api, 10);
    piper.lock().unwrap().health = Health::Hangs;
    learner.tap("Listen");
    until_true("the server is asked", || !piper.lock().unwrap().asked.is_empty());
    learner.tap("Next");
    learner.sees("2/5");
    assert_eq!(learner.has_seen("can't send the sound"), None);
    learner.sees("can't send the sound");
}

#[test]
fn a_file_id_that_telegram_refuses_is_replaced() {
    let (api, _bot, _piper) = with_a_stand_in();
    let mut learner = german_learner(&api, 10);
    learner.tap("Listen");
    api.nth_request("sendvoice", 0);
    api.fail(|_, params| {
        let refusal = Fault::Refuse(400, "Bad Request: wrong file identifier/HTTP URL specified", json!({}));
        (params["voice"] == "voice-1").then_some(refusal)
    });
    learner.tap("Listen");
    until_true("a second upload", || api.world().voices.len() == 2);
}

#[test]
fn flags_are_counted_once_a_person_and_listed_most_first() {
    let api = Api::start();
    let bot = Bot::new(&api).started();
    let mut spanish = at_the_first_card(Chat::private(&api, 12), "Español");
    for _ in 0..3 {
        spanish.tap("Flag");
    }
    spanish.ask("/score", "Won");
    for id in [10, 11] {
        let mut learner = german_learner(&api, id);
        learner.tap("Flag");
        learner.ask("/score", "Won");
    }
    assert_eq!(bot.run(&["flags"]).1, "2\tde\tWasser\ten: water\n1\tes\tagua\ten: water\n");
}

/// The root mean square of each 50 ms.
fn loudness(wav: &[u8]) -> Vec<f64> {
    let reader = hound::WavReader::new(wav).unwrap();
    let window = reader.spec().sample_rate as usize / 20;
    let samples: Vec<f64> = reader.into_samples::<i16>().map(|sample| sample.unwrap().into()).collect();
    let power = |part: &[f64]| part.iter().map(|sample| sample * sample).sum::<f64>() / part.len() as f64;
    samples.chunks(window).map(|part| power(part).sqrt()).collect()
}

/// `opusdec` is the reference decoder's own tool.
#[test]
#[ignore = "needs opusdec, and a Piper server with an English voice at HANGMAN_TEST_PIPER"]
fn a_real_server_is_heard_through_the_reference_decoder() {
    let api = Api::start();
    let bot = speaking_bot(&api, &std::env::var("HANGMAN_TEST_PIPER").expect("HANGMAN_TEST_PIPER"));
    let mut chat = Chat::private(&api, 10);
    chat.from["language_code"] = "es".into();
    at_the_first_card(chat, "English").tap("Escuchar");

    let sent = until("a voice message", || api.world().voices.first().cloned());
    let ogg = bot.folder.path().join("sent.ogg");
    let wav = bot.folder.path().join("heard.wav");
    std::fs::write(&ogg, sent).unwrap();
    assert!(Command::new("opusdec").arg("--quiet").args([&ogg, &wav]).status().unwrap().success());

    // "water. I drink water every day." lasts a few seconds, starts in silence, and has loud syllables and gaps.
    let heard = loudness(&std::fs::read(wav).unwrap());
    let is_loud = |level: &f64| *level > 2_000.0;
    let bursts = heard.windows(2).filter(|pair| !is_loud(&pair[0]) && is_loud(&pair[1])).count();
    assert!((30..120).contains(&heard.len()) && heard[0] < 50.0 && bursts >= 3, "{heard:.0?}");
}
