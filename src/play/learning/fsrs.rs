//! The FSRS-6 model of memory, with its default parameters. They are numbered as in its published description.

const W: [f64; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614,
    0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
const LEAST_STABILITY: f64 = 0.001;
/// No word is graded "easy", but every difficulty drifts towards that grade's.
const EASY: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grade {
    Again,
    Hard,
    Good,
}

impl Grade {
    fn number(self) -> f64 {
        match self {
            Self::Again => 1.0,
            Self::Hard => 2.0,
            Self::Good => 3.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    /// After this many days the chance of recalling the word has fallen to 90%.
    pub(super) stability: f64,
    /// It runs from 1 to 10.
    pub(super) difficulty: f64,
}

impl State {
    pub(super) fn first(grade: Grade) -> Self {
        let stability = match grade {
            Grade::Again => W[0],
            Grade::Hard => W[1],
            Grade::Good => W[2],
        };
        Self { stability, difficulty: first_difficulty(grade.number()) }
    }

    /// The state after a review, `days` after the last one.
    pub(super) fn next(self, grade: Grade, days: i64) -> Self {
        let stability = if days < 1 {
            self.after_a_repeat(grade)
        } else if grade == Grade::Again {
            self.after_forgetting(days)
        } else {
            self.after_recalling(grade, days)
        };
        Self { stability: stability.max(LEAST_STABILITY), difficulty: self.next_difficulty(grade) }
    }

    fn chance_of_forgetting(self, days: i64) -> f64 {
        let factor = 0.9_f64.powf(-1.0 / W[20]) - 1.0;
        1.0 - (1.0 + factor * days as f64 / self.stability).powf(-W[20])
    }

    fn after_a_repeat(self, grade: Grade) -> f64 {
        let growth = (W[17] * (grade.number() - 3.0 + W[18])).exp() * self.stability.powf(-W[19]);
        if grade == Grade::Again { self.stability * growth } else { self.stability * growth.max(1.0) }
    }

    fn after_recalling(self, grade: Grade, days: i64) -> f64 {
        let ease = W[8].exp() * (11.0 - self.difficulty) * self.stability.powf(-W[9]);
        let spacing = (self.chance_of_forgetting(days) * W[10]).exp_m1();
        let penalty = if grade == Grade::Hard { W[15] } else { 1.0 };
        self.stability * (1.0 + ease * spacing * penalty)
    }

    fn after_forgetting(self, days: i64) -> f64 {
        let kept = W[11] * self.difficulty.powf(-W[12]) * ((self.stability + 1.0).powf(W[13]) - 1.0);
        let spacing = (self.chance_of_forgetting(days) * W[14]).exp();
        let most = self.stability / (W[17] * W[18]).exp();
        (kept * spacing).min(most)
    }

    fn next_difficulty(self, grade: Grade) -> f64 {
        let change = -W[6] * (grade.number() - 3.0);
        let changed = self.difficulty + change * (10.0 - self.difficulty) / 9.0;
        (W[7] * first_difficulty(EASY) + (1.0 - W[7]) * changed).clamp(1.0, 10.0)
    }
}

fn first_difficulty(grade: f64) -> f64 {
    W[4] - (W[5] * (grade - 1.0)).exp() + 1.0
}

#[cfg(test)]
mod tests {
    use super::Grade::{Again, Good, Hard};
    use super::*;

    /// Each review is the days since the last, its grade, and the stability and difficulty after it.
    fn check(reviews: &[(i64, Grade, f64, f64)]) {
        let mut before: Option<State> = None;
        for (days, grade, stability, difficulty) in reviews.iter().copied() {
            let state = before.map_or(State::first(grade), |before| before.next(grade, days));
            let error = (state.stability - stability).abs() + (state.difficulty - difficulty).abs();
            assert!(error < 0.0002, "{state:?} after {days} days, for {stability} and {difficulty}");
            before = Some(state);
        }
    }

    /// The figures are those of py-fsrs 6.3.4, with no learning steps and no fuzz.
    #[test]
    fn the_model_gives_the_reference_figures() {
        check(&[
            (0, Good, 2.3065, 2.1181),
            (1, Good, 7.3153, 2.1112),
            (7, Good, 31.6792, 2.1043),
            (32, Good, 117.6689, 2.0975),
            (120, Hard, 273.2086, 4.7392),
            (200, Again, 5.1922, 8.256),
            (0, Good, 5.1922, 8.243),
            (1, Good, 6.6899, 8.23),
        ]);
        check(&[
            (0, Again, 0.212, 6.4133),
            (0, Good, 0.2467, 6.4021),
            (1, Good, 2.0215, 6.3909),
            (2, Hard, 4.6859, 7.5894),
            (30, Good, 23.4463, 7.577),
        ]);
        check(&[
            (0, Hard, 1.2931, 5.1122),
            (0, Hard, 1.2931, 6.7405),
            (0, Again, 0.4514, 8.9138),
            (1, Hard, 1.0341, 9.2642),
            (3, Good, 2.9024, 9.2501),
        ]);
    }
}
