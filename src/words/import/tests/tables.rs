use super::*;
use crate::engine::WordError;

#[test]
fn lists_as_people_type_and_save_them_read_like_clean_ones() {
    let forms = [
        "otter - swims in rivers\nice cream - cold, sweet\ncafé - sells coffee",
        "otter: swims in rivers\r\nice cream:cold, sweet\r\ncafe\u{301} = sells coffee\r\n",
        "otter—swims in rivers\rice\u{a0}cream – cold, sweet\rcafé- sells coffee\r",
        "otter-swims in rivers\nice cream-cold, sweet\ncafé-sells coffee",
        "1. Otter – swims in rivers \n\n2) ICE CREAM – cold, sweet\n\n(3) Café – sells coffee",
        "1 otter - swims in rivers\n2 ice cream - cold, sweet\n3 café - sells coffee",
        "•\totter - swims in rivers\n- ice cream - cold, sweet\n  * **café** - sells coffee",
        "Animals\notter - swims in rivers\nice cream - cold, sweet\ncafé - sells coffee",
        "Spelling: this week\n\notter - swims in rivers\nice cream - cold, sweet\ncafé - sells coffee",
        "My words\nOtter - swims in rivers\nIce cream - cold, sweet\nCafé - sells coffee",
        "Word - Meaning\notter      swims in rivers\nice cream   cold, sweet\ncafé       sells coffee",
        "otter,swims in rivers\nice cream,\"cold, sweet\"\ncafé,sells coffee\n",
        "otter,swims in rivers\nice cream,cold, sweet\ncafé - sells coffee\n",
        "otter, swims in rivers\nice cream, cold, sweet\ncafé, sells coffee\n",
        "Word, Clue, Level\notter, swims in rivers, 1\nice cream,\"cold, sweet\", 2\ncafé, sells coffee, 1",
        "Word,Clue,Level\notter,swims in rivers,1\nice cream,\"cold, sweet\",2\ncafé,sells coffee,1\nTotal,,4",
        "\"otter\", \"swims in rivers\"\n\"ice cream\", \"cold, sweet\"\n\"café\", \"sells coffee\"",
        "otter,\"swims\nin rivers\",\nice cream,\"cold, sweet\",\ncafé,sells coffee,\n,,\n",
        "\u{feff}sep=;\nWeek 3;\n;\nWord;Clue\notter;swims in rivers\nice cream;cold, sweet\ncafé;sells coffee\n;\n",
        "No.,Definition,English word\n1,swims in rivers,otter\n2,\"cold, sweet\",ice cream\n3,sells coffee,café",
        "Animal,Description\notter,swims in rivers\nice cream,\"cold, sweet\"\ncafé,sells coffee",
        "Vocabulary\nWord,Notes\notter,swims in rivers\nice cream,\"cold, sweet\"\ncafé,sells coffee",
        "1;otter;swims in rivers\n2;ice cream;cold, sweet\n3;café;sells coffee",
        ";otter;swims in rivers\n;ice cream;cold, sweet\n;café;sells coffee",
        "Слово\tЗначение\notter\tswims in rivers\nice cream\tcold, sweet\ncafé\tsells coffee",
        "otter\t\tswims in rivers\nice cream\tcold, sweet\ncafé\t\t\tsells coffee",
        "otter\nice cream - cold, sweet\ncafé - sells coffee\nOTTER - swims in rivers",
        "| Word | Clue |\n|---|---|\n| otter | swims in rivers |\n| ice cream | cold, sweet |\n| café | sells coffee |",
    ];
    assert_read_as(&forms.map(|form| (form, CLEAN)));
    let utf16 = format!("\u{feff}{}", forms[0]);
    assert_eq!(items(&list(utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())), CLEAN);
    assert_eq!(items(&list(utf16.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>())), CLEAN);
}

