//! Puts a database some milliseconds away.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Returns the same URL, through a relay on loopback that adds `round_trip`.
pub fn away(url: &str, round_trip: Duration) -> String {
    let mut url = url::Url::parse(url).unwrap();
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = url.socket_addrs(|| Some(5432)).unwrap();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    thread::spawn(move || {
        for client in relay.incoming().flatten() {
            let server = TcpStream::connect(&server[..]).unwrap();
            carry(&client, &server, round_trip / 2);
            carry(&server, &client, round_trip / 2);
        }
    });
    url.into()
}

fn carry(from: &TcpStream, to: &TcpStream, delay: Duration) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    let (sent, on_the_way) = mpsc::channel();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(read @ 1..) = from.read(&mut buffer) {
            sent.send((Instant::now() + delay, buffer[..read].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        for (due, bytes) in on_the_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
