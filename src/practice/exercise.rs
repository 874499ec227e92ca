//! A puzzle from a seed. Links and worksheets store only the seed, so what it gives never changes:
//! a better generator must come under a new setting.

use crate::board::{End, Size, SquareSet};
use crate::dp::plain::PlainTable;
use crate::problems::{self, knight_attacks::scan::plain_pairs};
use crate::random::Random;
use crate::settings::{Level, ProblemKind, Puzzle};

/// What a level asks for.
struct Recipe {
    size: Size,
    moves: u32,
    marks: usize,
    /// Large enough to need the table, small enough to add up by hand.
    answers: std::ops::RangeInclusive<u64>,
}

fn recipe(problem: ProblemKind, level: Level) -> Recipe {
    let (rows, cols, moves, marks, answers) = match (problem, level) {
        (ProblemKind::Knight, Level::One) => (4, 5, 3, 0, 3..=9),
        (ProblemKind::Knight, Level::Two) => (5, 5, 3, 3, 4..=20),
        (ProblemKind::Knight, Level::Three) => (6, 6, 4, 5, 12..=80),
        (ProblemKind::Grid, Level::One) => (4, 4, 3, 1, 4..=19),
        (ProblemKind::Grid, Level::Two) => (5, 5, 3, 3, 8..=50),
        (ProblemKind::Grid, Level::Three) => (6, 7, 3, 6, 30..=200),
        (ProblemKind::Attacks, Level::One) => (5, 5, 3, 4, 2..=3),
        (ProblemKind::Attacks, Level::Two) => (6, 6, 3, 7, 3..=5),
        (ProblemKind::Attacks, Level::Three) => (8, 8, 3, 12, 6..=9),
    };
    Recipe { size: Size::new(rows, cols), moves, marks, answers }
}

/// The first random board that fits the level.
pub fn exercise(problem: ProblemKind, level: Level, seed: u64) -> Puzzle {
    let recipe = recipe(problem, level);
    let mut random = Random::new(seed);
    loop {
        let mut puzzle = Puzzle { moves: recipe.moves, ..Puzzle::open(problem, recipe.size) };
        if problem == ProblemKind::Knight {
            puzzle.start = End::At(random.square(recipe.size));
            puzzle.target = End::At(random.square(recipe.size));
        }
        puzzle.marks = scatter(&mut random, recipe.size, recipe.marks);
        let answer = match problems::of(problem).recurrence(&puzzle) {
            Some(recurrence) => u64::try_from(&PlainTable::fill(recurrence).answer()).unwrap_or(0),
            None => plain_pairs(&puzzle.marks).len() as u64,
        };
        if recipe.answers.contains(&answer) && puzzle.start != puzzle.target {
            return puzzle;
        }
    }
}

fn scatter(random: &mut Random, size: Size, marks: usize) -> SquareSet {
    let mut set = SquareSet::new(size);
    while set.len() < marks {
        set.insert(random.square(size));
    }
    set
}
