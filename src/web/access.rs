//! Who is asking, and about which chat.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, HOST};
use axum::http::request::Parts;
use jiff::Timestamp;
use subtle::ConstantTimeEq;
use url::Url;

use super::html::Pen;
use super::pass::Pass;
use super::place::Place;
use super::refusal::{Refusal, Refused};
use super::seal::{Key, Seal};
use super::{Site, init_data};
use crate::play::{ChatKey, Drawing, Event, Input, Person, PersonId, RoomCode, Sight, TopicId, UpdateId};
use crate::words::Lang;

const MOVE_HEADER: &str = "x-move";
const PLACE_HEADER: &str = "x-place";
/// The name of whoever runs `hangman web`, where a name is called for.
const OWNERS_NAME: &str = "👤";

/// How people prove that they may come in.
pub(crate) enum Entrance {
    Telegram { key: Key, bot_name: String, page: Url },
    Secret(String),
}

impl Entrance {
    /// `page` is the public address of `/app`.
    pub(crate) fn telegram(token: &str, bot_name: &str, page: Url) -> Self {
        Self::Telegram { key: init_data::key_of(token), bot_name: bot_name.to_owned(), page }
    }

    pub(super) fn seal(&self) -> Seal {
        match self {
            Self::Telegram { key, .. } => Seal::new(key),
            Self::Secret(secret) => Seal::new(secret.as_bytes()),
        }
    }

    /// Where guests go. With no public address, that is wherever the host has reached us.
    fn join_address(&self, headers: &HeaderMap) -> String {
        match self {
            Self::Telegram { page, .. } => format!("{page}/join"),
            Self::Secret(_) => {
                let scheme = if header(headers, "x-forwarded-proto") == "https" { "https" } else { "http" };
                format!("{scheme}://{}/app/join", header(headers, HOST.as_str()))
            }
        }
    }

    pub(super) fn bot_name(&self) -> Option<Arc<str>> {
        match self {
            Self::Telegram { bot_name, .. } => Some(bot_name.as_str().into()),
            Self::Secret(_) => None,
        }
    }
}

/// A request from someone who may come in.
#[derive(Clone)]
pub(super) struct Visit {
    pub(super) person: Person,
    pub(super) place: Place,
    pub(super) chat: ChatKey,
    /// The forum topic of a group's race, once it is known.
    pub(super) topic: Option<TopicId>,
    pub(super) join_address: String,
    /// It writes in the language of their Telegram app or browser, until their chat's is known.
    pub(super) pen: Pen,
    /// The script gives each move a random name, and repeats it with each try.
    move_name: String,
}

impl FromRequestParts<Arc<Site>> for Visit {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Self, Refused> {
        let pen = pen_for(site, &request.headers);
        let visit = Self::admit(site, &request.headers, pen.clone()).map_err(|why| why.by(&pen))?;
        if !site.limits.requests.allows(visit.person.id) {
            return Err(visit.refuse(Refusal::TooFast));
        }
        Ok(visit)
    }
}

impl Visit {
    fn admit(site: &Site, headers: &HeaderMap, mut pen: Pen) -> Result<Self, Refusal> {
        let authorization = header(headers, AUTHORIZATION.as_str());
        let (scheme, proof) = authorization.split_once(' ').ok_or(Refusal::Stranger)?;
        let place = Place::named(header(headers, PLACE_HEADER));
        let person = match (scheme, &site.entrance) {
            ("tma", Entrance::Telegram { key, .. }) => {
                let launch = init_data::check(key, proof, Timestamp::now().into())?;
                pen.lang = launch.lang;
                launch.person
            }
            ("Bearer", Entrance::Secret(secret)) if secret.as_bytes().ct_eq(proof.as_bytes()).into() => {
                Person::new(PersonId::LOCAL, OWNERS_NAME)
            }
            ("Guest", _) => {
                let pass = Pass::open(&site.seal, proof).ok_or(Refusal::Stranger)?;
                if place.chat(pass.guest) != ChatKey::Chat(pass.room) {
                    return Err(Refusal::GuestsStayIn);
                }
                Person::new(pass.guest, "")
            }
            _ => return Err(Refusal::Stranger),
        };
        Ok(Self::new(site, headers, person, place, pen))
    }

    /// The room has yet to let them in.
    pub(super) fn of_a_guest(site: &Site, headers: &HeaderMap, guest: Person, code: RoomCode) -> Self {
        Self::new(site, headers, guest, Place::Room(code), pen_for(site, headers))
    }

    fn new(site: &Site, headers: &HeaderMap, person: Person, place: Place, pen: Pen) -> Self {
        Self {
            chat: place.chat(person.id),
            topic: None,
            join_address: site.entrance.join_address(headers),
            move_name: move_name(headers).to_owned(),
            person,
            place,
            pen,
        }
    }

    pub(super) fn moved_to(&self, place: Place) -> Self {
        Self { chat: place.chat(self.person.id), place, ..self.clone() }
    }

    pub(super) fn event(&self, input: Input) -> Event {
        Event {
            chat: self.chat.clone(),
            from: self.person.clone(),
            lang: self.pen.lang,
            topic: self.topic,
            input,
        }
    }

    /// The id of one `step` of this request. It is negative, which none of Telegram's is, and nobody else's can equal it.
    pub(super) fn job_id(&self, seal: &Seal, step: &str) -> Result<UpdateId, Refusal> {
        if self.move_name.is_empty() {
            return Err(Refusal::Malformed);
        }
        let number = seal.number("move", &format!("{} {step} {}", self.person.id, self.move_name));
        Ok(UpdateId(number.cast_signed() | i64::MIN))
    }

    /// Writes in the chat's own language, but for a guest, who has only their browser's.
    pub(super) fn pen_for(&self, sight: &Sight) -> Pen {
        if self.person.id.is_a_guest() {
            return self.pen.clone();
        }
        Pen { lang: sight.lang.unwrap_or(self.pen.lang), drawing: sight.drawing, ..self.pen.clone() }
    }

    pub(super) fn require_own_chat(&self) -> Result<(), Refusal> {
        self.require_no_guest()?;
        if self.place == Place::Own { Ok(()) } else { Err(Refusal::Malformed) }
    }

    pub(super) fn require_no_guest(&self) -> Result<(), Refusal> {
        if self.person.id.is_a_guest() { Err(Refusal::GuestsStayIn) } else { Ok(()) }
    }

    pub(super) fn refuse(&self, why: Refusal) -> Refused {
        why.by(&self.pen)
    }
}

/// Writes in the first of the browser's languages that we have. A class may see the page, so it does not speak of hanging.
pub(super) fn pen_for(site: &Site, headers: &HeaderMap) -> Pen {
    let mut tags = header(headers, ACCEPT_LANGUAGE.as_str()).split([',', ';']);
    let lang = tags.find_map(|tag| Lang::from_tag(tag.trim())).unwrap_or_default();
    Pen { lang, drawing: Drawing::Flower, bot_name: site.entrance.bot_name() }
}

pub(super) fn move_name(headers: &HeaderMap) -> &str {
    header(headers, MOVE_HEADER)
}

/// A header that is missing or is not text counts as empty.
pub(super) fn header<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
