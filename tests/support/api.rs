//! A stand-in for the Bot API. It keeps messages as a chat would show them, and refuses on request.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use regex::Regex;
use serde_json::{Value, json};
use tokio::sync::Notify;

pub const TOKEN: &str = "77:stand-in-token";
pub const BOT_ID: i64 = 77;

#[derive(Clone)]
pub enum Fault {
    Refuse(u16, &'static str, Value),
    /// No answer for as long as a test lasts.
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
    /// By chat and message id, the last `sendMessage` or edit.
    pub messages: HashMap<String, BTreeMap<i64, Value>>,
    /// By chat, every text sent or edited in.
    pub shown: HashMap<String, Vec<String>>,
    pub file: Vec<u8>,
    /// As with `--local`: `getFile` gives this path, and no file is served.
    pub local_file: Option<String>,
    pub webhook: Value,
    pub next_id: i64,
    /// For benchmarks: each call takes this long, and requests are not kept.
    pub latency: Duration,
    fault: Option<FaultRule>,
}

#[derive(Default)]
struct Shared {
    world: Mutex<World>,
    arrived: Notify,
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
        let (url, shared) = (format!("http://{}", listener.local_addr().unwrap()), Arc::<Shared>::default());
        runtime.spawn(
            axum::serve(listener, axum::Router::new().fallback(answer).with_state(shared.clone()))
                .into_future(),
        );
        Arc::new(Self { url, shared, runtime })
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world.lock().unwrap()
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
    let (fault, latency) = shared.world.lock().unwrap().receive(&method, &params);
    tokio::time::sleep(latency / 2).await;
    let result = match fault {
        _ if !uri.path().contains(&format!("/bot{TOKEN}/")) => Err((401, "Unauthorized", json!({}))),
        Some(Fault::Refuse(code, text, parameters)) => Err((code, text, parameters)),
        Some(Fault::Hang) => std::future::pending().await,
        None if is_download && shared.world.lock().unwrap().local_file.is_some() => {
            Err((404, "Not Found", json!({})))
        }
        None if is_download => return (StatusCode::OK, shared.world.lock().unwrap().file.clone()),
        None if method == "getupdates" => Ok(updates(&shared, &params).await),
        None => shared.world.lock().unwrap().apply(&method, params).map_err(|text| (400, text, json!({}))),
    };
    tokio::time::sleep(latency / 2).await;
    let (code, body) = match result {
        Ok(result) => (200, json!({"ok": true, "result": result})),
        Err((code, text, parameters)) => {
            (code, json!({"ok": false, "error_code": code, "description": text, "parameters": parameters}))
        }
    };
    (StatusCode::from_u16(code).unwrap(), body.to_string().into())
}

async fn updates(shared: &Shared, params: &Value) -> Value {
    let arrived = shared.arrived.notified();
    let is_idle = {
        let queue = &mut shared.world.lock().unwrap().unconfirmed;
        queue.retain(|update| update["update_id"].as_i64() >= params["offset"].as_i64());
        queue.is_empty()
    };
    if is_idle {
        tokio::time::timeout(Duration::from_secs(params["timeout"].as_u64().unwrap().min(1)), arrived)
            .await
            .ok();
    }
    shared.world.lock().unwrap().unconfirmed.iter().take(100).cloned().collect()
}

impl World {
    pub fn id(&mut self) -> i64 {
        self.next_id += 1;
        self.next_id
    }

    fn receive(&mut self, method: &str, params: &Value) -> (Option<Fault>, Duration) {
        if self.latency.is_zero() || method == "getupdates" {
            self.requests.push(Request {
                method: method.to_owned(),
                params: params.clone(),
                at: Instant::now(),
            });
        }
        (self.fault.as_mut().and_then(|rule| rule(method, params)), self.latency)
    }

    fn apply(&mut self, method: &str, params: Value) -> Result<Value, &'static str> {
        let chat = params["inline_message_id"].as_str().map_or(params["chat_id"].to_string(), str::to_owned);
        let target = params["message_id"].as_i64().unwrap_or(0);
        Ok(match method {
            "getme" => {
                json!({"id": BOT_ID, "is_bot": true, "first_name": "Hangman", "username": "test_bot", "can_join_groups": true,
                "can_read_all_group_messages": false, "supports_inline_queries": false, "has_main_web_app": false})
            }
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
                let (all, ids) =
                    (self.messages.entry(chat).or_default(), params["message_ids"].as_array().unwrap());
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

    /// What Telegram would make tappable in the messages that stand in a chat.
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
        self.messages.entry(chat).or_default().insert(id, params);
        Ok(posted)
    }
}
