use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::words::import;

fn expected(entry: &str, alphabet: Alphabet) -> Expected {
    Expected::of(&import::entry(&format!("{entry}\tthe meaning"), alphabet).expect(entry), alphabet)
}

#[test]
fn answers_are_judged_as_a_teacher_would() {
    let mut misjudged = Vec::new();
    for case in include_str!("cases.tsv").lines().skip(1) {
        let [alphabet, entry, right, near, wrong] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case:?} has not five cells");
        };
        let expected = expected(entry, serde_json::from_value(alphabet.into()).unwrap());
        assert_eq!(expected.judge(entry, Accents::Count), Verdict::Right, "{entry} as it is written");
        for (answers, wanted) in [(right, "Right"), (near, "Near"), (wrong, "Wrong")] {
            for answer in answers.split(" & ").filter(|answer| *answer != "-") {
                let verdict = format!("{:?}", expected.judge(answer, Accents::Count));
                if !verdict.starts_with(wanted) {
                    misjudged.push(format!("{answer:?} for {entry:?} is {verdict}, not {wanted}"));
                }
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

#[test]
fn accents_can_be_optional_but_other_letters_cannot() {
    let judge = |entry, alphabet, typed| expected(entry, alphabet).judge(typed, Accents::Ignored);
    assert_eq!(judge("canción", Alphabet::Spanish, "cancion"), Verdict::Right);
    assert_eq!(judge("die Größe", Alphabet::German, "die grosse"), Verdict::Right);
    assert_eq!(judge("żółw", Alphabet::Polish, "zolw"), Verdict::Right);
    assert_eq!(judge("το νερό", Alphabet::Greek, "το νερο"), Verdict::Right);
    assert_eq!(judge("чай", Alphabet::Russian, "чаи"), Verdict::Wrong);
}

#[test]
fn an_entry_stored_without_its_text_has_near_misses() {
    let item = Item { word: "sofa".into(), clue: None, forms: vec!["couch".into()], written: None };
    let verdict = Expected::of(&item, Alphabet::Latin).judge("couch", Accents::Count);
    assert_eq!(verdict, Verdict::Near(NearMiss::OtherForm));
}

#[test]
fn a_slip_is_one_letter() {
    let expected = expected("Tochter", Alphabet::German);
    for typed in ["Tocher", "Tochtre", "Tochtar", "die Tochtter"] {
        assert!(expected.is_one_slip_from(typed), "{typed}");
    }
    assert!(!expected.is_one_slip_from("Toche"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_entry_is_right_as_played_and_as_written(written in "[a-eé ,/()'|;.-]{2,24}", typed in ".{0,12}") {
        if let Ok(item) = import::entry(&format!("{written}\tclue"), Alphabet::Latin) {
            let expected = Expected::of(&item, Alphabet::Latin);
            prop_assert_eq!(expected.judge(&item.word, Accents::Count), Verdict::Right);
            let as_written = item.written.as_ref().unwrap_or(&item.word);
            prop_assert_eq!(expected.judge(as_written, Accents::Count), Verdict::Right);
            if expected.judge(&typed, Accents::Count) == Verdict::Right {
                prop_assert_eq!(expected.judge(&typed, Accents::Ignored), Verdict::Right);
            }
        }
    }
}
