mod columns;
mod entries;
mod examples;
mod formats;
mod habits;
mod properties;
mod tables;
mod workbooks;

use rust_xlsxwriter::Workbook;

use super::*;

const CLEAN: &str = "otter=swims in rivers|ice cream=cold, sweet|café=sells coffee";

fn list(bytes: impl AsRef<[u8]>) -> WordList {
    read(bytes.as_ref()).unwrap()
}

fn items(list: &WordList) -> String {
    let item =
        |item: &Item| item.clue.as_ref().map_or(item.word.clone(), |clue| format!("{}={clue}", item.word));
    list.items.iter().map(item).collect::<Vec<_>>().join("|")
}

fn read(bytes: &[u8]) -> Result<WordList, Refusal> {
    read_with(bytes, Choices::default())
}

fn read_with(bytes: &[u8], choices: Choices) -> Result<WordList, Refusal> {
    Table::of_file(bytes, Limits::BOT)?.read(choices, Alphabet::Latin, Limits::BOT)
}

fn assert_read_as(table: &[(&str, &str)]) {
    let wrong = |(text, expected): &(&str, &str)| {
        let found = items(&list(text));
        (found != *expected).then(|| format!("{text:?} gave {found:?}"))
    };
    let wrong: Vec<String> = table.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
