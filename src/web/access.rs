//! Who is asking, and about which chat.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use axum::http::request::Parts;
use jiff::Timestamp;
use subtle::ConstantTimeEq;

use super::html::Pen;
use super::refusal::{Refusal, Refused};
use super::seal::{Key, Seal};
use super::{Site, init_data};
use crate::play::{ChatKey, Event, Input, Person, PersonId, Sight, UpdateId};
use crate::words::Lang;

const MOVE_HEADER: &str = "x-move";
/// The name of whoever runs `hangman web`, where a name is called for.
const OWNERS_NAME: &str = "👤";

/// How people prove that they may come in.
pub(crate) enum Entrance {
    Telegram { key: Key, bot_name: String },
    Secret(String),
}

impl Entrance {
    pub(crate) fn telegram(token: &str, bot_name: &str) -> Self {
        Self::Telegram { key: init_data::key_of(token), bot_name: bot_name.to_owned() }
    }

    pub(super) fn seal(&self) -> Seal {
        match self {
            Self::Telegram { key, .. } => Seal::new(key),
            Self::Secret(secret) => Seal::new(secret.as_bytes()),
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
    pub(super) chat: ChatKey,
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
        let person = match (scheme, &site.entrance) {
            ("tma", Entrance::Telegram { key, .. }) => {
                let launch = init_data::check(key, proof, Timestamp::now().into())?;
                pen.lang = launch.lang;
                launch.person
            }
            ("Bearer", Entrance::Secret(secret)) if secret.as_bytes().ct_eq(proof.as_bytes()).into() => {
                Person::new(PersonId::LOCAL, OWNERS_NAME)
            }
            _ => return Err(Refusal::Stranger),
        };
        Ok(Self { chat: person.id.into(), person, pen, move_name: header(headers, MOVE_HEADER).to_owned() })
    }

    pub(super) fn event(&self, input: Input) -> Event {
        Event { chat: self.chat.clone(), from: self.person.clone(), lang: self.pen.lang, topic: None, input }
    }

    /// The id of one `step` of this request. It is negative, which none of Telegram's is, and nobody else's can equal it.
    pub(super) fn job_id(&self, seal: &Seal, step: &str) -> Result<UpdateId, Refusal> {
        if self.move_name.is_empty() {
            return Err(Refusal::Malformed);
        }
        let number = seal.number("move", &format!("{} {step} {}", self.person.id, self.move_name));
        Ok(UpdateId(number.cast_signed() | i64::MIN))
    }

    /// Writes in the chat's own language.
    pub(super) fn pen_for(&self, sight: &Sight) -> Pen {
        Pen { lang: sight.lang.unwrap_or(self.pen.lang), ..self.pen.clone() }
    }

    pub(super) fn require_own_chat(&self) -> Result<(), Refusal> {
        if self.chat.is_private() { Ok(()) } else { Err(Refusal::Malformed) }
    }

    pub(super) fn refuse(&self, why: Refusal) -> Refused {
        why.by(&self.pen)
    }
}

/// Writes in the first of the browser's languages that we have.
pub(super) fn pen_for(site: &Site, headers: &HeaderMap) -> Pen {
    let mut tags = header(headers, ACCEPT_LANGUAGE.as_str()).split([',', ';']);
    let lang = tags.find_map(|tag| Lang::from_tag(tag.trim())).unwrap_or_default();
    Pen { lang, bot_name: site.entrance.bot_name() }
}

/// A header that is missing or is not text counts as empty.
pub(super) fn header<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
