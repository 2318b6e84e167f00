//! The small words that a textbook prints around an entry, by language.

use crate::engine::Alphabet;
use crate::words::{self, Lang, Part};

/// Each field holds words with a space between them.
struct Language {
    alphabet: Alphabet,
    /// The pack that knows its nouns' articles.
    pack: Option<Lang>,
    /// The articles of one group can stand before the same noun.
    articles: &'static [&'static str],
    /// It stands before an infinitive.
    verb_marker: &'static str,
    /// These stand for an object, wherever they are.
    placeholders: &'static str,
    /// These are placeholders only after another word: `say something`, but `something else`.
    objects: &'static str,
}

const PLAIN: Language = Language {
    alphabet: Alphabet::Latin,
    pack: None,
    articles: &[],
    verb_marker: "",
    placeholders: "",
    objects: "",
};

const LANGUAGES: [Language; 15] = [
    Language {
        pack: Some(Lang::En),
        articles: &["the a an"],
        verb_marker: "to",
        placeholders: "sb sth smb smth sby sthg sb's",
        objects: "somebody someone something somebody's someone's one's",
        ..PLAIN
    },
    Language {
        pack: Some(Lang::Fr),
        articles: &["le un", "la une", "l' un", "l' une", "les des"],
        placeholders: "qc qch qqch qqc qn qqn",
        objects: "quelqu'un",
        ..PLAIN
    },
    Language {
        pack: Some(Lang::It),
        articles: &["il un", "lo uno", "la una", "l' un", "l' un'", "i", "gli", "le"],
        placeholders: "qc qn qcn qcs qlcu qlco qlcn qlcs",
        objects: "qualcosa qualcuno",
        ..PLAIN
    },
    Language {
        pack: Some(Lang::Pt),
        articles: &["o um", "a uma", "os", "as"],
        objects: "algo alguém",
        ..PLAIN
    },
    Language {
        alphabet: Alphabet::Spanish,
        pack: Some(Lang::Es),
        articles: &["el un", "la una", "los unos", "las unas"],
        placeholders: "alg algn",
        objects: "algo alguien",
        ..PLAIN
    },
    Language {
        alphabet: Alphabet::German,
        pack: Some(Lang::De),
        articles: &["der ein", "das ein", "die eine"],
        placeholders: "etw etwas jd jdn jdm jds jmd jmdn jmdm jmds j-n j-m jemanden jemandem akk dat",
        ..PLAIN
    },
    Language { alphabet: Alphabet::Dutch, articles: &["de een", "het een"], objects: "iets iemand", ..PLAIN },
    Language {
        alphabet: Alphabet::Swedish,
        articles: &["en", "ett"],
        verb_marker: "att",
        placeholders: "ngn ngt",
        ..PLAIN
    },
    Language { alphabet: Alphabet::Danish, articles: &["en", "et"], verb_marker: "at", ..PLAIN },
    Language { alphabet: Alphabet::Norwegian, articles: &["en ei", "et"], verb_marker: "å", ..PLAIN },
    Language { alphabet: Alphabet::Greek, articles: &["ο", "η", "το", "οι", "τα"], ..PLAIN },
    Language {
        alphabet: Alphabet::Russian,
        placeholders: "кого-л кому-л кем-л ком-л что-л чего-л чему-л чем-л",
        objects: "кого-либо кому-либо кем-либо ком-либо что-либо чего-либо чему-либо чем-либо \
            кого-то кому-то кем-то ком-то что-то чего-то чему-то чем-то кого кому кем чего чему",
        ..PLAIN
    },
    Language {
        alphabet: Alphabet::Ukrainian,
        objects: "когось комусь кимось щось чогось чомусь чимось",
        ..PLAIN
    },
    Language {
        alphabet: Alphabet::Polish, objects: "kogoś komuś kimś coś czegoś czemuś czymś", ..PLAIN
    },
    Language {
        alphabet: Alphabet::Czech, objects: "někoho někomu někým něco něčeho něčemu něčím", ..PLAIN
    },
];

fn has(words: &str, word: &str) -> bool {
    !word.is_empty() && words.split(' ').any(|listed| listed == word)
}

impl Language {
    fn is_article(&self, word: &str) -> bool {
        self.articles.iter().any(|group| has(group, word))
    }

    fn knows(&self, word: &str) -> bool {
        self.pack.is_some_and(|pack| !words::parts_of_speech(word, pack).is_empty())
    }

    /// Whether this language's pack has the word in a sense that takes this article, or the verb's marker.
    fn puts_before(&self, opener: &str, word: &str) -> bool {
        let Some(pack) = self.pack else { return false };
        let parts = words::parts_of_speech(word, pack);
        if opener == self.verb_marker {
            return parts.contains(&Part::Verb);
        }
        let own_articles = words::articles(word, pack);
        if own_articles.is_empty() {
            return parts.contains(&Part::Noun) && self.is_article(opener);
        }
        let mut groups = self.articles.iter().filter(|group| has(group, opener));
        groups.any(|group| own_articles.iter().any(|own| has(group, own)))
    }
}

/// An article or an infinitive's marker, and what follows it.
pub(super) struct Opener<'a> {
    pub(super) word: &'a str,
    pub(super) rest: &'a str,
    pub(super) is_article: bool,
}

/// The languages that a list in one alphabet may be in.
pub(super) struct Grammar {
    alphabet: Alphabet,
}

impl Grammar {
    pub(super) fn of(alphabet: Alphabet) -> Self {
        Self { alphabet }
    }

    /// A short German or Spanish list may have no letter beyond A–Z.
    fn languages(&self) -> impl Iterator<Item = &'static Language> {
        let alphabet = self.alphabet;
        LANGUAGES.iter().filter(move |language| {
            language.alphabet == alphabet || (alphabet == Alphabet::Latin && language.pack.is_some())
        })
    }

    /// A text that is nothing but placeholders stays as it is.
    pub(super) fn without_placeholders(&self, text: &str) -> String {
        let mut kept = Vec::new();
        for word in text.split(' ') {
            let follows_a_word = !kept.is_empty();
            let is_placeholder = self.languages().any(|language| {
                has(language.placeholders, word) || (follows_a_word && has(language.objects, word))
            });
            if !is_placeholder {
                kept.push(word);
            }
        }
        if kept.is_empty() { text.to_owned() } else { kept.join(" ") }
    }

    pub(super) fn opener<'a>(&self, text: &'a str) -> Option<Opener<'a>> {
        let end = text.find([' ', '\''])?;
        let word = text[..=end].trim_end();
        let rest = &text[end + 1..];
        if self.is_article(word) {
            return Some(Opener { word, rest, is_article: true });
        }
        // The `to` of `to the left` marks no verb.
        let marks_a_verb = self.languages().any(|language| language.verb_marker == word)
            && !rest.split_once(' ').is_some_and(|(next, _)| self.is_article(next));
        if marks_a_verb { Some(Opener { word, rest, is_article: false }) } else { None }
    }

    pub(super) fn is_article(&self, word: &str) -> bool {
        self.languages().any(|language| language.is_article(word))
    }

    /// The packs say which article a word takes. The teacher asked for none, so a word that they lack takes any.
    pub(super) fn belongs_to(&self, opener: &str, word: &str) -> bool {
        self.languages().any(|language| language.puts_before(opener, word))
            || !self.languages().any(|language| language.knows(word))
    }
}
