//! Attacks: find every pair.

use super::{Diagnosis, Entry, Input, Quiz, Verdict};
use crate::board::{Square, SquareSet};
use crate::count::counted;
use crate::lesson::Frame;
use crate::notation::names::Names;
use crate::problems::knight_attacks::scan::plain_pairs;

pub fn quizzes(knights: &SquareSet) -> Vec<Box<dyn Quiz>> {
    vec![Box::new(PairQuiz { left: plain_pairs(knights), found: Vec::new() })]
}

struct PairQuiz {
    left: Vec<[Square; 2]>,
    found: Vec<[Square; 2]>,
}

impl Quiz for PairQuiz {
    fn input(&self) -> Input {
        Input::Pairs
    }

    fn prompt(&self, _: Names) -> String {
        "Find «every attacking pair». Pick two knights on the board for each.".into()
    }

    fn hints(&self, names: Names) -> [String; 2] {
        let next = match self.left.first() {
            Some(pair) => {
                format!("{} left. Look down from «{}».", counted(self.left.len() as u64, "pair"), names.square(pair[0]))
            }
            None => "There are no more.".into(),
        };
        ["Go row by row, and look only down: one row and two columns, or two rows and one.".into(), next]
    }

    fn judge(&mut self, entry: &Entry, names: Names) -> Verdict {
        let [a, b] = entry.squares[..] else {
            return match self.left.first() {
                None => Verdict::right(self.reveal(names)),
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
        let message = match self.left.iter().position(|&left| left == pair) {
            Some(at) => {
                self.found.push(self.left.remove(at));
                format!("{both} attack each other.")
            }
            None if self.found.contains(&pair) => format!("You already have {both}."),
            None => {
                let (rows, cols) =
                    (counted(a.row.abs_diff(b.row).into(), "row"), counted(a.col.abs_diff(b.col).into(), "column"));
                let message = format!("{both} are {rows} and {cols} apart; a knight's move is 1 and 2.");
                return Verdict { mistaken: pair.into(), ..Verdict::wrong(Diagnosis::NotAMove, message) };
            }
        };
        Verdict { finished: false, ..Verdict::right(message) }
    }

    fn reveal(&mut self, _: Names) -> String {
        self.found.append(&mut self.left);
        format!("This board has «{}».", counted(self.found.len() as u64, "attacking pair"))
    }

    fn show(&self, _: bool, frame: &mut Frame) {
        frame.links.clone_from(&self.found);
    }
}
