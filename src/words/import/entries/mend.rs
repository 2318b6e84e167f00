//! Characters that look like the ones that were meant.

use unicode_normalization::UnicodeNormalization;

use crate::engine::normalise;
use crate::words::import::language::Script;
use crate::words::import::markup::pattern;

/// Latin, Cyrillic and Greek letters of one shape. A dot stands where a script has none.
const LOOK_ALIKES: [(Script, &str); 3] = [
    (Script::Latin, "aceijopsxyvëïABCEHIJKMNOPSTXYZáéóý"),
    (Script::Cyrillic, "асеіјорѕху.ёїАВСЕНІЈКМ.ОРЅТХУ.аеоу"),
    (Script::Greek, "α..ι.ορ.χ.ν.ϊΑΒ.ΕΗΙ.ΚΜΝΟΡ.ΤΧΥΖά.ό."),
];

/// `script` is the list's. A word with no letter of it is a stranger, and is left to be reported.
pub(super) fn word(text: &str, script: Option<Script>) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return text.to_owned();
    }
    let text = normalise(&without_ligatures(text)).replace(['`', '´', '′'], "'").replace(['–', '—'], "-");
    match script.filter(|script| text.chars().any(|letter| Script::of(letter) == Some(*script))) {
        Some(script) => text.chars().map(|letter| look_alike(letter, script).unwrap_or(letter)).collect(),
        None => text,
    }
}

/// What a PDF leaves behind: ligatures, Arabic letters in one of their shapes, and wide letters.
pub(super) fn without_ligatures(text: &str) -> String {
    let shaped = pattern!(r"[\u{fb00}-\u{fdff}\u{fe70}-\u{fefc}Ａ-Ｚａ-ｚ]+");
    shaped.replace_all(text, |found: &regex::Captures| found[0].nfkc().collect::<String>()).into_owned()
}

fn look_alike(letter: char, wanted: Script) -> Option<char> {
    let shapes = |of| LOOK_ALIKES.iter().find(|(script, _)| *script == of).map(|(_, all)| all.chars());
    let own = Script::of(letter).filter(|own| *own != wanted)?;
    let (_, twin) = shapes(own)?.zip(shapes(wanted)?).find(|(shape, _)| *shape == letter)?;
    (twin != '.').then_some(twin)
}
