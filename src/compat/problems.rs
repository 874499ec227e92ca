//! The three problems, each of which stood for all its questions.

use super::dp::Recurrence;
use super::lesson::Problem;
use super::settings::{ProblemKind, Puzzle, Settings};
use crate::compat::board::Names;
use crate::compat::frame::{Lesson, Summary};
use crate::job::{Meter, Task};
use crate::lesson::code::Source;
use crate::lesson::sheets::Sheet;
use crate::lesson::{Answer, Headline};
use crate::problems::registry::ProblemId;
use crate::problems::solving;
use crate::puzzle::Overlay;
use crate::{config, puzzle};

macro_rules! problem {
    ($name:ident, $kind:expr) => {
        #[deprecated(note = "use `knightly::solve`")]
        pub struct $name;

        impl Problem for $name {
            fn example(&self) -> &'static str {
                ProblemId::from($kind).facts().first_link
            }

            fn question(&self, puzzle: &Puzzle) -> &'static str {
                let puzzle = as_one_of($kind, puzzle);
                puzzle.asks().sentence(&puzzle)
            }

            fn recurrence(&self, puzzle: &Puzzle) -> Option<Recurrence> {
                let puzzle = as_one_of($kind, puzzle);
                puzzle.asks().model(&puzzle).map(Into::into)
            }

            fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer> {
                let puzzle = as_one_of($kind, puzzle);
                Box::pin(async move { puzzle.asks().answer(&puzzle, meter).await.answer })
            }

            fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline> {
                let puzzle = as_one_of($kind, puzzle);
                Box::pin(async move { puzzle.asks().headline(&puzzle, &answer.clone().into(), meter).await })
            }

            fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
                let puzzle = as_one_of($kind, puzzle);
                Box::pin(async move { super::frame::released(puzzle.asks().lesson(&puzzle, meter).await) })
            }

            fn code(&self, puzzle: &Puzzle) -> Source {
                let puzzle = as_one_of($kind, puzzle);
                puzzle.asks().code(&puzzle)
            }
        }
    };
}

problem!(KnightWalks, ProblemKind::Knight);
problem!(GridPaths, ProblemKind::Grid);
problem!(KnightAttacks, ProblemKind::Attacks);

/// A problem took any puzzle for one of its own.
fn as_one_of(problem: ProblemKind, puzzle: &Puzzle) -> puzzle::Puzzle {
    (&Puzzle { problem, ..puzzle.clone() }).into()
}

/// In the order of [`ProblemKind`].
#[deprecated(note = "use `knightly::solve`, with `problem`")]
pub static REGISTRY: [(ProblemKind, &dyn Problem); 3] =
    [(ProblemKind::Knight, &KnightWalks), (ProblemKind::Grid, &GridPaths), (ProblemKind::Attacks, &KnightAttacks)];

#[deprecated(note = "use `knightly::solve`, with `problem`")]
pub fn of(kind: ProblemKind) -> &'static dyn Problem {
    REGISTRY[kind as usize].1
}

/// The question in words, with its settings filled in.
#[deprecated(note = "use the `knightly-board` element")]
pub fn question(settings: &Settings) -> String {
    config::Settings::from(settings).sentence()
}

/// The answer to a puzzle that is within its limits.
#[deprecated(note = "use `knightly::solve`")]
pub async fn answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    solving::answer(&puzzle.into(), meter).await.answer
}

/// The answer, with the words and digits to show it.
#[deprecated(note = "use `knightly::solve`")]
pub async fn summary(puzzle: &Puzzle, meter: &Meter) -> Summary {
    solving::summary(&puzzle.into(), meter).await.into()
}

/// How many cells, or looks of the scan, [`sheets`] would work through; `None` where it gives none.
#[deprecated(note = "use the element's Export dialog")]
pub fn sheet_cells(puzzle: &Puzzle) -> Option<u64> {
    Some(solving::sheets(&puzzle.into(), Overlay::None)?.cells())
}

/// Whether the sheets have a number about as long as a spreadsheet keeps, or longer.
#[deprecated(note = "use the element's Export dialog")]
pub fn spreadsheets_would_round(puzzle: &Puzzle) -> bool {
    solving::sheets(&puzzle.into(), Overlay::None).is_some_and(|sheets| sheets.has_long_numbers())
}

/// Every digit of every cell, with `#` for a wall. `None` past the limit, or with no cells.
#[deprecated(note = "use the element's Export dialog")]
pub fn sheets(puzzle: &Puzzle, names: Names) -> Option<Vec<Sheet>> {
    Some(solving::sheets(&puzzle.into(), Overlay::None)?.write(names.into()))
}
