//! Seeded random play in every mode, during which no scene or toast may hold the running word.

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use regex::Regex;

use super::turn::{Look, Viewer};
use super::*;
use crate::engine::Status;
use crate::render;
use crate::store::{Locks, Store};
use crate::words::Lang;

const PEOPLE: [i64; 3] = [1, 2, 3];
const STEPS: usize = 300;
const IN_PRIVATE: &str =
    "/new|/new|/daily|/review|/hint|/clue|/giveup|/stop|/level evil|/level any|/pack de|/misses 2";
const IN_A_GROUP: &str = "/new|/match 2 race|/match 2 turns|/match 2 together|/match 2 explain|/hint|/clue|/stop|/misses 2|/pack es";

struct Rig {
    store: Store,
    rng: ChaCha12Rng,
    key: ChatKey,
    chat: Chat,
    now: Time,
    /// What the newest message's keys do.
    actions: Vec<Action>,
    scenes_checked: usize,
    lost_racers_checked: usize,
}

impl Rig {
    fn new(seed: u64, chat: i64) -> Self {
        Self {
            store: Store::in_memory().unwrap(),
            rng: ChaCha12Rng::seed_from_u64(seed),
            key: ChatKey::Chat(ChatId(chat)),
            chat: Chat::new(Lang::En, seed),
            now: Time(0) + Span::days(20_000),
            actions: Vec::new(),
            scenes_checked: 0,
            lost_racers_checked: 0,
        }
    }

    fn random_input(&mut self) -> Input {
        let commands = if self.key.is_private() { IN_PRIVATE } else { IN_A_GROUP };
        let running = self.chat.activities.running().cloned();
        let action = match (self.rng.random_range(0..10), running) {
            (0, _) => return Input::Timers(vec![Timer::Match]),
            (1..=6, Some(game)) => {
                Some(Action::Play(game, BoardKey::Letter(self.rng.random_range('a'..='z'))))
            }
            (1..=8, _) => self.actions.choose(&mut self.rng).cloned(),
            _ => None,
        };
        match action {
            Some(action) => {
                Input::Tap { query: String::new(), data: action.data(), message: Some(MessageId(1)) }
            }
            None => {
                let commands: Vec<&str> = commands.split('|').collect();
                let text = (*commands.choose(&mut self.rng).unwrap()).to_owned();
                Input::Text { text, replies_to: None, quoted: None }
            }
        }
    }

    fn step(&mut self) {
        self.now = self.now + Span::seconds(3);
        let id = if self.key.is_private() { 1 } else { *PEOPLE.choose(&mut self.rng).unwrap() };
        let from = Person::new(PersonId(id), "X");
        let event =
            Event { chat: self.key.clone(), from, lang: Lang::En, topic: None, input: self.random_input() };
        let mut chat = self.chat.clone();
        chat.notice(&event.input, "bot");
        let Self { store, rng, now, .. } = self;
        let fact = Fact::IsAdmin(true);
        let decide = |store: &mut Store| {
            Ok(store.attempt(|records| {
                let fact = Some(&fact);
                chat.decide(Context {
                    event: &event,
                    records,
                    fact,
                    now: *now,
                    rng,
                    bot_name: "bot",
                    wording: render::text,
                    voices: Voices::default(),
                })
            }))
        };
        if let Ok(decision) = store.transaction(Locks::WholeStore, decide).unwrap() {
            self.chat = chat;
            self.look_at(event.from.id, decision.replies);
        }
    }

