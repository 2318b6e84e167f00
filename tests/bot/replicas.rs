//! Two replicas on PostgreSQL, behind one webhook.

use rustix::process::{Signal, kill_process};

use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::postgres;
use crate::support::process::{Bot, SECRET};

/// The first replica holds the lease.
fn replicas_playing_spoon() -> ([Bot; 2], Chat, String) {
    let api = Api::start();
    let url = postgres::database();
    let replica = || Bot::new(&api).with_webhook().with("HANGMAN_DATABASE", &url).started();
    let first = replica();
    let mut chat = Chat::private(&api, 10);
    first.deliver(&chat.say("/pack classic"));
    let second = replica();
    second.deliver(&chat.say("/seed 2026"));
    first.deliver(&chat.say("/new"));
    chat.sees("Word: _");
    ([first, second], chat, url)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn any_replica_takes_any_update_once_and_each_reply_goes_once() {
    let (bots, mut chat, _) = replicas_playing_spoon();
    let misses = ["zzzzz", "qqqqq", "xxxxx"].map(|word| chat.say(word));
    std::thread::scope(|scope| {
        for (bot, update) in bots.iter().flat_map(|bot| misses.iter().map(move |update| (bot, update))) {
            scope.spawn(move || bot.deliver(update));
        }
    });
    bots[1].deliver(&chat.say("spoon"));
    bots[0].deliver(&chat.say("/score"));
    chat.sees("Won 1, lost 0.");
    assert_eq!(
        chat.shown().iter().filter(|text| text.contains("You got it: spoon, with 3 wrong guesses.")).count(),
        1
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_other_replica_sends_when_one_stops_dies_or_freezes() {
    for signal in [Signal::TERM, Signal::KILL, Signal::STOP] {
        let ([first, second], mut chat, _) = replicas_playing_spoon();
        kill_process(first.pid(), signal).unwrap();
        second.deliver(&chat.say("spoon"));
        chat.sees("You got it");
        if signal == Signal::STOP {
            kill_process(first.pid(), Signal::CONT).unwrap();
            first.deliver(&chat.say("/score"));
            chat.sees("Won 1, lost 0.");
        }
        assert_eq!(chat.shown().iter().filter(|text| text.contains("You got it")).count(), 1);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_outage_of_the_database_loses_nothing() {
    let (bots, mut chat, url) = replicas_playing_spoon();
    let mut admin = postgres::admin();
    let name = url.rsplit('/').next().unwrap();
    admin.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).unwrap();
    admin
        .execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", &[&name])
        .unwrap();
    bots[0].logs("the store is failing");
    let miss = chat.say("zzzzz");
    assert_eq!((bots[0].post(SECRET, &miss), bots[0].get("/healthz").0), (503, 503));

    admin.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).unwrap();
    bots[0].deliver(&miss);
    bots[1].deliver(&chat.say("spoon"));
    chat.sees("You got it: spoon, with 1 wrong guess.");
}
