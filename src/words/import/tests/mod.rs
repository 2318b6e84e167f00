use std::io::{Cursor, Write};

use proptest::prelude::*;
use rust_xlsxwriter::Workbook;

use super::*;
use crate::testing::seeded;

const CLEAN: &str = "otter=swims in rivers|ice cream=cold, sweet|café=sells coffee";

fn list(bytes: impl AsRef<[u8]>) -> WordList {
    read(bytes.as_ref(), Alphabet::Latin, Limits::BOT).unwrap()
}

fn items(list: &WordList) -> String {
    let item =
        |item: &Item| item.clue.as_ref().map_or(item.word.clone(), |clue| format!("{}={clue}", item.word));
    list.items.iter().map(item).collect::<Vec<_>>().join("|")
}

fn workbook(sheets: &[&[(u32, u16, &str)]]) -> Vec<u8> {
    let mut book = Workbook::new();
    for cells in sheets {
        let sheet = book.add_worksheet();
        for (row, column, text) in *cells {
            match text.parse::<f64>() {
                Ok(number) => sheet.write(*row, *column, number).unwrap(),
                Err(_) => sheet.write(*row, *column, *text).unwrap(),
            };
        }
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn lists_as_people_type_and_save_them_read_like_clean_ones() {
    let forms = [
        "otter - swims in rivers\nice cream - cold, sweet\ncafé - sells coffee",
        "otter: swims in rivers\r\nice cream:cold, sweet\r\ncafe\u{301} = sells coffee\r\n",
        "otter—swims in rivers\rice\u{a0}cream – cold, sweet\rcafé- sells coffee\r",
        "otter-swims in rivers\nice cream-cold, sweet\ncafé-sells coffee",
        "1. Otter – swims in rivers \n\n2) ICE CREAM – cold, sweet\n\n(3) Café – sells coffee",
        "1 otter - swims in rivers\n2 ice cream - cold, sweet\n3 café - sells coffee",
        "•\totter - swims in rivers\n- ice cream - cold, sweet\n  * **café** - sells coffee",
        "Animals\notter - swims in rivers\nice cream - cold, sweet\ncafé - sells coffee",
        "Spelling: this week\n\notter - swims in rivers\nice cream - cold, sweet\ncafé - sells coffee",
        "My words\nOtter - swims in rivers\nIce cream - cold, sweet\nCafé - sells coffee",
        "Word - Meaning\notter      swims in rivers\nice cream   cold, sweet\ncafé       sells coffee",
        "otter,swims in rivers\nice cream,\"cold, sweet\"\ncafé,sells coffee\n",
        "otter,swims in rivers\nice cream,cold, sweet\ncafé - sells coffee\n",
        "otter, swims in rivers\nice cream, cold, sweet\ncafé, sells coffee\n",
        "\"otter\", \"swims in rivers\"\n\"ice cream\", \"cold, sweet\"\n\"café\", \"sells coffee\"",
        "otter,\"swims\nin rivers\",\nice cream,\"cold, sweet\",\ncafé,sells coffee,\n,,\n",
        "\u{feff}sep=;\nWeek 3;\n;\nWord;Clue\notter;swims in rivers\nice cream;cold, sweet\ncafé;sells coffee\n;\n",
        "No.,Definition,English word\n1,swims in rivers,otter\n2,\"cold, sweet\",ice cream\n3,sells coffee,café",
        "Animal,Description\notter,swims in rivers\nice cream,\"cold, sweet\"\ncafé,sells coffee",
        "Vocabulary\nWord,Notes\notter,swims in rivers\nice cream,\"cold, sweet\"\ncafé,sells coffee",
        "1;otter;swims in rivers\n2;ice cream;cold, sweet\n3;café;sells coffee",
        ";otter;swims in rivers\n;ice cream;cold, sweet\n;café;sells coffee",
        "Слово\tЗначение\notter\tswims in rivers\nice cream\tcold, sweet\ncafé\tsells coffee",
        "otter\t\tswims in rivers\nice cream\tcold, sweet\ncafé\t\t\tsells coffee",
        "otter\nice cream - cold, sweet\ncafé - sells coffee\nOTTER - swims in rivers",
        "| Word | Clue |\n|---|---|\n| otter | swims in rivers |\n| ice cream | cold, sweet |\n| café | sells coffee |",
    ];
    for form in forms {
        assert_eq!(items(&list(form)), CLEAN, "{form:?}");
    }
    let utf16 = format!("\u{feff}{}", forms[0]);
    assert_eq!(items(&list(utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())), CLEAN);
    assert_eq!(items(&list(utf16.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>())), CLEAN);
}

#[test]
fn what_only_looks_like_a_title_a_header_or_a_separator_is_kept() {
    let table = [
        ("yo-yo\nwell-known\no’clock", "yo-yo|well-known|o'clock"),
        ("Otter\nBadger\nFox", "otter|badger|fox"),
        ("Otter\n\nBadger\n\nFox", "otter|badger|fox"),
        ("Animals:\notter\nbadger", "otter|badger"),
        ("Words\notter\nbadger", "otter|badger"),
        ("otter\nword\nanswer", "otter|word|answer"),
        ("answer - a reply\nword - a unit of speech", "answer=a reply|word=a unit of speech"),
        ("cat - gato\nword - definition\ndog - perro", "cat=gato|word=definition|dog=perro"),
        ("cat, dog, guinea pig, fish", "cat|dog|guinea pig|fish"),
        ("otter - time: 5 - or so", "otter=time: 5 - or so"),
        ("otter,\"swims\nfox,runs\nowl,\"flies\"", "otter=\"swims|fox=runs|owl=flies"),
        ("swims in rivers;otter\ndigs at night;badger", "otter=swims in rivers|badger=digs at night"),
        ("Big - Large\nTip - Hint", "big=Large|tip=Hint"),
        (
            "Teacher - учитель\nQuestion - вопрос\nAnswer - ответ",
            "teacher=учитель|question=вопрос|answer=ответ",
        ),
        ("Libro - book\nPalabra - word\nMesa - table", "libro=book|palabra=word|mesa=table"),
        ("Hund - dog\n\nlaufen - run\nessen - eat", "hund=dog|laufen=run|essen=eat"),
        ("Maths, English, French, History", "maths|english|french|history"),
        ("otter\n\nbadger\nfox", "otter|badger|fox"),
        ("term\nfern\nherb", "term|fern|herb"),
        ("Ice cream\ncat\ndog", "ice cream|cat|dog"),
        ("cat - a pet\nDog\nfox - red", "cat=a pet|dog|fox=red"),
        ("well-known actor - famous\npart-time job - work", "well-known actor=famous|part-time job=work"),
        ("otter,swims,easy\nfox,,hard", "otter=swims|fox"),
        ("Straße - road\nBär - bear\nlaufen - run", "Straße=road|Bär=bear|laufen=run"),
    ];
    for (text, expected) in table {
        assert_eq!(items(&list(text)), expected, "{text:?}");
    }
}

#[test]
fn titles_headings_notes_and_decoration_are_not_taken_for_words() {
    let with_clues = [
        "Animals\nCat - a pet\nDog - barks",
        "animals\n\ncat - a pet\ndog - barks",
        "Farm Animals\nUnit Three\ncat - a pet\ndog - barks",
        "Topic: Animals\ncat - a pet\ndog - barks\n\nNote: test on Friday",
        "Pets:\ncat - a pet\n\nGuards:\ndog - barks",
        "cat - a pet\n    that purrs\ndog - barks\n\nGood luck",
        "1. cat - a pet\n   Example: The cat sat.\n2. dog - barks",
        "New words,Meaning in Spanish\ncat,a pet\nNew words,Meaning in Spanish\ndog,barks",
        "Word,Example sentence\ncat,a pet\ndog,barks",
        "Class,5B\nWord,Clue\ncat,a pet\ndog,barks",
        "Französisch;Deutsch\ncat;a pet\ndog;barks",
        "Front\tBack\ncat\t- a pet\ndog\tbarks",
        "•\u{2060}  \u{2060}cat (n) - a pet\nII. dog [dɒg] --> barks",
        "cat (a pet)\n\t(the) dog / barks",
        "cat  a pet\ndog  barks",
    ];
    for form in with_clues {
        assert_eq!(items(&list(form)), "cat=a pet|dog=barks", "{form:?}");
    }
    let without = [
        "Animals\n1. Cat\n2. Dog\n3. Fox\n4. Owl",
        "Weekly Spelling List\ncat\ndog\nfox\nowl",
        "Spelling - Week 3\ncat\ndog\nfox\nowl",
        "Name: ____\nDate: ____\n\ncat\ndog\nfox\nowl",
        "Animals\n\ncat\ndog\n\nfox\nowl",
        "Week 3\ncat, dog, fox, owl",
        "Animals:\ncat, dog, fox, owl",
    ];
    for form in without {
        assert_eq!(items(&list(form)), "cat|dog|fox|owl", "{form:?}");
    }
}

#[test]
fn every_line_left_out_is_reported_with_its_number_and_reason() {
    let (long_word, long_clue) = ("a".repeat(41), "b".repeat(201));
    let text = format!(
        "Week 3,\n\nword,clue,note\notter,\"two\nlines\",x\n\n,orphan,\nR2D2,,\nOTTER,,\n{long_word},,\nfox,{long_clue},\na,,"
    );
    let read = list(text);
    let skipped: Vec<(usize, Reason)> =
        read.skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect();
    let expected = [
        (1, Reason::Title),
        (3, Reason::Header),
        (7, Reason::NoWord),
        (8, Reason::Unplayable(WordError::NoKeyFor('2'))),
        (9, Reason::SameAsLine(4)),
        (10, Reason::Unplayable(WordError::TooLong)),
        (11, Reason::ClueTooLong),
        (12, Reason::Unplayable(WordError::TooShort)),
    ];
    assert_eq!((skipped.as_slice(), read.notices.as_slice()), (&expected[..], &[Notice::MoreColumns][..]));
}

#[test]
fn the_alphabet_follows_the_words() {
    let table = [
        ("otter\ncafé", Alphabet::Russian, Alphabet::Latin),
        ("perro\ngato", Alphabet::Spanish, Alphabet::Spanish),
        ("niño\npingüino", Alphabet::Latin, Alphabet::Spanish),
        ("Tür\nHund", Alphabet::Latin, Alphabet::German),
        ("capharnaüm\nélève", Alphabet::Latin, Alphabet::Latin),
        ("кот\nмышь\notter", Alphabet::Latin, Alphabet::Russian),
        ("кіт\nпес", Alphabet::Russian, Alphabet::Ukrainian),
    ];
    for (text, usual, expected) in table {
        assert_eq!(read(text.as_bytes(), usual, Limits::BOT).unwrap().alphabet, expected, "{text:?}");
    }
}

#[test]
fn a_workbook_is_read_wherever_its_table_stands() {
    let table: &[(u32, u16, &str)] = &[
        (0, 0, "Week 3"),
        (2, 1, "#"),
        (2, 2, "Word"),
        (2, 3, "Clue"),
        (3, 1, "1"),
        (3, 2, "Otter"),
        (3, 3, "swims in rivers"),
        (4, 2, "ice cream"),
        (4, 3, "cold, sweet"),
        (1_000_000, 2, "café"),
        (1_000_000, 3, "sells coffee"),
    ];
    let read = list(workbook(&[&[], &[(0, 0, "Made in class")], table, &[(0, 0, "fox")]]));
    assert_eq!((items(&read).as_str(), read.notices.as_slice()), (CLEAN, &[Notice::MoreSheets][..]));
    assert_eq!(
        items(&list(workbook(&[&[(0, 0, "otter - swims"), (1, 0, "seven - 7")]]))),
        "otter=swims|seven=7"
    );
    assert_eq!(
        items(&list(workbook(&[&[(0, 0, "six"), (0, 1, "6"), (1, 0, "seven"), (1, 1, "7")]]))),
        "six=6|seven=7"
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
        (b"a,".repeat(20_000), Refusal::TooManyWords(Limits::BOT)),
        (b"caf\xe9 - coffee".to_vec(), Refusal::NotUtf8),
        (b"o\0t\0t\0e\0r\0".to_vec(), Refusal::NotUtf8),
        (b"PK\x03\x04 cut short".to_vec(), Refusal::NotAWorkbook),
        (bomb.finish().unwrap().into_inner(), Refusal::UnpacksTooBig),
        (workbook(&[&one_string_everywhere]), Refusal::UnpacksTooBig),
    ];
    for (bytes, refusal) in table {
        assert_eq!(read(&bytes, Alphabet::Latin, Limits::BOT), Err(refusal));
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
    let (otter, rows) = ("<si><t>otter</t></si>", "<row>{}</row>".repeat(9_000));
    assert_eq!(items(&list(crafted(&rows, otter, 1, "one.xml"))), "otter");
    assert_eq!(items(&list(crafted(&rows, "<si><t> </t></si>", 2, "one.xml"))), "");
    let costly = [
        crafted(&rows, otter, 10, "one.xml"),
        crafted("", &"<si/>".repeat(200_000), 1, "one.xml"),
        crafted("", otter, 200, &"x".repeat(100_000)),
    ];
    for bytes in costly {
        assert_eq!(read(&bytes, Alphabet::Latin, Limits::BOT), Err(Refusal::UnpacksTooBig));
    }
}

/// The output is bounded by the input, and all of it can be played.
fn holds_for(bytes: &[u8]) -> Result<(), TestCaseError> {
    let Ok(list) = read(bytes, Alphabet::Latin, Limits::BOT) else { return Ok(()) };
    prop_assert!(list.items.len() + list.skipped.len() <= bytes.len());
    for Item { word, clue } in &list.items {
        prop_assert_eq!(
            Word::new(word, list.alphabet).map(|word| word.as_str().to_owned()),
            Ok(word.clone())
        );
        prop_assert!(
            clue.iter().all(|clue| clue.chars().count() <= MAX_CLUE && !clue.contains(char::is_control))
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        holds_for(&bytes)?;
    }

    #[test]
    fn any_text_is_read_in_either_encoding(text in "(\\PC{1,3}|[a-zа-я]{2,6}|[\u{1}-@]|\n| - ){0,80}") {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        prop_assert_eq!(list(&utf16), list(&text));
        holds_for(text.as_bytes())?;
    }

    #[test]
    fn any_mix_of_separators_is_read(text in "(Word|Clue|ab|Cd|яж|İß|1|[ ,;:|\t\n\r\"'.#•–=-]|\u{feff}|\u{301}){0,60}") {
        holds_for(text.as_bytes())?;
    }

    #[test]
    fn a_damaged_workbook_is_read_or_refused(damage in prop::collection::vec((0..5000usize, any::<u8>()), 1..4)) {
        static WHOLE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| workbook(&[&[(0, 0, "otter"), (0, 1, "swims")]]));
        let mut bytes = WHOLE.clone();
        for (at, byte) in damage {
            bytes[at % WHOLE.len()] = byte;
        }
        holds_for(&bytes)?;
    }
}