    fn look_at(&mut self, sender: PersonId, replies: Vec<Reply>) {
        let game = self.chat.activities.running().cloned();
        let mut scenes = self.scenes_of_every_viewer();
        let mut toasts = Vec::new();
        for reply in replies {
            match reply {
                Reply::Board { scene, .. } => {
                    self.remember(&scene.offers);
                    scenes.push(*scene);
                }
                Reply::OwnBoard { scene, .. } => scenes.push(*scene),
                Reply::Note(note, _) => self.remember(&note.keys),
                Reply::Toast(toast) => toasts.push(toast),
                _ => {}
            }
        }
        let Some(word) = running_word(&serde_json::to_value(&self.chat.activities.current).unwrap()) else {
            return;
        };
        for scene in scenes.iter().filter(|scene| Some(&scene.game) == game.as_ref()) {
            assert!(!mentions(scene, &word), "{word} is in {scene:?}");
            self.check_face(scene.face.as_ref());
            self.scenes_checked += 1;
        }
        for toast in &toasts {
            if let Toast::Notice(Phrase::Message { id: "my-word", .. }) = toast {
                let stored = serde_json::to_value(&self.chat.activities.current).unwrap();
                assert_eq!(stored["Match"]["turn"]["person"]["id"], sender.0, "only the explainer is told");
                continue;
            }
            assert!(!mentions(toast, &word), "{word} is in {toast:?}");
            if let Toast::Progress { face, .. } | Toast::OwnGame { face, .. } = toast {
                self.check_face(Some(face));
            }
        }
    }

    fn remember(&mut self, keys: &[Vec<Key>]) {
        let action = |key: &Key| match &key.target {
            KeyTarget::Action(action) => Some(action.clone()),
            _ => None,
        };
        self.actions = keys.iter().flatten().filter_map(action).collect();
    }

    fn scenes_of_every_viewer(&mut self) -> Vec<Scene> {
        let viewers = PEOPLE.map(|id| Viewer::Member(PersonId(id))).into_iter().chain([Viewer::Everyone]);
        let profile = &self.chat.profile;
        let mut look =
            Look { chat: &self.key, profile, players: &mut self.store, now: self.now, wording: render::text };
        viewers.filter_map(|viewer| self.chat.activities.current.scene(viewer, &mut look).unwrap()).collect()
    }

    /// Until it is won, a face shows only the letters that were guessed.
    fn check_face(&mut self, face: Option<&Face>) {
        let Some(face) = face.filter(|face| face.status != Status::Won) else { return };
        for shown in face.slots.iter().flatten().filter(|shown| shown.is_alphabetic()) {
            assert!(face.alphabet.fold(*shown).any(|key| face.hits.contains(&key)), "{face:?}");
        }
        if face.status == Status::Hanged {
            self.lost_racers_checked += 1;
        }
    }
}

/// Reads the word from an activity as it is stored, so that the test needs no way in of its own.
fn running_word(stored: &serde_json::Value) -> Option<String> {
    if stored["phase"] == "Pause" {
        return None;
    }
    match stored["play"]["deal"]["word"].as_str() {
        Some(word) => Some(word.to_owned()),
        None => stored.as_object()?.values().find_map(running_word),
    }
}

/// Whether any text in `shown`, other than the names of messages and their arguments, has this word.
fn mentions(shown: &impl std::fmt::Debug, word: &str) -> bool {
    static NAMES: std::sync::LazyLock<Regex> =
        std::sync::LazyLock::new(|| Regex::new(r#"id: "[^"]*"|\("\w+", |choice: "\w+""#).unwrap());
    let dump = format!("{shown:?}");
    let dump = NAMES.replace_all(&dump, "");
    let mut texts = dump.split('"').skip(1).step_by(2);
    texts.any(|text| text.split(|c: char| !c.is_alphabetic()).any(|part| part.eq_ignore_ascii_case(word)))
}

#[test]
fn no_scene_holds_a_running_word() {
    let mut scenes = 0;
    let mut lost_racers = 0;
    for seed in 0..8 {
        for chat in [1, -1] {
            let mut rig = Rig::new(seed, chat);
            for _ in 0..STEPS {
                rig.step();
            }
            scenes += rig.scenes_checked;
            lost_racers += rig.lost_racers_checked;
        }
    }
    assert!(scenes > 5_000 && lost_racers > 20, "the play is too tame: {scenes}, {lost_racers}");
}
