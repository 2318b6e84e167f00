//! `hangman web` as a process, and what is particular to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::ANIMALS;
use crate::visitor::Visitor;

pub struct Local {
    folder: tempfile::TempDir,
    child: Child,
    pub address: String,
    pub link: String,
}

fn spawn(folder: &tempfile::TempDir, address: &str) -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
    command.args(["web", "--listen", address]).env_clear().current_dir(folder).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let link = lines.find(|line| line.starts_with("http://")).unwrap();
    (child, link)
}

impl Local {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (child, link) = spawn(&folder, "127.0.0.1:0");
        let address = url::Url::parse(&link).unwrap().authority().to_owned();
        Self { folder, child, address, link }
    }

    pub fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }

    pub fn start_again(&mut self) {
        (self.child, self.link) = spawn(&self.folder, &self.address);
    }

    pub fn owner(&self) -> Visitor {
        let (_, secret) = self.link.split_once("#secret=").unwrap();
        Visitor::new(&self.address, &format!("Bearer {secret}"))
    }

    /// The owner, at the classic game whose word is "spoon".
    pub fn playing_spoon(&self) -> Visitor {
        let mut owner = self.owner();
        for command in ["/pack classic", "/seed 2026", "/new"] {
            owner.write(command);
        }
        owner
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        self.kill();
    }
}

#[test]
fn the_link_and_the_game_outlive_a_kill() {
    let mut local = Local::start();
    let mut owner = local.playing_spoon();
    owner.guess("oz");
    local.kill();
    local.start_again();
    let said = owner.open().field("said").unwrap();
    assert!(said.contains("2 blanks, o, o, blank") && said.contains("left: 5"), "{said}");
}

#[test]
fn only_the_secret_opens_it() {
    let local = Local::start();
    assert_eq!(local.owner().open().status, 200);
    for authorization in ["", "Bearer", "Bearer 0", &Local::start().owner().authorization] {
        assert_eq!(Visitor::new(&local.address, authorization).open().status, 401);
    }
    assert_eq!(Visitor::from_telegram(&local.address, 10).open().status, 401);
}

#[test]
fn a_list_is_exported_as_a_download_and_nothing_waits_for_telegram() {
    let local = Local::start();
    let mut owner = local.owner();
    owner.write("/help");
    assert!(owner.text().contains("Find the word") && !owner.text().contains('@'), "{}", owner.text());
    owner.write(ANIMALS);
    assert!(!owner.screen.contains("t.me"), "{}", owner.screen);
    owner.write("/lists");
    owner.press("Animals");
    let value = owner.of_button("Export", "data-value");
    let file = owner.post("download", json!({"value": value})).body;
    assert!(file.contains("horse") && file.contains("oveja"), "{file}");

    let store = rusqlite::Connection::open(local.folder.path().join("hangman-web.db")).unwrap();
    assert_eq!(store.query_row("SELECT count(*) FROM outbox", [], |row| row.get(0)), Ok(0));
}
