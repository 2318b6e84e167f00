//! Recognises a row of column headings, in the nine languages.

const WORD_HEADINGS: &str = "word words term terms vocabulary vocab answer answers front spelling phrase entry \
    palabra palabras término vocabulario respuesta wort wörter begriff vokabel vokabeln lösung mot mots terme \
    vocabulaire réponse palavra palavras termo vocabulário resposta parola parole termine vocabolo risposta hitza \
    hitzak слово слова термин термін ответ відповідь";
const CLUE_HEADINGS: &str = "clue clues hint hints definition definitions meaning meanings translation translations \
    description explanation back question pista pistas definición significado traducción descripción hinweis tipp \
    bedeutung übersetzung erklärung beschreibung indice définition sens signification traduction dica definição \
    tradução descrição indizio definizione significato traduzione suggerimento definizioa esanahia itzulpena \
    подсказка значение перевод определение описание підказка значення переклад визначення опис";
const LANGUAGES: &str = "english spanish russian german french portuguese italian ukrainian basque español inglés \
    deutsch englisch français anglais português inglês italiano inglese euskara ingelesa русский английский \
    українська англійська";

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
    /// Both headings are known ones, so it is a header even under rows that do not look like a title.
    pub(super) is_certain: bool,
}

/// `English - inglés` could open a list too, but a header is likelier, and it is reported as skipped.
pub(super) fn read(cells: &[String]) -> Option<Header> {
    let all =
        |headings: &'static str| (0..cells.len()).filter(move |column| is_heading(&cells[*column], headings));
    let filled: Vec<usize> =
        (0..cells.len()).filter(|column| cells[*column].contains(char::is_alphabetic)).collect();
    let word = all(WORD_HEADINGS).chain(all(LANGUAGES)).next();
    let clue =
        all(CLUE_HEADINGS).chain(all(WORD_HEADINGS)).chain(all(LANGUAGES)).find(|clue| Some(*clue) != word);
    // With one known heading, "Word, Notes" is a header, and "answer - a reply" and "French" are entries.
    let all_short = filled.iter().all(|column| !cells[*column].trim().contains(' '));
    let (word, is_certain) = match (word, clue) {
        (Some(word), Some(_)) => (word, true),
        (Some(word), None) if all(LANGUAGES).next().is_none() && (all_short || filled.len() != 2) => {
            (word, false)
        }
        (None, Some(clue)) if all_short && filled.first() < Some(&clue) => (filled[0], false),
        _ => return None,
    };
    Some(Header { word, clue, is_certain })
}

/// `Word`, `English word` and `Clue (optional)` all count.
fn is_heading(cell: &str, headings: &str) -> bool {
    let known = |part: &str, list: &str| list.split(' ').any(|heading| heading == part);
    let cell = cell.split('(').next().unwrap_or_default().to_lowercase();
    let parts: Vec<&str> = cell.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).collect();
    parts.iter().any(|part| known(part, headings))
        && parts
            .iter()
            .all(|part| [WORD_HEADINGS, CLUE_HEADINGS, LANGUAGES].iter().any(|list| known(part, list)))
}
