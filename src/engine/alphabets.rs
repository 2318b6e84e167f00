//! The table of alphabets. Stored games hold a row's name and old buttons its place, so add rows at the end.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Cyrillic,
    Greek,
    Hebrew,
    Arabic,
}

pub(super) struct Row {
    pub(super) alphabet: Alphabet,
    pub(super) script: Script,
    pub(super) label: &'static str,
    /// The letters that have a key, in lower case and in keyboard order.
    pub(super) keys: &'static str,
    /// What the language writes and has no key for. It tells which language a list is in.
    pub(super) accented: &'static str,
    /// Letters that are revealed by other keys than that of their base letter.
    pub(super) folds: &'static [(char, &'static str)],
}

macro_rules! alphabets {
    ($($(#[$doc:meta])* $name:ident: $script:ident, $label:literal, $keys:expr, $accented:literal, $folds:expr;)*) => {
        /// A set of letter keys with its folding rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Alphabet {
            $($(#[$doc])* $name,)*
        }

        pub(super) const ROWS: &[Row] = &[$(Row {
            alphabet: Alphabet::$name,
            script: Script::$script,
            label: $label,
            keys: $keys,
            accented: $accented,
            folds: &$folds,
        },)*];
    };
}

const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";

alphabets! {
    /// A–Z and nothing else: no folding, no spaces, hyphens or punctuation.
    Classic: Latin, "A–Z", A_TO_Z, "", [];
    /// A–Z; accents fold, and either half reveals œ and æ.
    Latin: Latin, "A–Z", A_TO_Z, "àáâãæçèéêëìíîïòóôõœùúûÿ", [];
    /// As `Latin`, with a key for Ñ.
    Spanish: Latin, "A–Z + Ñ", "abcdefghijklmnñopqrstuvwxyz", "áéíóú¿¡", [];
    /// As `Latin`, with keys for Ä, Ö and Ü; S reveals ß.
    German: Latin, "A–Z + ÄÖÜ", "abcdefghijklmnopqrstuvwxyzäöü", "ßé", [('ß', "ss")];
    /// А–Я without Ё, which Е reveals.
    Russian: Cyrillic, "Русский", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "ё", [('ё', "е")];
    /// The 33 Ukrainian letters.
    Ukrainian: Cyrillic, "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", [];
    /// The 32 Polish letters, and Q, V and X for loanwords.
    Polish: Latin, "Polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", [];
    /// The 29 Turkish letters. I pairs with ı, and İ with i.
    Turkish: Latin, "Türkçe", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû", [];
    /// The Czech letters; ch is two.
    Czech: Latin, "Čeština", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž", "", [];
    /// The Slovak letters; ch, dz and dž are two each.
    Slovak: Latin, "Slovenčina", "aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž", "", [];
    /// The Hungarian letters; a digraph is two.
    Hungarian: Latin, "Magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", "", [];
    /// The 31 Romanian letters. Ș and Ț also reveal their forms with a cedilla.
    Romanian: Latin, "Română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", "şţ", [('ş', "ș"), ('ţ', "ț")];
    /// As `Latin`; either half reveals ĳ.
    Dutch: Latin, "Nederlands", A_TO_Z, "ĳ", [('ĳ', "ij")];
    /// As `Latin`, with keys for Å, Ä and Ö.
    Swedish: Latin, "Svenska", "abcdefghijklmnopqrstuvwxyzåäö", "é", [];
    /// The same keys as `Swedish`.
    Finnish: Latin, "Suomi", "abcdefghijklmnopqrstuvwxyzåäö", "", [];
    /// As `Latin`, with keys for Æ, Ø and Å.
    Danish: Latin, "Dansk", "abcdefghijklmnopqrstuvwxyzæøå", "é", [];
    /// The same keys as `Danish`.
    Norwegian: Latin, "Norsk", "abcdefghijklmnopqrstuvwxyzæøå", "éòô", [];
    /// The 24 Greek letters; accents fold, and Σ reveals ς.
    Greek: Greek, "Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς", [('ς', "σ")];
    /// The 30 Bulgarian letters.
    Bulgarian: Cyrillic, "Български", "абвгдежзийклмнопрстуфхцчшщъьюя", "", [];
    /// The 30 letters of Serbian Cyrillic.
    Serbian: Cyrillic, "Српски", "абвгдђежзијклљмнњопрстћуфхцчџш", "", [];
    /// Serbian in Latin letters, which also serves Croatian and Bosnian; a digraph is two.
    SerbianLatin: Latin, "Srpski", "abcčćdđefghijklmnoprsštuvzž", "", [];
    /// The 32 Belarusian letters.
    Belarusian: Cyrillic, "Беларуская", "абвгдеёжзійклмнопрстуўфхцчшыьэюя", "", [];
    /// The 42 letters of Kazakh Cyrillic.
    Kazakh: Cyrillic, "Қазақша", "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя", "", [];
    /// Uzbek in Latin letters. The mark of oʻ and gʻ shows from the start.
    Uzbek: Latin, "Oʻzbekcha", "abcdefghijklmnopqrstuvxyz", "ʻ", [];
    /// The 35 letters of Uzbek Cyrillic.
    UzbekCyrillic: Cyrillic, "Ўзбекча", "абвгдеёжзийклмнопрстуфхцчшъьэюяўқғҳ", "", [];
    /// The 22 Hebrew letters, each with its final form. Vowel points are dropped.
    Hebrew: Hebrew, "עברית", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ",
        [('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")];
    /// The 28 Arabic letters and the lone hamza. Vowel points are dropped.
    Arabic: Arabic, "العربية", "ابتثجحخدذرزسشصضطظعغفقكلمنهويء", "آأإؤئةى",
        [('ة', "ت"), ('ى', "ي"), ('ٱ', "ا"), ('ی', "ي"), ('ک', "ك")];
    /// The 32 Persian letters, which also reveal their Arabic forms. Vowel points are dropped.
    Persian: Arabic, "فارسی", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی", "آئ",
        [('ي', "ی"), ('ى', "ی"), ('ئ', "ی"), ('ك', "ک"), ('ة', "ه"), ('ۀ', "ه"), ('ء', "ا")];
    /// The same keys as `Latin`.
    Indonesian: Latin, "Indonesia", A_TO_Z, "é", [];
}
