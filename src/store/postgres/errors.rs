//! The server's errors, told without a password or a row in them.

use std::error::Error as _;

use anyhow::anyhow;
use tokio_postgres::Error;
use tokio_postgres::error::SqlState;

use crate::store::Unavailable;

pub(super) const POOLED_BY_TRANSACTION: &str =
    "its connections are pooled by transaction, as by PgBouncer: use a direct or session-pooled URL";

/// The explanation leaves out the server's details, which quote rows.
pub(super) fn explain(error: &Error) -> String {
    if let Some(refusal) = error.as_db_error() {
        return refusal.message().to_owned();
    }
    match error.source().map(ToString::to_string) {
        Some(cause) if cause.contains("invalid peer certificate") => format!(
            "{cause}: name your provider's CA certificate with sslrootcert=FILE, \
             and add sslmode=verify-ca if the server's certificate has another host's name"
        ),
        Some(cause) => format!("{error}: {cause}"),
        None => error.to_string(),
    }
}

/// A fault of the statement or its data would come again at every try. Any other is the server's, and passes.
pub(super) fn classify(error: Error) -> anyhow::Error {
    let Some(state) = error.code() else { return Unavailable(explain(&error)).into() };
    if [SqlState::INVALID_SQL_STATEMENT_NAME, SqlState::DUPLICATE_PSTATEMENT].contains(state) {
        return Unavailable(POOLED_BY_TRANSACTION.to_owned()).into();
    }
    let class = &state.code()[..2];
    match class {
        // These classes are for bad data, broken constraints and limits. Their messages may quote a value.
        "21" | "22" | "23" | "54" | "P0" => anyhow!("PostgreSQL refused a value (state {})", state.code()),
        // These are for bad SQL and internal errors.
        "42" | "XX" => anyhow!("{}", explain(&error)),
        _ => Unavailable(explain(&error)).into(),
    }
}
