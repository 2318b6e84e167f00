//! The order in which one player or chat meets the words: no repeats, in a few bytes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Pack, PackId};

pub(crate) const CLASSIC_SEED: u64 = 2026;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deck {
    seed: u64,
    classic: ClassicOrder,
    /// The rank of the last word drawn, by the name of its pack.
    reached: BTreeMap<String, u64>,
}

/// The name under which a deck keeps its place in a list from a file.
const OWN_LIST: &str = "";

/// A word that could be drawn next.
#[derive(Clone, Copy)]
struct Candidate {
    place: usize,
    /// How many ranks lie between the last word drawn and this one.
    ahead: u64,
}

impl Deck {
    pub(crate) fn new(seed: u64) -> Self {
        let classic = ClassicOrder { state: (seed % MODULUS) as u32, played: [0; 2] };
        Self { seed, classic, reached: BTreeMap::new() }
    }

    /// The place in `pack` of the next wanted word. `id` is `None` for a list from a file.
    ///
    /// Words are ranked by a hash of the seed and their spelling, and drawn in a circle. So the last
    /// rank is all there is to remember, and it still holds when a release adds or removes words.
    pub(crate) fn draw(
        &mut self,
        id: Option<PackId>,
        pack: &Pack,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        if id == Some(PackId::Classic) {
            let places: Vec<usize> = (0..pack.entries.len()).filter(|place| wanted(*place)).collect();
            return self.classic.draw(pack.entries.len(), &places);
        }
        let reached = self.reached.entry(id.map_or(OWN_LIST, PackId::name).to_owned()).or_default();
        let mut nearest: Option<Candidate> = None;
        for (place, fingerprint) in pack.fingerprints.iter().enumerate() {
            let ahead = shuffled(self.seed, *fingerprint).wrapping_sub(*reached).wrapping_sub(1);
            // The filter costs more than the rank, so it is asked second.
            if nearest.is_none_or(|nearest| ahead < nearest.ahead) && wanted(place) {
                nearest = Some(Candidate { place, ahead });
            }
        }
        let Candidate { place, ahead } = nearest?;
        *reached = reached.wrapping_add(ahead).wrapping_add(1);
        Some(place)
    }
}

const MODULUS: u64 = 1 << 31;

/// The generator that the golden sessions fix.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ClassicOrder {
    state: u32,
    /// One bit for each of the 105 words.
    played: [u64; 2],
}

impl ClassicOrder {
    fn draw(&mut self, size: usize, wanted: &[usize]) -> Option<usize> {
        if wanted.is_empty() {
            return None;
        }
        if wanted.iter().all(|place| self.is_played(*place)) {
            for place in wanted {
                self.flip(*place);
            }
        }
        loop {
            self.state = ((1_103_515_245 * u64::from(self.state) + 12_345) % MODULUS) as u32;
            let place = (self.state >> 16) as usize % size;
            if wanted.contains(&place) && !self.is_played(place) {
                self.flip(place);
                return Some(place);
            }
        }
    }

    fn is_played(&self, place: usize) -> bool {
        self.played[place / 64] & (1 << (place % 64)) != 0
    }

    fn flip(&mut self, place: usize) {
        self.played[place / 64] ^= 1 << (place % 64);
    }
}

// Stored decks depend on these two hashes, so they are spelled out here, where no upgrade can change them.

/// FNV-1a.
pub(crate) fn fingerprint(word: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in word.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

/// The SplitMix64 finaliser: for each seed, a different one-to-one scramble of the values.
fn shuffled(seed: u64, value: u64) -> u64 {
    let mut mixed = value.wrapping_add(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
