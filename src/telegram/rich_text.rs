//! A rich message as plain text: a line for each block, with tabs between a table's cells.
//!
//! Telegram has dozens of kinds of block and of styled text, and adds more. They keep their content in the same
//! few fields, so this goes by the field and not by the kind.

use serde_json::Value;

/// A message that holds only media gives an empty text.
pub(super) fn plain(message: &Value) -> String {
    let mut lines = Vec::new();
    add_lines(message, &mut lines);
    lines.retain(|line| !line.trim().is_empty());
    lines.join("\n")
}

fn add_lines(block: &Value, lines: &mut Vec<String>) {
    lines.push(unstyled(&block["summary"]));
    lines.push(unstyled(&block["text"]));
    for row in elements(&block["cells"]) {
        let cells: Vec<String> = elements(row).iter().map(unstyled).collect();
        lines.push(cells.join("\t"));
    }
    for inner in elements(&block["items"]).iter().chain(elements(&block["blocks"])) {
        add_lines(inner, lines);
    }
}

/// Rich text is a string, a sequence of rich texts, or a style around one.
fn unstyled(text: &Value) -> String {
    match text {
        Value::String(plain) => plain.clone(),
        Value::Array(parts) => parts.iter().map(unstyled).collect(),
        Value::Object(_) => unstyled(&text["text"]),
        _ => String::new(),
    }
}

fn elements(array: &Value) -> &[Value] {
    array.as_array().map(Vec::as_slice).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn blocks_become_lines_and_styles_are_dropped() {
        let message = json!({"blocks": [
            {"type": "heading", "size": 1, "text": ["/list ", {"type": "bold", "text": "Pets"}]},
            {"type": "divider"},
            {"type": "list", "items": [{"label": "1.", "blocks": [{"type": "paragraph", "text": "cat - purrs"}]}]},
            {"type": "table", "cells": [[{"text": "dog"}, {}, {"text": {"type": "italic", "text": "barks"}}]]},
            {"type": "photo", "photo": []},
        ]});
        assert_eq!(super::plain(&message), "/list Pets\ncat - purrs\ndog\t\tbarks");
    }
}
