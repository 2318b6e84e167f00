//! What someone does to use each feature.

use Step::{Fetch, Say, Tap, Upload};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Say(&'static str),
    Tap(&'static str),
    /// Taps a key, and waits for its file to arrive in the chat.
    Fetch(&'static str),
    /// Sends a list of the size that is being timed.
    Upload,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    Player,
    /// A player in a group's chat.
    Group,
    Teacher,
}

pub struct Feature {
    pub name: &'static str,
    pub who: Who,
    pub steps: &'static [Step],
}

const fn player(name: &'static str, steps: &'static [Step]) -> Feature {
    Feature { name, who: Who::Player, steps }
}

const fn group(name: &'static str, steps: &'static [Step]) -> Feature {
    Feature { name, who: Who::Group, steps }
}

const fn teacher(name: &'static str, steps: &'static [Step]) -> Feature {
    Feature { name, who: Who::Teacher, steps }
}

/// The place in [`FEATURES`] of what the others are held against.
pub const ORDINARY_TAP: usize = 1;

/// They run in this order, each from where the last has left off.
pub const FEATURES: &[Feature] = &[
    player("First word", &[Say("/new")]),
    player("An ordinary tap", &[Tap("Q")]),
    player("Typed guess, hint, clue", &[Say("e"), Say("/hint"), Say("/clue")]),
    player("A word's end, and the next", &[Say("/giveup"), Say("/new"), Say("/giveup")]),
    player(
        "Menu, help, settings",
        &[Say("/menu"), Tap("Settings"), Tap("Drawing"), Say("/help"), Say("/timezone Roma")],
    ),
    player("Score, statistics", &[Say("/score"), Say("/stats")]),
    player(
        "Hard and evil words",
        &[
            Say("/level hard"),
            Say("/new"),
            Say("/giveup"),
            Say("/level evil"),
            Say("/new"),
            Tap("E"),
            Say("/giveup"),
            Say("/level any"),
        ],
    ),
    player("Daily word", &[Say("/daily"), Tap("Q"), Say("/giveup"), Say("/daily")]),
    player("Challenge", &[Say("/challenge otter - it swims")]),
    player("Guess my word", &[Say("/guessme"), Say("7"), Tap("Not in it"), Tap("Not in it"), Say("/stop")]),
    player("Lesson", &[Say("/learn"), Tap("Deutsch"), Tap("A1"), Say("/stop")]),
    player("Review", &[Say("/review"), Say("/giveup"), Say("/review"), Say("/stop")]),
    player("My words", &[Say("/mywords"), Tap("More")]),
    player("Export of my words", &[Say("/mywords"), Fetch("Export")]),
    player("Practice", &[Say("/homework"), Tap("Long"), Say("e"), Say("/giveup"), Say("/new"), Say("/stop")]),
    player("Test", &[Say("/homework"), Tap("Quiz"), Say("zzzzzzzz"), Say("zzzzzzzz"), Say("/stop")]),
    group("Group game, rankings", &[Say("/new"), Tap("E"), Say("/giveup"), Say("/top"), Say("/daily")]),
    group("Match", &[Say("/match"), Tap("Start"), Say("/stop")]),
    player("Erasure", &[Say("/forget"), Tap("Delete")]),
    teacher(
        "Teacher: classes, lists",
        &[Say("/classes"), Tap("7B"), Tap("Pupils"), Say("/lists"), Tap("Long")],
    ),
    teacher("Teacher: report", &[Say("/report Week")]),
    teacher("Teacher: export of a list", &[Say("/lists"), Tap("Long"), Fetch("Export")]),
    teacher("Teacher: upload", &[Upload]),
    teacher(
        "Teacher: homework",
        &[Say("/list Fruit\nplum - ciruela"), Tap("Assign"), Tap("7B"), Tap("Practice"), Tap("No deadline")],
    ),
];
