//! The image, run as `deploy/compose.yaml` runs it. `tests/container.sh` builds it and runs this.

use std::process::Command;

use crate::support::api::{Api, TOKEN};
use crate::support::chat::Chat;
use crate::support::process::Bot;

const NAME: &str = "hangman-container-test";

/// `CONTAINER_ENGINE` is podman or docker, with any options that it needs here.
fn engine(args: &str) -> String {
    let engine = std::env::var("CONTAINER_ENGINE").expect("run this through tests/container.sh");
    let words: Vec<&str> = engine.split_whitespace().chain(args.split_whitespace()).collect();
    let output = Command::new(words[0]).args(&words[1..]).output().unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs the image"]
fn a_game_outlives_its_container() {
    let api = Api::start();
    let mut chat = Chat::private(&api, 10);
    let address = Bot::new(&api).address.clone();
    let run = format!(
        "run --detach --name {NAME} --network host --read-only --cap-drop ALL --security-opt no-new-privileges \
         --ulimit nofile=1024:1024 --ulimit nproc=1024:1024 --volume {NAME}:/data --env TELOXIDE_TOKEN={TOKEN} \
         --env TELOXIDE_API_URL={} --env HANGMAN_LISTEN={address} {NAME}",
        // The API is named, to show that the static binary can resolve one.
        api.url.replace("127.0.0.1", "localhost")
    );
    engine(&run);
    chat.start_spoon();
    chat.ask("o", "Word: _ _ o o _");
    assert_eq!(engine(&format!("exec {NAME} hangman health")), "ok");
    assert_eq!(
        engine(&format!("inspect --type container --format {{{{.Config.User}}}} {NAME}")),
        "65532:65532"
    );
    engine(&format!("exec {NAME} hangman backup /data/copy.db"));

    engine(&format!("stop {NAME}"));
    assert_eq!(engine(&format!("inspect --type container --format {{{{.State.ExitCode}}}} {NAME}")), "0");
    engine(&format!("rm {NAME}"));
    chat.tap("S");
    engine(&run);
    chat.sees("Word: s _ o o _");
    chat.ask("spoon", "You got it: spoon, with 0 wrong guesses.");
}
