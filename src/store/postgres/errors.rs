//! The server's errors, told without a password or a row in them.

use std::error::Error as _;

use anyhow::anyhow;
use tokio_postgres::Error;
use tokio_postgres::error::SqlState;

use crate::store::Unavailable;

pub(super) const POOLED_BY_TRANSACTION: &str =
    "its connections are pooled by transaction, as by PgBouncer: use a direct or session-pooled URL";

/// Without the server's details, which quote rows.
pub(super) fn explain(error: &Error) -> String {
    match (error.as_db_error(), error.source().map(ToString::to_string)) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) if cause.contains("invalid peer certificate") => format!(
            "{cause}: add sslrootcert=FILE with your provider's CA certificate, \
             and sslmode=verify-ca if the server's certificate has another host's name"
        ),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

/// A fault of the statement or its data would come again at every try. Any other is the server's, and passes.
pub(super) fn classify(error: Error) -> anyhow::Error {
    let Some(state) = error.code() else { return Unavailable(explain(&error)).into() };
    match &state.code()[..2] {
        _ if [SqlState::INVALID_SQL_STATEMENT_NAME, SqlState::DUPLICATE_PSTATEMENT].contains(state) => {
            Unavailable(POOLED_BY_TRANSACTION.to_owned()).into()
        }
        // Their messages may quote a value.
        "21" | "22" | "23" | "54" | "P0" => anyhow!("PostgreSQL refused a value (state {})", state.code()),
        "42" | "XX" => anyhow!("{}", explain(&error)),
        _ => Unavailable(explain(&error)).into(),
    }
}
