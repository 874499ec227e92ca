//! Practice: find every pair.

use engine::attacks::scan::plain_pairs;
use engine::board::{Square, SquareSet};
use engine::count::counted;
use notation::labels::Names;

use crate::practice::diagnosis::{Diagnosis, Verdict};
use crate::practice::quiz::{Entry, Found, Input, Quiz};
use crate::steps::{Frame, Role};

pub struct PairQuiz(Vec<[Square; 2]>);

impl PairQuiz {
    pub fn on(knights: &SquareSet) -> Self {
        Self(plain_pairs(knights))
    }

    fn left(&self, found: &Found) -> Vec<[Square; 2]> {
        self.0.iter().copied().filter(|pair| !found.contains(pair)).collect()
    }
}

impl Quiz for PairQuiz {
    fn input(&self) -> Input {
        Input::Pairs
    }

    fn prompt(&self, _: Names) -> String {
        "Find «every attacking pair». Pick two knights on the board for each.".into()
    }

    fn hints(&self, found: &Found, names: Names) -> [String; 2] {
        let left = self.left(found);
        let next = match left.first() {
            Some(pair) => {
                format!("{} left. Look down from «{}».", counted(left.len() as u64, "pair"), names.square(pair[0]))
            }
            None => "There are no more.".into(),
        };
        ["Go row by row, and look only down: one row and two columns, or two rows and one.".into(), next]
    }

    fn hints_short_of_the_answer(&self) -> Option<usize> {
        Some(1)
    }

    fn judge(&self, entry: &Entry, found: &mut Found, names: Names) -> Verdict {
        let [a, b] = entry.squares[..] else {
            return match self.left(found).first() {
                None => Verdict::right(self.reveal(found, names)),
                Some(pair) => {
                    let message = format!(
                        "There is more: {} attacks a knight that you have not joined it to.",
                        names.square(pair[0])
                    );
                    Verdict { missed: vec![pair[0]], ..Verdict::wrong(Diagnosis::MissedPair, message) }
                }
            };
        };
        let (pair, both) = ([a.min(b), a.max(b)], format!("{} and {}", names.square(a), names.square(b)));
        if !self.0.contains(&pair) {
            let (rows, cols) =
                (counted(a.row.abs_diff(b.row).into(), "row"), counted(a.col.abs_diff(b.col).into(), "column"));
            let message = format!("{both} are {rows} and {cols} apart; a knight's move is 1 and 2.");
            return Verdict { mistaken: pair.into(), ..Verdict::wrong(Diagnosis::NotAMove, message) };
        }
        let message = if found.contains(&pair) {
            format!("You already have {both}.")
        } else {
            found.push(pair);
            format!("{both} attack each other.")
        };
        Verdict { finished: false, ..Verdict::right(message) }
    }

    fn reveal(&self, found: &mut Found, _: Names) -> String {
        found.extend(self.left(found));
        format!("This board has «{}».", counted(found.len() as u64, "attacking pair"))
    }

    fn show(&self, found: &Found, _: bool, frame: &mut Frame) {
        found.iter().for_each(|&pair| frame.arrow(Role::Attack, pair));
    }
}
