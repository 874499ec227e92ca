//! What the questions about attacks share.

use engine::attacks::scan::{LOOKS, plain_pairs};
use engine::board::{Board, Piece, Size, Square, SquareSet};
use notation::labels::{Labels, Names};
use notation::writer::Mark;
use serde::{Deserialize, Serialize};

use crate::problems::facts::{Exercises, Problem, Recipe};
use crate::puzzle::{Inputs, Setting, Solver};
use crate::steps::Answer;
use crate::steps::code::Source;
use crate::steps::sheets::{Sheet, Sheets};

/// Of more knights, the colours are not compared.
const MAX_COMPARED: usize = 10_001;

pub(super) static PROBLEM: Problem = Problem {
    name: "attacks",
    label: "Knight attacks",
    first_link: "problem=attacks&size=8x8&knights=1,1+2,3+1,6+4,4+5,0+6,6",
    sides: 0..=4_000,
    check_marks: |_| Ok(()),
    mark: Mark::Knight,
    any_end: false,
    edge_ends: false,
    ignores_other_questions: false,
    corner_to_corner: false,
    exercises: Exercises {
        recipes: [
            Recipe { size: Size::new(5, 5), marks: 4, answers: 2..=3 },
            Recipe { size: Size::new(6, 6), marks: 7, answers: 3..=5 },
            Recipe { size: Size::new(8, 8), marks: 12, answers: 6..=9 },
        ],
        inputs: None,
    },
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

/// The attacking pairs among these knights.
pub(super) struct PairSheets(pub SquareSet);

impl PairSheets {
    pub const HEADING: &str = "The attacking pairs";
}

impl Sheets for PairSheets {
    fn cells(&self) -> u64 {
        (self.0.len() * LOOKS.len()) as u64
    }

    fn has_long_numbers(&self) -> bool {
        false
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        // A spreadsheet would read 2,10 as a number, so a row and a column each have a cell.
        let (headings, cells): (&[&str], &dyn Fn(Square) -> Vec<String>) = match names.labels {
            Labels::Chess => (&["pair", "knight", "attacks"], &|square| vec![names.square(square)]),
            Labels::Index | Labels::One => {
                (&["pair", "knight row", "knight column", "attacks row", "attacks column"], &|square| {
                    vec![names.row(square.row), names.col(square.col)]
                })
            }
        };
        let mut rows = vec![headings.iter().map(|&heading| heading.into()).collect()];
        for (&[upper, lower], number) in plain_pairs(&self.0).iter().zip(1u32..) {
            rows.push([vec![number.to_string()], cells(upper), cells(lower)].concat());
        }
        vec![Sheet { title: "Attacking pairs".into(), rows }]
    }
}
