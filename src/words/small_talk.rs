//! What people say to a bot or a group without meaning it as a guess.

use std::sync::LazyLock;

use regex::Regex;

/// Greetings, thanks, exclamations and calls for help in every interface language, in lower case and without spaces.
const SAYINGS: &str = include_str!("small_talk.txt");

pub(crate) fn is_small_talk(text: &str) -> bool {
    static LAUGH: LazyLock<Regex> = LazyLock::new(|| {
        let laughs = "^(?:a?(?:h+a+){2,}h?|(?:h+[eio]+){2,}h?|(?:ja){2,}j?|(?:je){2,}|(?:ji){2,}|[ае]?(?:х+[аеиі]+){2,}х?|lo+l|x+d+|k{3,}|(?:rs){2,}|(?:wk){2,}|hm+)$";
        Regex::new(laughs).expect("a valid pattern")
    });
    let bare: String = text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    SAYINGS.split_whitespace().any(|saying| saying == bare) || LAUGH.is_match(&bare)
}

#[test]
fn greetings_and_laughs_are_small_talk_and_words_are_not() {
    let talk = ["Hello!", "thank you", "haha", "AHAHAH", "jajaja", "ахаха", "kkkk", "wkwk", "Grüß dich"];
    assert_eq!(talk.iter().find(|text| !is_small_talk(text)), None);
    assert_eq!(["otter", "hoja", "hijo", "ha", "hall", ""].iter().find(|text| is_small_talk(text)), None);
}
