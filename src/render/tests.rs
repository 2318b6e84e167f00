use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use regex::Regex;
use strum::VariantArray;

use super::board::{PHONE_COLUMNS, phone_block};
use super::drawings::drawing;
use super::locale::{SHARED, source};
use super::message::MESSAGE_LIMIT;
use super::*;
use crate::engine::{Alphabet, Game, Word};
use crate::play::{Audience, Cell, Command, Document, Drawing, Mark, Note, Phrase, Sheet, phrase};
use crate::play::{Setting, values};
use crate::solver::Lexicon;
use crate::words::Lang;

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message's variables and named variants.
fn outline(source: &'static str) -> BTreeMap<&'static str, BTreeSet<String>> {
    let message = Regex::new(r"(?m)^([a-z0-9-]+) =(.*(\n+ .*)*)").unwrap();
    let part = Regex::new(r"\$\w+|\[[a-z]+\]").unwrap();
    let plural = |part: &&str| ["[one]", "[few]", "[many]", "[other]"].contains(part);
    let parts = |body| {
        part.find_iter(body)
            .map(|part| part.as_str())
            .filter(|part| !plural(part))
            .map(String::from)
            .collect()
    };
    message
        .captures_iter(source)
        .map(|found| (found.get(1).unwrap().as_str(), parts(found.get(2).unwrap().as_str())))
        .collect()
}

fn ids_used(folder: &Path) -> BTreeSet<String> {
    let in_entry = |path: std::path::PathBuf| match path.extension() {
        None => ids_used(&path),
        Some(kind) if kind == "rs" => {
            matches(r#"phrase!\(\s*"([a-z0-9-]+)""#, &std::fs::read_to_string(path).unwrap())
        }
        Some(_) => BTreeSet::new(),
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| in_entry(entry.unwrap().path())).collect()
}

#[test]
fn the_code_and_the_english_file_have_the_same_messages() {
    let defined: BTreeSet<String> = [source(Lang::En), SHARED]
        .into_iter()
        .flat_map(|file| outline(file).into_keys())
        .map(String::from)
        .collect();
    let used = ids_used(Path::new("src"));
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_language_lacks_a_message_a_variable_or_a_variant() {
    let english = outline(source(Lang::En));
    for lang in Lang::VARIANTS {
        assert_eq!(outline(source(*lang)), english, "{lang:?}");
        for (id, parts) in &english {
            let name = |part: &String| &*part.trim_start_matches('$').to_owned().leak();
            let args = parts.iter().map(|part| (name(part), Phrase::Number(2))).collect();
            let said = text(*lang, &Phrase::Message { id, args });
            assert!(!said.is_empty() && !said.contains('{'), "{lang:?} {id}: {said}");
        }
    }
}

#[test]
fn every_command_has_its_own_line_and_no_menu_has_more_than_ten() {
    for lang in Lang::VARIANTS {
        let described = Command::all().into_iter().filter(|command| *command != Command::Start);
        let lines: HashSet<String> =
            described.clone().map(|command| text(*lang, &command.description())).collect();
        assert_eq!(lines.len(), described.count(), "{lang:?}");
    }
    for audience in [Audience::Private, Audience::Group, Audience::GroupAdmins] {
        let menu = Command::menu(audience);
        assert!(
            menu.len() <= 10 && menu.iter().all(|command| command.works_in(audience == Audience::Private))
        );
    }
}

#[test]
fn every_setting_has_its_own_name_and_line_of_help() {
    for lang in Lang::VARIANTS {
        let mut seen = HashSet::new();
        for setting in Setting::VARIANTS {
            let description = setting.description();
            for phrase in [description.label, description.help] {
                let line = text(*lang, &phrase);
                assert!(seen.insert(line.clone()), "{lang:?} {setting}: {line}");
            }
        }
    }
}

/// Fluent needs a default, so a value that a locale lacks would read as "any".
#[test]
fn every_value_of_a_setting_has_its_own_label() {
    let words = Lexicon::embedded(Lang::En.into());
    for setting in Setting::VARIANTS {
        let offered = values::offered(*setting, words);
        for lang in Lang::VARIANTS {
            let mut seen = HashSet::from([text(*lang, &phrase!("value", name = "any"))]);
            for value in offered.iter().filter(|value| value.name() != "any") {
                assert!(seen.insert(text(*lang, &value.label())), "{lang:?} {setting} {value:?}");
            }
        }
    }
}

#[test]
fn plurals_follow_each_language() {
    let table = [
        (Lang::En, 1, "1 word"),
        (Lang::En, 0, "0 words"),
        (Lang::Ru, 21, "21 слово"),
        (Lang::Ru, 3, "3 слова"),
        (Lang::Ru, 11, "11 слов"),
        (Lang::Uk, 5, "5 слів"),
        (Lang::De, 1, "1 Wort"),
        (Lang::Fr, 2, "2 mots"),
    ];
    for (lang, count, ending) in table {
        let said = text(lang, &phrase!("list-summary", list = "x", count = count as usize));
        assert!(said.ends_with(ending), "{said}");
    }
}

#[test]
fn every_miss_changes_the_drawing_and_the_last_completes_it() {
    for (kind, allowed) in
        Drawing::PICTURES.iter().flat_map(|kind| (1..=12u8).map(|allowed| (*kind, allowed)))
    {
        let stages: HashSet<String> =
            (0..=allowed.into()).map(|misses| drawing(kind, misses, allowed).unwrap()).collect();
        assert_eq!(stages.len(), usize::from(allowed) + 1, "{kind:?} {allowed}");
        assert_eq!(drawing(kind, allowed.into(), allowed), drawing(kind, 6, 6));
        let fits = |stage: &String| {
            stage.lines().count() == 7 && stage.lines().all(|line| line.len() <= PHONE_COLUMNS)
        };
        assert!(stages.iter().all(fits), "{kind:?}");
    }
    let gallows = |allowed| drawing(Drawing::Gallows, 0, allowed).unwrap();
    assert_eq!(gallows(7), "  +---+\n  :   |\n      |\n      |\n      |\n      |\n=========");
    assert_eq!(gallows(12), "  .....\n  :   :\n      :\n      :\n      :\n      :\n=========");
}

#[test]
fn the_block_fits_a_phone_and_loses_no_slot() {
    let words = [
        "ab".repeat(20),
        "ab ".repeat(20),
        format!("ab-ab {}", "a".repeat(30)),
        "a".repeat(13),
        "a".repeat(14),
    ];
    for (lang, word) in Lang::VARIANTS.iter().flat_map(|lang| words.iter().map(move |word| (lang, word))) {
        let mut game = Game::new(Word::new(word, Alphabet::Latin).unwrap(), 12);
        let fresh = phone_block(*lang, Some(Drawing::Gallows), &game.view().into());
        game.guess(&"z".repeat(game.word().letters()));
        for letter in "cdefghijklmn".chars() {
            game.guess(&letter.to_string());
        }
        for block in [fresh, phone_block(*lang, Some(Drawing::Gallows), &game.view().into())] {
            assert!(block.lines().all(|line| line.chars().count() <= PHONE_COLUMNS), "{block}");
            assert_eq!(block.matches('_').count(), game.word().letters());
        }
    }
}

#[test]
fn a_long_note_is_split_between_lines_and_stays_text() {
    let lines: Vec<Phrase> =
        (0..200).map(|number| Phrase::Verbatim(format!("<b>{}& {number}", "🙂".repeat(30)))).collect();
    let messages = note(Lang::En, &Note::from(lines));
    let shown: Vec<String> =
        messages.iter().map(|message| html_escape::decode_html_entities(&message.html).into()).collect();
    assert!(messages.iter().all(|message| !message.html.contains('<')));
    assert!(shown.iter().all(|text| text.encode_utf16().count() <= MESSAGE_LIMIT));
    assert_eq!((shown.len(), shown.join("\n").lines().count()), (4, 200));
}

#[test]
fn no_cell_of_a_csv_is_a_formula() {
    let rows = vec![
        ["=1+1", " @SUM(A1)", "-2", "a;=b", "say \"hi\"", "7"].map(|text| Cell::Plain(text.into())).into(),
    ];
    let mut content = std::io::Cursor::new(Vec::new());
    document(Lang::En, Document::Report(Box::new(std::iter::once(Ok(rows)))), &mut content).unwrap();
    let content = String::from_utf8(content.into_inner()).unwrap();
    assert_eq!(content, "\u{feff}\"'=1+1\",\"' @SUM(A1)\",\"'-2\",\"a;=b\",\"say \"\"hi\"\"\",7\r\n");
}

#[test]
fn peoples_text_is_never_made_tappable() {
    let table = [
        ("@shop", "<code>@shop</code>"),
        ("see shop.example.com or /forget now", "see <code>shop.example.com or /forget</code> now"),
        ("t.me/x", "<code>t.me/x</code>"),
        ("a@b <i>", "<code>a@b</code> &lt;i&gt;"),
        ("(#sale) $USD", "<code>(#sale) $USD</code>"),
        ("tg://resolve", "<code>tg://resolve</code>"),
        ("пример.рф", "<code>пример.рф</code>"),
        ("1.1.1.1", "<code>1.1.1.1</code>"),
        ("+34600123456", "<code>+34600123456</code>"),
        ("\u{3}@a\u{3}\u{2}", "<code>@a</code>"),
        ("sofa/couch, e.g. Mr. Smith's... for 3.5 $", "sofa/couch, e.g. Mr. Smith's... for 3.5 $"),
    ];
    for (clue, html) in table {
        assert_eq!(note(Lang::En, &phrase!("clue", clue = clue).into())[0].html, format!("Clue: {html}"));
    }
    let names = note(Lang::En, &vec![Phrase::from("@a"); 150].into());
    assert_eq!(names.iter().map(|page| page.html.matches("<code>").count()).collect::<Vec<_>>(), [100, 50]);
    let cut = note(Lang::En, &Phrase::from("@a ".repeat(2000)).into());
    assert!(cut[0].html.ends_with("…</code>"));
}

#[test]
fn a_right_to_left_word_reads_from_the_right_on_every_line() {
    let shown = |word: &str, letters: &str| -> Vec<String> {
        let mut game = Game::new(Word::new(word, Alphabet::Hebrew).unwrap(), 6);
        for letter in letters.chars() {
            game.guess(&letter.to_string());
        }
        let block = phone_block(Lang::En, None, &game.view().into());
        assert!(block.lines().all(|line| line.chars().count() <= PHONE_COLUMNS), "{block}");
        let from_the_left = |line: &str| {
            let bidi = unicode_bidi::ParagraphBidiInfo::new(line, None);
            bidi.reorder_line(0..line.len()).replace(['\u{200e}', '\u{200f}', ' '], "")
        };
        block.lines().map(from_the_left).collect()
    };
    assert_eq!(shown("שלום", "ש"), ["Word:___ש"]);
    assert_eq!(shown("שלום", "מ"), ["Word:ם___"]);
    assert_eq!(shown("שלום", "ל"), ["Word:__ל_"]);
    assert_eq!(shown("אאאאאאאאאב באאאא", "ב"), ["Word:ב_________", "____ב"]);
}

#[test]
fn a_limit_of_words_has_its_digits_in_threes() {
    for (thousands, shown) in [(5usize, "of 5,000 words"), (1_000, "of 1,000,000 words")] {
        assert!(text(Lang::En, &phrase!("file-too-many-words", thousands = thousands)).contains(shown));
    }
}

#[test]
fn a_gradebook_holds_names_as_text_under_any_sheet_name() {
    use calamine::{Data, Reader, Xlsx};
    let row = vec![
        Cell::Plain("=1+1".into()),
        Cell::Plain(7usize.into()),
        Cell::Mark { mark: Mark::Wrong, typed: Some("=A1".to_owned()) },
    ];
    let sheet = |name: &str| Sheet {
        name: name.to_owned(),
        title: Vec::new(),
        headings: vec!["+x".into(); row.len()],
        rows: vec![row.clone()],
    };
    let sheets = ["a/b: [c]?", "a/b: [c]?", "'", &"𠀀я".repeat(40)].map(sheet);
    let mut file = std::io::Cursor::new(Vec::new());
    document(Lang::En, Document::Gradebook(Box::new(sheets.into_iter().map(Ok))), &mut file).unwrap();
    let mut book = Xlsx::new(file).unwrap();
    assert_eq!(book.sheet_names()[..3], ["1 a b c", "2 a b c", "3 words"]);
    assert!(book.worksheet_formula("1 a b c").unwrap().is_empty());
    let cells = book.worksheet_range("1 a b c").unwrap();
    assert_eq!(
        cells.rows().next_back().unwrap(),
        [Data::from("=1+1"), Data::Float(7.0), Data::from("wrong: =A1")]
    );
}
