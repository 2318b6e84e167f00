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

/// The columns of the word and of the clue, if these cells are headings.
pub(super) fn columns(cells: &[String]) -> Option<(usize, Option<usize>)> {
    let all =
        |headings: &'static str| (0..cells.len()).filter(move |column| is_heading(&cells[*column], headings));
    let filled = cells.iter().filter(|cell| cell.chars().any(char::is_alphabetic)).count();
    let languages: Vec<usize> = all(LANGUAGES).collect();
    let word = all(WORD_HEADINGS).chain(languages.iter().copied()).next()?;
    let clue = all(CLUE_HEADINGS)
        .chain(all(WORD_HEADINGS))
        .chain(languages.iter().copied())
        .find(|clue| *clue != word);
    match clue {
        // "English - inglés" could open a list, but a header is likelier, and it is reported.
        Some(clue) => Some((word, Some(clue))),
        // "answer - a reply" is an entry, and so is "French" alone.
        None => (filled != 2 && languages.is_empty()).then_some((word, None)),
    }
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
