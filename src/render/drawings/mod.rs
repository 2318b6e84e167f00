//! The drawings, for 1 to 12 misses allowed: a gallows that is built, a snowman that melts, a flower that sheds.

mod gallows;

use crate::play::Drawing;

const ROWS: usize = 7;
/// A file has a frame for each number of misses from 0 to this. A shorter game takes evenly spaced ones.
const LAST_FRAME: usize = 12;

/// Returns `None` for a board that is told in words.
pub(crate) fn drawing(drawing: Drawing, misses: usize, allowed: u8) -> Option<String> {
    let frames = match drawing {
        Drawing::Gallows => return Some(gallows::drawing(misses, allowed)),
        Drawing::Snowman => include_str!("snowman.txt"),
        Drawing::Flower => include_str!("flower.txt"),
        Drawing::InWords => return None,
    };
    let frame = (misses * LAST_FRAME / usize::from(allowed)).min(LAST_FRAME);
    let rows: Vec<&str> = frames.lines().skip(frame * ROWS).take(ROWS).collect();
    Some(rows.join("\n"))
}
