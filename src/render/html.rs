//! Text as Telegram's HTML, with people's own text kept from becoming a link, mention or command.
//!
//! Telegram links nothing inside `<code>`. Whatever part of such text it might link is put between two
//! marks before it goes through a locale's pattern, and the marks become tags after the escaping.

const OPEN: char = '\u{2}';
const CLOSE: char = '\u{3}';

/// Telegram ignores a message's tags past this many, and would link what they hold.
pub(super) const TAGS_A_MESSAGE: usize = 100;

/// One pair of marks, from the first word that might be linked to the last.
pub(super) fn guard(text: &str) -> String {
    let text = text.replace([OPEN, CLOSE], "");
    let words: Vec<&str> = text.split_inclusive(char::is_whitespace).collect();
    let is_risky = |word: &&str| might_be_linked(word);
    let Some(first) = words.iter().position(is_risky) else { return text };
    let last = words.iter().rposition(is_risky).unwrap_or(first);
    let before = words[..first].concat();
    let risky = words[first..=last].concat();
    let after = words[last + 1..].concat();
    let (risky, space) = risky.split_at(risky.trim_end().len());
    format!("{before}{OPEN}{risky}{CLOSE}{space}{after}")
}

/// A mention, tag, command, address, domain or phone number. It errs towards yes, which only changes the font.
fn might_be_linked(word: &str) -> bool {
    let padded: Vec<char> = [' '].into_iter().chain(word.chars()).chain([' ']).collect();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let starts_one = |near: &[char]| match *near {
        [_, '@' | '#' | '$', next, _] => is_word(next),
        [':', '/', '/', _] => true,
        [before, '/', next, _] => !is_word(before) && is_word(next),
        [before, '.', next, then] => {
            !before.is_whitespace() && before != '.' && is_word(next) && is_word(then)
        }
        _ => false,
    };
    let is_ip_address =
        word.split('.').filter(|part| part.contains(|c: char| c.is_ascii_digit())).count() > 3;
    let is_phone_number = word.starts_with('+') && word.chars().filter(char::is_ascii_digit).count() > 6;
    padded.windows(4).any(starts_one) || is_ip_address || is_phone_number
}

pub(super) fn tags_in(guarded: &str) -> usize {
    guarded.matches(OPEN).count()
}

pub(super) fn escape(guarded: &str) -> String {
    let escaped = html_escape::encode_text(guarded);
    if !escaped.contains(OPEN) {
        return escaped.into_owned();
    }
    // A line that was cut short may have lost its closing mark.
    let close = |part: &str| match part.split_once(CLOSE) {
        Some((inside, after)) => format!("<code>{inside}</code>{after}"),
        None => format!("<code>{part}</code>"),
    };
    let mut parts = escaped.split(OPEN);
    parts.next().map(str::to_owned).into_iter().chain(parts.map(close)).collect()
}

/// Our own HTML as a person sees it.
pub(crate) fn without_markup(html: &str) -> String {
    let bare = ["<pre>", "</pre>", "<code>", "</code>"]
        .iter()
        .fold(html.to_owned(), |text, tag| text.replace(tag, ""));
    html_escape::decode_html_entities(&bare).into_owned()
}
