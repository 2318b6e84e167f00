//! The first stage: a file becomes blocks of cells where its format declares them, and lines where it does not.

mod blocks;
mod document;
mod text;
mod workbook;
mod xls_weight;

use std::io::Cursor;

use super::limits::{Limits, Outcome, Refusal};
use super::table::Block;
use blocks::Blocks;

const ZIP: &[u8] = b"PK\x03\x04";
/// An old Excel or Word file begins so, and so does a new one that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const OTHER_FORMATS: [(&[u8], &str); 4] =
    [(b"%PDF-", "PDF"), (b"{\\rtf", "RTF"), (b"\xff\xd8\xff", "JPEG"), (b"\x89PNG", "PNG")];
const MAX_ARCHIVE_PARTS: usize = 5_000;

pub(super) fn read_file(bytes: &[u8], limits: Limits) -> Outcome<Vec<Block>> {
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Refusal::OtherFormat(name));
    }
    let mut blocks = Blocks::new(limits);
    match bytes.get(..4) {
        Some(ZIP) if bytes.len() <= limits.file_bytes() => read_archive(bytes, &mut blocks)?,
        Some(COMPOUND_FILE) if bytes.len() <= limits.file_bytes() => workbook::read_xls(bytes, &mut blocks)?,
        _ if bytes.len() <= limits.bytes() => text::read(bytes, &mut blocks)?,
        _ => return Err(Refusal::TooBig(limits)),
    }
    Ok(blocks.finish())
}

fn read_archive(bytes: &[u8], blocks: &mut Blocks) -> Outcome {
    if bytes.windows(4).filter(|start| start == b"PK\x01\x02").count() > MAX_ARCHIVE_PARTS {
        return Err(Refusal::UnpacksTooBig);
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(Refusal::NotAWorkbook))?;
    for name in ["word/document.xml", "word/document2.xml", "content.xml"] {
        if let Ok(part) = archive.by_name(name) {
            return document::read_xml(part, blocks);
        }
    }
    workbook::read_xlsx(archive, blocks)
}
