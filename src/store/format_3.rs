//! The migration to format 3. It takes large rows one at a time, as all of them together may not fit in memory.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::Store;
use super::statement::{from_json, json, values};
use super::uploads::in_parts;
use crate::play::ChatKey;
use crate::play::records::Draft;

/// There is one file for each part of the product.
const SCRIPTS: [&str; 7] = [
    include_str!("migrations/3/service.sql"),
    include_str!("migrations/3/upkeep.sql"),
    include_str!("migrations/3/lists.sql"),
    include_str!("migrations/3/classes.sql"),
    include_str!("migrations/3/learning.sql"),
    include_str!("migrations/3/groups.sql"),
    include_str!("migrations/3/daily.sql"),
];

/// A larger envelope holds a file that Telegram would refuse. It is never read, and its chat is told.
const LARGEST_ENVELOPE: usize = 64 << 20;
const BYTES_A_PART: usize = 192 << 10;

pub(super) fn migrate(store: &mut Store) -> Result<()> {
    for script in SCRIPTS {
        store.script(script)?;
    }
    fill_spellings(store)?;
    move_cells_out_of_drafts(store)?;
    move_files_out_of_the_outbox(store)?;
    convert_look_ups(store)
}

fn fill_spellings(store: &mut Store) -> Result<()> {
    for mut row in store.rows("SELECT id FROM lists", values![])? {
        store.write("UPDATE entries SET spelling = word WHERE list = $1", values![row.text()?]);
    }
    Ok(())
}

fn move_cells_out_of_drafts(store: &mut Store) -> Result<()> {
    #[derive(Deserialize)]
    struct Cells {
        table: Box<RawValue>,
    }
    for mut row in store.rows("SELECT person, at FROM drafts", values![])? {
        let person = row.int()?;
        let at = row.int()?;
        let stored = store.only_row("SELECT draft FROM drafts WHERE person = $1", values![person])?.text()?;
        let Ok(draft) = from_json::<Draft>(&stored) else { continue };
        let Ok(Cells { table }) = from_json(&stored) else { continue };
        for (place, part) in in_parts(table.get()).into_iter().enumerate() {
            store.write(
                "INSERT INTO cells (person, place, at, part) VALUES ($1, $2, $3, $4)",
                values![person, place, at, part],
            );
        }
        store.write("UPDATE drafts SET draft = $2 WHERE person = $1", values![person, json(&draft)?]);
    }
    Ok(())
}

fn move_files_out_of_the_outbox(store: &mut Store) -> Result<()> {
    const FILES: &str = r#"SELECT id, chat, CAST(octet_length(envelope) AS BIGINT) FROM outbox
        WHERE CASE WHEN octet_length(envelope) > CAST($1 AS BIGINT) THEN TRUE
            ELSE envelope LIKE '%"parcel":{"File":%' END"#;
    for mut row in store.rows(FILES, values![LARGEST_ENVELOPE])? {
        let id = row.int()?;
        let Ok(chat) = row.text()?.parse::<ChatKey>() else { continue };
        if row.size()? <= LARGEST_ENVELOPE {
            keep_file(store, id)?;
        }
        let envelope = json!({"chat": chat, "topic": null, "parcel": {"File": "Kept"}});
        replace_envelope(store, id, &envelope)?;
    }
    Ok(())
}

/// A file that cannot be read is not kept, and its chat is told when its turn comes.
fn keep_file(store: &mut Store, id: i64) -> Result<()> {
    #[derive(Deserialize)]
    struct Envelope {
        parcel: Parcel,
    }
    #[derive(Deserialize)]
    enum Parcel {
        File {
            name: String,
            content: String,
            #[serde(default)]
            is_base64: bool,
        },
    }
    let stored = store.only_row("SELECT envelope FROM outbox WHERE id = $1", values![id])?.json();
    let Ok(Envelope { parcel: Parcel::File { name, content, is_base64 } }) = stored else { return Ok(()) };
    let bytes = if is_base64 { BASE64_STANDARD.decode(content).unwrap_or_default() } else { content.into() };
    for (place, part) in bytes.chunks(BYTES_A_PART).enumerate() {
        store.write(
            "INSERT INTO kept_files (id, place, name, part) VALUES ($1, $2, $3, $4)",
            values![id, place, &name, BASE64_STANDARD.encode(part)],
        );
        store.flush()?;
    }
    Ok(())
}

/// A report becomes a task. An upload is asked for again, by the event that still waits for it.
fn convert_look_ups(store: &mut Store) -> Result<()> {
    const LOOK_UPS: &str = r#"SELECT id, envelope FROM outbox WHERE envelope LIKE '%"parcel":{"LookUp":%'"#;
    for mut row in store.rows(LOOK_UPS, values![])? {
        let id = row.int()?;
        let Ok(mut envelope) = row.json::<Value>() else { continue };
        let Some(need) = envelope.pointer_mut("/parcel/LookUp") else { continue };
        if let Some(report) = need.get_mut("Report").and_then(Value::as_object_mut) {
            let about = report.remove("list").filter(|about| about != "");
            report.insert("about".to_owned(), about.into());
            report.entry("is_summary").or_insert(false.into());
            *need = json!({"Task": need.take()});
        } else if need.get("List").is_some() {
            *need = json!("AskAgain");
        }
        replace_envelope(store, id, &envelope)?;
    }
    Ok(())
}

fn replace_envelope(store: &mut Store, id: i64, envelope: &Value) -> Result<()> {
    store.write("UPDATE outbox SET envelope = $2 WHERE id = $1", values![id, json(envelope)?]);
    Ok(())
}
