//! What an operator sees of the process: its log, `/healthz` and `/metrics`, and how it stops.

mod http;
mod logging;
mod signals;

pub(crate) use http::{ask_health, routes, serve};
pub(crate) use logging::start_logging;
pub(crate) use signals::StopSignal;
