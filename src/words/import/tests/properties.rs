use proptest::prelude::*;

use super::*;
use crate::engine::Word;
use crate::testing::seeded;

const FILES: [&[u8]; 5] = [
    include_bytes!("../examples/other-sheets.xlsx"),
    include_bytes!("../examples/xls.xls"),
    include_bytes!("../examples/ods.ods"),
    include_bytes!("../examples/docx.docx"),
    include_bytes!("../examples/html-table.txt"),
];

/// The output is bounded by the input, all of it can be played, and its export reads back the same.
fn holds_for(bytes: &[u8]) -> Result<(), TestCaseError> {
    let Ok(list) = read(bytes) else { return Ok(()) };
    prop_assert!(list.items.len() + list.skipped.len() <= bytes.len());
    for Item { word, clue, .. } in &list.items {
        prop_assert_eq!(
            Word::new(word, list.alphabet).map(|word| word.as_str().to_owned()),
            Ok(word.clone())
        );
        prop_assert!(
            clue.iter().all(|clue| clue.chars().count() <= MAX_CLUE && !clue.contains(char::is_control))
        );
    }
    let choices = Choices { alphabet: Some(list.alphabet), ..Choices::default() };
    prop_assert_eq!(
        read_with(to_csv(&list.items).as_bytes(), choices).map(|back| back.items),
        Ok(list.items)
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        holds_for(&bytes)?;
    }

    #[test]
    fn any_text_is_read_in_either_encoding(text in "(\\PC{1,3}|[a-zа-я]{2,6}|[\u{1}-@]|\n| - ){0,80}") {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        prop_assert_eq!(read(&utf16), read(text.as_bytes()));
        holds_for(text.as_bytes())?;
    }

    #[test]
    fn any_mix_of_separators_is_read(text in "(Word|Clue|ab|Cd|яж|İß|1|[ ,;:|\t\n\r\"'.#•–=-]|\u{feff}|\u{301}){0,60}") {
        holds_for(text.as_bytes())?;
    }

    #[test]
    fn any_entry_is_read_or_reported(text in "(([a-cé]{2,5}|Да|der|a|f\\.|[ ,/()\\[\\]~|¨?!'=+–-]|<b>|\\{\\{c1::|\\}\\}){1,9}[\t\n]){0,8}") {
        holds_for(text.as_bytes())?;
    }

    #[test]
    fn a_stored_table_is_read_alike_with_any_choices(
        text in "((Word|Clue|ab|Cd|яж|1|)[,\n]){0,20}",
        (word, clue, keeps_first_row) in (prop::option::of(0..4usize), prop::option::of(0..4usize), any::<Option<bool>>()),
    ) {
        let table = Table::of_file(text.as_bytes(), Limits::BOT).unwrap();
        let stored: Table = serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
        let choices = Choices { reading: 0, word, clue, keeps_first_row, alphabet: None };
        let read = |table: &Table| table.read(choices, Alphabet::Latin, Limits::BOT);
        prop_assert_eq!(read(&stored), read(&table));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused(
        file in prop::sample::select(&FILES[..]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = file.to_vec();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        holds_for(&bytes)?;
    }
}
