//! A pupil's side of a class list: the invitation, `Join`, its words, and `/stop`.

use std::collections::HashMap;

use rand::seq::IteratorRandom;

use super::chat::Course;
use super::round::{Origin, Round};
use super::turn::Done;
use super::{Action, ClassList, Deal, Key, Note, Person, PersonId, Phrase, Time, Turn, board, game, phrase};
use crate::engine::{Game, Status};
use crate::words::import::Item;

const SEAT_LENGTH: usize = 12;

pub(crate) struct Pupil {
    /// Stands for the pupil in this class alone.
    pub(crate) seat: String,
    pub(crate) name: String,
}

/// One game of a word, or the sum of several.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attempt {
    pub(crate) wins: i64,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
}

pub(crate) trait Classes {
    /// A pupil who is there already keeps their seat and results.
    fn enrol(&mut self, list: &str, person: &Person, seat: &str, now: Time) -> anyhow::Result<()>;
    fn is_pupil(&mut self, list: &str, person: PersonId) -> anyhow::Result<bool>;
    /// By name.
    fn pupils(&mut self, list: &str) -> anyhow::Result<Vec<Pupil>>;
    fn remove_pupil(&mut self, list: &str, seat: &str) -> anyhow::Result<()>;
    fn add_attempt(
        &mut self,
        list: &str,
        person: PersonId,
        word: &str,
        attempt: Attempt,
        now: Time,
    ) -> anyhow::Result<()>;
    fn attempts(&mut self, list: &str, person: PersonId) -> anyhow::Result<HashMap<String, Attempt>>;
}

/// Nothing is stored until the pupil taps `Join`.
pub(super) fn invite(turn: &mut Turn, link: &str) -> Done {
    if !turn.is_private() {
        return Err(phrase!("private-only", bot = turn.bot_name).into());
    }
    let list = turn.records.list_by_link(link)?.ok_or(phrase!("link-dead"))?;
    let invitation =
        phrase!("class-invitation", owner = &list.owner.name, list = &list.name, count = list.size);
    let keys = [
        Key::new(phrase!("key-join"), Action::Join(list.link)),
        Key::new(phrase!("key-cancel"), Action::Cancel),
    ];
    turn.say(Note::from(invitation).with_keys(2, keys));
    Ok(())
}

pub(super) fn join(turn: &mut Turn, link: &str) -> Done {
    let list = turn.records.list_by_link(link)?.ok_or(phrase!("link-dead"))?;
    let is_this_list = |origin: &Origin| *origin == Origin::List(list.id.clone());
    let seat = turn.new_id(SEAT_LENGTH);
    turn.records.enrol(&list.id, turn.sender(), &seat, turn.now)?;
    turn.answer(phrase!("class-joined", list = &list.name));
    if turn.chat.running().is_some_and(|round| is_this_list(&round.origin)) {
        return board::repost(turn);
    }
    // A pupil who has won every word goes round again.
    let goal = standing(turn, &list.id)?.iter().map(|(_, so_far)| so_far.wins).min().unwrap_or(0) + 1;
    switch_course(turn, Course::List { id: list.id.clone(), goal })?;
    next_word(turn, &list.id, goal)
}

/// Each word of the list with the sender's results; none if they are no longer in the class.
fn standing(turn: &mut Turn, list: &str) -> Done<Vec<(Item, Attempt)>> {
    if !turn.records.is_pupil(list, turn.sender().id)? {
        return Ok(Vec::new());
    }
    let attempts = turn.records.attempts(list, turn.sender().id)?;
    let with_results = |item: Item| {
        let so_far = attempts.get(&item.word).copied().unwrap_or_default();
        (item, so_far)
    };
    Ok(turn.records.list_items(list)?.into_iter().map(with_results).collect())
}

