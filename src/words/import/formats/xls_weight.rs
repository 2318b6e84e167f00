//! Weighs an `.xls` file before calamine opens it, since that copies a shared string or formula into every cell
//! that names it. The records are those of Microsoft's MS-XLS specification.

use std::io::{Cursor, Read};

use crate::words::import::limits::{Outcome, Refusal};

pub(super) const MAX_KEPT: usize = 20 << 20;
/// calamine needs about this much for a cell, a string or a name, apart from its text.
pub(super) const ELEMENT: usize = 80;
/// A byte of a record becomes at most this many, unless it refers to a name.
const GROWTH: usize = 8;

const FORMULA: usize = 0x06;
const END: usize = 0x0a;
const NAME: usize = 0x18;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const STRINGS: usize = 0xfc;
const STRING_CELL: usize = 0xfd;
const BEGIN: usize = 0x809;
const SHARED_FORMULAS: [usize; 2] = [0x221, 0x4bc];
const OTHER_CELLS: [usize; 8] = [0xbd, 0xd6, 0xe5, 0x203, 0x204, 0x205, 0x207, 0x27e];

pub(super) fn admit(bytes: &[u8]) -> Outcome {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).or(Err(Refusal::NotAWorkbook))?;
    if file.is_stream("WordDocument") {
        return Err(Refusal::OtherFormat("Word .doc"));
    }
    let book = file.open_stream("Workbook").or(file.open_stream("Book")).or(Err(Refusal::NotAWorkbook))?;
    let mut stream = Vec::new();
    book.take(bytes.len() as u64).read_to_end(&mut stream).or(Err(Refusal::NotAWorkbook))?;
    if room_left(&stream).is_some() { Ok(()) } else { Err(Refusal::UnpacksTooBig) }
}

fn room_left(stream: &[u8]) -> Option<usize> {
    let lengths = string_lengths(stream)?;
    let names = || records(stream).filter(|(kind, _)| [NAME, SHEET].contains(kind));
    let growth = names().map(|(_, data)| data.len()).fold(GROWTH, usize::max);
    let strings: usize = lengths.iter().map(|length| ELEMENT + length).sum();
    let mut room = MAX_KEPT.checked_sub(strings + names().count() * (ELEMENT + growth * GROWTH))?;
    for (_, mut sheet) in records(stream).filter(|(kind, _)| *kind == SHEET) {
        let sheet = stream.get(take(&mut sheet, 4)..).unwrap_or_default();
        let shared = records(sheet).filter(|(kind, _)| SHARED_FORMULAS.contains(kind));
        let longest_shared = shared.map(|(_, data)| data.len()).max().unwrap_or(0);
        for (kind, data) in records(sheet) {
            room = room.checked_sub(match kind {
                STRING_CELL => ELEMENT + lengths.get(take(&mut data.get(6..)?, 4)).unwrap_or(&0),
                FORMULA => ELEMENT + (data.len() + longest_shared) * growth,
                _ if OTHER_CELLS.contains(&kind) => 1 + data.len() * GROWTH,
                _ => 1,
            })?;
        }
    }
    Some(room)
}

/// The most bytes that each shared string can take. A string may run on into the next record.
fn string_lengths(stream: &[u8]) -> Option<Vec<usize>> {
    let mut table = records(stream).skip_while(|(kind, _)| *kind != STRINGS);
    let mut data = table.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let mut lengths = Vec::new();
    let mut characters_left = 0;
    let mut formatting_left = 0;
    let mut width = 1;
    while lengths.len() < MAX_KEPT / ELEMENT {
        if data.is_empty() {
            let Some((CONTINUE, next)) = table.next() else { break };
            data = next;
            if characters_left > 0 {
                width = 1 + (take(&mut data, 1) & 1);
            }
        } else if characters_left > 0 {
            take(&mut data, width);
            characters_left -= 1;
        } else if formatting_left > 0 {
            take(&mut data, 1);
            formatting_left -= 1;
        } else {
            characters_left = take(&mut data, 2);
            let flags = take(&mut data, 1);
            width = 1 + (flags & 1);
            formatting_left += if flags & 8 == 0 { 0 } else { 4 * take(&mut data, 2) };
            formatting_left += if flags & 4 == 0 { 0 } else { take(&mut data, 4) };
            lengths.push(characters_left * (width + 1));
        }
    }
    let tables = records(stream).filter(|(kind, _)| *kind == STRINGS).count();
    if tables > 1 { None } else { Some(lengths) }
}

/// Each record's kind and data, up to the end of the workbook's own part or of a sheet.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    // A chart inside a sheet begins and ends too.
    let mut depth = 0;
    std::iter::from_fn(move || {
        let kind = take(&mut stream, 2);
        let length = take(&mut stream, 2);
        let data = stream.split_off(..length)?;
        match kind {
            BEGIN => depth += 1,
            END => depth -= 1,
            _ => {}
        }
        if kind == END && depth <= 0 || stream.is_empty() { None } else { Some((kind, data)) }
    })
}

/// Takes a little-endian number of `size` bytes off the front.
fn take(data: &mut &[u8], size: usize) -> usize {
    let bytes = data.split_off(..size.min(data.len())).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, byte| number << 8 | usize::from(*byte))
}
