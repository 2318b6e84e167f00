//! The commands that need no Telegram.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use assert_cmd::Command;

/// Success, output and errors.
fn hangman(args: &[&str], input: impl Into<Vec<u8>>) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hangman")).args(args).write_stdin(input).output().unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{output:?}");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (output.status.success(), text(&output.stdout), text(&output.stderr))
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn with(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

#[test]
fn the_golden_sessions_hold_with_lf_or_crlf() {
    for name in ["basic", "bad-input"] {
        let [input, screen] =
            ["in", "out"].map(|kind| fs::read_to_string(format!("sessions/{name}.{kind}")).unwrap());
        assert_eq!(hangman(&[], input.clone()).1, screen);
        assert_eq!(hangman(&["play"], input.replace('\n', "\r\n")).1, screen);
    }
}

#[test]
fn every_session_replays() {
    let (succeeded, report, _) = hangman(&["replay"], "");
    assert!(succeeded && report.contains("teacher.chat"), "{report}");
}

#[test]
fn the_classic_game_takes_any_input_by_its_rules() {
    let table: [(&[u8], &str); 7] = [
        (b"", "choice> \nBye.\n"),
        (b" 1 \n  s \n", ">   s \nYes - s is in it 1 time.\n"),
        (b"1\n\xff\xfe\n", "Type a letter from a to z"),
        (b"1\n/clue\n", "Type a letter from a to z"),
        (b"1\ns\np\no\nn", "Yes - n is in it 1 time.\nYou got it: spoon, with 0 wrong guesses.\n\n1)"),
        (b"2\n+7\nrandom\n007\n", "999999999.\nseed (0 to 999999999)> 007\nWords now come from seed 7.\n"),
        (
            b"1\n\n2\n2026\n1\n\n3\n",
            "the word was spoon.\n\n1) new word  2) seed  3) score  4) quit\nchoice> 3\nWon 0, lost 2.",
        ),
    ];
    for (input, wanted) in table {
        let (succeeded, screen, _) = hangman(&[], input);
        assert!(succeeded && screen.contains(wanted), "{screen}");
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_hangman"));
    let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(game.stdout.take());
    game.stdin.take().unwrap().write_all(b"1\n").ok();
    let output = game.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn options_apply_and_a_bad_one_is_told_what_is_valid() {
    let screen = hangman(&["--length", "8", "--misses", "1"], "1\nz\n").1;
    assert!(
        screen.contains("one wrong guess and")
            && screen.contains("A word of 8 letters.")
            && screen.contains("Hanged")
    );
    assert!(hangman(&["--topic", "food"], "1\n\n").1.contains(" = "));
    let table = [
        (["--length", "2"], "5, 6, 7, 8"),
        (["--misses", "13"], "from 1 to 12"),
        (["--seed", "-1"], "from 0 to 999999999"),
        (["--pack", "xx"], "classic"),
        (["--level", "xx"], "easy, normal, hard, evil"),
        (["--words", "missing.txt"], "cannot read missing.txt"),
        (["play", "--keys"], "needs a terminal"),
    ];
    for (args, wanted) in table {
        let (succeeded, _, errors) = hangman(&args, "");
        assert!(!succeeded && errors.contains(wanted), "{errors}");
    }
}

#[test]
fn a_list_is_printed_or_played_through_the_same_reader() {
    let (succeeded, words, remarks) = hangman(&["words", "sessions/class-list.csv"], "");
    assert_eq!((succeeded, words.as_str()), (true, "Otter\tswims in rivers\nniño\ta child; a boy\n"));
    assert!(remarks.contains("Line 6 (otter) repeats line 4"));
    let screen = hangman(&["--words", "sessions/class-list.csv", "--length", "4"], "1\n/clue\nñ\nNIÑO\n").1;
    assert!(screen.contains("Clue: a child; a boy") && screen.contains("You got it: niño"), "{screen}");

    let folder = Folder::new();
    assert!(hangman(&["words", &folder.with("old.csv", b"caf\xe9")], "").2.contains("save it as UTF-8"));
    assert!(hangman(&["--words", &folder.with("empty.txt", "\n")], "").2.contains("no word to play"));
}

#[test]
fn a_lists_columns_can_be_chosen() {
    let folder = Folder::new();
    let list = folder.with("list.csv", "1,cat,gato\n2,dog,perro\n");
    assert_eq!(
        hangman(&["words", &list, "--word-column", "3", "--clue-column", "2"], "").1,
        "gato\tcat\nperro\tdog\n"
    );
    let (worked, _, errors) = hangman(&["--words", &list, "--word-column", "9"], "");
    assert!(!worked && errors.contains("no column 9. Columns in this list: 3"), "{errors}");
}

#[test]
fn with_another_drawing_no_language_speaks_of_hanging() {
    let hanging = regex::Regex::new("(?i)hang|ahorc|horca|висел|повеш|шибен|повіш|galgen|pendu|forca|impicc|urka|wisiel|szubien|asmaca|gantung").unwrap();
    for lang in "en es ru de fr pt it uk eu pl tr id".split(' ') {
        let screen = hangman(&["--drawing", "snowman", "--misses", "1", "--lang", lang], "1\nz\n4\n").1;
        assert!(screen.contains("spoon") && screen.contains("|_|") && !hanging.is_match(&screen), "{screen}");
    }
}

#[test]
fn a_recorded_chat_replays_until_it_is_changed() {
    let folder = Folder::new();
    let session = folder.path("mine.chat");
    let screen =
        hangman(&["chat", "--record", &session], "/start\n!tap E\n!group\n/new\n!as Bob\n!tap A\n/giveup\n")
            .1;
    assert!(screen.contains("| Bob: ") && screen.contains("(toast: "), "{screen}");
    assert!(hangman(&["replay", &session], "").0);
    assert!(!hangman(&["chat", "--record", &session], "").0, "a recording is never overwritten");

    let recorded = fs::read_to_string(&session).unwrap();
    folder.with("mine.chat", recorded.replace("Welcome", "Hello"));
    let (succeeded, report, _) = hangman(&["replay", &session], "");
    assert!(!succeeded && report.contains("\n-| Hello") && report.contains("\n+| Welcome"), "{report}");
    assert!(hangman(&["replay", "--bless", &session], "").0);
    assert_eq!(fs::read_to_string(&session).unwrap(), recorded);
}

#[test]
fn bless_never_satisfies_an_expectation() {
    let folder = Folder::new();
    for (expectation, is_met) in [
        ("shows Won 0", true),
        ("hides Won 1", true),
        ("shows Won 1", false),
        ("hides Won 0", false),
        ("typo", false),
    ] {
        let written = format!("> /score\n? {expectation}\n");
        let session = folder.with("mine.chat", &written);
        let (succeeded, report, _) = hangman(&["replay", "--bless", &session], "");
        assert_eq!((succeeded, report.contains("NOT MET  line 4")), (is_met, !is_met), "{report}");
        assert_eq!(fs::read_to_string(&session).unwrap() == written, !is_met);
    }
}

#[test]
fn bless_never_rewrites_a_classic_screen() {
    let folder = Folder::new();
    assert!(!hangman(&["replay", &folder.path("")], "").0, "no session is no success");
    folder.with("basic.in", "4\n");
    let screen = folder.with("basic.out", "the specification");
    assert!(!hangman(&["replay", "--bless", &folder.path("")], "").0);
    assert_eq!(fs::read_to_string(screen).unwrap(), "the specification");
}
