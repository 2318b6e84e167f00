//! A day's lesson: the reviews that are due, a card for each of five new words, and then those five as games.

mod games;

use serde::{Deserialize, Serialize};

use super::dealer::Dealt;
use super::mode::{Flow, Mode, Opening, Stake};
use crate::play::learning::{held, summary, syllabus, word_card};
use crate::play::profile::Phase;
use crate::play::protocol::{BoardKey, Counter, Deal, GameId, Key, PersonId, Scene, Subject, phrase};
use crate::play::records::Source;
use crate::play::round::Move;
use crate::play::turn::{Done, Look, Turn, Viewer};
use games::Games;

const NEW_WORDS: usize = 5;
/// This many lessons, each on another language or list, can wait in a chat.
const MOST_WAITING: usize = 10;

const NEXT: &str = "next";
const KNOWN: &str = "known";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Lesson {
    games: Dealt<Games>,
    /// No game runs while a card is shown.
    card: Option<ShownCard>,
}

/// A lesson's cards follow each other in one message, as one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ShownCard {
    id: GameId,
    /// It changes with each card, so that a double tap skips none.
    step: u8,
    counter: Counter,
    deal: Deal,
    /// A scene is drawn from what is stored alone, so this is noted when the card is turned or opened.
    has_a_voice: bool,
}

impl Lesson {
    pub(in crate::play) fn on(subject: Subject) -> Self {
        Self { games: Dealt { dealer: Games::new(subject), round: None }, card: None }
    }

    /// `Five more` reopens a lesson that is finished for today.
    pub(in crate::play) fn extended(turn: &mut Turn, subject: Subject) -> Self {
        let source = Source::from(&subject);
        let today = turn.today();
        if turn.profile.learner.phase(&source, today) == Some(Phase::Finished) {
            turn.profile.learner.enter(Phase::Extra, &source, today);
        }
        Self::on(subject)
    }

    fn subject(&self) -> &Subject {
        &self.games.dealer.subject
    }

    fn phase(&self, turn: &Turn) -> Option<Phase> {
        turn.profile.learner.phase(&self.games.dealer.source(), turn.today())
    }

    /// A lesson that was waiting takes up the level that has been chosen since. Its cards start again, unless
    /// their games have begun.
    fn follow_the_level(&mut self, turn: &Turn) {
        let Some(course) = &turn.profile.learner.course else { return };
        if Source::from(course) != self.games.dealer.source() || course == self.subject() {
            return;
        }
        self.games.dealer.subject = course.clone();
        if self.card.take().is_some() {
            self.games.dealer.to_play.clear();
        }
    }

    /// Returns `None` once the lesson has its five words, or the subject has no more.
    fn next_card(&self, turn: &mut Turn, id: GameId, step: u8) -> Done<Option<ShownCard>> {
        let taught = &self.games.dealer.to_play;
        let mut passed_over = held::words(turn)?;
        passed_over.extend(taught.iter().map(|word| word.deal.word.to_lowercase()));
        let wanted = NEW_WORDS.saturating_sub(taught.len());
        let coming = syllabus::next_words(turn, self.subject(), &passed_over, wanted)?;
        let counter = Counter { number: taught.len() + 1, count: taught.len() + coming.len() };
        let Some(deal) = coming.into_iter().next() else { return Ok(None) };
        Ok(Some(ShownCard { id, step, counter, has_a_voice: word_card::has_a_voice(turn, &deal), deal }))
    }

    fn card_scene(card: &ShownCard, look: &Look) -> Scene {
        let key = |label, choice: &str| {
            Key::of_game(label, &card.id, BoardKey::Own { step: card.step, choice: choice.to_owned() })
        };
        let mut offers =
            vec![vec![key(phrase!("key-next-card"), NEXT), key(phrase!("key-i-know-it"), KNOWN)]];
        let word_keys = word_card::keys(&card.deal, card.has_a_voice);
        if !word_keys.is_empty() {
            offers.push(word_keys);
        }
        Scene {
            headline: Some(phrase!("card-new", number = card.counter.number, count = card.counter.count)),
            remarks: word_card::lines(&card.deal, look.lang()),
            offers,
            ..Scene::of(card.id.clone())
        }
    }