#[test]
fn what_only_looks_like_a_title_a_header_or_a_separator_is_kept() {
    let table = [
        ("yo-yo\nwell-known\no’clock", "yo-yo|well-known|o'clock"),
        ("Otter\nBadger\nFox", "otter|badger|fox"),
        ("Otter\n\nBadger\n\nFox", "otter|badger|fox"),
        ("Animals:\notter\nbadger", "otter|badger"),
        ("Words\notter\nbadger", "otter|badger"),
        ("otter\nword\nanswer", "otter|word|answer"),
        ("answer - a reply\nword - a unit of speech", "answer=a reply|word=a unit of speech"),
        ("cat - gato\nword - definition\ndog - perro", "cat=gato|word=definition|dog=perro"),
        ("cat, dog, guinea pig, fish", "cat|dog|guinea pig|fish"),
        ("otter - time: 5 - or so", "otter=time: 5 - or so"),
        ("otter,\"swims\nfox,runs\nowl,\"flies\"", "otter=\"swims|fox=runs|owl=flies"),
        ("Big - Large\nTip - Hint", "big=Large|tip=Hint"),
        (
            "Teacher - учитель\nQuestion - вопрос\nAnswer - ответ",
            "teacher=учитель|question=вопрос|answer=ответ",
        ),
        ("Libro - book\nPalabra - word\nMesa - table", "libro=book|palabra=word|mesa=table"),
        ("Hund - dog\n\nlaufen - run\nessen - eat", "Hund=dog|laufen=run|essen=eat"),
        ("Maths, English, French, History", "maths|english|french|history"),
        ("otter\n\nbadger\nfox", "otter|badger|fox"),
        ("term\nfern\nherb", "term|fern|herb"),
        ("Ice cream\ncat\ndog", "Ice cream|cat|dog"),
        ("cat - a pet\nDog\nfox - red", "cat=a pet|Dog|fox=red"),
        ("well-known actor - famous\npart-time job - work", "well-known actor=famous|part-time job=work"),
        ("otter,swims,easy\nfox,,hard", "otter=swims|fox"),
        ("Straße - road\nBär - bear\nlaufen - run", "Straße=road|Bär=bear|laufen=run"),
    ];
    assert_read_as(&table);
}

#[test]
fn titles_headings_notes_and_decoration_are_not_taken_for_words() {
    let with_clues = [
        "Animals\nCat - a pet\nDog - barks",
        "animals\n\ncat - a pet\ndog - barks",
        "Farm Animals\nUnit Three\ncat - a pet\ndog - barks",
        "Topic: Animals\ncat - a pet\ndog - barks\n\nNote: test on Friday",
        "Pets:\ncat - a pet\n\nGuards:\ndog - barks",
        "cat - a\n    pet\ndog - barks\n\nGood luck",
        "1. cat - a pet\n   Example: The cat sat.\n2. dog - barks",
        "New words,Meaning in Spanish\ncat,a pet\nNew words,Meaning in Spanish\ndog,barks",
        "Word,Example sentence\ncat,a pet\ndog,barks",
        "Class,5B\nWord,Clue\ncat,a pet\ndog,barks",
        "Französisch;Deutsch\ncat;a pet\ndog;barks",
        "Front\tBack\ncat\t- a pet\ndog\tbarks",
        "•\u{2060}  \u{2060}cat (n) - a pet\nII. dog [dɒg] --> barks",
        "cat (a pet)\ndog (barks)",
        "cat  a pet\ndog  barks",
    ];
    assert_read_as(&with_clues.map(|form| (form, "cat=a pet|dog=barks")));
    let without = [
        "Animals\n1. Cat\n2. Dog\n3. Fox\n4. Owl",
        "Weekly Spelling List\ncat\ndog\nfox\nowl",
        "Spelling - Week 3\ncat\ndog\nfox\nowl",
        "Name: ____\nDate: ____\n\ncat\ndog\nfox\nowl",
        "Animals\n\ncat\ndog\n\nfox\nowl",
        "Week 3\ncat, dog, fox, owl",
        "Animals:\ncat, dog, fox, owl",
    ];
    assert_read_as(&without.map(|form| (form, "cat|dog|fox|owl")));
}

