//! What the questions about attacks share.

use engine::attacks::scan::LOOKS;
use engine::board::{Board, Piece, Size, Square, SquareSet};
use notation::labels::{Labels, Names};
use notation::writer::Mark;
use serde::{Deserialize, Serialize};

use crate::problems::facts::{Exercises, Problem, Recipe};
use crate::puzzle::{Inputs, Setting, Solver};
use crate::steps::Answer;
use crate::steps::code::Source;
use crate::steps::sheets::{Sheet, Sheets};

/// The most knights whose square colours are compared.
const MAX_COMPARED: usize = 10_001;

pub(super) static PROBLEM: Problem = Problem {
    name: "attacks",
    sides: 0..=4_000,
    check_marks: |_| Ok(()),
    mark: Mark::Knight,
    any_end: false,
    edge_ends: false,
    ignores_other_questions: false,
    corner_to_corner: false,
    exercises: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(5, 5), marks: 4, answers: 2..=3 },
            Recipe { size: Size::new(6, 6), marks: 7, answers: 3..=5 },
            Recipe { size: Size::new(8, 8), marks: 12, answers: 6..=9 },
        ],
        inputs: None,
    }),
};

/// The knights on the board are all that is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoInputs;

impl Inputs for NoInputs {
    fn usual(_: Size) -> Self {
        Self
    }

    fn piece(&self) -> Option<Piece> {
        Some(Piece::KNIGHT)
    }
}

pub(super) static SETTINGS: &[Setting] = &[Setting::Question, Setting::Knights];

pub(super) fn code(board: &Board) -> Source {
    let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
    Source::new(templates, board, &Solver::default(), 0)
}

/// Why no knights attack, if none do and the reason is plain.
pub(super) fn why_peaceful(knights: &SquareSet, answer: &Answer) -> Vec<String> {
    let of_colour = |light| knights.iter().take(MAX_COMPARED).filter(|knight| knight.is_light() == light).count();
    let remark = match knights.len() {
        _ if answer.count.bits() > 0 => None,
        0 => Some("An empty board has no attack."),
        1 => Some("One knight has nobody to attack."),
        all if of_colour(true) == all || of_colour(false) == all => {
            Some("All the knights stand on one colour, and a knight attacks only the other.")
        }
        _ => None,
    };
    remark.map(String::from).into_iter().collect()
}

/// The pairs that are listed beside the board.
pub(super) struct PairSheets {
    pub knights: SquareSet,
    pub pairs: fn(&SquareSet) -> Vec<[Square; 2]>,
    pub title: &'static str,
    /// What the two knights of a pair are called.
    pub roles: [&'static str; 2],
}

impl Sheets for PairSheets {
    fn cells(&self) -> u64 {
        (self.knights.len() * LOOKS.len()) as u64
    }

    fn has_long_numbers(&self) -> bool {
        false
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        // A spreadsheet would read 2,10 as a number, so a row and a column each have a cell.
        let is_chess = names.labels == Labels::Chess;
        let headings = |role: &str| {
            if is_chess { vec![role.into()] } else { vec![format!("{role} row"), format!("{role} column")] }
        };
        let cells =
            |it: Square| if is_chess { vec![names.square(it)] } else { vec![names.row(it.row), names.col(it.col)] };
        let mut rows = vec![[vec!["pair".into()], self.roles.map(headings).concat()].concat()];
        for (pair, number) in (self.pairs)(&self.knights).into_iter().zip(1u32..) {
            rows.push([vec![number.to_string()], pair.map(cells).concat()].concat());
        }
        vec![Sheet { title: self.title.into(), layer: None, rows }]
    }
}
