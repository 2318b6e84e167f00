use super::*;

fn item(word: &str, clue: &str) -> Item {
    Item { word: word.into(), clue: Some(clue.into()), forms: Vec::new(), written: None }
}

#[test]
fn the_first_form_is_played_and_the_others_are_kept() {
    let table = [
        ("perezoso/a", "perezoso"),
        ("acteur/trice", "acteur"),
        ("el/la médico/a", "el médico"),
        ("sofa / couch", "sofa|couch"),
        ("to study/to learn", "to study|to learn"),
        ("to be good/bad at", "to be good at"),
        ("die Gabel, -n", "die Gabel"),
        ("der Mann, die Männer", "der Mann|die Männer"),
        ("Haus, das", "Haus"),
        ("go, went, gone", "go|went|gone"),
        ("fatigué(e)", "fatigué"),
        ("(sich) ärgern", "ärgern"),
        ("schola f. (scholae)", "schola"),
        ("cat /kæt/ 🐈", "cat"),
        ("an|kommen", "ankommen"),
        ("auf/stehen", "aufstehen"),
        ("étudiant·e", "étudiant"),
        ("look for ~", "look for"),
        ("ﬁsh", "fish"),
        ("Sí, por favor", "Sí, por favor"),
        ("yes, please", "yes, please"),
        ("wenn es schneit, bleiben wir", "wenn es schneit, bleiben wir"),
        ("sorry, wrong number", "sorry, wrong number"),
        ("sich irren, hat sich geirrt", "sich irren|hat sich geirrt"),
        ("leave, go away", "leave|go away"),
        ("mit / ohne Sahne", "mit Sahne|ohne Sahne"),
        ("switch on / off the fan", "switch on the fan"),
        ("loo / rest room", "loo|rest room"),
        ("sitting room/lounge/front room", "sitting room|lounge|front room"),
        ("Well done, Tom!", "Well done, Tom!"),
    ];
    for (written, expected) in table {
        let Item { word, forms, .. } = entry(&format!("{written} - clue"), Alphabet::German).unwrap();
        assert_eq!([vec![word], forms].concat().join("|"), expected);
    }
}

#[test]
fn capitals_are_kept_unless_they_are_a_habit() {
    assert_read_as(&[
        ("Monday\nplum\nNATO", "Monday|plum|NATO"),
        ("MONDAY\nICE CREAM", "monday|ice cream"),
        ("Ice Cream\nDNA\nTrip to Rome\nHow are you?", "ice cream|DNA|trip to Rome|How are you?"),
        ("Tür\nHund", "Tür|Hund"),
        ("Deutsch,English\nHund,dog\nKatze,cat", "Hund=dog|Katze=cat"),
        ("IŞIK\nİNCİ", "ışık|inci"),
    ]);
}

#[test]
fn a_clue_does_not_give_its_word_away() {
    assert_read_as(&[
        ("kettle - Kettles boil water", "kettle=___s boil water"),
        ("die Lampe - Eine Lampe leuchtet", "die Lampe=Eine ___ leuchtet"),
        ("art - a part of an artist", "art=a part of an artist"),
        ("hotel - Hotel", "hotel=Hotel"),
        ("le train - train", "le train=train"),
        ("el piano - the piano", "el piano=the piano"),
        ("owl - ?", "owl"),
    ]);
}

#[test]
fn the_alphabet_follows_the_words() {
    use Alphabet::*;
    let table = [
        ("otter\ncafé", Russian, Latin),
        ("perro\ngato", Spanish, Spanish),
        ("niño\npingüino", Latin, Spanish),
        ("Tür\nHund", Latin, German),
        ("capharnaüm\nélève", Latin, Latin),
        ("кот\nмышь\notter", Latin, Russian),
        ("кіт\nпес", Russian, Ukrainian),
        ("båt\nkött", Latin, Swedish),
        ("řeka\nvoda", Latin, Czech),
        ("қала\nсу", Russian, Kazakh),
        ("שָׁלוֹם\nמים", Latin, Hebrew),
        ("پدر\nکتاب", Latin, Persian),
        ("كتاب\nمدرسة", Latin, Arabic),
    ];
    for (text, usual, expected) in table {
        let read = Table::of_file(text.as_bytes(), Limits::BOT).unwrap().read(
            Choices::default(),
            usual,
            Limits::BOT,
        );
        assert_eq!(read.unwrap().alphabet, expected, "{text:?}");
    }
    assert_eq!(alphabets_for(&[item("łyżka", "spoon")]), [Polish]);
}

#[test]
fn added_words_join_those_of_the_list() {
    let (mut items, long) =
        (vec![item("bank", "money"), item("cat", "purrs")], item("cat", &"x".repeat(MAX_CLUE)));
    let added = vec![item("Bank", "river"), item("owl", "flies"), item("bank", "Money"), long.clone()];
    assert_eq!(merge(&mut items, added), [long]);
    assert_eq!(items, [item("bank", "money; river"), item("cat", "purrs"), item("owl", "flies")]);
}

#[test]
fn a_typed_line_is_split_once() {
    let split = |typed| <[String; 2]>::from(word_and_clue(typed));
    assert_eq!(split("yo-yo - a toy: round"), ["yo-yo", "a toy: round"]);
    assert_eq!(split("otter\nswims"), ["otter", "swims"]);
    assert_eq!(split("Sí, por favor"), ["Sí, por favor", ""]);
}

#[test]
fn an_export_stays_text_and_reads_back_the_same() {
    let items = [
        item("Go, went", "=1+1"),
        item("True", "1/2"),
        item("Word", "'=<b>x</b>"),
        item("Essen", "food"),
        item("essen", "to eat"),
    ];
    let csv = to_csv(&items);
    assert!(csv.contains("\"Go, went\",'=1+1,\n'True,'1/2,\n"), "{csv}");
    assert_eq!(list(&csv).items, items);
}

#[test]
fn an_entry_that_could_be_read_otherwise_is_named_and_kept_as_written() {
    let read = list(
        "rain - lluvia\ncatch a cold/fall ill - enfermar\nsofa / couch - sofá\nhigh / strong wind - vendaval\n\
        custard w/ burnt sugar - flan\nlazy/idle - vago",
    );
    let guesses: Vec<_> = read.guesses.iter().map(|guess| (guess.excerpt.line, &*guess.played)).collect();
    assert_eq!(guesses, [(2, "catch a cold"), (4, "high")]);
    assert_eq!(read.skipped.iter().map(|skipped| skipped.excerpt.line).collect::<Vec<_>>(), [5]);
    let written: Vec<_> = read.items.iter().take(3).map(|item| item.written.as_deref()).collect();
    assert_eq!(written, [None, Some("catch a cold/fall ill"), Some("sofa / couch")]);
}
