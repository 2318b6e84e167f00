//! What a dictionary writes around a word: grammar, pronunciation and brackets.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::words::import::is_among;

const ARTICLES: &str = "to a an the der die das ein eine sich el la los las un una le les une il lo gli o os as \
    um uma de het en et ett ο η το";
/// Without a full stop, only these are no words.
const BARE_LABELS: &str = "m f nm nf mf pl adj adv";
const LABELS: &str = "n v vt vi vb a sg prep conj pron interj int art num det phr ph expr masc fem neut nt aux \
    inf irr reg subst akk dat gen nom u c м ж ср мн сущ гл глаг прил нареч";
const PARTS_OF_SPEECH: &str = "noun nouns verb verbs adjective adjectives adverb adverbs preposition pronoun \
    conjunction interjection determiner article phrase phrasal idiom expression modal plural singular masculine \
    feminine neuter countable uncountable nomen substantiv adjektiv präposition sustantivo substantivo \
    sostantivo verbo adjetivo aggettivo adverbio avverbio verbe adjectif adverbe существительное глагол \
    прилагательное наречие іменник дієслово прикметник прислівник 名詞 動詞 形容詞 名词 动词 形容词 명사 동사 형용사";

pub(in crate::words::import) fn is_article(word: &str) -> bool {
    is_among(&word.to_lowercase(), ARTICLES)
}

/// `noun`, `adj.`, `n/v` or `der`.
pub(in crate::words::import) fn is_grammar(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).peekable();
    let is_label = |part: &str| {
        [BARE_LABELS, LABELS, PARTS_OF_SPEECH, ARTICLES]
            .iter()
            .any(|list| is_among(&part.to_lowercase(), list))
    };
    parts.peek().is_some() && parts.all(is_label)
}

/// With no other clue, `cat (a pet)` has one.
pub(super) fn gloss(written: &str) -> &str {
    let inner = written.strip_suffix(')').and_then(|rest| rest.split_once(" (")).map(|(_, inner)| inner);
    inner
        .filter(|inner| !inner.contains(['(', ')']) && !inner.starts_with('-') && !is_grammar(inner))
        .unwrap_or("")
}

/// Without pronunciations, remarks, pictures, a `~` placeholder and the bar of `an|kommen`.
pub(super) fn without_notes(written: &str) -> String {
    static NOTE: LazyLock<Regex> = LazyLock::new(|| {
        let brackets =
            r"\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|（[^（）]*）|【[^【】]*】|\s\|.*|\s/[^/\s][^/]*/(?:\s|$)";
        let signs =
            r"[~〜～*\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u{fe0f}\u{200d}]";
        Regex::new(&format!("{brackets}|{signs}")).expect("a valid pattern")
    });
    with_usual_signs(&NOTE.replace_all(written, " ").replace('|', ""))
}

/// `auf/stehen` is one word, and `étudiant·e` two.
fn with_usual_signs(text: &str) -> String {
    static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
        let prefixes = "ab|an|auf|aus|ein|fern|her|hin|los|mit|nach|statt|teil|um|vor|weg|zu|zurück|zusammen";
        Regex::new(&format!(r"\b({prefixes})[/·](\w{{2,}}(?:en|ln|rn))\b")).expect("a valid pattern")
    });
    static FEMININE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\p{Latin}{3})[·.](e|ne|le|se|rice|euse)\b").expect("a valid pattern"));
    FEMININE.replace_all(&PREFIX.replace_all(text, "$1$2"), "$1/$2").into_owned()
}

/// The text without its round brackets, and then with those that belong to it: `(sich) ärgern`, `fatigué(e)`.
pub(super) fn short_and_long(text: &str) -> [String; 2] {
    static BRACKETS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\s?)\(((?:[^()]|\([^()]*\))*)(?:\)|$)").expect("a valid pattern"));
    let opened = |found: &Captures| {
        let (space, inner) = (&found[1], &found[2]);
        let is_part = space.is_empty() && inner.chars().all(|c| c.is_alphabetic() || "-' ".contains(c));
        if is_part && !is_among(inner, BARE_LABELS) {
            inner.trim_matches('-').to_owned()
        } else {
            space.to_owned()
        }
    };
    [BRACKETS.replace_all(text, "$1").into_owned(), BRACKETS.replace_all(text, opened).into_owned()]
}

/// Without quotes, and without the `f.` of `schola f.`
pub(super) fn bare(form: &str) -> &str {
    let mut form = form.trim_matches(|c: char| c.is_whitespace() || "\"“”„«»_,:".contains(c));
    while let Some((word, _)) = form.rsplit_once(' ').filter(|(_, last)| is_label(last)) {
        form = word.trim_end_matches([' ', ',']);
    }
    form
}

pub(super) fn is_label(word: &str) -> bool {
    let is_short =
        |part: &str| is_among(&part.to_lowercase(), BARE_LABELS) || part != "a" && is_among(part, LABELS);
    is_among(word, BARE_LABELS) || word.strip_suffix('.').is_some_and(|parts| parts.split('.').all(is_short))
}
