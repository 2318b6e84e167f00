//! The classic drawing, stroke by stroke.

const GROUND: &str = "=========";

const PICTURE: [&str; 6] = [
    "  +---+", //
    "  |   |", "  O   |", r" /|\  |", r" / \  |", "      |",
];

/// The stroke that draws each character of the picture: the post, the beam, the rope, then the figure.
const STROKES: [&str; 6] = [
    "  eeddc", //
    "  f   c", "  g   b", " ihj  b", " k l  a", "      a",
];

const ROPE: u8 = b'f';

/// For each number of misses allowed, the last stroke that shows after 0, 1, 2… misses.
/// Past six, a game starts with part of the gallows only dotted in, so the figure is always the classic one.
const STAGES: [&str; 12] = [
    "fl",
    "fhl",
    "fgjl",
    "fghjl",
    "fghjkl",
    "fghijkl",
    "efghijkl",
    "cefghijkl",
    " cefghijkl",
    " bcefghijkl",
    " abcefghijkl",
    " abcdefghijkl",
];

pub(super) fn drawing(misses: usize, allowed: u8) -> String {
    let stages = STAGES[usize::from(allowed) - 1].as_bytes();
    let reached = stages[misses.min(stages.len() - 1)];
    let mut drawing = String::new();
    for (picture, strokes) in PICTURE.iter().zip(STROKES) {
        let drawn = picture.chars().zip(strokes.bytes()).map(|(ink, stroke)| match ink {
            _ if stroke <= reached => ink,
            _ if stroke > ROPE => ' ',
            '|' => ':',
            _ => '.',
        });
        drawing.push_str(drawn.collect::<String>().trim_end());
        drawing.push('\n');
    }
    drawing + GROUND
}
