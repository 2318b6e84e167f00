//! A racer's own board, and the race on each kind of server.

use std::sync::Arc;

use regex::Regex;
use rustix::process::Signal;
use serde_json::json;

use crate::support::api::Api;
use crate::support::chat::{ADMIN, Chat};
use crate::support::ephemeral::Server;
use crate::support::process::Bot;
use crate::support::{until, until_true};

const GROUP: i64 = -5;

struct Race {
    api: Arc<Api>,
    bot: Bot,
    host: Chat,
    racers: Vec<Chat>,
    taps: usize,
}

impl Race {
    /// The words are "spoon" and "trumpet".
    fn on(server: Server, racers: i64) -> Self {
        let api = Api::start();
        api.world().ephemeral.server = server;
        let bot = Bot::new(&api).started();
        let mut host = Chat::group(&api, GROUP, ADMIN, "Ann");
        host.ask("/pack classic", "classic");
        host.ask("/seed 2026", "2026");
        host.ask("/match 2 300s", "Race");
        host.tap("Start");
        host.sees("Word 1/2");
        let racers = (0..racers).map(|number| Chat::group(&api, GROUP, 100 + number, &format!("P{number}")));
        Self { racers: racers.collect(), api, bot, host, taps: 1 }
    }

    /// Everyone taps the group's message, and all but the first racer miss once.
    fn solve(&mut self, letters: &str) {
        for letter in ["Z"].into_iter().chain(letters.split(' ')) {
            let key = self.host.key(letter);
            let skipped = if letter == "Z" { 1 } else { 0 };
            for racer in self.racers.iter_mut().skip(skipped) {
                racer.tap_key(key.clone());
                self.taps += 1;
            }
            until_true("every tap has its toast", || {
                self.api.requests("answercallbackquery").len() == self.taps
            });
        }
    }

    fn play_to_the_end(&mut self) {
        self.solve("S P O N");
        self.host.sees("Word 2/2");
        self.solve("T R U M P E");
        self.host.sees("Winner: P0");
        self.assert_no_letter_was_posted();
    }

    fn assert_no_letter_was_posted(&self) {
        let leak = Regex::new(r"Word: [^\n]*(_ [a-z]|[a-z] _)|missed:|✓[A-Z]\x22|✗").unwrap();
        let is_old = self.api.world().ephemeral.server == Server::Old;
        for (params, _) in [self.api.requests("sendmessage"), self.api.requests("editmessagetext")].concat() {
            let sent = format!("{}\n{}", params["text"].as_str().unwrap(), params["reply_markup"]);
            assert!(!leak.is_match(&sent), "{sent}");
            assert!(is_old || !self.host.shown().contains(&"⏳".to_owned()));
        }
    }

    fn boards_sent(&self) -> usize {
        let sent = self.api.requests("sendmessage");
        sent.iter().filter(|(params, _)| params["ephemeral_message_parameters"].is_object()).count()
    }
}

#[test]
fn a_racer_plays_on_their_own_board_across_a_kill_and_it_goes_with_its_word() {
    let mut race = Race::on(Server::HasThem, 2);
    let [first, second] = race.racers.as_mut_slice() else { unreachable!() };
    first.tap("Z");
    second.tap("S");
    assert!(first.sees_alone("missed: z").contains("+---+"));
    second.sees_alone("s _ _ _ _");
    race.bot.stop(Signal::KILL);
    race.bot.start();
    first.tap_own_board("O");
    first.sees_alone("_ _ o o _");
    for letter in ["S", "P", "N"] {
        first.tap_own_board(letter);
    }
    first.sees_alone("You got it! +10 points");
    for letter in ["P", "O", "N"] {
        second.tap_own_board(letter);
    }
    race.host.sees("Word 2/2");
    until_true("the boards are gone", || race.api.world().ephemeral.messages.is_empty());
    assert_eq!(race.boards_sent(), 2);
    race.assert_no_letter_was_posted();
}

#[test]
fn a_board_that_has_vanished_comes_back_and_plays_in_the_bots_one_topic() {
    let mut race = Race::on(Server::HasThem, 1);
    race.host.send(json!({"text": "/here", "message_thread_id": 7, "is_topic_message": true}));
    race.host.sees("only in this topic");
    let racer = &mut race.racers[0];
    for letter in ["Z", "S"] {
        race.api.world().ephemeral.messages.clear();
        let (mut message, data) = racer.key(letter);
        message["message_thread_id"] = json!(7);
        message["is_topic_message"] = json!(true);
        racer.tap_key((message, data));
        racer.sees_alone("missed: z");
    }
    racer.tap_own_board("O");
    racer.sees_alone("s _ o o _");
    assert_eq!(race.api.requests("sendmessage").last().unwrap().0["message_thread_id"], 7);
}

#[test]
fn a_server_that_counts_them_soon_gets_no_more() {
    let mut race = Race::on(Server::CountsThem, 12);
    race.solve("S P O");
    until_true("the limit is reached", || race.api.world().ephemeral.floods > 0);
    race.solve("N");
    race.host.sees("Word 2/2");
    let sent = race.boards_sent();
    race.solve("T R U M P E");
    race.host.sees("Winner: P0");
    assert_eq!(race.boards_sent(), sent);
    race.assert_no_letter_was_posted();
}

#[test]
fn a_server_that_refuses_or_drops_them_is_asked_once() {
    for server in [Server::RefusesThem, Server::DropsThem] {
        let mut race = Race::on(server, 4);
        race.play_to_the_end();
        assert_eq!(race.boards_sent(), 1, "{server:?}");
    }
}

#[test]
fn an_old_server_posts_one_placeholder_which_is_taken_back() {
    let mut race = Race::on(Server::Old, 4);
    race.play_to_the_end();
    assert_eq!(race.boards_sent(), 1);
    let standing = &race.api.world().messages[&GROUP.to_string()];
    assert!(standing.values().all(|sent| sent["text"] != "⏳"));
}

#[test]
fn a_server_that_turns_out_old_in_mid_race_shows_no_letter() {
    let mut race = Race::on(Server::HasThem, 2);
    race.racers[0].tap("S");
    race.racers[0].sees_alone("s _ _ _ _");
    race.api.world().ephemeral.server = Server::Old;
    race.racers[1].tap("O");
    race.api.nth_request("deletemessage", 0);
    race.racers[1].tap("My board");
    let alert = until("the alert", || {
        race.api.requests("answercallbackquery").into_iter().find(|(toast, _)| toast["show_alert"] == true)
    });
    assert!(alert.0["text"].as_str().unwrap().contains("_ _ o o _"));
    race.assert_no_letter_was_posted();
}
