//! What the real Bot API, a self-hosted one, proxies and clients of the listener do.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use crate::playing_spoon;
use crate::support::api::Api;
use crate::support::chat::{ADMIN, Chat};
use crate::support::process::{Bot, SECRET};

#[test]
fn admins_are_known_where_members_are_hidden() {
    let (api, _bot, _) = playing_spoon();
    Chat::group(&api, -5, ADMIN, "Ann").ask("/misses 8", "Misses allowed: 8");
    Chat::group(&api, -5, 22, "Bob").ask("/misses 2", "Only admins");
}

#[test]
fn two_replies_to_one_board_both_count() {
    let (api, _bot, _) = playing_spoon();
    let mut ann = Chat::group(&api, -5, ADMIN, "Ann");
    let mut bob = Chat::group(&api, -5, 22, "Bob");
    ann.start_spoon();
    let board = ann.key("O").0;
    ann.reply(&board, "o");
    ann.sees("_ _ o o _");
    ann.ask("/score", "Won 0");
    bob.reply(&board, "s");
    bob.sees("s _ o o _");
}

#[test]
fn a_webhook_answers_a_tap_in_its_own_reply() {
    let api = Api::start();
    let bot = Bot::new(&api).with_webhook().started();
    let mut chat = Chat::private(&api, 10);
    bot.deliver(&chat.say("/new"));
    chat.sees("Word: _");
    let answer: serde_json::Value = serde_json::from_str(&bot.answer_to(SECRET, chat.tap("E")).1).unwrap();
    assert_eq!(
        (&answer["method"], &answer["callback_query_id"]),
        (&json!("answerCallbackQuery"), &json!("q"))
    );
    chat.sees("Word:");
    assert!(answer["text"].is_string() && api.requests("answercallbackquery").is_empty());
}

#[test]
fn a_field_that_we_never_read_costs_no_message() {
    let (api, _bot, mut chat) = playing_spoon();
    let odd = [
        ("external_reply", json!({"origin": {"type": "user", "date": 1}})),
        ("forward_origin", json!({"type": "something_new"})),
        ("reply_markup", json!({"inline_keyboard": [[{"text": "x", "new_kind": {}}]]})),
        ("story", json!(7)),
    ];
    for (field, value) in odd {
        let mut quoted = chat.key("A").0;
        quoted[field] = value.clone();
        chat.send(json!({"text": "/score", field: value, "reply_to_message": quoted}));
        chat.sees("Won 0");
    }
    let (mut board, data) = chat.key("O");
    board["external_reply"] = json!({});
    chat.tap_key((board, data));
    chat.sees("_ _ o o _");

    api.world().file = b"cat\ndog".to_vec();
    let file = |size: u64| json!({"file_id": "f", "file_unique_id": "f", "file_name": "a.csv", "mime_type": "csv", "file_size": size});
    chat.send(json!({"document": file(7)}));
    chat.sees("2 words");
    chat.send(json!({"document": file(1 << 32)}));
    chat.sees("1 MiB");
}

#[test]
fn a_rich_message_is_read_as_its_text_and_always_gets_a_reply() {
    let (_api, _bot, mut chat) = playing_spoon();
    let rich = |block| json!({"rich_message": {"blocks": [block]}});
    chat.send(rich(json!({"type": "paragraph", "text": {"type": "bold", "text": "o"}})));
    chat.sees("_ _ o o _");
    chat.send(rich(json!({"type": "photo", "photo": []})));
    chat.sees("");
    chat.ask("s", "s _ o o _");
    assert!(chat.sees("s _ o o _").contains("wrong guesses left: 6"));
}

