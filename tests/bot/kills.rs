//! The long kill run: hundreds of `kill -9` during play, and every update and timer counts once.

use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::Value;

use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::process::Bot;
use crate::support::{postgres, until_true};

const KILLS: usize = 300;
const SETTINGS: [&str; 3] = ["/pack classic", "/length 8", "/misses 12"];
/// Each wrong word costs a life, so the last board tells whether each counted once.
const GAME: [&str; 5] = ["/new", "zzzzzzzz", "qqqqqqqq", "xxxxxxxx", "/giveup"];

/// These keep a copy of each timer as it joins a bundle, and of each reply as it is queued.
const AUDIT_SQLITE: &str = "CREATE TABLE audit (row TEXT);
    CREATE TRIGGER one AFTER INSERT ON timers BEGIN INSERT INTO audit (row) VALUES (new.bundled); END;
    CREATE TRIGGER more AFTER UPDATE OF bundled ON timers
        BEGIN INSERT INTO audit (row) VALUES (substr(new.bundled, length(old.bundled) + 1)); END;
    CREATE TRIGGER two AFTER INSERT ON outbox BEGIN INSERT INTO audit (row) VALUES (new.envelope); END";
const AUDIT_POSTGRES: &str = "CREATE TABLE audit (row TEXT);
    CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO audit (row) VALUES (substr(to_jsonb(new) ->> tg_argv[0],
            coalesce(length(to_jsonb(old) ->> tg_argv[0]), 0) + 1)); RETURN new; END';
    CREATE TRIGGER one AFTER INSERT OR UPDATE OF bundled ON timers FOR EACH ROW EXECUTE FUNCTION audit('bundled');
    CREATE TRIGGER two AFTER INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION audit('envelope')";
const UNFINISHED: &str = "SELECT chat FROM timers UNION ALL SELECT chat FROM outbox";

/// `deliver` is Telegram's side of the webhook, if there is one.
fn play_through_kills(api: &Arc<Api>, bots: &mut [Bot], deliver: fn(&Bot, &Value)) {
    let mut rng = ChaCha12Rng::seed_from_u64(9);
    let mut chats: Vec<Chat> = (1..=12).map(|id| Chat::private(api, id)).collect();
    for (step, line) in SETTINGS.iter().chain(GAME.iter().cycle().take(KILLS)).enumerate() {
        for chat in &mut chats {
            deliver(&bots[rng.random_range(0..bots.len())], &chat.say(line));
        }
        if step >= SETTINGS.len() {
            sleep(Duration::from_micros(rng.random_range(0..2 << (step % 18))));
            let victim = rng.random_range(0..bots.len());
            bots[victim].stop(Signal::KILL);
            bots[victim].start();
        }
        // A board sets its timer once it is recorded as sent. With no rest, the boards would pile up and merge.
        for chat in &chats {
            chat.sees("");
        }
        sleep(Duration::from_millis(200));
    }
    for chat in &mut chats {
        deliver(&bots[0], &chat.say("/score"));
        chat.sees(&format!("Won 0, lost {}.", KILLS / GAME.len()));
        let results: Vec<String> =
            chat.shown().into_iter().filter(|text| text.contains("You give up")).collect();
        assert!(results.len() >= KILLS / GAME.len() && results.iter().all(|text| text.contains("left: 9")));
    }
}

fn each_timer_fired_once(mut query: impl FnMut(&str) -> Vec<String>) {
    sleep(Duration::from_secs(60));
    until_true("the last timers fire", || query(UNFINISHED).is_empty());
    let mut set = Vec::new();
    let mut fired = Vec::new();
    for row in query("SELECT row FROM audit").iter().flat_map(|rows| rows.lines()) {
        let row: Value = serde_json::from_str(row).unwrap();
        if let Some(message) = row["RetireBoard"].as_i64() {
            set.push(message);
        }
        if let Some(messages) = row["parcel"]["Remove"].as_array() {
            fired.extend(messages.iter().map(|message| message.as_i64().unwrap()));
        }
    }
    set.sort_unstable();
    fired.sort_unstable();
    println!("{KILLS} kills, {} timers", set.len());
    assert!(set.len() > KILLS && set.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(set, fired);
}

#[test]
#[ignore = "takes minutes"]
fn on_sqlite() {
    let api = Api::start();
    let mut bots = [Bot::new(&api).with("RUST_LOG", "info").started()];
    let store = rusqlite::Connection::open(bots[0].database()).unwrap();
    store.execute_batch(AUDIT_SQLITE).unwrap();
    play_through_kills(&api, &mut bots, |_, _| {});
    each_timer_fired_once(|sql| {
        store.prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    });
}

#[test]
#[ignore = "takes minutes, and needs PostgreSQL"]
fn on_two_replicas() {
    let api = Api::start();
    let url = postgres::database();
    let replica = || Bot::new(&api).with("RUST_LOG", "info").with_webhook().with("HANGMAN_DATABASE", &url);
    let mut bots = [replica().started(), replica().started()];
    let mut store = ::postgres::Client::connect(&url, ::postgres::NoTls).unwrap();
    store.batch_execute(AUDIT_POSTGRES).unwrap();
    play_through_kills(&api, &mut bots, Bot::deliver);
    each_timer_fired_once(|sql| store.query(sql, &[]).unwrap().iter().map(|row| row.get(0)).collect());
}
