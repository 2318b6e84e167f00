//! What an operator sees of the process: its log, `/healthz` and `/metrics`, and how it stops.

mod http;
mod listener;
mod logging;
mod signals;

pub(crate) use http::{ask_health, routes};
pub(crate) use listener::{Listener, Peer, allow_many_connections, is_the_pages, serve};
pub(crate) use logging::start_logging;
pub(crate) use signals::StopSignal;
