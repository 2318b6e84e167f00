use std::io::{Cursor, Write};

use super::*;

#[test]
fn a_workbook_is_read_wherever_its_table_stands() {
    let table: &[(u32, u16, &str)] = &[
        (0, 0, "Week 3"),
        (2, 1, "#"),
        (2, 2, "Word"),
        (2, 3, "Clue"),
        (3, 1, "1"),
        (3, 2, "otter"),
        (3, 3, "swims in rivers"),
        (4, 2, "ice cream"),
        (4, 3, "cold, sweet"),
        (1_000_000, 2, "café"),
        (1_000_000, 3, "sells coffee"),
    ];
    let read = list(workbook(&[&[], &[(0, 0, "Made in class")], table, &[(0, 0, "fox")]]));
    assert_eq!(items(&read), CLEAN);
    let left_out = read.skipped.iter().filter(|skipped| skipped.reason == Reason::OutsideTheList);
    assert_eq!(
        left_out.map(|skipped| skipped.excerpt.text.as_str()).collect::<Vec<_>>(),
        ["Sheet2: Made in class", "Sheet4: fox"]
    );
    assert_eq!(
        items(&list(workbook(&[&[(0, 0, "otter - swims"), (1, 0, "seven - 7")]]))),
        "otter=swims|seven=7"
    );
    assert_eq!(
        items(&list(workbook(&[&[(0, 0, "six"), (0, 1, "6"), (1, 0, "seven"), (1, 1, "7")]]))),
        "six|seven"
    );
}

#[test]
fn a_file_past_a_limit_or_in_another_encoding_is_refused_by_name() {
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let fast = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    bomb.start_file("xl/sharedStrings.xml", fast).unwrap();
    bomb.write_all(&vec![b' '; 17 << 20]).unwrap();
    let long = "x".repeat(30_000);
    let one_string_everywhere: Vec<(u32, u16, &str)> = (0..600).map(|row| (row, 0, long.as_str())).collect();
    let word = |number: u32| {
        number.to_string().bytes().map(|digit| (digit - b'0' + b'a') as char).collect::<String>() + "x\n"
    };
    let table = [
        (b"otter\n".repeat(200_000), Refusal::TooBig(Limits::BOT)),
        ((0..5001).map(word).collect::<String>().into(), Refusal::TooManyWords(Limits::BOT)),
        (b"a\n".repeat(400_000), Refusal::TooManyWords(Limits::BOT)),
        (b"-\n".repeat(400_000), Refusal::TooManyWords(Limits::BOT)),
        (
            (0..5001).map(word).collect::<String>().replace('\n', ",").into(),
            Refusal::TooManyWords(Limits::BOT),
        ),
        (b"caf\xe9 - coffee".to_vec(), Refusal::NotUtf8),
        (b"o\0t\0t\0e\0r\0".to_vec(), Refusal::NotUtf8),
        (b"PK\x03\x04 cut short".to_vec(), Refusal::NotAWorkbook),
        (bomb.finish().unwrap().into_inner(), Refusal::UnpacksTooBig),
        (workbook(&[&one_string_everywhere]), Refusal::UnpacksTooBig),
    ];
    for (bytes, refusal) in table {
        assert_eq!(read(&bytes), Err(refusal));
    }
    assert_eq!(list((0..5000).map(word).collect::<String>()).items.len(), 5000);
}

/// All its sheets share one part, in which `{}` stands for a cell that holds the first string.
fn crafted(rows: &str, strings: &str, sheets: usize, target: &str) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let related = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="{KIND}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let names: String =
        (0..sheets).map(|n| format!(r#"<sheet name="S{n}" sheetId="1" r:id="r"/>"#)).collect();
    let rows = rows.replace("{}", r#"<c t="s"><v>0</v></c>"#);
    let parts = [
        ("_rels/.rels", related("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!("<workbook><sheets>{names}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", related("worksheet", target)),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
        ("xl/one.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_is_charged_for_its_rows_sheets_and_strings() {
    let otter = "<si><t>otter</t></si>";
    let rows = "<row>{}</row>".repeat(9_000);
    assert_eq!(items(&list(crafted(&rows, otter, 1, "one.xml"))), "otter");
    assert_eq!(items(&list(crafted(&rows, "<si><t> </t></si>", 2, "one.xml"))), "");
    assert_eq!(read(&crafted(&rows, otter, 10, "one.xml")), Err(Refusal::TooManyWords(Limits::BOT)));
    let costly = [
        crafted(&" ".repeat(2 << 20), otter, 200, "one.xml"),
        crafted("", &"<si/>".repeat(300_000), 1, "one.xml"),
        crafted("", otter, 200, &"x".repeat(110_000)),
    ];
    for bytes in costly {
        assert_eq!(read(&bytes), Err(Refusal::UnpacksTooBig));
    }
}
