//! Ways of writing a list that only the whole file shows.

use super::*;

const ANIMALS: &str = "whale=wieloryb|squirrel=wiewiórka|hedgehog=jeż|the ant=mrówka|turtle=żółw|bee=pszczoła|\
    snake=wąż|hare=zając|sheep=owca|horse=koń|rabbit=królik|spider=pająk|beetle=żuk|deer=jeleń|goat=koza|\
    otter=wydra|sparrow=wróbel|butterfly=motyl|toad=ropucha|moth=ćma|rooster=kogut|hen=kura";
const PHRASES: &str = "bus stop\npolar bear\nfull moon\nalarm clock\ntennis court\npost office";

fn animals(between: &str) -> String {
    ANIMALS.replace('=', between).replace('|', "\n")
}

#[test]
fn what_every_line_has_separates() {
    for between in [" ", ".", "/", "*", " <> ", "\n", " n ", " n.", " /ˈθɪŋ/ noun ", " ˈwɜːd "] {
        assert_read_as(&[(&animals(between), ANIMALS)]);
    }
    let defined = "kettle boils water for tea\nladle a deep spoon for soup\nsieve has many small holes\n\
        whisk beats eggs and cream\ngrater turns cheese into shreds";
    assert!(items(&list(defined)).starts_with("kettle=boils water for tea|ladle=a deep"));
}

#[test]
fn phrases_stay_whole() {
    let lists = [
        PHRASES,
        "give up\ngive in\nlook up\nlook in\ntake up",
        "der Hut\ndie Uhr\ndas Ei\nder Tag\ndie Kuh",
    ];
    for text in lists {
        assert_read_as(&[(text, &text.replace('\n', "|"))]);
    }
    assert_read_as(&[("alto/a\nbajo/a\nrubio/a\nfeo/a\nrico/a", "alto|bajo|rubio|feo|rico")]);
}

#[test]
fn the_next_reading_joins_spaced_lines() {
    let text = animals(" ");
    let next = read_with(text.as_bytes(), Choices { reading: 1, ..Choices::default() }).unwrap();
    assert!(items(&next).starts_with("whale wieloryb|"), "{}", items(&next));
    let round_again = Choices { reading: next.layout.readings, ..Choices::default() };
    assert_eq!(items(&read_with(text.as_bytes(), round_again).unwrap()), ANIMALS);
}

#[test]
fn a_note_between_two_scripts_belongs_to_neither() {
    assert_read_as(&[
        ("thin /θɪn/ тонкий\nowl n сова\nsing [sɪŋ] v. петь", "thin=тонкий|owl=сова|sing=петь"),
        (
            "猫 māo cat\n大象 dà xiàng elephant\n喝水 hē shuǐ drink water",
            "cat=猫|elephant=大象|drink water=喝水",
        ),
        ("γάτα@cat@1\nλύκος@wolf@1\nψάρι@fish@2", "γάτα=cat|λύκος=wolf|ψάρι=fish"),
    ]);
}

#[test]
fn a_wrapped_clue_is_joined_and_a_bare_word_is_not() {
    let long = "a small animal that sleeps all through the winter";
    assert_read_as(&[
        (
            &format!("vole - {long}\nunder the leaves\nowl - flies"),
            &format!("vole={long} under the leaves|owl=flies"),
        ),
        (&format!("vole - {long}\npolar bear\nowl - flies"), &format!("vole={long}|polar bear|owl=flies")),
        ("\towl\t\tflies (at\n\t\t\tnight)\n\tbadger\tdigs", "owl=flies (at night)|badger=digs"),
    ]);
}

#[test]
fn cells_are_found_however_they_are_laid_out() {
    assert_read_as(&[
        (
            "owl\t\tn.\t\tEule\nsquirrel\tn.\tHörnchen\nfox\t\tn.\tFuchs",
            "owl=Eule|squirrel=Hörnchen|fox=Fuchs",
        ),
        ("owl\nEule\n3\n\nfox\nFuchs\n8", "owl=Eule|fox=Fuchs"),
    ]);
}

#[test]
fn one_semicolon_a_line_outvotes_the_commas_between_forms() {
    let verbs = "go,went,gone;gehen\nsee,saw,seen;sehen\ntake,took,taken;nehmen,bringen\neat,ate,eaten;essen";
    let expected = "go=gehen|see=sehen|take=nehmen,bringen|eat=essen";
    assert_read_as(&[(verbs, expected), (&verbs.replace(',', ", "), &expected.replace(',', ", "))]);
}

#[test]
fn a_cut_at_a_space_is_announced() {
    assert_eq!(list(animals(" ")).notices, [Notice::Unsure]);
    let plain = list(animals(" - "));
    assert_eq!((plain.notices, plain.layout.readings), (Vec::new(), 1));
}

