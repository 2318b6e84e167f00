//! One connection that is kept between pieces of slow work. A new one costs several round trips, and one more for
//! each statement that it has yet to prepare.

use std::sync::Mutex;

use super::connection::Connection;

#[derive(Default)]
pub(super) struct Spare(Mutex<Option<Connection>>);

impl Spare {
    /// The server may have closed it meanwhile, so it is tried first.
    pub(super) fn take(&self) -> Option<Connection> {
        let connection = self.0.lock().ok()?.take()?;
        connection.script("SELECT 1").ok()?;
        Some(connection)
    }

    /// The connection must be in no transaction. If one is kept already, this one is closed.
    pub(super) fn keep(&self, connection: Connection) {
        if let Ok(mut kept) = self.0.lock() {
            kept.get_or_insert(connection);
        }
    }
}
