//! Weighs a workbook before its library opens it, since that keeps some parts in memory whole.

use std::io::{self, Cursor, Read};
use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::words::import::Refusal;

/// 5,000 words with the longest clues unpack to about 3 MiB.
const MAX_UNPACKED: usize = 16 << 20;
const MAX_KEPT: usize = 16 << 20;
/// About what the library needs for a shared string, a sheet or a style, apart from its text.
const ELEMENT: usize = 100;

#[derive(Default)]
struct Weight {
    unpacked: usize,
    elements: usize,
    sheets: usize,
    longest_target: usize,
    styles: usize,
    longest_format: usize,
}

pub(super) fn admit(bytes: &[u8]) -> Result<(), Refusal> {
    let weight = weigh(bytes).map_err(|_| Refusal::NotAWorkbook)?;
    // Each sheet gets its own copy of a path, and each style its own reading of a number format.
    let copies = weight.sheets * weight.longest_target + weight.styles * weight.longest_format;
    let fits = weight.unpacked <= MAX_UNPACKED && weight.elements * ELEMENT + copies <= MAX_KEPT;
    if fits { Ok(()) } else { Err(Refusal::UnpacksTooBig) }
}

/// By unpacking up to the limit, because the sizes that an archive declares may be false.
fn weigh(bytes: &[u8]) -> io::Result<Weight> {
    let (mut archive, mut weight) = (zip::ZipArchive::new(Cursor::new(bytes))?, Weight::default());
    for place in 0..archive.len() {
        let (mut part, room) = (Vec::new(), MAX_UNPACKED + 1 - weight.unpacked);
        archive.by_index(place)?.take(room as u64).read_to_end(&mut part)?;
        weight.add(&part);
    }
    Ok(weight)
}

impl Weight {
    fn add(&mut self, part: &[u8]) {
        static KEPT: LazyLock<Regex> = LazyLock::new(|| {
            let elements = r"[<:](?:si|sheet|xf|numFmt|Relationship|definedName)[\s/>]";
            let values = r#"(?:Target|formatCode)\s*=\s*(?:"[^"]*"|'[^']*')"#;
            Regex::new(&format!("(?-u){elements}|{values}")).expect("a valid pattern")
        });
        self.unpacked += part.len();
        for found in KEPT.find_iter(part).map(|found| found.as_bytes()) {
            self.elements += 1;
            match found {
                [b'T', ..] => self.longest_target = self.longest_target.max(found.len()),
                [b'f', ..] => self.longest_format = self.longest_format.max(found.len()),
                [_, b's', b'h', ..] => self.sheets += 1,
                [_, b'x', ..] => self.styles += 1,
                _ => {}
            }
        }
    }
}
