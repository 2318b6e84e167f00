//! What a column's heading says that it holds.

use crate::engine::Alphabet::{self, *};
use crate::words::import::is_among;

const WORDS: &str = "word words term terms vocabulary vocab headword lemma expression front palabra \
    palabras término vocabulario wort wörter begriff vokabel vokabeln vorderseite mot mots terme vocabulaire \
    palavra palavras termo vocabulário parola parole termine vocabolo hitza hitzak слово слова термин термін \
    słowo słówko kelime sözcük kata woord ord sana slovo szó cuvânt λέξη дума реч сөз מילה كلمة الكلمة کلمه \
    واژه từ 单词 單字 單詞 単語 단어";
const MEANINGS: &str = "clue clues hint hints definition definitions def meaning meanings translation \
    translations gloss description explanation back answer antwort respuesta réponse ответ pista pistas definición significado traducción \
    traduccion descripción hinweis tipp bedeutung übersetzung uebersetzung erklärung beschreibung rückseite \
    indice définition sens signification traduction dica definição tradução descrição indizio definizione \
    significato traduzione suggerimento definizioa esanahia itzulpena подсказка значение перевод определение \
    описание підказка значення переклад визначення опис tłumaczenie znaczenie definicja anlam anlamı çeviri \
    arti terjemahan betekenis vertaling betydelse översättning oversættelse oversettelse käännös překlad \
    preklad význam jelentés traducere μετάφραση σημασία превод аударма tarjima תרגום פירוש معنى المعنى ترجمة \
    الترجمة معنی ترجمه nghĩa 释义 意思 翻译 翻譯 解釋 意味 뜻 의미";
const QUESTIONS: &str = "question frage pregunta вопрос";
const EXAMPLES: &str = "example examples sentence sentences context usage note notes comment comments synonym \
    synonyms antonym antonyms etymology ejemplo notas beispiel beispielsatz satz notiz exemple exemplo esempio \
    пример приклад przykład örnek contoh 例句 例文 예문";
const LABELS: &str = "id no nr num number index rank frequency count score level cefr difficulty category topic \
    theme subject unit lesson chapter week page deck tag tags type pos speech class gender article plural past \
    participle date status source image audio url pronunciation phonetic phonetics transcription ipa reading \
    pinyin romaji romanization transliteration kana furigana nivel categoría tema tipo género pronunciación \
    stufe kategorie thema lektion seite wortart artikel genus aussprache lautschrift niveau catégorie genre \
    prononciation номер уровень категория тема речи транскрипция транскрипція произношение wymowa 词性 詞性 音标 \
    音標 拼音 品詞 読み 품사 발음";

