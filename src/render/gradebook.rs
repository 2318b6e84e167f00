//! The `.xlsx` gradebook. Every name and word is written as a string, so none can become a formula.

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use super::document::plain_name;
use super::text;
use crate::play::{Cell, Mark, Phrase, Sheet, phrase};
use crate::words::Lang;

const HEADINGS_ROW: u32 = 1;
/// Excel allows 31 UTF-16 units, and a number goes before the name.
const SHEET_NAME: usize = 26;
const WIDEST_COLUMN_IN_PIXELS: u32 = 220;

struct Styles {
    plain: Format,
    centred: Format,
    share: Format,
    /// By mark: its wording and its colours.
    marks: [(String, Format); 3],
}

impl Styles {
    fn new(lang: Lang) -> Self {
        let plain = Format::new().set_border(FormatBorder::Thin).set_border_color(Color::RGB(0xd0d0d0));
        let mark = |said: Phrase, fill: u32, ink: u32| {
            let colours =
                plain.clone().set_background_color(Color::RGB(fill)).set_font_color(Color::RGB(ink));
            (text(lang, &said), colours.set_align(FormatAlign::Center))
        };
        let marks = [
            mark(phrase!("mark-right"), 0xc6efce, 0x006100),
            mark(phrase!("mark-helped"), 0xffeb9c, 0x7a4a00),
            mark(phrase!("mark-wrong"), 0xffc7ce, 0x9c0006),
        ];
        let centred = plain.clone().set_align(FormatAlign::Center);
        Self { share: centred.clone().set_num_format("0%"), centred, plain, marks }
    }

    fn of(&self, mark: Mark) -> &(String, Format) {
        &self.marks[mark as usize]
    }
}

pub(super) fn write(lang: Lang, sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let (mut book, styles) = (Workbook::new(), Styles::new(lang));
    for (sheet, number) in sheets.iter().zip(1..) {
        let name: String =
            plain_name(&sheet.name).chars().filter(|c| c.len_utf16() == 1).take(SHEET_NAME).collect();
        fill(book.add_worksheet().set_name(format!("{number} {name}"))?, lang, sheet, &styles)?;
    }
    book.save_to_buffer()
}

fn fill(out: &mut Worksheet, lang: Lang, sheet: &Sheet, styles: &Styles) -> Result<(), XlsxError> {
    let heading = styles
        .plain
        .clone()
        .set_bold()
        .set_background_color(Color::RGB(0xeeeeee))
        .set_align(FormatAlign::Center);
    out.write_row_with_format(HEADINGS_ROW, 0, sheet.headings.iter().map(|cell| text(lang, cell)), &heading)?;
    for (cells, row) in sheet.rows.iter().zip(HEADINGS_ROW + 1..) {
        for (cell, column) in cells.iter().zip(0..) {
            match cell {
                Cell::Plain(Phrase::Number(number)) => {
                    out.write_number_with_format(row, column, *number as f64, &styles.centred)
                }
                Cell::Plain(other) => {
                    let style = if column == 0 { &styles.plain } else { &styles.centred };
                    out.write_string_with_format(row, column, text(lang, other), style)
                }
                Cell::Share(share) => out.write_number_with_format(row, column, *share, &styles.share),
                Cell::Mark(mark, typed) => {
                    let (said, colours) = styles.of(*mark);
                    let said = typed.as_ref().map_or(said.clone(), |typed| format!("{said}: {typed}"));
                    out.write_string_with_format(row, column, said, colours)
                }
            }?;
        }
    }
    // The title comes after the widths are set, or it would widen the first column.
    out.set_autofit_max_width(WIDEST_COLUMN_IN_PIXELS).autofit();
    let title: Vec<String> = sheet.title.iter().map(|part| text(lang, part)).collect();
    out.write_string_with_format(0, 0, title.join(" · "), &Format::new().set_bold().set_font_size(13))?;
    out.set_freeze_panes(HEADINGS_ROW + 1, 1)?.set_repeat_columns(0, 0)?.set_landscape();
    Ok(())
}
