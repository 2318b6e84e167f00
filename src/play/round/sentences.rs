//! The sentences that the console and the bot share.

use crate::engine::{Alphabet, Game, MAX_LETTERS, Outcome, Status, View, Word, WordError};
use crate::play::protocol::{Drawing, Phrase, phrase};
use crate::solver::Lexicon;
use crate::words::{self, Lang, Meaning, PackId, Part};

pub(crate) fn opening(game: &Game) -> Phrase {
    phrase!("opening", letters = game.word().letters())
}

/// `None` when the game's ending says it all.
pub(crate) fn sentence(outcome: &Outcome, alphabet: Alphabet) -> Option<Phrase> {
    Some(match outcome {
        Outcome::Hit { letter, times } => phrase!("hit", letter = *letter, times = *times),
        Outcome::Miss(letter) => phrase!("miss", letter = *letter),
        Outcome::WrongWord(word) => phrase!("wrong-word", word = word),
        Outcome::Repeated(letter) => phrase!("repeated", letter = *letter),
        Outcome::WrongLength(letters) => phrase!("wrong-length", letters = *letters),
        Outcome::NotAGuess => {
            let (first, last) = alphabet.first_and_last();
            phrase!("not-a-guess", first = first, last = last)
        }
        Outcome::Solved | Outcome::Over => return None,
    })
}

/// The result of a game that is over.
pub(crate) fn ending(game: &Game, drawing: Drawing) -> Phrase {
    let word = game.word().as_str();
    match game.status() {
        Status::Won => phrase!("won", word = word, misses = game.misses()),
        Status::Hanged if drawing == Drawing::Gallows => phrase!("hanged", word = word),
        Status::Hanged => phrase!("out-of-guesses", word = word),
        Status::GaveUp | Status::Playing => phrase!("gave-up", word = word),
    }
}

/// `None` when no word fits, which means that the pack has lost this word since the game began.
pub(crate) fn hint(lexicon: &Lexicon, view: &View) -> Option<Phrase> {
    let hint = lexicon.hint(view);
    let letters =
        hint.letters.iter().map(|(letter, count)| phrase!("hint-letter", letter = *letter, count = *count));
    match hint.fitting {
        0 => None,
        1 => Some(phrase!("hint-one")),
        count => Some(phrase!("hint-many", count = count, letters = Phrase::series(letters))),
    }
}

/// The clue that came with the word, or else its pack's.
pub(super) fn clue_text(
    word: &Word,
    own: Option<&str>,
    pack: Option<PackId>,
    reader: Lang,
) -> Option<String> {
    own.map(str::to_owned).or_else(|| words::clue(word.as_str(), pack?.lang(), reader))
}

pub(crate) fn clue_of(word: &Word, own: Option<&str>, pack: Option<PackId>, reader: Lang) -> Option<Phrase> {
    clue_text(word, own, pack, reader).map(|clue| phrase!("clue", clue = clue))
}

/// What a finished game teaches: `die Bank = bench; bank (noun)`, or else the word's clue.
pub(crate) fn lesson(
    word: &Word,
    own_clue: Option<&str>,
    pack: Option<PackId>,
    reader: Lang,
) -> Option<Phrase> {
    let is_the_classic_game = pack == Some(PackId::Classic) && reader == Lang::En;
    if !is_the_classic_game
        && let Some(pack) = pack
        && let Some(meaning) = words::meaning(word.as_str(), pack.lang(), reader)
    {
        return translation(meaning);
    }
    Some(phrase!("meaning", clue = clue_text(word, own_clue, pack, reader)?))
}

fn translation(Meaning { headword, senses }: Meaning) -> Option<Phrase> {
    let by_part = senses.into_iter().map(|(part, said)| with_part_of_speech(said.join("; "), part));
    let senses = by_part.reduce(|first, next| phrase!("senses", first = first, next = next))?;
    Some(phrase!("translation", word = headword, translation = senses))
}

fn with_part_of_speech(said: String, part: Option<Part>) -> Phrase {
    let Some(part) = part else { return said.into() };
    phrase!("with-note", label = said, note = phrase!("part-of-speech", name = <&str>::from(part)))
}

/// Whether this game was won with fewer misses than the solver makes on its word.
pub(super) fn beats_the_solver(game: &Game, words: &Lexicon) -> bool {
    game.status() == Status::Won
        && words.solver_misses(game.word()).is_some_and(|misses| game.misses() < misses)
}

pub(crate) fn praise(game: &Game, words: &Lexicon) -> Option<Phrase> {
    if beats_the_solver(game, words) { Some(phrase!("solver-beaten")) } else { None }
}

pub(crate) fn unplayable(error: WordError) -> Phrase {
    match error {
        WordError::TooShort => phrase!("reason-too-short"),
        WordError::TooLong => phrase!("reason-too-long", limit = MAX_LETTERS),
        WordError::NoKeyFor(character) => phrase!("reason-no-key", character = character),
    }
}
