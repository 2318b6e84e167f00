//! The `.xlsx` gradebook. Every name and word is written as a string, so none can become a formula.
//!
//! Rows go to a temporary file as they are written, so they are written in order.

use std::io::{Seek, Write};

use anyhow::Result;
use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, Workbook, Worksheet, cell_autofit_width};

use super::file_name::plain_name;
use super::text;
use crate::play::{Cell, Mark, Phrase, Sheet, phrase};
use crate::words::Lang;

const HEADINGS_ROW: u32 = 1;
/// Excel allows 31 UTF-16 units, and a number goes before the name.
const SHEET_NAME: usize = 26;
const WIDEST_COLUMN_IN_PIXELS: u32 = 230;
/// A longer heading wraps.
const WIDEST_HEADING_IN_PIXELS: u32 = 150;
const HEADINGS_HEIGHT_IN_POINTS: u8 = 45;
const GOOD_FROM: f64 = 0.8;
const FAIR_FROM: f64 = 0.5;

struct Styles {
    name: Format,
    centred: Format,
    heading: Format,
    green: Format,
    yellow: Format,
    red: Format,
}

impl Styles {
    fn new() -> Self {
        let name = Format::new().set_border(FormatBorder::Thin).set_border_color(Color::RGB(0xd0d0d0));
        let centred = name.clone().set_align(FormatAlign::Center);
        let coloured = |fill: u32, ink: u32| {
            centred.clone().set_background_color(Color::RGB(fill)).set_font_color(Color::RGB(ink))
        };
        Self {
            heading: coloured(0xeeeeee, 0x000000)
                .set_bold()
                .set_text_wrap()
                .set_align(FormatAlign::VerticalCenter),
            green: coloured(0xc6efce, 0x006100),
            yellow: coloured(0xffeb9c, 0x7a4a00),
            red: coloured(0xffc7ce, 0x9c0006),
            name,
            centred,
        }
    }

    fn of(&self, grade: Grade) -> &Format {
        match grade {
            Grade::Good => &self.green,
            Grade::Fair => &self.yellow,
            Grade::Poor => &self.red,
        }
    }
}

/// How a cell is coloured, in the file and on the page.
#[derive(Clone, Copy)]
pub(crate) enum Grade {
    Good,
    Fair,
    Poor,
}

impl Grade {
    pub(crate) fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::Right | Mark::Accepted => Self::Good,
            Mark::Helped => Self::Fair,
            Mark::Wrong => Self::Poor,
        }
    }

    pub(crate) fn of_score(share: f64) -> Self {
        match share {
            GOOD_FROM.. => Self::Good,
            FAIR_FROM.. => Self::Fair,
            _ => Self::Poor,
        }
    }
}

/// A half is rounded up, as a spreadsheet does.
pub(crate) fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round())
}

/// A cell as one line of text.
pub(crate) fn cell_text(lang: Lang, cell: &Cell) -> String {
    match cell {
        Cell::Plain(phrase) => text(lang, phrase),
        Cell::Share(share) | Cell::Score { share, remark: None } => percent(*share),
        Cell::Score { share, remark: Some(remark) } => {
            format!("{} ({})", percent(*share), text(lang, remark))
        }
        Cell::Mark { mark, typed: None } => text(lang, &mark_wording(*mark)),
        Cell::Mark { mark, typed: Some(typed) } => format!("{}: {typed}", text(lang, &mark_wording(*mark))),
    }
}

pub(crate) fn mark_wording(mark: Mark) -> Phrase {
    match mark {
        Mark::Right => phrase!("mark-right"),
        Mark::Helped => phrase!("mark-helped"),
        Mark::Wrong => phrase!("mark-wrong"),
        Mark::Accepted => phrase!("mark-accepted"),
    }
}

pub(super) fn write(
    lang: Lang,
    sheets: impl Iterator<Item = Result<Sheet>>,
    out: impl Write + Seek + Send,
) -> Result<()> {
    let mut book = Workbook::new();
    let styles = Styles::new();
    for (sheet, number) in sheets.zip(1..) {
        let sheet = sheet?;
        let name: String =
            plain_name(&sheet.name).chars().filter(|c| c.len_utf16() == 1).take(SHEET_NAME).collect();
        let page = book.add_worksheet_with_constant_memory()?.set_name(format!("{number} {name}"))?;
        fill(page, lang, &sheet, &styles)?;
    }
    Ok(book.save_to_writer(out)?)
}

fn fill(page: &mut Worksheet, lang: Lang, sheet: &Sheet, styles: &Styles) -> Result<()> {
    let title: Vec<String> = sheet.title.iter().map(|part| text(lang, part)).collect();
    page.write_string_with_format(0, 0, title.join(" · "), &Format::new().set_bold().set_font_size(13))?;
    let headings: Vec<String> = sheet.headings.iter().map(|heading| text(lang, heading)).collect();
    let mut widths: Vec<u32> =
        headings.iter().map(|heading| cell_autofit_width(heading).min(WIDEST_HEADING_IN_PIXELS)).collect();
    page.set_row_height(HEADINGS_ROW, HEADINGS_HEIGHT_IN_POINTS)?;
    page.write_row_with_format(HEADINGS_ROW, 0, headings, &styles.heading)?;
    for (cells, row) in sheet.rows.iter().zip(HEADINGS_ROW + 1..) {
        for ((cell, width), column) in cells.iter().zip(&mut widths).zip(0..) {
            let shown = cell_text(lang, cell);
            *width = cell_autofit_width(&shown).max(*width);
            match cell {
                Cell::Plain(Phrase::Number(number)) => {
                    page.write_number_with_format(row, column, *number as f64, &styles.centred)?
                }
                Cell::Plain(_) if column == 0 => {
                    page.write_string_with_format(row, column, shown, &styles.name)?
                }
                Cell::Plain(_) => page.write_string_with_format(row, column, shown, &styles.centred)?,
                Cell::Share(share) => page.write_number_with_format(
                    row,
                    column,
                    *share,
                    &as_percent(lang, &styles.centred, None),
                )?,
                Cell::Score { share, remark } => {
                    let format = as_percent(lang, styles.of(Grade::of_score(*share)), remark.as_ref());
                    page.write_number_with_format(row, column, *share, &format)?
                }
                Cell::Mark { mark, .. } => {
                    page.write_string_with_format(row, column, shown, styles.of(Grade::of_mark(*mark)))?
                }
            };
        }
    }
    for (width, column) in widths.into_iter().zip(0..) {
        // Bold type needs a little more room than the measure allows.
        page.set_column_width_pixels(column, (width + width / 6).min(WIDEST_COLUMN_IN_PIXELS))?;
    }
    page.set_freeze_panes(HEADINGS_ROW + 1, 1)?.set_repeat_columns(0, 0)?.set_landscape();
    Ok(())
}

/// The remark is part of the number's format, so a teacher's formulas still see a number.
fn as_percent(lang: Lang, style: &Format, remark: Option<&Phrase>) -> Format {
    match remark {
        Some(remark) => style.clone().set_num_format(format!("0%\" ({})\"", text(lang, remark))),
        None => style.clone().set_num_format("0%"),
    }
}