#[test]
fn peoples_text_is_not_tappable_and_no_edit_has_a_preview() {
    let (api, _bot, _) = playing_spoon();
    let mut teacher = Chat::group(&api, 11, 11, "@shop");
    let mut pupil = Chat::group(&api, 12, 12, "t.me/shop");
    let reply = teacher.ask("/list #shop\notter - see shop.example.com or /shop", "?start=");
    pupil.ask(&format!("/start {}", reply.split("?start=").nth(1).unwrap()), "@shop invites you");
    assert_eq!(api.world().links("12"), [""; 0]);
    pupil.tap("Join");
    pupil.sees("Clue: see shop.example.com or /shop");
    teacher.ask("/report", "t.me/shop");
    let links = ["11", "12"].map(|chat| api.world().links(chat)).concat();
    assert!(links.contains(&"/stop".to_owned()) && !links.concat().contains("shop"), "{links:?}");

    api.push("inline_query", json!({"id": "1", "from": teacher.from, "query": "otter", "offset": ""}));
    let offer = api.nth_request("answerinlinequery", 0)["results"][0].clone();
    let data = &offer["reply_markup"]["inline_keyboard"][0][0]["callback_data"];
    api.push(
        "callback_query",
        json!({"id": "q", "from": pupil.from, "inline_message_id": "post", "data": data}),
    );
    api.nth_request("editmessagetext", 1);
    for (edit, _) in api.requests("editmessagetext") {
        assert_eq!(edit["link_preview_options"]["is_disabled"], true, "{edit}");
    }
}

#[test]
fn an_upload_is_read_from_the_disk_of_a_local_server() {
    let (api, bot, mut chat) = playing_spoon();
    let path = bot.folder.path().join("file_0.csv");
    api.world().local_file = Some(path.display().to_string());
    chat.upload("words.csv", b"", None);
    chat.sees("could not download");
    bot.logs("mount it at the same path");
    std::fs::write(path, "cat\ndog").unwrap();
    chat.upload("words.csv", b"", None);
    chat.sees("2 words");
}

/// Whatever is asked for, it connects to the stand-in.
fn carry(mut client: TcpStream, api: &str) -> io::Result<u64> {
    let mut greeting = [0; 3];
    let mut request = [0; 10];
    client.read_exact(&mut greeting)?;
    client.write_all(&[5, 0])?;
    client.read_exact(&mut request)?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    let mut server = TcpStream::connect(api.trim_start_matches("http://"))?;
    let mut from = server.try_clone()?;
    let mut to = client.try_clone()?;
    std::thread::spawn(move || io::copy(&mut from, &mut to));
    io::copy(&mut client, &mut server)
}

#[test]
fn it_plays_through_a_socks_proxy_that_it_or_the_system_names() {
    plays_through_the_proxy_in("TELOXIDE_PROXY");
    plays_through_the_proxy_in("ALL_PROXY");
}

fn plays_through_the_proxy_in(variable: &'static str) {
    let api = Api::start();
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("socks5://{}", proxy.local_addr().unwrap());
    let carried = Arc::new(AtomicUsize::new(0));
    let target = api.url.clone();
    let count = carried.clone();
    std::thread::spawn(move || {
        for client in proxy.incoming().flatten() {
            count.fetch_add(1, Ordering::Relaxed);
            let target = target.clone();
            std::thread::spawn(move || carry(client, &target));
        }
    });
    let _bot = Bot::new(&api).with(variable, &url).started();
    Chat::private(&api, 10).ask("/new", "Word: _");
    assert!(carried.load(Ordering::Relaxed) > 1, "polls and replies each have a connection");
}

#[test]
fn silent_clients_are_dropped_and_give_up_their_places() {
    let (_api, bot, mut chat) = playing_spoon();
    let connect = |begun: &[u8]| {
        let mut client = TcpStream::connect(&bot.address).unwrap();
        client.write_all(begun).unwrap();
        client
    };
    let starts: [&[u8]; 3] = [b"", b"GET /hea", b"GET /healthz HTTP/1.1\r\n\r\n"];
    let mut silent: Vec<TcpStream> = starts.into_iter().cycle().take(200).map(connect).collect();
    chat.ask("o", "_ _ o o _");
    for client in &mut silent[..3] {
        client.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        client.read_to_end(&mut Vec::new()).expect("the bot closes it");
    }
    assert_eq!(bot.get("/healthz").0, 200);
}
