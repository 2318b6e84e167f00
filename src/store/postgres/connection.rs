//! Reaching the server.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, ensure};
use postgres::{Client, SimpleQueryMessage};

use super::address::Address;
use super::errors::{POOLED_BY_TRANSACTION, classify, explain};
use crate::store::Unavailable;

const CONNECTS_WITHIN: Duration = Duration::from_secs(5);

/// On a thread, since the driver's own timeout does not cover a server that accepts and then says nothing.
pub(super) fn dial(address: &Address) -> Result<Client> {
    let ((done, dialled), Address { config, tls }) = (mpsc::channel(), address.clone());
    std::thread::spawn(move || done.send(postgres::Config::from(config).connect(tls)).ok());
    let answer = dialled.recv_timeout(CONNECTS_WITHIN);
    let client = answer.map_err(|_| Unavailable("the server does not answer".to_owned()))?;
    Ok(client.map_err(|error| Unavailable(explain(&error)))?)
}

/// Such a pooler either lends our idle server to the second client, or gives us another one afterwards.
pub(super) fn refuse_pooling_by_transaction(ours: &mut Client, address: &Address) -> Result<()> {
    let mut other = dial(address)?;
    let first = server_process(ours, "")?;
    ensure!(server_process(&mut other, "BEGIN;")? != first, POOLED_BY_TRANSACTION);
    ensure!(server_process(ours, "")? == first, POOLED_BY_TRANSACTION);
    other.batch_execute("ROLLBACK").map_err(classify)
}

fn server_process(client: &mut Client, before: &str) -> Result<Option<String>> {
    let answers = client.simple_query(&format!("{before} SELECT pg_backend_pid()")).map_err(classify)?;
    Ok(answers.iter().find_map(|answer| match answer {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    }))
}
