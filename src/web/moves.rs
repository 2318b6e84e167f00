//! What the visitor does: each is a job for the writer, answered once it is stored.

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use jiff::Timestamp;
use serde::Deserialize;

use super::access::Visit;
use super::limits::{MOVE_BYTES, read_json};
use super::place::Place;
use super::refusal::{Refusal, Refused};
use super::update::Update;
use super::{Site, full_view};
use crate::play::{
    self, Action, BoardKey, Command, Fact, Input, MessageId, Reply, Sight, Task, TaskOutcome, View, phrase,
};
use crate::service::{Errand, PageAnswer, PageJob, worker};

/// Past this the script is told to try again. If the move is stored meanwhile, the repeat counts for nothing.
const STORED_WITHIN: Duration = Duration::from_secs(8);
/// No event needs more tasks than this, one after the other.
const MOST_TASKS: usize = 4;
/// The screen stands for the message whose key was tapped. None of Telegram's has this id.
const SCREEN: MessageId = MessageId(0);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Move {
    /// A key's data.
    Key(String),
    /// What was typed on a board, which is a guess whatever it says.
    Word(String),
    Text(String),
}

/// A move that is stored.
pub(super) struct Made {
    pub(super) replies: Vec<Reply>,
    pub(super) sight: Sight,
    is_repeat: bool,
}

#[derive(Deserialize)]
struct Opening {
    /// The data of the chat's key that has opened the page.
    value: Option<String>,
}

pub(super) async fn open(State(site): State<Arc<Site>>, visit: Visit, body: Body) -> Result<Update, Refused> {
    let Opening { value } = read_json(body, MOVE_BYTES).await.map_err(|why| visit.refuse(why))?;
    // Anyone can write an address, so it may hold only a key that is harmless to tap.
    let opened = match value.as_deref().and_then(Action::parse) {
        Some(key @ Action::Live(_)) if visit.place == Place::Own => {
            answer(&site, &visit, tap(&visit, key.data())).await
        }
        _ => opened(&site, &visit).await,
    };
    opened.map_err(|why| visit.refuse(why))
}

/// Leaves a room or a race, which goes on, for the visitor's own chat.
pub(super) async fn home(State(site): State<Arc<Site>>, visit: Visit) -> Result<Update, Refused> {
    visit.require_no_guest().map_err(|why| visit.refuse(why))?;
    let update = opened(&site, &visit.moved_to(Place::Own)).await.map_err(|why| visit.refuse(why))?;
    Ok(Update { place: Some(String::new()), ..update })
}

/// The page opens on the running board, or on a new word.
async fn opened(site: &Site, visit: &Visit) -> Result<Update, Refusal> {
    let sight = site.lookout.look(visit).await?;
    if visit.place != Place::Own {
        return Ok(Update::of_sight(visit, &sight));
    }
    let View::Board(scene) = &sight.view else {
        return answer(site, visit, tap(visit, Action::Run(Command::New).data())).await;
    };
    let mut update = Update::of_sight(visit, &sight);
    if scene.face.as_ref().is_some_and(|face| face.misses() > 0 || !face.hits.is_empty()) {
        update.toast = Some(visit.pen_for(&sight).text(&phrase!("back-to-word")));
    }
    Ok(update)
}

pub(super) async fn make(State(site): State<Arc<Site>>, visit: Visit, body: Body) -> Result<Update, Refused> {
    made(&site, &visit, body).await.map_err(|why| visit.refuse(why))
}

async fn made(site: &Site, visit: &Visit, body: Body) -> Result<Update, Refusal> {
    let input = match (read_json(body, MOVE_BYTES).await?, &visit.place) {
        (Move::Key(data), Place::Own) => tap(visit, data),
        (Move::Word(word), Place::Own) => text(format!("/{} {word}", Command::Guess)),
        (Move::Text(typed), Place::Own) => text(typed),
        (Move::Key(data), place) => match (Action::parse(&data), place) {
            (Some(Action::Play(_, BoardKey::Letter(_))), Place::Race(_)) => {
                return race(site, visit, data).await;
            }
            (Some(Action::Play(_, BoardKey::Letter(_)) | Action::Room(_)), Place::Room(_)) => {
                tap(visit, data)
            }
            _ => return Err(Refusal::Malformed),
        },
        (Move::Word(_) | Move::Text(_), _) => return Err(Refusal::Malformed),
    };
    answer(site, visit, input).await
}

/// Telegram does not say who is in a group, so the link is checked before the group hears of the letter.
async fn race(site: &Site, visit: &Visit, data: String) -> Result<Update, Refusal> {
    let sight = site.lookout.look(visit).await?;
    let View::Race(race) = &sight.view else { return Ok(Update::of_sight(visit, &sight)) };
    let mut visit = visit.clone();
    visit.topic = race.topic;
    answer(site, &visit, tap(&visit, data)).await
}

