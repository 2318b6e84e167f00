//! The people whom a group's admins have shut out for a day.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{PersonId, Span, Time};
use crate::words::fingerprint;

const BENCHED_FOR: Span = Span::days(1);
const MOST_BENCHED: usize = 200;

/// The latest comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Bench(Vec<Benched>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Benched {
    who: Who,
    since: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Who {
    Person {
        id: PersonId,
    },
    /// Format 2 stored a hash of the id.
    Hashed(u32),
}

impl Who {
    fn is(&self, person: PersonId) -> bool {
        match self {
            Self::Person { id } => *id == person,
            Self::Hashed(hash) => *hash == fingerprint(&person.to_string()) as u32,
        }
    }
}

impl Bench {
    pub(in crate::play) fn holds(&self, person: PersonId) -> bool {
        self.0.iter().any(|benched| benched.who.is(person))
    }

    pub(in crate::play) fn add(&mut self, person: PersonId, now: Time) {
        self.remove(person);
        self.0.insert(0, Benched { who: Who::Person { id: person }, since: now });
        self.0.truncate(MOST_BENCHED);
    }

    pub(in crate::play) fn remove(&mut self, person: PersonId) {
        self.0.retain(|benched| !benched.who.is(person));
    }

    /// Lets back those whose day is over.
    pub(in crate::play) fn release(&mut self, now: Time) {
        self.0.retain(|benched| benched.since.left_of(BENCHED_FOR, now).is_some());
    }

    pub(in crate::play) fn people(&self) -> impl Iterator<Item = PersonId> {
        self.0.iter().filter_map(|benched| match benched.who {
            Who::Person { id } => Some(id),
            Who::Hashed(_) => None,
        })
    }
}

#[test]
fn a_bench_of_format_2_holds_and_erasure_empties_either_kind() {
    let old = PersonId(7);
    let new = PersonId(8);
    let mut bench: Bench = serde_json::from_str(&format!("[[{},1000]]", fingerprint("7") as u32)).unwrap();
    bench.add(new, Time(2_000));
    let mut bench: Bench = serde_json::from_str(&serde_json::to_string(&bench).unwrap()).unwrap();
    assert!(bench.holds(old) && bench.holds(new) && !bench.holds(PersonId(9)));
    assert_eq!(bench.people().collect::<Vec<_>>(), [new]);
    bench.remove(old);
    bench.remove(new);
    assert_eq!(serde_json::to_string(&bench).unwrap(), "[]");
}