/// Of the words not yet won, one of those played least: new words first, then the lost ones again.
pub(super) fn next_word(turn: &mut Turn, id: &str, goal: i64) -> Done {
    let mut open = standing(turn, id)?;
    let Some(ClassList { alphabet, .. }) = turn.records.list(id)?.filter(|_| !open.is_empty()) else {
        return end_course(turn, phrase!("class-gone"));
    };
    open.retain(|(_, so_far)| so_far.wins < goal);
    let games = |so_far: &Attempt| so_far.wins + so_far.losses;
    let fewest = open.iter().map(|(_, so_far)| games(so_far)).min();
    match open.into_iter().filter(|(_, so_far)| Some(games(so_far)) == fewest).choose(turn.rng) {
        Some((item, _)) => game::begin(
            turn,
            Deal { clue: item.clue, ..Deal::standard(&item.word, alphabet) },
            Origin::List(id.to_owned()),
        ),
        None => end_course(turn, phrase!("class-done")),
    }
}

pub(super) fn record_attempt(turn: &mut Turn, list: &str, game: &Game) -> Done<Vec<Phrase>> {
    let (mut words, word) = (standing(turn, list)?, game.word().as_str());
    // The owner may have removed the word or the pupil while it was being played.
    let Some((_, so_far)) = words.iter_mut().find(|(item, _)| item.word == word) else {
        return Ok(Vec::new());
    };
    let wins = i64::from(game.status() == Status::Won);
    so_far.wins += wins;
    let attempt = Attempt { wins, losses: 1 - wins, misses: game.misses() as i64 };
    turn.records.add_attempt(list, turn.sender().id, word, attempt, turn.now)?;
    let goal = match &turn.chat.course {
        Some(Course::List { id, goal }) if id == list => *goal,
        _ => return Ok(Vec::new()),
    };
    let solved = words.iter().filter(|(_, so_far)| so_far.wins >= goal).count();
    if solved < words.len() {
        return Ok(vec![phrase!("class-progress", solved = solved, count = words.len())]);
    }
    turn.chat.course = None;
    Ok(vec![phrase!("class-done")])
}

pub(super) fn stop(turn: &mut Turn) -> Done {
    let course = turn.chat.course.clone().ok_or(phrase!("nothing-to-stop"))?;
    put_back_words_of(turn, &course)?;
    end_course(turn, phrase!("stopped"))
}

/// Another course's word can be set aside like any other. If that place is taken, it is put back.
pub(super) fn switch_course(turn: &mut Turn, course: Course) -> Done {
    put_back_words_of(turn, &course)?;
    let no_room = turn.chat.aside.is_some();
    let displaced =
        turn.chat.round.take_if(|round| no_room && round.is_running() && round.origin.is_course());
    turn.chat.course = Some(course);
    displaced.map_or(Ok(()), |round| put_back(turn, &round))
}

fn put_back_words_of(turn: &mut Turn, course: &Course) -> Done {
    let is_its = |round: &mut Round| round.is_running() && course.deals(&round.origin);
    let taken = [turn.chat.round.take_if(is_its), turn.chat.aside.take_if(is_its)];
    taken.iter().flatten().try_for_each(|round| put_back(turn, round))
}

/// An unfinished word is not lost, and will be dealt again. Its misses still go into the report.
fn put_back(turn: &mut Turn, round: &Round) -> Done {
    let (game, person) = (&round.play.game, turn.sender().id);
    let Origin::List(list) = &round.origin else { return Ok(()) };
    if game.misses() > 0 && standing(turn, list)?.iter().any(|(item, _)| item.word == game.word().as_str()) {
        let attempt = Attempt { misses: game.misses() as i64, ..Attempt::default() };
        turn.records.add_attempt(list, person, game.word().as_str(), attempt, turn.now)?;
    }
    Ok(())
}

pub(super) fn end_course(turn: &mut Turn, why: Phrase) -> Done {
    turn.chat.leave_course();
    let offer = (turn.chat.aside.is_none() && turn.chat.running().is_none())
        .then(|| Key::new(phrase!("key-new"), Action::New));
    turn.say(Note::from(why).with_keys(1, offer));
    game::resume(turn)
}
