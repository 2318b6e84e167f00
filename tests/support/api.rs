//! A stand-in for the Bot API. It keeps messages as a chat would show them, and refuses on request.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::thread::Thread;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, Uri};
use regex::Regex;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::ephemeral::Ephemeral;
use super::limits;

pub const TOKEN: &str = "77:stand-in-token";
pub const BOT_ID: i64 = 77;

#[derive(Clone)]
pub enum Fault {
    Refuse(u16, &'static str, Value),
    /// No answer comes for as long as a test lasts.
    Hang,
}

pub struct Request {
    pub method: String,
    pub params: Value,
    pub at: Instant,
}

type FaultRule = Box<dyn FnMut(&str, &Value) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct World {
    pub unconfirmed: VecDeque<Value>,
    pub requests: Vec<Request>,
    /// This holds the last `sendMessage` or edit, by chat and message id.
    pub messages: HashMap<String, BTreeMap<i64, Value>>,
    /// This holds every text that was sent or edited in, by chat.
    pub shown: HashMap<String, Vec<String>>,
    /// These threads are woken when their chat next shows something.
    pub watchers: HashMap<String, Vec<Thread>>,
    pub ephemeral: Ephemeral,
    pub file: Vec<u8>,
    /// This holds each uploaded voice message. The first has the `file_id` `voice-1`.
    pub voices: Vec<Vec<u8>>,
    /// As with `--local`: `getFile` gives this path, and no file is served.
    pub local_file: Option<String>,
    pub webhook: Value,
    /// `getMe` gives these beside its usual fields, or in their place.
    pub bot_settings: serde_json::Map<String, Value>,
    pub next_id: i64,
    /// In a benchmark each call takes this long, and requests are not kept.
    pub latency: Duration,
    /// These calls broke one of the [`limits`]. Any of them fails the test when its bot is dropped.
    pub breaches: Vec<String>,
    fault: Option<FaultRule>,
}

#[derive(Default)]
struct Shared {
    world: Mutex<World>,
    arrived: Notify,
}

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }
}

pub struct Refusal {
    pub code: u16,
    pub description: &'static str,
    pub parameters: Value,
}

impl Refusal {
    pub fn new(code: u16, description: &'static str) -> Self {
        Self { code, description, parameters: json!({}) }
    }
}

pub struct Api {
    pub url: String,
    shared: Arc<Shared>,
    pub runtime: tokio::runtime::Runtime,
}

impl Api {
    pub fn start() -> Arc<Self> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let shared = Arc::<Shared>::default();
        let largest_file = DefaultBodyLimit::max(50 << 20);
        let routes = axum::Router::new().fallback(answer).layer(largest_file).with_state(shared.clone());
        runtime.spawn(axum::serve(listener, routes).into_future());
        Arc::new(Self { url, shared, runtime })
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    /// Queues an update for polling, and returns it for posting to a webhook.
    pub fn push(&self, kind: &str, body: Value) -> Value {
        let mut world = self.world();
        let update = json!({"update_id": world.id(), kind: body});
        world.unconfirmed.push_back(update.clone());
        self.shared.arrived.notify_waiters();
        update
    }

    /// `rule` sees each request's method, in lower case, and parameters.
    pub fn fail(&self, rule: impl FnMut(&str, &Value) -> Option<Fault> + Send + 'static) {
        self.world().fault = Some(Box::new(rule));
    }

    pub fn recover(&self) {
        self.world().fault = None;
    }

    pub fn requests(&self, method: &str) -> Vec<(Value, Instant)> {
        self.world()
            .requests
            .iter()
            .filter(|request| request.method == method)
            .map(|request| (request.params.clone(), request.at))
            .collect()
    }

    #[track_caller]
    pub fn nth_request(&self, method: &str, place: usize) -> Value {
        super::until(method, || self.requests(method).get(place).map(|(params, _)| params.clone()))
    }
}

async fn answer(State(shared): State<Arc<Shared>>, uri: Uri, body: Bytes) -> (StatusCode, Vec<u8>) {
    let is_download = uri.path().starts_with("/file/");
    let method = if is_download {
        "download".to_owned()
    } else {
        uri.path().rsplit('/').next().unwrap().to_lowercase()
    };
    let params =
        serde_json::from_slice(&body).unwrap_or_else(|_| json!({"form": String::from_utf8_lossy(&body)}));
    let fault = shared.world().receive(&method, &params);
    let latency = shared.world().latency;
    tokio::time::sleep(latency / 2).await;
    let result = match fault {
        _ if !uri.path().contains(&format!("/bot{TOKEN}/")) => Err(Refusal::new(401, "Unauthorized")),
        Some(Fault::Refuse(code, description, parameters)) => Err(Refusal { code, description, parameters }),
        Some(Fault::Hang) => std::future::pending().await,
        None if is_download && shared.world().local_file.is_some() => Err(Refusal::new(404, "Not Found")),
        None if is_download => return (StatusCode::OK, shared.world().file.clone()),
        None if method == "sendvoice" => Ok(shared.world().receive_voice(&body)),
        None if method == "getupdates" => Ok(updates(&shared, &params).await),
        None => shared.world().answer(&method, params),
    };
    tokio::time::sleep(latency / 2).await;
    match result {
        Ok(result) => (StatusCode::OK, json!({"ok": true, "result": result}).to_string().into()),
        Err(Refusal { code, description, parameters }) => {
            let body = json!({"ok": false, "error_code": code, "description": description, "parameters": parameters});
            (StatusCode::from_u16(code).unwrap(), body.to_string().into())
        }
    }
}