#[test]
fn labels_and_examples_are_no_entries() {
    let forms = [
        "Word: abate\nMeaning: to grow less\n\nWord: benign\nMeaning: gentle and kind\n\nWord: vast\nMeaning: very big",
        "1. abate: to grow less\nEx: It abated.\n2. benign: gentle and kind\nEx: It is.\n3. vast: very big",
        "## abate\nto grow less\n*It abated.*\n## benign\ngentle and kind\n## vast\nvery big",
        "abate (v) /əˈbeɪt/: to grow less\nbenign /bɪˈnaɪn/: gentle and kind\nvast [vɑːst]: very big",
        "- abate (to grow less)\n- benign (gentle and kind)\n- vast (very big)",
    ];
    assert_read_as(&forms.map(|form| (form, "abate=to grow less|benign=gentle and kind|vast=very big")));
}

#[test]
fn labels_show_which_lines_belong_together() {
    const ENTRIES: &str = "abate=to lessen|brisk=quick|candid=honest";
    assert_read_as(&[
        (
            "Word: abate\nMeaning: to lessen\nWord: brisk\nMeaning: quick\nWord: candid\nMeaning: honest",
            ENTRIES,
        ),
        (
            "abate: to lessen\nРусский: стихать\nbrisk: quick\nРусский: бодрый\ncandid: honest\nРусский: честный",
            ENTRIES,
        ),
        (
            "set: a group\nset: to put\nrun: to go fast\nsit: to rest",
            "set=a group; to put|run=to go fast|sit=to rest",
        ),
    ]);
}

#[test]
fn groups_of_plain_words_are_no_entries_of_several_lines() {
    let groups = "der Anzug\ndas Hemd\ndie Socke\ndie Mütze\nder Gürtel\nder Hut\n\nder Schmuck\nder Ring\ndie Uhr\n\n\
        die Mode\ndas Tuch\ndas Leder\n\ndie Marke\ndas Angebot\nder Rest\nübrig sein";
    const FOOD: &str = "apple|pear|plum|carrot|onion|leek|bread|rice|pasta";
    assert_read_as(&[
        (groups, &groups.replace("\n\n", "\n").replace('\n', "|")),
        ("Fruit\napple\npear\nplum\n\nRoots\ncarrot\nonion\nleek\n\nGrains\nbread\nrice\npasta", FOOD),
        ("Week 1: apple, pear, plum\nWeek 2: carrot, onion, leek\nWeek 3: bread, rice, pasta", FOOD),
    ]);
}

#[test]
fn square_brackets_give_clues_only_where_they_hold_words() {
    assert_read_as(&[
        ("- kat [cat]\n- hond *[dog]*\n- paard\n- koe [the cow]", "kat=cat|hond=dog|paard|koe=the cow"),
        ("through [θruː]\nthought [θɔːt]\ncat [kæt]\npen [pen]", "through|thought|cat|pen"),
    ]);
}

#[test]
fn what_stands_around_a_list_is_not_played() {
    const PETS: &str = "gato=cat|perro=dog|pez=fish";
    assert_read_as(&[
        (
            "1. [Pets](#pets).\n2. [Fish](#fish).\n\n## Pets\n- gato - cat\n- perro - dog\n## Fish\n- pez - fish",
            PETS,
        ),
        (
            "___\nFolder: #spanish\nSee: [[Pets]]\n___\n\nWord | Clue\n-|-\ngato | cat\nperro | dog\npez | fish",
            PETS,
        ),
        (
            "[comment]: http://example.org/1\n\n**gato** — cat\n**perro** — dog\n**pez** — fish\n[^1]: a note",
            PETS,
        ),
        ("vocabulary\ngato - cat\nperro - dog\npez - fish", PETS),
        ("✅ [1]. gato - cat\n✅ [2]. perro - dog\n✅ [3]. pez\u{f04a} - fish", PETS),
    ]);
}

#[test]
fn tabs_that_line_up_the_clues_make_no_columns() {
    let text = "うえ\t\t\t\tup\nあお\t\t\t\tblue\nあい\t\t\t\tlove\nいいえ\t\t\t\tno\nどういたしまして\t\tnot at all";
    assert_read_as(&[(text, "up=うえ|blue=あお|love=あい|no=いいえ|not at all=どういたしまして")]);
}

#[test]
fn marks_of_recitation_and_a_placeholder_are_dropped() {
    assert_read_as(&[
        ("أَعۡرَضَ\tto turn away\nٱهۡتَدى\tto be guided", "أعرض=to turn away|اهتدى=to be guided"),
        ("оправдать _ ожидания - to live up to\nкошка - cat", "оправдать ожидания=to live up to|кошка=cat"),
    ]);
}

#[test]
fn a_dash_in_every_example_does_not_outweigh_a_header() {
    let text = "korean,romanization,translation,example\n시계,sigye,clock,시계가 있어요. — There is a clock.\n\
        돈,don,money,돈이 없어요. — I have no money.\n방,bang,room,방이 커요. — The room is big.";
    assert_read_as(&[(text, "clock=시계|money=돈|room=방")]);
}

#[test]
fn of_two_meanings_the_first_is_the_clue() {
    let text = "unctuous\tfalsely kind\t虚情假意的\nsteer\tdirect the course\t引导\nawe\tdeep respect\t敬畏";
    assert_read_as(&[(text, "unctuous=falsely kind|steer=direct the course|awe=deep respect")]);
}