pub(super) fn tap(visit: &Visit, data: String) -> Input {
    let message = if visit.chat.is_private() { Some(SCREEN) } else { None };
    Input::Tap { query: String::new(), data, message }
}

pub(super) fn text(text: String) -> Input {
    // No chat message holds a null character, and PostgreSQL could not store one.
    Input::Text { text: text.replace('\0', ""), replies_to: None, quoted: None }
}

/// Makes a move, and draws its replies.
pub(super) async fn answer(site: &Site, visit: &Visit, input: Input) -> Result<Update, Refusal> {
    let made = decide(site, visit, "move", input, None).await?;
    let Some(Reply::Room { code, words }) = made.replies.last() else {
        return Ok(made.in_full(site, visit).await);
    };
    let mut host = visit.moved_to(Place::Room(*code));
    host.pen = visit.pen_for(&made.sight);
    let opened = decide(site, &host, "room", Input::OpenRoom(words.clone()), None).await?;
    Ok(Update { place: Some(code.to_string()), ..opened.update(site, &host) })
}

impl Made {
    /// Shows a note's full view in its place. The move is stored already, so the note has to do if that fails.
    pub(super) async fn in_full(self, site: &Site, visit: &Visit) -> Update {
        let pen = visit.pen_for(&self.sight);
        let view = self.replies.iter().find_map(full_view::of).cloned();
        let mut update = self.update(site, visit);
        if let Some(view) = view
            && let Some(screen) = full_view::draw(site, visit, pen, view).await
        {
            update.screen = Some(screen.into_string());
        }
        update
    }

    pub(super) fn update(self, site: &Site, visit: &Visit) -> Update {
        if self.is_repeat {
            return Update::of_sight(visit, &self.sight);
        }
        Update::of_replies(&site.seal, visit, self.replies, &self.sight)
    }
}

/// Has the input decided and stored. A task that it needs is run in between, with the `upload` if there is one.
/// A request that makes several moves gives each a `step` of its own.
pub(super) async fn decide(
    site: &Site,
    visit: &Visit,
    step: &str,
    input: Input,
    mut upload: Option<File>,
) -> Result<Made, Refusal> {
    let mut written = Vec::new();
    let mut fact = None;
    for _ in 0..=MOST_TASKS {
        match submit(site, visit, step, input.clone(), Errand::Decide(fact.take())).await? {
            PageAnswer::Decided { replies, sight } => {
                written.extend(replies);
                return Ok(Made { replies: written, sight: visit.place.screened(sight), is_repeat: false });
            }
            PageAnswer::Repeat(sight) => {
                return Ok(Made { replies: Vec::new(), sight: visit.place.screened(sight), is_repeat: true });
            }
            PageAnswer::Blocked => return Err(Refusal::Blocked),
            PageAnswer::Failed => break,
            PageAnswer::Needs(task) => match run_task(site, visit, *task, upload.take()).await? {
                TaskOutcome::Fact(found) => fact = Some(found),
                TaskOutcome::Replies { replies, .. } => {
                    written.extend(replies);
                    fact = Some(Fact::RepliesQueued);
                }
            },
        }
    }
    Err(Refusal::Failed)
}

pub(super) async fn submit(
    site: &Site,
    visit: &Visit,
    step: &str,
    input: Input,
    errand: Errand,
) -> Result<PageAnswer, Refusal> {
    // While the store is down, moves are to wait in the browsers and not here.
    if !site.vitals.store.is_good() {
        return Err(Refusal::Unavailable);
    }
    let _waiting = site.limits.moves.take(visit.person.id)?;
    let job = PageJob { id: visit.job_id(&site.seal, step)?, event: visit.event(input), errand };
    match tokio::time::timeout(STORED_WITHIN, site.writer.submit_from_page(job)).await {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(_)) | Err(_) => Err(Refusal::Unavailable),
    }
}

async fn run_task(
    site: &Site,
    visit: &Visit,
    task: Task,
    upload: Option<File>,
) -> Result<TaskOutcome, Refusal> {
    let place = site.limits.heavy_work.take(visit.person.id)?;
    let done = site.workers.run(task.holds_cells(), move |store| {
        // The work goes on if the visitor leaves, so it keeps its place itself.
        let _place = place;
        let bytes = upload.map(worker::read_upload).transpose()?;
        play::run_task(store, &task, bytes.as_deref(), Timestamp::now().into())
    });
    done.await.map_err(|error| Refusal::of_fault(&error))
}
