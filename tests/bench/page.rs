//! The page: a tap against the chat's, a large room against a small one, and what serving it costs a bot that is idle.

use std::time::{Duration, Instant};

use crate::crowd::{Crowd, GUESSES};
use crate::meter::{cpu_microseconds, median, milliseconds, peak_mib, quiet};
use crate::support::api::Api;
use crate::support::process::Bot;
use crate::visitor::Visitor;

const PLAYERS: i64 = 20;
/// In a room of any size this many tap, at this pace between them.
const TAPPERS: usize = 20;
const TAP_EVERY: Duration = Duration::from_millis(20);
const IDLE_FOR: Duration = Duration::from_secs(10);

struct RoomFigures {
    tap_ms: f64,
    cpu_us_a_tap: f64,
    slowest_host_ms: f64,
    peak_mib: f64,
}

pub fn with_the_page(bot: Bot) -> Bot {
    bot.with("HANGMAN_PUBLIC_URL", "https://hangman.example")
}

fn timed_press(visitor: &mut Visitor, letter: &str) -> f64 {
    let key = visitor.key(letter);
    let began = Instant::now();
    assert_eq!(visitor.tap(&key).status, 200);
    milliseconds(began.elapsed())
}

pub fn taps() {
    let api = Api::start();
    let bot = with_the_page(quiet(&api).listening()).started();
    let in_the_chat =
        Crowd { chats: PLAYERS, at_once: 1, ..Crowd::HASTY }.against(&api, bot.pid()).wait_milliseconds;
    let mut waits = Vec::new();
    for person in PLAYERS + 1..=2 * PLAYERS {
        let mut visitor = Visitor::from_telegram(&bot.address, person);
        visitor.open();
        waits.extend(GUESSES.map(|letter| timed_press(&mut visitor, letter)));
    }
    let on_the_page = median(waits);
    println!(
        "from a tap to the changed board: {on_the_page:.1} ms on the page, {in_the_chat:.1} ms in the chat, {:.2}x",
        on_the_page / in_the_chat
    );
}

/// Keeps a page open, which looks whenever it is told of a change, until the bot stops.
fn keep_open(bot: &Bot, visitor: &Visitor) {
    let mut page = Visitor::new(&bot.address, &visitor.authorization);
    page.place = visitor.place.clone();
    let stamps = page.watch();
    std::thread::spawn(move || {
        for _ in stamps {
            page.look();
        }
    });
}

fn room(players: usize) -> RoomFigures {
    let api = Api::start();
    let bot = with_the_page(quiet(&api).listening()).started();
    let mut host = Visitor::from_telegram(&bot.address, 1);
    host.tap("live topic animals");
    let mut guests: Vec<Visitor> = (0..players)
        .map(|number| Visitor::guest(&bot.address, &host.place, &format!("Pupil {number}")))
        .collect();
    for guest in &guests {
        keep_open(&bot, guest);
    }
    host.press("120s");
    host.press("Start");
    for guest in &mut guests {
        guest.look();
    }
    let hosts_stamps = host.watch();
    std::thread::sleep(Duration::from_secs(2));

    let cpu = cpu_microseconds(bot.pid());
    let mut waits = Vec::new();
    for letter in &GUESSES[..4] {
        for guest in &mut guests[..TAPPERS] {
            waits.push(timed_press(guest, letter));
            if hosts_stamps.try_recv().is_ok() {
                host.look();
            }
            std::thread::sleep(TAP_EVERY);
        }
    }
    let cpu_us_a_tap = (cpu_microseconds(bot.pid()) - cpu) / waits.len() as f64;

    // Each of these guesses on until their word is won or lost, which the host's screen has to show.
    let mut slowest_host = Duration::ZERO;
    for (done_before, guest) in guests[..TAPPERS / 2].iter_mut().enumerate() {
        let mut letters = ('A'..='Z').map(String::from);
        while guest.screen.contains("data-prefix") {
            guest.press(&letters.next().unwrap());
        }
        let began = Instant::now();
        while host.text().matches(['✓', '✗']).count() <= done_before {
            hosts_stamps.recv().unwrap();
            host.look();
        }
        slowest_host = slowest_host.max(began.elapsed());
    }
    // The podium is the heaviest screen, and all pages ask for it at once.
    host.press("End game");
    host.press("End game");
    std::thread::sleep(Duration::from_secs(3));
    RoomFigures {
        tap_ms: median(waits),
        cpu_us_a_tap,
        slowest_host_ms: slowest_host.as_secs_f64() * 1e3,
        peak_mib: peak_mib(bot.pid()),
    }
}

pub fn rooms() {
    let small = room(20);
    let large = room(200);
    for (players, room) in [(20, &small), (200, &large)] {
        println!(
            "a room of {players}: a tap takes {:.1} ms ({:.2}x) and {:.0} µs of CPU ({:.2}x); \
            the host follows within {:.0} ms; {:.0} MiB",
            room.tap_ms,
            room.tap_ms / small.tap_ms,
            room.cpu_us_a_tap,
            room.cpu_us_a_tap / small.cpu_us_a_tap,
            room.slowest_host_ms,
            room.peak_mib
        );
    }
}

pub fn idle() {
    let bots = [
        quiet(&Api::start()).listening().started(),
        with_the_page(quiet(&Api::start()).listening()).started(),
    ];
    // The command menus are registered first.
    std::thread::sleep(IDLE_FOR / 2);
    let before = bots.each_ref().map(|bot| cpu_microseconds(bot.pid()));
    std::thread::sleep(IDLE_FOR);
    for ((state, bot), before) in ["off", "on, and nobody there"].iter().zip(&bots).zip(before) {
        let cpu_us = (cpu_microseconds(bot.pid()) - before) / IDLE_FOR.as_secs_f64();
        println!(
            "idle, with the page {state}: {cpu_us:.0} µs of CPU a second, {:.1} MiB",
            peak_mib(bot.pid())
        );
    }
}
