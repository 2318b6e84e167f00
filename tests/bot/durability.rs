//! What is synced to the disk, and when.

use std::fs;

use ::postgres::{Client, NoTls};

use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::postgres;
use crate::support::process::Bot;

/// With `-D` the bot stays our own child, and `-y` names each file that is synced.
const TRACE_SYNCS: &[&str] =
    &["strace", "-D", "-fqqy", "-o", "trace", "-e", "trace=fsync,fdatasync,/^rename"];

fn trace(bot: &Bot) -> String {
    fs::read_to_string(bot.folder.path().join("trace")).unwrap()
}

#[test]
#[ignore = "needs strace"]
fn each_update_is_synced_before_its_reply_and_recording_the_reply_is_not() {
    const UPDATES: usize = 10;
    let api = Api::start();
    let bot = Bot::new(&api).under(TRACE_SYNCS).started();
    let mut chat = Chat::private(&api, 10);
    let syncs = || trace(&bot).matches("hangman.db-wal>").count();
    chat.ask("/score", "Won 0");
    let at_first = syncs();
    for _ in 0..UPDATES {
        // The pause lets the last reply be recorded in a commit of its own.
        std::thread::sleep(std::time::Duration::from_millis(100));
        let before = syncs();
        chat.ask("/score", "Won 0");
        assert!(syncs() > before);
    }
    assert!(syncs() - at_first < 2 * UPDATES - 2, "{}", trace(&bot));
}

#[test]
#[ignore = "needs strace"]
fn a_backup_is_synced_then_named_and_then_its_folder_is_synced() {
    let mut bot = Bot::new(&Api::start()).started();
    bot = bot.under(TRACE_SYNCS);
    assert!(bot.run(&["backup", "copy.db"]).0);
    let trace = trace(&bot);
    let (before, after) = trace.split_once("rename").unwrap();
    let folder = fs::canonicalize(&bot.folder).unwrap();
    assert!(before.contains("copy.db.unfinished>"), "{trace}");
    assert!(after.contains(&format!("<{}>", folder.display())), "{trace}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_does_not_sync_commits_syncs_ours() {
    const AUDIT: &str = "CREATE TABLE audit (setting TEXT);
        CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS
            $$BEGIN INSERT INTO audit (setting) VALUES (current_setting('synchronous_commit')); RETURN new; END$$;
        CREATE TRIGGER audit AFTER INSERT ON updates FOR EACH ROW EXECUTE FUNCTION audit()";
    for (servers, ours) in [("off", "on"), ("remote_apply", "remote_apply")] {
        let url = postgres::database();
        let name = url.rsplit('/').next().unwrap();
        let mut store = Client::connect(&url, NoTls).unwrap();
        store.batch_execute(&format!("ALTER DATABASE {name} SET synchronous_commit = {servers}")).unwrap();
        let api = Api::start();
        let _bot = Bot::new(&api).with("HANGMAN_DATABASE", &url).started();
        store.batch_execute(AUDIT).unwrap();
        Chat::private(&api, 10).ask("/score", "Won 0");
        let setting: String = store.query_one("SELECT setting FROM audit", &[]).unwrap().get("setting");
        assert_eq!(setting, ours);
    }
}
