//! One person at a chat or at the page, who takes a script's steps.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use url::Url;

use super::Size;
use super::scripts::Step;
use crate::meter::{LATENCY, milliseconds, timed};
use crate::school;
use crate::stores::Installation;
use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::distance;
use crate::visitor::{Answer, Visitor};

/// A reply of several messages is taken to be whole once nothing has come for this long.
const QUIET_FOR: Duration = Duration::from_millis(130);

pub trait Front {
    /// Returns the milliseconds until the first of the reply is shown.
    fn take(&mut self, step: Step, size: Size) -> f64;
}

/// Returns the milliseconds from `act` until a file has arrived in any chat.
fn until_a_file_arrives(api: &Api, act: impl FnOnce()) -> f64 {
    let (sent, arrivals) = mpsc::channel();
    api.fail(move |method, _| {
        if method == "senddocument" {
            sent.send(Instant::now() + LATENCY / 2).ok();
        }
        None
    });
    let began = Instant::now();
    act();
    let arrived = arrivals.recv_timeout(Duration::from_secs(60)).expect("a file");
    api.recover();
    milliseconds(arrived - began)
}

fn list_file(size: Size) -> Vec<u8> {
    school::with_clues(&school::words(size.words))
}

pub struct Telegram {
    api: Arc<Api>,
    chat: Chat,
}

impl Telegram {
    pub fn new(api: &Arc<Api>, chat: i64, person: i64) -> Self {
        Self { api: api.clone(), chat: Chat::group(api, chat, person, "Ann") }
    }

    fn wait_for_quiet(&self) {
        loop {
            let shown = self.chat.shown().len();
            thread::sleep(QUIET_FOR);
            if self.chat.shown().len() == shown {
                return;
            }
        }
    }
}

impl Front for Telegram {
    fn take(&mut self, step: Step, size: Size) -> f64 {
        let chat = &mut self.chat;
        let wait = match step {
            Step::Say(text) => timed(chat, "", |chat| chat.say(text)),
            Step::Tap(label) => timed(chat, "", |chat| chat.tap(label)),
            Step::Fetch(label) => until_a_file_arrives(&self.api, || drop(chat.tap(label))),
            Step::Upload => {
                let file = list_file(size);
                timed(chat, "", |chat| chat.upload("New.txt", &file, None))
            }
        };
        self.wait_for_quiet();
        wait
    }
}

pub struct Page {
    api: Arc<Api>,
    visitor: Visitor,
}

impl Page {
    pub fn new(school: &Installation, person: i64) -> Self {
        let relay = Url::parse(&distance::away(&format!("http://{}", school.bot.address), LATENCY)).unwrap();
        let mut visitor = Visitor::from_telegram(relay.authority(), person);
        visitor.look();
        Self { api: school.api.clone(), visitor }
    }

    fn timed(&mut self, act: impl FnOnce(&mut Visitor) -> Answer) -> f64 {
        let began = Instant::now();
        let answer = act(&mut self.visitor);
        assert_eq!(answer.status, 200, "{}", answer.body);
        milliseconds(began.elapsed())
    }
}

impl Front for Page {
    fn take(&mut self, step: Step, size: Size) -> f64 {
        match step {
            Step::Say(text) => self.timed(|visitor| visitor.write(text)),
            Step::Tap(label) => {
                let key = self.visitor.key(label);
                self.timed(|visitor| visitor.tap(&key))
            }
            Step::Fetch(label) => {
                // A table offers its file at once, and a note does so after a tap.
                let mut offering = label;
                if !self.visitor.screen.contains(r#"data-route="download""#) {
                    self.visitor.press(label);
                    offering = "Get the file";
                }
                let offer = json!({"value": self.visitor.of_button(offering, "data-value")});
                until_a_file_arrives(&self.api, || drop(self.visitor.post("download", offer)))
            }
            Step::Upload => {
                let file = list_file(size);
                let name = rand::random::<u64>().to_string();
                self.timed(|visitor| visitor.send("upload?name=New.txt", &name, file))
            }
        }
    }
}
