//! What a batch costs on PostgreSQL, and what two replicas do at the same moment.

use std::sync::Barrier;
use std::thread;

use super::rig::{Rig, TEACHER, opening};
use super::*;
use crate::store::Location;
use crate::store::testing::server;

fn open(url: &str) -> Store {
    Store::open(Location::Postgres(url)).unwrap()
}

/// Commits each share of the jobs on a replica of its own, all at once. A deadlock would fail a commit.
fn race(url: &str, shares: [Vec<Job>; 2]) {
    let start = Barrier::new(shares.len());
    thread::scope(|scope| {
        for (seed, jobs) in (10..).zip(&shares) {
            let start = &start;
            scope.spawn(move || {
                let mut replica = Service::new(open(url), "bot", ChaCha12Rng::seed_from_u64(seed));
                start.wait();
                commit_all(&mut replica, jobs, NOW);
            });
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn thirty_answers_in_a_test_take_about_the_round_trips_of_one() {
    let pupils: Vec<i64> = (2..33).collect();
    let mut rig = Rig::on(open(&server::database()));
    rig.set_homework(&pupils, "Test");
    for pupil in &pupils {
        rig.tap(*pupil, &["Start"]);
    }
    let mut round_trips = |pupils: &[i64]| {
        let answers: Vec<Job> = pupils.iter().map(|pupil| rig.text(*pupil, "zzzz")).collect();
        let before = rig.service.store.round_trips;
        commit_all(&mut rig.service, &answers, NOW);
        rig.service.store.round_trips - before
    };
    let one = round_trips(&pupils[..1]);
    let thirty = round_trips(&pupils[1..]);
    assert!(thirty <= one + 2, "{thirty} against {one}");
    assert_eq!(rig.service.store.size("results"), 31);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_replicas_overfill_neither_a_class_nor_its_teachers() {
    let url = server::database();
    let mut rig = Rig::on(open(&url));
    let for_pupils = rig.make_class();
    rig.say(TEACHER, "/classes");
    let for_teachers = opening(&rig.tap(TEACHER, &["7B", "Co-teachers"]));
    rig.service.store.execute(
        "INSERT INTO pupils (class, person, seat, name, at)
        SELECT id, 1000 + n, 's' || n, 'P', 0 FROM classes, generate_series(1, 495) AS n",
    );
    let mut shares = [Vec::new(), Vec::new()];
    for person in 2..50 {
        rig.say(person, if person < 20 { &for_pupils } else { &for_teachers });
        shares[person as usize % 2].push(rig.key(person, "Join"));
    }
    race(&url, shares);
    assert_eq!(rig.service.store.size("pupils"), 500);
    assert_eq!(rig.service.store.size("teachers"), 10);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_replicas_do_not_deadlock_on_challenges_or_the_days_first_word() {
    let url = server::database();
    let mut rig = Rig::on(open(&url));
    let people = 2..22;
    for setter in people.clone() {
        let challenge = opening(&rig.say(setter, "/challenge otter"));
        rig.say(setter ^ 1, &challenge);
    }
    // In each pair one wins as the other gives up, so both replicas write the same row, in opposite orders.
    let winners = people.clone().step_by(2).map(|person| rig.text(person, "otter")).collect();
    let losers = people.rev().step_by(2).map(|person| rig.text(person, "/giveup")).collect();
    race(&url, [winners, losers]);
    assert_eq!(rig.service.store.size("duels WHERE wins = 2"), 10);

    for (person, pack) in [(30, "es"), (31, "de"), (32, "de"), (33, "es")] {
        rig.say(person, &format!("/pack {pack}"));
    }
    race(&url, [[30, 31], [32, 33]].map(|people| people.map(|person| rig.text(person, "/daily")).into()));
    assert_eq!(rig.service.store.size("daily_words"), 2);
}
