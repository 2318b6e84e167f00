//! The least that a teloxide hangman can do, for `cargo bench --bench load floor` to compare the bot with.
//!
//! It has one word, stores nothing and paces nothing, but makes the same calls for a guess as the bot does.

use std::sync::Arc;

use dashmap::DashMap;
use teloxide::prelude::*;
use teloxide::types::{InlineKeyboardButton, InlineKeyboardMarkup, ParseMode};

const SECRET: &str = "otter";
const LIVES: usize = 6;
const KEY_ROWS: [&str; 4] = ["ABCDEFG", "HIJKLMN", "OPQRST", "UVWXYZ"];
const GALLOWS: &str = "  +---+\n  |   |\n      |\n      |\n      |\n      |\n=========";

type Games = Arc<DashMap<ChatId, Game>>;

#[derive(Default)]
struct Game {
    hits: String,
    misses: String,
}

impl Game {
    fn guess(&mut self, letter: char) {
        let tried = if SECRET.contains(letter) { &mut self.hits } else { &mut self.misses };
        if !tried.contains(letter) {
            tried.push(letter);
        }
    }

    fn board(&self) -> String {
        let mut slots = String::new();
        for letter in SECRET.chars() {
            slots.push(' ');
            slots.push(if self.hits.contains(letter) { letter } else { '_' });
        }
        let lives = LIVES.saturating_sub(self.misses.len());
        format!("<pre>{GALLOWS}\nWord:{slots}\nmissed: {}\nwrong guesses left: {lives}</pre>", self.misses)
    }
}

/// Returns the board after this input. Anything but a letter starts the word afresh.
fn play(games: &Games, chat: ChatId, input: &str) -> String {
    let mut game = games.entry(chat).or_default();
    match input.parse::<char>() {
        Ok(letter) => game.guess(letter.to_ascii_lowercase()),
        Err(_) => *game = Game::default(),
    }
    game.board()
}

fn keyboard() -> InlineKeyboardMarkup {
    let key = |letter: char| InlineKeyboardButton::callback(letter, letter);
    InlineKeyboardMarkup::new(KEY_ROWS.map(|row| row.chars().map(key)))
}

async fn typed(bot: Bot, games: Games, message: Message) -> ResponseResult<()> {
    let board = play(&games, message.chat.id, message.text().unwrap_or_default());
    bot.send_message(message.chat.id, board).parse_mode(ParseMode::Html).reply_markup(keyboard()).await?;
    Ok(())
}

async fn tapped(bot: Bot, games: Games, tap: CallbackQuery) -> ResponseResult<()> {
    bot.answer_callback_query(tap.id).await?;
    let Some(message) = tap.message else { return Ok(()) };
    let chat = message.chat().id;
    let board = play(&games, chat, &tap.data.unwrap_or_default());
    bot.edit_message_text(chat, message.id(), board)
        .parse_mode(ParseMode::Html)
        .reply_markup(keyboard())
        .await?;
    Ok(())
}

#[tokio::main]
async fn main() {
    let messages = Update::filter_message().endpoint(typed);
    let taps = Update::filter_callback_query().endpoint(tapped);
    let handler = dptree::entry().branch(messages).branch(taps);
    let games = Games::default();
    Dispatcher::builder(Bot::from_env(), handler).dependencies(dptree::deps![games]).build().dispatch().await;
}
