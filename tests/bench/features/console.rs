//! The console's features. Each is a whole run: the start, the first board, a guess and a hint.

use std::time::Instant;

use assert_cmd::Command;

use super::{LARGE, SMALL};
use crate::meter::{median, milliseconds};
use crate::school;

const RUNS: usize = 9;

pub fn time_the_console() {
    let folder = tempfile::tempdir().unwrap();
    for (name, size) in [("small.txt", SMALL), ("large.txt", LARGE)] {
        std::fs::write(folder.path().join(name), school::with_clues(&school::words(size.words))).unwrap();
    }
    let time = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
        command.args(arguments.split(' ')).current_dir(&folder).write_stdin("e\n?\n");
        let run = |_| {
            let began = Instant::now();
            command.assert().success();
            milliseconds(began.elapsed())
        };
        median((0..RUNS).map(run).collect())
    };
    let classic = time("--pack classic");
    println!("the classic game: {classic:.1} ms");
    for arguments in [
        "--pack en",
        "--pack ru --lang ru",
        "--pack en --level hard",
        "--pack en --level evil",
        "--pack de --level a1 --topic animals",
        "--words small.txt",
        "--words large.txt",
    ] {
        let took = time(arguments);
        println!("{arguments}: {took:.1} ms ({:.1}×)", took / classic);
    }
}
