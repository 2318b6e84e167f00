//! Messages in a group that one member sees, on each kind of server.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::api::Refusal;

const MESSAGES_A_GROUP: usize = 20;
/// Telegram's wait is up to a minute.
const FLOOD_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Server {
    #[default]
    HasThem,
    /// They count towards a group's limit, which only this server keeps.
    CountsThem,
    RefusesThem,
    /// It takes them, and the member never sees them.
    DropsThem,
    /// It ignores their parameters, and so posts them to everyone.
    Old,
}

#[derive(Default)]
pub struct Ephemeral {
    pub server: Server,
    /// This holds the last call for each message that stands, by its id.
    pub messages: BTreeMap<i64, Value>,
    /// The calls that were answered with a 429.
    pub floods: usize,
    last_id: i64,
    allowances: HashMap<i64, Allowance>,
}

#[derive(Default)]
struct Allowance {
    spent: usize,
    ran_out_at: Option<Instant>,
}

impl Ephemeral {
    /// Returns `Ok(None)` for a call that is to be treated as any other. The method is in lower case.
    pub fn apply(&mut self, method: &str, params: &Value) -> Result<Option<Value>, Refusal> {
        if self.server == Server::CountsThem && (method.starts_with("send") || method.starts_with("edit")) {
            self.spend(params["chat_id"].as_i64().unwrap_or_default())?;
        }
        let only_for = &params["ephemeral_message_parameters"];
        match method {
            "sendmessage" if only_for.is_object() => self.send(params, only_for),
            "editephemeralmessagetext" => {
                let id = self.find(params)?;
                self.messages.insert(id, params.clone());
                Ok(Some(json!(true)))
            }
            "deleteephemeralmessage" => {
                let id = self.find(params)?;
                self.messages.remove(&id);
                Ok(Some(json!(true)))
            }
            _ => Ok(None),
        }
    }

    fn send(&mut self, params: &Value, only_for: &Value) -> Result<Option<Value>, Refusal> {
        match self.server {
            Server::Old => return Ok(None),
            Server::RefusesThem => return Err(Refusal::new(400, "Bad Request: not enough rights")),
            Server::HasThem | Server::CountsThem | Server::DropsThem => {}
        }
        if !only_for["callback_query_id"].is_string() {
            return Err(Refusal::new(400, "Bad Request: query ID is invalid"));
        }
        self.last_id += 1;
        if self.server != Server::DropsThem {
            let mut message = params.clone();
            message["receiver_user_id"] = only_for["receiver_user_id"].clone();
            self.messages.insert(self.last_id, message);
        }
        Ok(Some(json!({"message_id": 0, "ephemeral_message_id": self.last_id, "date": 1})))
    }

    fn find(&self, params: &Value) -> Result<i64, Refusal> {
        if self.server == Server::Old {
            return Err(Refusal::new(404, "Not Found"));
        }
        let id = params["ephemeral_message_id"].as_i64().unwrap_or_default();
        let is_theirs = |sent: &Value| {
            sent["chat_id"] == params["chat_id"] && sent["receiver_user_id"] == params["receiver_user_id"]
        };
        if self.messages.get(&id).is_some_and(is_theirs) {
            Ok(id)
        } else {
            Err(Refusal::new(400, "Bad Request: message not found"))
        }
    }

    fn spend(&mut self, chat: i64) -> Result<(), Refusal> {
        let allowance = self.allowances.entry(chat).or_default();
        if allowance.ran_out_at.is_some_and(|at| at.elapsed() >= FLOOD_WAIT) {
            *allowance = Allowance::default();
        }
        if chat < 0 && allowance.spent >= MESSAGES_A_GROUP {
            allowance.ran_out_at.get_or_insert_with(Instant::now);
            self.floods += 1;
            let parameters = json!({"retry_after": FLOOD_WAIT.as_secs()});
            return Err(Refusal { parameters, ..Refusal::new(429, "Too Many Requests") });
        }
        allowance.spent += 1;
        Ok(())
    }

    /// Returns the newest message that this member sees, with its id.
    pub fn seen_by(&self, person: &Value) -> Option<(i64, Value)> {
        let (id, sent) = self.messages.iter().rev().find(|(_, sent)| sent["receiver_user_id"] == *person)?;
        Some((*id, sent.clone()))
    }
}