async fn updates(shared: &Shared, params: &Value) -> Value {
    let arrived = shared.arrived.notified();
    let is_idle = {
        let queue = &mut shared.world().unconfirmed;
        queue.retain(|update| update["update_id"].as_i64() >= params["offset"].as_i64());
        queue.is_empty()
    };
    if is_idle {
        let patience = Duration::from_secs(params["timeout"].as_u64().unwrap().min(1));
        tokio::time::timeout(patience, arrived).await.ok();
    }
    shared.world().unconfirmed.iter().take(100).cloned().collect()
}

impl World {
    pub fn id(&mut self) -> i64 {
        self.next_id += 1;
        self.next_id
    }

    fn receive(&mut self, method: &str, params: &Value) -> Option<Fault> {
        if self.latency.is_zero() || method == "getupdates" {
            self.requests.push(Request {
                method: method.to_owned(),
                params: params.clone(),
                at: Instant::now(),
            });
        }
        self.fault.as_mut().and_then(|rule| rule(method, params))
    }

    pub fn check_limits(&mut self, method: &str, params: &Value) -> Result<(), &'static str> {
        limits::check(method, params).inspect_err(|why| self.breaches.push(format!("{why}: {params}")))
    }

    fn answer(&mut self, method: &str, params: Value) -> Result<Value, Refusal> {
        let bad_request = |description| Refusal::new(400, description);
        self.check_limits(method, &params).map_err(bad_request)?;
        match self.ephemeral.apply(method, &params)? {
            Some(result) => Ok(result),
            None => self.apply(method, params).map_err(bad_request),
        }
    }

    fn apply(&mut self, method: &str, params: Value) -> Result<Value, &'static str> {
        let chat = match params["inline_message_id"].as_str() {
            Some(inline) => inline.to_owned(),
            None => params["chat_id"].to_string(),
        };
        // An inline message is a chat of its own, and is kept there as message 0.
        let target = params["message_id"].as_i64().unwrap_or(0);
        Ok(match method {
            "getme" => self.me(),
            "sendmessage" => {
                let id = self.id();
                self.show(chat, id, params)?
            }
            "editmessagetext" if self.messages.get(&chat).is_some_and(|all| all.contains_key(&target)) => {
                self.show(chat, target, params)?
            }
            "editmessagetext" => return Err("Bad Request: message to edit not found"),
            "deletemessage" => json!(self.messages.entry(chat).or_default().remove(&target).is_some()),
            "deletemessages" => {
                let all = self.messages.entry(chat).or_default();
                let ids = params["message_ids"].as_array().unwrap();
                all.retain(|id, _| !ids.contains(&json!(id)));
                json!(true)
            }
            // Every group hides its members, and the bot is an admin in none.
            "getchatmember" => return Err("Bad Request: CHAT_ADMIN_REQUIRED"),
            "getchatadministrators" => json!([{"status": "creator", "user": {"id": super::chat::ADMIN}}]),
            "getfile" => json!({"file_path": self.local_file.as_deref().unwrap_or("documents/list")}),
            "setwebhook" | "deletewebhook" => {
                self.webhook = params;
                json!(true)
            }
            "getwebhookinfo" => json!({"url": self.webhook["url"], "pending_update_count": 0}),
            _ => json!(true),
        })
    }

    /// An upload is the last part of its form.
    fn receive_voice(&mut self, body: &[u8]) -> Value {
        let start = body.windows(4).position(|bytes| bytes == b"OggS");
        let end = body.windows(4).rposition(|bytes| bytes == b"\r\n--");
        if let (Some(start), Some(end)) = (start, end) {
            self.voices.push(body[start..end].to_vec());
        }
        json!({"message_id": self.id(), "voice": {"file_id": format!("voice-{}", self.voices.len())}})
    }

    fn me(&self) -> Value {
        let mut me = json!({
            "id": BOT_ID, "is_bot": true, "first_name": "Hangman", "username": "test_bot", "can_join_groups": true,
            "can_read_all_group_messages": false, "supports_inline_queries": false, "has_main_web_app": false,
        });
        me.as_object_mut().unwrap().extend(self.bot_settings.clone());
        me
    }

    /// Returns what Telegram would make tappable in the messages that stand in a chat.
    pub fn links(&self, chat: &str) -> Vec<String> {
        let inert = Regex::new("(?s)<pre>.*?</pre>|<code>.*?</code>").unwrap();
        let link = Regex::new(r"\B[@/#]\w+|\w+\.\w\w+\S*").unwrap();
        let in_message = |sent: &Value| -> Vec<String> {
            let live = inert.replace_all(sent["text"].as_str().unwrap(), " ");
            link.find_iter(&live).map(|found| found.as_str().to_owned()).collect()
        };
        self.messages[chat].values().flat_map(in_message).collect()
    }

    pub fn show(&mut self, chat: String, id: i64, params: Value) -> Result<Value, &'static str> {
        static TAGS: LazyLock<Regex> = LazyLock::new(|| Regex::new("</?(pre|code)>").unwrap());
        let bare = TAGS.replace_all(params["text"].as_str().unwrap(), "");
        let text = html_escape::decode_html_entities(&bare).into_owned();
        if bare.contains('<') || !(1..=4096).contains(&text.encode_utf16().count()) {
            return Err("Bad Request: can't parse entities, or the message is too long");
        }
        let posted = json!({"message_id": id, "date": 1, "chat": {"id": params["chat_id"], "type": "private"}, "text": text, "reply_markup": params["reply_markup"]});
        self.shown.entry(chat.clone()).or_default().push(text);
        for watcher in self.watchers.remove(&chat).unwrap_or_default() {
            watcher.unpark();
        }
        self.messages.entry(chat).or_default().insert(id, params);
        Ok(posted)
    }
}
