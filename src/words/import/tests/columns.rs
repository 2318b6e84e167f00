use super::*;

#[test]
fn a_header_alone_is_no_list() {
    for header in
        ["Word,Translation,Unit", "Word;Meaning;Example\r\n", "Word\tTranslation\tUnit", "Word,Translation"]
    {
        assert_eq!(items(&list(header)), "", "{header}");
    }
}

#[test]
fn a_header_is_told_by_its_wording_or_by_the_cells_below() {
    let forms = [
        "en;de\ncat;Katze\ndog;Hund\nowl;Eule",
        "Question,Answer\ncat,Katze\ndog,Hund\nowl,Eule",
        "Sõna,Tõlge,Tase\ncat,Katze,1\ndog,Hund,1\nowl,Eule,2",
        "სიტყვა,თარგმანი\ncat,Katze\ndog,Hund\nowl,Eule",
        "Meaning,Word type,Word\nKatze,noun,cat\nHund,noun,dog\nEule,noun,owl",
        "Word,Example,Translation\ncat,It purrs.,Katze\nPets,,\ndog,It barks.,Hund\nowl,It flies.,Eule",
    ];
    assert_read_as(&forms.map(|form| (form, "cat=Katze|dog=Hund|owl=Eule")));
    assert_read_as(&[
        ("English,inglés\nFrench,francés", "english=inglés|french=francés"),
        (
            "Question,Answer\nWhat purrs a lot?,cat\nWhat barks a lot?,dog",
            "cat=What purrs a lot?|dog=What barks a lot?",
        ),
    ]);
}

#[test]
fn the_clue_is_the_meaning() {
    let forms = [
        "a1,buy,v.,kaufen\na2,sing,v.,singen\na3,fox,n.,Fuchs",
        "buy,baɪ,kaufen\nsing,sɪŋ,singen\nfox,fɒks,Fuchs",
        "Basics,buy,Basics,kaufen\nBasics,sing,Basics,singen\nBasics,fox,Basics,Fuchs",
        "buy,bought,kaufen\nsing,sang,singen\nfox,foxes,Fuchs",
        "buy,buy.mp3,kaufen\nsing,sing.mp3,singen\nfox,fox.mp3,Fuchs",
    ];
    let wrong: Vec<_> =
        forms.iter().filter(|form| list(form).items[0].clue.as_deref() != Some("kaufen")).collect();
    assert_eq!(wrong, [&""; 0]);
    assert_read_as(&[("the,5102\nof,3001", "the|of"), ("run,verb\nfox,noun", "run|fox")]);
}

#[test]
fn an_unusual_reading_is_announced() {
    let table = [
        ("水,shuǐ,water\n火,huǒ,fire", "water=水|fire=火", &[Notice::NoAlphabet, Notice::MoreColumns][..]),
        ("2 + 2 is;four\n3 + 3 is;six", "four=2 + 2 is|six=3 + 3 is", &[Notice::CluesFirst]),
        ("it can swim;otter\nit can dig;mole", "it can swim=otter|it can dig=mole", &[Notice::MaybeSwapped]),
        ("die Gabel, -n = fork\ndas Tuch, ¨-er = cloth", "die Gabel=fork|das Tuch=cloth", &[]),
    ];
    for (text, expected, notices) in table {
        let read = list(text);
        assert_eq!((items(&read).as_str(), read.notices.as_slice()), (expected, notices));
    }
}

#[test]
fn the_owner_has_the_last_word() {
    let with = |choices| read_with(b"Week 3\nword,clue,note\ngato,cat,purrs\nperro,dog,barks", choices);
    let none = Choices::default();
    let table = [
        (Choices { word: Some(1), clue: Some(0), ..none }, "cat=gato|dog=perro"),
        (Choices { clue: Some(2), ..none }, "gato=purrs|perro=barks"),
        (Choices { word: Some(2), ..none }, "purrs=cat|barks=dog"),
        (Choices { word: Some(0), clue: Some(0), ..none }, "gato|perro"),
        (Choices { keeps_first_row: Some(true), ..none }, "word=clue|gato=cat|perro=dog"),
        (Choices { alphabet: Some(Alphabet::Greek), ..none }, ""),
    ];
    for (choices, expected) in table {
        assert_eq!(items(&with(choices).unwrap()), expected, "{choices:?}");
    }
    let samples = ["word", "clue", "note"].map(String::from).into();
    assert_eq!(
        with(none).unwrap().layout,
        Layout { readings: 2, word: 0, clue: Some(1), keeps_first_row: false, samples }
    );
    assert_eq!(with(Choices { clue: Some(3), ..none }), Err(Refusal::NoSuchColumn { column: 3, columns: 3 }));
    let dropped = read_with(b"aa - bb\ngato - cat", Choices { keeps_first_row: Some(false), ..none });
    assert_eq!(items(&dropped.unwrap()), "gato=cat");
}

#[test]
fn columns_are_told_by_what_stands_beside_them() {
    assert_read_as(&[
        ("rēgīna;queen;1\nnāvis;ship;1\nflōs;flower;2", "rēgīna=queen|nāvis=ship|flōs=flower"),
        ("french_word,eng_word\nhibou,owl\nloup,wolf", "hibou=owl|loup=wolf"),
        ("山\tやま\thill\n\tパン\tbread\n川\tかわ\triver", "hill=やま|bread=パン|river=かわ"),
        (
            "baskies;engels;wenk\nbat;one;\nbi;two;\nhiru;three;\nlau;four;\nsei;six;",
            "bat=one|bi=two|hiru=three|lau=four|sei=six",
        ),
    ]);
}

#[test]
fn the_only_other_column_gives_the_clues_even_if_they_end_in_numbers() {
    assert_read_as(&[
        ("cat\tclue 1\ndog\tclue 2\nowl\tclue 3", "cat=clue 1|dog=clue 2|owl=clue 3"),
        ("water,H2O\nozone,O3", "water=H2O|ozone=O3"),
        ("cat,A1\ndog,A1\nowl,A1\nfox,A1\nelk,A2", "cat|dog|owl|fox|elk"),
    ]);
}
