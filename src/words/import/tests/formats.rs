use std::io::{Cursor, Write};

use super::*;

fn archive(name: &str, xml: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(xml.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_page_gives_its_tables_and_nothing_that_is_hidden() {
    let page = "<!DOCTYPE html><title>Pets</title><script>a = '<td>x</td>'</script><h1>Week 3</h1>
        <table><tr><th>Sort<th>Beast<th>What it does
        <tr><td rowspan=3>tame<td>cat<td>purrs &amp;\n sleeps <tr><td><b>d</b>og<td>barks <tr><td>hen<td>lays
        <tr><td>tame<td>cow<td>moos</table>";
    assert_read_as(&[(page, "cat=purrs & sleeps|dog=barks|hen=lays|cow=moos")]);
}

#[test]
fn a_table_inside_a_quoted_cell_is_only_that_cell() {
    let cards = "cat;gato\ndog;\"\n<table><tr><td>perro</td></tr></table>\"\nowl;búho";
    assert_read_as(&[(cards, "cat=gato|dog=perro|owl=búho")]);
}

#[test]
fn a_word_document_gives_its_table_and_reports_the_prose() {
    let cell = |runs: &str| format!("<w:tc><w:p>{runs}</w:p></w:tc>");
    let run = |text: &str| format!("<w:r><w:t>{text}</w:t></w:r>\n  ");
    let edited = format!("{}<w:del><w:r><w:delText>x</w:delText></w:r></w:del>{}", run("ot"), run("ter"));
    let rows = [cell(&edited) + &cell(&run("swims &amp; dives")), cell(&run("owl")) + &cell(&run("flies"))];
    let table = rows.map(|row| format!("<w:tr>{row}</w:tr>")).concat();
    let xml = format!("<w:body><w:p>{}</w:p><w:tbl>{table}</w:tbl></w:body>", run("Learn these by Friday"));
    let read = list(archive("word/document.xml", &xml));
    assert_eq!(items(&read), "otter=swims & dives|owl=flies");
    assert_eq!(read.skipped.iter().map(|line| line.reason).collect::<Vec<_>>(), [Reason::OutsideTheList]);
}

#[test]
fn repeats_in_an_open_document_sheet_cost_nothing() {
    let row = |word: &str| {
        format!(
            r#"<table:table-row><table:table-cell table:number-columns-repeated="2"><text:p>{word}</text:p>
            </table:table-cell><table:table-cell table:number-columns-repeated="16000"/></table:table-row>"#
        )
    };
    let empty =
        r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>"#;
    let xml = format!("<table:table>{}{}{empty}</table:table>", row("hotel"), row("taxi"));
    let read = list(archive("content.xml", &xml));
    assert_eq!((items(&read).as_str(), read.skipped.len()), ("hotel=hotel|taxi=taxi", 0));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let table = [
        (b"%PDF-1.7".to_vec(), Refusal::OtherFormat("PDF")),
        (b"{\\rtf1 cat - gato}".to_vec(), Refusal::OtherFormat("RTF")),
        (archive("notes.txt", "cat - gato"), Refusal::NotAWorkbook),
        (archive("word/document.xml", "<w:body><w:p>cut short"), Refusal::NotAWorkbook),
        (archive("word/document.xml", &"<w:p>".repeat(1_000)), Refusal::UnpacksTooBig),
        (
            archive("content.xml", &format!("<text:p>{}</text:p>", "x".repeat(2 << 20))),
            Refusal::UnpacksTooBig,
        ),
    ];
    for (bytes, refusal) in table {
        assert_eq!(read(&bytes), Err(refusal));
    }
}

#[test]
fn a_swap_reaches_every_table() {
    let text =
        "|Spanish|English|\n|-|-|\n|gato|cat|\n|perro|dog|\n\n|No.|Verb|Meaning|\n|-|-|-|\n|1|comer|eat|";
    assert_read_as(&[(text, "gato=cat|perro=dog|comer=eat")]);
    let swapped = Choices { word: Some(1), clue: Some(0), ..Choices::default() };
    assert_eq!(items(&read_with(text.as_bytes(), swapped).unwrap()), "cat=gato|dog=perro|eat=comer");
}