    /// Shows the next card in the same message, or else starts the games.
    fn turn_card(&mut self, turn: &mut Turn, card: ShownCard, is_known: bool) -> Done<Flow> {
        if is_known {
            turn.records.cover(turn.player(), &self.games.dealer.source(), &card.deal.word);
        } else {
            self.games.dealer.to_play.push(card.deal.into());
        }
        if let Some(next) = self.next_card(turn, card.id.clone(), card.step.wrapping_add(1))? {
            let scene = Self::card_scene(&next, &turn.look());
            turn.redraw(scene);
            self.card = Some(next);
            return Ok(Flow::Continues);
        }
        if self.games.dealer.to_play.is_empty() {
            turn.redraw(Scene { ending: Some(phrase!("no-new-words")), ..Scene::of(card.id) });
            return self.games.dealer.finish(turn);
        }
        turn.redraw(Scene { ending: Some(phrase!("cards-done")), ..Scene::of(card.id) });
        self.deal(turn)
    }

    /// Once every word has been taught, `Five more` plays those that were played longest ago.
    fn go_over_old_words(&mut self, turn: &mut Turn) -> Done<Flow> {
        if self.phase(turn) == Some(Phase::Extra) {
            let oldest = turn.records.oldest_cards(turn.player(), &self.games.dealer.source(), NEW_WORDS)?;
            self.games.dealer.to_play = oldest.into_iter().map(|card| card.deal.into()).collect();
        }
        if self.games.dealer.to_play.is_empty() {
            turn.say(phrase!("no-new-words"));
            return self.games.dealer.finish(turn);
        }
        self.games.deal(turn)
    }

    fn is_under_way(&self) -> bool {
        self.game().is_some() || !self.games.dealer.to_play.is_empty()
    }
}

impl Mode for Lesson {
    fn is_same(&self, waiting: &Self) -> bool {
        self.games.dealer.source() == waiting.games.dealer.source()
    }

    fn most_waiting(&self) -> usize {
        MOST_WAITING
    }

    /// Taught words that are still to be played must outlast `/stop`.
    fn stake(&self) -> Stake {
        if self.is_under_way() { Stake::Game } else { Stake::Place }
    }

    fn game(&self) -> Option<&GameId> {
        self.card.as_ref().map(|card| &card.id).or(self.games.game())
    }

    fn scene(&self, viewer: Viewer, look: &mut Look) -> anyhow::Result<Option<Scene>> {
        match &self.card {
            Some(card) => Ok(Some(Self::card_scene(card, look))),
            None => self.games.scene(viewer, look),
        }
    }

    fn open(&mut self, turn: &mut Turn) -> Done<Opening> {
        self.follow_the_level(turn);
        let held = held::words(turn)?;
        self.card.take_if(|card| held.contains(&card.deal.word.to_lowercase()));
        if let Some(card) = &mut self.card {
            card.has_a_voice = word_card::has_a_voice(turn, &card.deal);
        }
        let name = syllabus::name(turn, self.subject())?.ok_or(phrase!("lesson-gone"))?;
        match self.phase(turn) {
            Some(Phase::Finished) if !self.is_under_way() => {
                summary::show_done(turn, self.subject())?;
                return Ok(Opening::NothingToPlay);
            }
            Some(Phase::Extra) if !self.is_under_way() => {}
            _ => summary::announce(turn, self.subject(), name),
        }
        if self.is_under_way() {
            self.games.dealer.next_review(turn)?;
        }
        self.games.open(turn)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Flow> {
        if syllabus::name(turn, self.subject())?.is_none() {
            return Ok(Flow::Closed(phrase!("lesson-gone")));
        }
        let held = held::words(turn)?;
        self.games.dealer.to_play.retain(|word| !held.contains(&word.deal.word.to_lowercase()));
        if !self.games.dealer.to_play.is_empty() || self.games.dealer.prepare_review(turn)? {
            return self.games.deal(turn);
        }
        let id = turn.new_game_id();
        self.card = self.next_card(turn, id, 0)?;
        if self.card.is_none() {
            return self.go_over_old_words(turn);
        }
        self.show(turn, None)?;
        Ok(Flow::Continues)
    }

    fn claims(&self, text: &str) -> bool {
        self.games.claims(text)
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let Some(card) = self.card.take() else { return self.games.play(turn, step) };
        match step {
            Move::Own { step, choice } if step == card.step => self.turn_card(turn, card, choice == KNOWN),
            Move::Own { .. } => {
                self.card = Some(card);
                Ok(Flow::Continues)
            }
            _ => {
                self.card = Some(card);
                self.show(turn, Some(phrase!("card-how")))?;
                Ok(Flow::Continues)
            }
        }
    }

    fn people(&self) -> Vec<PersonId> {
        self.games.people()
    }

    fn forget(&mut self, person: PersonId) {
        self.games.forget(person);
    }
}