#[test]
fn every_line_left_out_is_reported_with_its_number_and_reason() {
    let long_word = "a".repeat(41);
    let long_clue = "b".repeat(201);
    let text = format!(
        "Week 3,\n\nword,clue,note\notter,\"two\nlines\",x\n\n,orphan,\nR2D2,,\nOTTER,,\n{long_word},,\nfox,{long_clue},\na,,"
    );
    let read = list(text);
    let skipped: Vec<(usize, Reason)> =
        read.skipped.iter().map(|skipped| (skipped.excerpt.line, skipped.reason)).collect();
    let expected = [
        (1, Reason::Title),
        (3, Reason::Header),
        (7, Reason::NoWord),
        (8, Reason::Unplayable(WordError::NoKeyFor('2'))),
        (9, Reason::SameAsLine(4)),
        (10, Reason::Unplayable(WordError::TooLong)),
        (11, Reason::ClueTooLong),
        (12, Reason::Unplayable(WordError::TooShort)),
    ];
    assert_eq!(skipped, expected);
}

#[test]
fn entries_need_not_have_a_line_each() {
    let forms = [
        "cat\na pet\n\ndog\nbarks\n\nowl\nflies",
        "cat,a pet;dog,barks;owl,flies",
        "#separator:Pipe\n#guid column:1\n#columns:Id|Front|Back\nxA|cat|a pet\nyB|dog|<i>barks</i>\nzC|owl|flies",
    ];
    assert_read_as(&forms.map(|form| (form, "cat=a pet|dog=barks|owl=flies")));
}

#[test]
fn a_change_of_script_separates_where_nothing_else_does() {
    assert_read_as(&[
        ("hat 모자\nice cream n. 冰淇淋", "hat=모자|ice cream=冰淇淋"),
        ("revert, (動)戻る\nverify, (動)証明する", "revert=(動)戻る|verify=(動)証明する"),
    ]);
}

#[test]
fn what_also_stands_inside_entries_separates_only_as_a_habit() {
    assert_read_as(&[
        (
            "cat-gato\ndog-perro\nowl-búho\nfox-zorro\nhen-gallina",
            "cat=gato|dog=perro|owl=búho|fox=zorro|hen=gallina",
        ),
        ("abate v. to lessen, ease\nbane [beɪn] (n) a curse", "abate=to lessen, ease|bane=a curse"),
    ]);
}

#[test]
fn the_whole_file_outweighs_the_look_of_a_line() {
    let forms = [
        "Kurs;Englisch;Deutsch\nStart - A;cat;a pet\nStart - A;dog;it barks\nStart - A;owl;it flies\nStart - A;fox;is red\nStart - A;hen;it lays",
        "cat\na pet\ndog\nit barks\nowl\nit flies\nfox\nis red\nhen\nit lays",
        "  • cat: a pet\n  • dog: it\n    barks\nWild (and tame)\n  • owl: it flies\n  • fox: is red\n  • hen: it lays",
    ];
    assert_read_as(&forms.map(|form| (form, "cat=a pet|dog=it barks|owl=it flies|fox=is red|hen=it lays")));
    assert_eq!(
        items(&list("cat\nkočka\nhorse\nkůň\nbear\nmedvěd\nbee\nvčela")),
        "cat=kočka|horse=kůň|bear=medvěd|bee=včela"
    );
}

#[test]
fn text_that_is_no_list_is_refused() {
    for text in [
        "[{\"word\": \"cat\"}]",
        "words = {\n \"cat\": 1}",
        "<?xml version=\"1.0\"?>\n<list/>",
        "<deck name=\"pets\">\n<q>cat</q>",
    ] {
        assert_eq!(read(text.as_bytes()), Err(Refusal::NotAList), "{text}");
    }
}
