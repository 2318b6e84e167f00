//! A list made from a topic and level of the teacher's pack.

use super::change;
use super::difference::Difference;
use super::shelf;
use crate::play::profile::values;
use crate::play::protocol::{Action, Command, Key, Note, PackStep, Setting, phrase};
use crate::play::turn::{Done, Turn};
use crate::solver::{Filter, Lexicon};
use crate::words::import::Item;
use crate::words::{self, Entry};

/// About a week's words.
const MOST_WORDS: usize = 30;

pub(in crate::play) fn step(turn: &mut Turn, step: PackStep) -> Done {
    let lang = turn.profile.settings.pack.lang();
    let words = Lexicon::embedded(lang.into());
    match step {
        PackStep::Topics => {
            let topics = values::offered(Setting::Topic, words).into_iter();
            let keys = topics.map(|topic| {
                Key::new(topic.label(), Action::FromPack(PackStep::Levels(topic.name().to_owned())))
            });
            turn.answer_below(
                Command::List,
                Note::from(phrase!("pack-topics", language = lang)).with_keys(3, keys),
            );
        }
        PackStep::Levels(topic) => {
            let mut keys = Vec::new();
            for level in values::offered(Setting::Level, words) {
                let wanted = filter(&topic, level.name());
                if !wanted.is_evil() && words.offers(wanted) {
                    let make = PackStep::Make(topic.clone(), level.name().to_owned());
                    keys.push(Key::new(level.label(), Action::FromPack(make)));
                }
            }
            let note = Note::from(phrase!("pack-levels", count = MOST_WORDS)).with_keys(3, keys);
            turn.answer_with_back(Action::FromPack(PackStep::Topics), note);
        }
        PackStep::Make(topic, level) => make(turn, words, &topic, &level)?,
    }
    Ok(())
}

fn filter(topic: &str, level: &str) -> Filter {
    Filter { topic: topic.parse().ok(), level: level.parse().ok(), ..Filter::default() }
}

/// The commonest words. Each clue is the translation, if the teacher reads another language.
fn make(turn: &mut Turn, words: &Lexicon, topic: &str, level: &str) -> Done {
    let lang = turn.profile.settings.pack.lang();
    let reader = turn.lang();
    let mut entries: Vec<&Entry> =
        words.matching(filter(topic, level).for_reader(words.id, reader)).collect();
    entries.sort_by_key(|entry| (entry.rarity, entry.fingerprint));
    let item = |entry: &&Entry| {
        let word = entry.word.as_str();
        let clue = words::translation(word, lang, reader).or_else(|| words::clue(word, lang, reader));
        Item { word: word.to_owned(), clue, forms: Vec::new(), written: None }
    };
    let items: Vec<Item> = entries.iter().take(MOST_WORDS).map(item).collect();
    if items.is_empty() {
        return Err(phrase!("old-key").into());
    }
    let chosen = [topic, level].into_iter().filter(|value| *value != values::ANY);
    let name: Vec<String> =
        chosen.map(|value| (turn.wording)(reader, &phrase!("value", name = value))).collect();
    let mut list = change::new_list(turn, turn.sender(), &name.join(" "))?;
    change::apply(turn, &mut list, &Difference::first_change(items, words.pack.alphabet))?;
    shelf::show(turn, &list);
    Ok(())
}
