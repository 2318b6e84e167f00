//! Matches that were running when format 2 was stored play on. Format 1 had none.

use std::path::Path;

use serde_json::{Value, json};

use super::{perform, unmet_expectations};
use crate::store::Store;

/// A session's clock starts here.
const NOW: i64 = 1_767_614_400_000;

fn person(id: i64, name: &str) -> Value {
    json!({"id": id, "name": name})
}

fn player(person: Value, seat: u32, points: i64, tried: Value) -> Value {
    json!({"person": person, "seat": seat, "is_active": true, "missed_turns": 0, "points": points, "spare_time": 0, "tried": tried})
}

/// The match is at the last of three words, which is "otter". The session's people are Ann, Bob and Cy.
fn play_on(style: &str, teams: bool, turn: Value, players: &[Value], lines: &str) {
    let play = json!({"deal": {"word": "otter", "alphabet": "latin", "misses": 6}, "guesses": []});
    let round = json!({"id": "game", "play": play, "starter": null, "moved_at": NOW, "earns_points": true});
    let word = json!({"number": 3, "round": round, "phase": "Playing", "watch": {"counted": 4000, "read_at": NOW},
        "message": null, "shown_at": 0, "has_news": false, "was_guessed_at": true, "running": 2});
    let rules = json!({"words": 3, "style": style, "seconds": 60, "teams": teams, "list": null});
    let running = json!({"rules": rules, "starter": 1, "topic": null, "places": [], "seats": 2, "idle_words": 0,
        "turn": turn, "word": word});
    let deck = json!({"seed": 1, "classic": {"state": 1, "played": [0, 0]}, "reached": {}});
    let settings = json!({"pack": "en", "misses": 6, "lang": "en", "deck": deck, "challenges": true});
    let state = json!({"v2": {"settings": settings, "current": {"Match": running}}});

    let mut store = Store::in_memory().unwrap();
    store.execute(&format!("INSERT INTO chats (id, version, at, state) VALUES ('-1', 7, {NOW}, '{state}')"));
    for player in players {
        let id = &player["person"]["id"];
        let seat = &player["seat"];
        store.execute(&format!(
            "INSERT INTO players (chat, person, seat, active, player) VALUES (-1, {id}, {seat}, 1, '{player}')"
        ));
    }
    let line = |line: &str| if line.starts_with('?') { format!("{line}\n") } else { format!("> {line}\n") };
    let session: String = format!("!group|!as Bob|/new|{lines}").split('|').map(line).collect();
    let played = perform(&session, Path::new(""), store);
    assert!(unmet_expectations(&played).is_empty() && !played.contains("(cannot"), "{played}");
}

#[test]
fn a_race_keeps_its_letters_and_a_team_its_lead() {
    let players =
        [player(person(2, "Bob"), 0, 12, json!([3, "zot"])), player(person(3, "Cy"), 1, 0, json!([0, ""]))];
    let lines = "? shows Bob 🦊 3/5|!tap E|? shows o t t e _  ♥5|!as Cy|!tap Z|!tap O|!tap T|!tap E|!tap R\
        |? shows +10 points|!wait 1m|? shows Winner: 🦊 Foxes|!tap Rematch|? shows Bob 🦊, Cy 🦉";
    play_on("Race", true, Value::Null, &players, lines);
}

#[test]
fn a_turn_stays_with_its_player() {
    let players =
        [player(person(2, "Bob"), 0, 3, json!([0, ""])), player(person(3, "Cy"), 1, 1, json!([0, ""]))];
    let lines = "? shows Turn: Cy|? shows Next: Bob|!as Cy|/guess otter|? shows Winner: Cy|? shows Cy - 8";
    play_on("Turns", false, json!([person(3, "Cy"), 1]), &players, lines);
}