/// A language's codes, how its name begins in several languages, and its alphabet.
const LANGUAGES: &[(&str, &str, Option<Alphabet>)] = &[
    (
        "en eng",
        "englis ingl angl ingel engels angiel ingiliz inggris англ αγγλ 英语 英語 英文 영어",
        Some(Latin),
    ),
    (
        "es esp spa",
        "spanis spaans spagnol español espanol espagnol espanhol castellano gazte испанс іспанс",
        Some(Spanish),
    ),
    (
        "de ger deu",
        "german deutsch alemán aleman alemão allemand tedesco duits tysk niemieck almanca немец німец",
        Some(German),
    ),
    ("fr fra", "french français francais francés frances francês franz frans frants франц", Some(Latin)),
    ("pt", "portugu portugi portugais portoghese португальс", Some(Latin)),
    ("it ita", "italian italien итальян італій", Some(Latin)),
    ("eu", "basque baskisch eusk vasco баскс", Some(Spanish)),
    ("ru rus", "russian russisch russe russo ruso errus русск російс", Some(Russian)),
    ("uk ua ukr", "ukraini ucrani украинс українс", Some(Ukrainian)),
    ("pl", "polish polski polnisch polaco polonais польс", Some(Polish)),
    ("tr", "turkish türk turco турец", Some(Turkish)),
    ("", "indonesi", Some(Indonesian)),
    ("cs cz", "czech česk češt tschechisch чешск", Some(Czech)),
    ("sk", "slovak slovenč slovensk", Some(Slovak)),
    ("hu", "hungarian magyar ungarisch", Some(Hungarian)),
    ("ro", "romanian român rumänisch", Some(Romanian)),
    ("nl", "dutch nederlands niederländisch", Some(Dutch)),
    ("sv", "swedish svensk schwedisch ruotsi", Some(Swedish)),
    ("fi", "finnish suomi finnisch", Some(Finnish)),
    ("da", "danish dansk dänisch", Some(Danish)),
    ("nb", "norwegian norsk norwegisch", Some(Norwegian)),
    ("el", "greek ελλην griechisch", Some(Greek)),
    ("bg", "bulgarian българс", Some(Bulgarian)),
    ("sr hr", "serbian српск srpski croatian hrvatski", Some(SerbianLatin)),
    ("", "belarusian беларус", Some(Belarusian)),
    ("kk", "kazakh қазақ казахс", Some(Kazakh)),
    ("uz", "uzbek ўзбек узбекс", Some(Uzbek)),
    ("he", "hebrew עברית", Some(Hebrew)),
    ("ar", "arabic arabisch العربية عربي", Some(Arabic)),
    ("fa", "persian farsi فارسی", Some(Persian)),
    ("", "latin latein", Some(Latin)),
    ("zh cn", "chinese chinesisch mandarin hanzi 中文 汉语", None),
    ("ja jp", "japanese japanisch kanji 日本語", None),
    ("ko kr", "korean hangul 한국어", None),
    ("vi th", "vietnamese việt thai hindi", None),
];
const WORDS_IN_A_HEADING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Heading {
    Word,
    Meaning,
    /// A card's word, or a sentence that asks for it.
    Question,
    /// By its place in `LANGUAGES`.
    Language(usize),
    /// Text that makes a clue only where there is no better.
    Example,
    /// A number, a category, a part of speech or a pronunciation.
    Label,
}

impl Heading {
    /// The narrower sense wins: `word type` is a label, and `English word` a language.
    pub(super) fn of(cell: &str) -> Option<Self> {
        let parts = parts(cell);
        let kinds = [
            (LABELS, Self::Label),
            (EXAMPLES, Self::Example),
            (MEANINGS, Self::Meaning),
            (QUESTIONS, Self::Question),
        ];
        let listed = kinds.into_iter().find(|(list, _)| parts.iter().any(|part| is_among(part, list)));
        let words = || parts.iter().any(|part| is_among(part, WORDS)).then_some(Self::Word);
        let numbers = ["#", "№"].contains(&cell).then_some(Self::Label);
        listed
            .map(|(_, kind)| kind)
            .or_else(|| language(&parts).map(Self::Language))
            .or_else(words)
            .or(numbers)
    }

    pub(super) fn alphabet(cell: &str) -> Option<Alphabet> {
        LANGUAGES[language(&parts(cell))?].2
    }
}

/// The words of a cell that is short enough to be a heading, without any `(optional)`.
pub(super) fn parts(cell: &str) -> Vec<String> {
    let parts = cell.split('(').next().unwrap_or_default().split(|c: char| !c.is_alphabetic());
    let parts: Vec<String> =
        parts.filter(|part| !part.is_empty()).take(WORDS_IN_A_HEADING + 1).map(str::to_lowercase).collect();
    if parts.len() > WORDS_IN_A_HEADING { Vec::new() } else { parts }
}

/// Codes are everyday words, so they count only alone or as in `eng_word`.
fn language(parts: &[String]) -> Option<usize> {
    let mut others = parts.iter().filter(|part| !is_among(part, WORDS));
    let code = others.next().filter(|_| others.next().is_none());
    LANGUAGES.iter().position(|(codes, names, _)| {
        code.is_some_and(|code| is_among(code, codes))
            || parts.iter().any(|part| names.split(' ').any(|name| part.starts_with(name)))
    })
}
