//! The log never holds the token, a message's text or a secret word, whatever `RUST_LOG` says.

use log::{Level, Log, Metadata, Record};

/// Below warnings, libraries log URLs, which hold the token, and SQL parameters, which hold words.
struct OursOrSerious<L>(L);

impl<L: Log> Log for OursOrSerious<L> {
    fn enabled(&self, about: &Metadata) -> bool {
        let is_serious = about.level() <= Level::Warn;
        let is_ours = about.target().starts_with(env!("CARGO_CRATE_NAME"));
        (is_serious || is_ours) && self.0.enabled(about)
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            self.0.log(record);
        }
    }

    fn flush(&self) {
        self.0.flush();
    }
}

pub(crate) fn start_logging(filters: &str) {
    let logger = pretty_env_logger::formatted_timed_builder().parse_filters(filters).build();
    log::set_max_level(logger.filter());
    // This fails only in a program that embeds us and has a logger of its own.
    log::set_boxed_logger(Box::new(OursOrSerious(logger))).ok();
    // A panic's message may quote what was being read, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        log::error!("panicked at {}", panic.location().map(ToString::to_string).unwrap_or_default());
    }));
}
