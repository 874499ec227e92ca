//! A puzzle from a seed, and a run of questions on a puzzle.

use super::registry::ProblemId;
use crate::board::{End, Size, SquareSet};
use crate::job::finish;
use crate::practice::Session;
use crate::puzzle::{Level, Puzzle};
use crate::random::Random;

const MAX_SIDE: u32 = 12;
const MAX_MOVES: u32 = 8;

/// The first random board that fits the level. Links and worksheets store only the seed, so what it gives never
/// changes: a better generator must come under a new setting.
pub(crate) fn exercise(problem: ProblemId, level: Level, seed: u64) -> Puzzle {
    let exercises = &problem.facts().exercises;
    let recipe = &exercises.recipes[level as usize];
    let mut random = Random::new(seed);
    loop {
        let mut puzzle = Puzzle { moves: recipe.moves, ..Puzzle::open(problem.usual_question(), recipe.size) };
        if exercises.random_ends {
            puzzle.start = End::At(random.square(recipe.size));
            puzzle.target = End::At(random.square(recipe.size));
        }
        puzzle.marks = scatter(&mut random, recipe.size, recipe.marks);
        let count = finish(async |meter| puzzle.asks().answer(&puzzle, meter).await).count;
        if u64::try_from(&count).is_ok_and(|count| recipe.answers.contains(&count)) && puzzle.start != puzzle.target {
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

/// A fresh run, or why this puzzle is not one to work by hand.
pub(crate) fn session(puzzle: &Puzzle) -> Result<Session, String> {
    let (size, question) = (puzzle.size(), puzzle.asks());
    if size.rows.max(size.cols) > MAX_SIDE || question.model(puzzle).is_some_and(|it| it.last_layer() > MAX_MOVES) {
        return Err(format!(
            "This board is too large to work by hand: practice takes up to {MAX_SIDE}×{MAX_SIDE} squares and {MAX_MOVES} moves."
        ));
    }
    let quizzes = if size.is_empty() { Vec::new() } else { question.quizzes(puzzle) };
    Session::asking(quizzes, puzzle.marks.clone()).ok_or_else(|| "This board has nothing to practise.".into())
}
