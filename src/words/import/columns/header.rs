//! Recognises a row of column headings, in the nine languages.

use crate::words::import::row::{Row, has_letters};

const WORD_HEADINGS: &str = "word words term terms vocabulary vocab palabra palabras término vocabulario wort wörter \
    begriff vokabel vokabeln mot mots terme vocabulaire palavra palavras termo vocabulário parola parole termine \
    vocabolo hitza hitzak слово слова термин термін";
const CLUE_HEADINGS: &str = "clue clues hint hints definition definitions meaning meanings translation translations \
    description explanation example sentence pista pistas definición significado traducción descripción hinweis tipp \
    bedeutung übersetzung erklärung beschreibung indice définition sens signification traduction dica definição \
    tradução descrição indizio definizione significato traduzione suggerimento definizioa esanahia itzulpena \
    подсказка значение перевод определение описание підказка значення переклад визначення опис";
/// Flash cards' headings. Either is an everyday word, so only the pair counts.
const PAIRS: [(&str, &str); 2] = [("front", "back"), ("answer", "question")];
/// How the nine languages' names begin in the nine languages.
const LANGUAGES: &str = "engl ingl angl ingel англ spani spagn espa gazte испан іспан russ ruso errus русск росій \
    german deutsch alem allem tedes немец німец french franc franz franç frant франц portug portog португ italia \
    italie итальян італій ukrai ucra украин україн basque baskisch eusk vasco баск";
const WORDS_IN_A_HEADING: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub(crate) word: usize,
    pub(crate) clue: Option<usize>,
    /// It could hardly be an entry, wherever it stands and however the list is written.
    pub(crate) is_certain: bool,
}

pub(crate) fn read(row: &Row) -> Option<Header> {
    let filled: Vec<usize> = (0..row.cells.len()).filter(|column| has_letters(row.cell(*column))).collect();
    let find = |is_it: &dyn Fn(&str) -> bool, except: Option<usize>| {
        filled.iter().copied().find(|column| {
            Some(*column) != except && heading(row.cell(*column)).iter().any(|part| is_it(part))
        })
    };
    let clue = find(&|part| is_among(part, CLUE_HEADINGS), None);
    let word = find(&|part| is_among(part, WORD_HEADINGS), clue);
    let language = find(&is_language, clue);
    let pair =
        |(word, clue): (&str, &str)| find(&|part| part == word, None).zip(find(&|part| part == clue, None));
    let two_languages = language.zip(find(&is_language, language)).filter(|_| filled.len() <= 3);
    let known = word.or(language).zip(clue).or(two_languages).or(PAIRS.into_iter().find_map(pair));
    let all_headings = filled.iter().all(|column| !heading(row.cell(*column)).is_empty());
    // "word - the meaning unit" has both kinds of heading in it too.
    let is_plain = |column: usize| heading(row.cell(column)).len() == 1;
    let (word, clue, is_certain) = match (known, word, clue) {
        (Some((word, clue)), _, _) => (word, Some(clue), is_plain(word) && is_plain(clue)),
        _ if !all_headings || !row.is_capitalised() && !row.cell(0).starts_with("word") => return None,
        (_, Some(word), _) => (word, None, false),
        (_, _, Some(clue)) if filled[0] < clue => (filled[0], Some(clue), false),
        _ => return None,
    };
    Some(Header { word, clue, is_certain })
}

/// The words of a cell that is short enough to be a heading, without any `(optional)`.
fn heading(cell: &str) -> Vec<String> {
    let parts = cell.split('(').next().unwrap_or_default().split(|c: char| !c.is_alphabetic());
    let parts: Vec<String> =
        parts.filter(|part| !part.is_empty()).take(WORDS_IN_A_HEADING + 1).map(str::to_lowercase).collect();
    if parts.len() > WORDS_IN_A_HEADING { Vec::new() } else { parts }
}

fn is_among(part: &str, headings: &str) -> bool {
    headings.split(' ').any(|heading| heading == part)
}

fn is_language(part: &str) -> bool {
    LANGUAGES.split(' ').any(|start| part.starts_with(start))
}
