//! A hint from the index and from a plain scan, on 100,000 words: `cargo bench --bench solver`.

// Both are private to the library, so their source is compiled here as it stands.
#![allow(dead_code, unused_imports)]

#[path = "../../src/engine/mod.rs"]
mod engine;
#[path = "../../src/solver/index.rs"]
mod index;
#[path = "../../src/solver/scan.rs"]
mod scan;
#[cfg(test)]
#[path = "../../src/testing.rs"]
mod testing;

use std::collections::BTreeSet;
use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use engine::{Alphabet, Game, View, Word};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// The start of one English word joined to the end of another, so letters and lengths are like English.
fn words() -> Vec<Word> {
    let english: Vec<&str> = include_str!("../../src/words/packs/english.tsv")
        .lines()
        .filter_map(|row| row.split('\t').next())
        .collect();
    let mut rng = ChaCha12Rng::seed_from_u64(1);
    let mut texts = BTreeSet::new();
    while texts.len() < 100_000 {
        let [start, end] = [(); 2].map(|()| *english.choose(&mut rng).unwrap());
        texts.insert(format!("{}{}", &start[..start.len().div_ceil(2)], &end[end.len() / 2..]));
    }
    texts.iter().map(|text| Word::new(text, Alphabet::Latin).unwrap()).collect()
}

/// Sixty boards, from untouched to five letters in.
fn views(words: &[Word]) -> Vec<View> {
    let mut rng = ChaCha12Rng::seed_from_u64(2);
    let view = |guesses: usize| {
        let mut game = Game::new(words.choose(&mut rng).unwrap().clone(), 12);
        let mut letters = *b"etaoinsrlc";
        letters.shuffle(&mut rng);
        for letter in &letters[..guesses % 6] {
            game.guess(&char::from(*letter).to_string());
        }
        game.view()
    };
    (0..60).map(view).collect()
}

fn hints(criterion: &mut Criterion) {
    let words = words();
    let views = views(&words);
    let index = index::Index::new(Alphabet::Latin, words.iter());
    assert!(views.iter().all(|view| index.hint(view) == scan::hint(&words, view)));
    let mut group = criterion.benchmark_group("60 hints");
    group.sample_size(20);
    group.bench_function("scan", |timer| {
        timer.iter(|| {
            for view in &views {
                black_box(scan::hint(&words, view));
            }
        })
    });
    group.bench_function("index", |timer| {
        timer.iter(|| {
            for view in &views {
                black_box(index.hint(view));
            }
        })
    });
    group.finish();
}

criterion_group!(benches, hints);
criterion_main!(benches);
