//! A puzzle from a seed, and a run of questions on a puzzle.

use engine::board::{Board, Size, Weights};
use engine::count::MAX_SAFE_INTEGER;
use engine::job::finish;
use engine::paths::Base;
use engine::random::Random;

use super::facts::Recipe;
use super::{Puzzle, QuestionId};
use crate::play::{Playable, TOO_LARGE};
use crate::practice::filling::{Filling, MAX_CELLS};
use crate::practice::quiz::Asked;
use crate::practice::session::Session;
use crate::puzzle::{Level, Solver};

const NOTHING_TO_ASK: &str = "This board has nothing to practise.";
const MAX_SIDE: u32 = 12;
const MAX_MOVES: u32 = 8;
const MAX_PLAYED_ROW: u32 = 24;
const MAX_PLAYED_MOVES: u32 = 12;
/// After so many repeats in a row, a level is taken to have no more boards.
const MAX_REPEATS: u32 = 100;
const MAX_MORE_MARKS: usize = 2;
const MAX_TRIES: usize = 100;

/// The first random board that fits the level. Links and worksheets store only the seed, so what it gives never
/// changes: a better generator must come under a new setting.
pub fn exercise(question: QuestionId, level: Level, seed: u64) -> Puzzle {
    with_more_marks(0, question.practised(), level, seed)
}

/// Generates an exercise for this puzzle's question, or for the custom recurrence that has replaced it.
pub fn exercise_like(like: &Puzzle, level: Level, seed: u64) -> Puzzle {
    dealt_recurrence(like, level, seed).unwrap_or_else(|| exercise(like.question(), level, seed))
}

fn dealt_recurrence(like: &Puzzle, level: Level, seed: u64) -> Option<Puzzle> {
    let (question, size) = (like.question(), Puzzle::default().size());
    let inputs = like.inputs.of_recurrence()?.dealt(level, seed);
    Some(Puzzle { inputs: question.with(Some(&inputs), size), ..Puzzle::open(question, size) })
}

fn with_more_marks(more: usize, question: QuestionId, level: Level, seed: u64) -> Puzzle {
    let (facts, mut random) = (question.facts(), Random::new(seed));
    while let Some(deal) = facts.exercise {
        if let Some((board, inputs)) = deal(level, &mut random) {
            return Puzzle { inputs: question.with(Some(&*inputs), board.size()), board, solver: Solver::default() };
        }
    }
    let Some(exercises) = facts.worksheet.as_ref().or(facts.problem.exercises.as_ref()) else {
        let usual = Puzzle::open(question, Puzzle::default().size());
        return dealt_recurrence(&usual, level, seed).unwrap_or(usual);
    };
    let recipe = &exercises.recipes[level as usize];
    // With more marks, there may be no board whose answer suits the level.
    let mut extras = std::iter::repeat_n(more, MAX_TRIES);
    loop {
        let inputs = exercises.inputs.map(|deal| deal(level, recipe.size, &mut random));
        let mut puzzle = Puzzle::open(question, recipe.size);
        puzzle.inputs = question.with(inputs.as_deref(), recipe.size);
        puzzle.set_marked(random.squares(recipe.size, recipe.marks + extras.next().unwrap_or(0)));
        let count = finish(async |meter| puzzle.pose().answer(meter).await).count;
        let goes_somewhere = puzzle.inputs.route().is_none_or(|route| route.start != route.target);
        if goes_somewhere && u64::try_from(&count).is_ok_and(|count| recipe.answers.contains(&count)) {
            return puzzle;
        }
    }
}

/// A board to work by hand that moves as this one does, where the seeds' boards do not: other stairs, or another
/// walk of the king. No link stores how it was made, so this may change.
pub fn variation(like: &Puzzle, level: Level, random: &mut Random) -> Option<Puzzle> {
    let exercises = like.facts().problem.exercises.as_ref()?;
    let Recipe { size, marks, .. } = exercises.recipes[level as usize];
    let deal = |_| {
        let mut puzzle = Puzzle { board: Board::empty(like.size()), ..like.clone() };
        puzzle.set_question(like.question().practised());
        let (size, walls) = match like.setup().is_one_row() {
            true => (Size::new(1, 7 + level as u32 + random.below(3)), level as usize),
            false => (size, marks),
        };
        puzzle.set_marked(random.squares(size, walls));
        if let Some(deal) = exercises.inputs {
            puzzle.inputs = puzzle.question().with(Some(&*deal(level, size, random)), size);
            puzzle.inputs.set_piece(like.piece());
        }
        puzzle.board.weights = if puzzle.facts().weighs() { shuffled(size, random) } else { None };
        puzzle
    };
    let ends_on_a_wall = |puzzle: &Puzzle| puzzle.board.walls.iter().any(|wall| puzzle.ends_on(wall) != [false; 2]);
    (0..MAX_REPEATS).map(deal).find(|puzzle| {
        (&puzzle.board, &puzzle.inputs) != (&like.board, &like.inputs)
            && !ends_on_a_wall(puzzle)
            && !puzzle.is_dead_end()
    })
}

/// Random weights from 1 to 9.
pub fn shuffled(size: Size, random: &mut Random) -> Option<Weights> {
    let count = if size.area() <= Weights::MAX_AREA { size.area() } else { 0 };
    Weights::of(size, (0..count).map(|_| 1 + random.below(9) as i32).collect())
}

/// Exercises on this question from a seed on, passing over those that repeat an earlier one. Where a level has too
/// few boards, the rest have a wall or a knight more. Each has its seed only if a link with that seed opens it.
pub fn different_exercises(like: &Puzzle, level: Level, seed: u64, count: usize) -> Vec<(Puzzle, Option<u64>)> {
    let (question, most_more) = (like.question(), if like.facts().has_board() { MAX_MORE_MARKS } else { 0 });
    let (mut found, mut more, mut repeats) = (Vec::<(Puzzle, Option<u64>)>::new(), 0, 0);
    for seed in (0..).map(|later: u64| seed.wrapping_add(later) % (MAX_SAFE_INTEGER + 1)) {
        if found.len() >= count || more > most_more {
            break;
        }
        let puzzle =
            dealt_recurrence(like, level, seed).unwrap_or_else(|| with_more_marks(more, question, level, seed));
        if found.iter().all(|(other, _)| *other != puzzle) {
            found.push((puzzle, (more == 0 && question.practised() == question).then_some(seed)));
            repeats = 0;
        } else if repeats == MAX_REPEATS {
            (more, repeats) = (more + 1, 0);
        } else {
            repeats += 1;
        }
    }
    found
}

/// Says why a puzzle is not one to work by hand.
pub fn check_by_hand(puzzle: &Puzzle) -> Result<(), String> {
    if let Some(inputs) = puzzle.inputs.of_recurrence() {
        return inputs.table_by_hand().map(drop);
    }
    let size = puzzle.size();
    if size.rows.max(size.cols) > MAX_SIDE || puzzle.last_layer() > MAX_MOVES {
        return Err(format!(
            "This board is too large to work by hand: an exercise has up to {MAX_SIDE}×{MAX_SIDE} squares and {MAX_MOVES} moves."
        ));
    }
    if size.is_empty() { Err(NOTHING_TO_ASK.into()) } else { Ok(()) }
}

/// The puzzle's game, or why it has none.
pub fn game(puzzle: &Puzzle) -> Playable {
    let size = puzzle.size();
    let longest = if puzzle.setup().is_one_row() { MAX_PLAYED_ROW } else { MAX_SIDE };
    if size.rows.max(size.cols) > longest || puzzle.last_layer() > MAX_PLAYED_MOVES {
        return Err(TOO_LARGE);
    }
    if size.is_empty() {
        return Err("This board has no squares.");
    }
    puzzle.clone().solved_by(Solver { base: Base::Target, ..Solver::default() }).pose().game()
}

/// A fresh run, or why there can be none.
pub fn session(puzzle: &Puzzle, asked: Asked) -> Result<Session, String> {
    check_by_hand(puzzle)?;
    let question = puzzle.pose();
    let table = question.coach().filter(|_| !puzzle.facts().has_board());
    let board = table.map_or_else(|| puzzle.board.clone(), |it| Board::empty(it.key().plain.table.size()));
    Session::new(question.quizzes(asked), board).ok_or_else(|| NOTHING_TO_ASK.into())
}

/// A table with every cell to fill, or why there can be none. `None` for a question that has no such table.
pub fn filling(puzzle: &Puzzle) -> Option<Result<Filling, String>> {
    if let Err(reason) = check_by_hand(puzzle) {
        return Some(Err(reason));
    }
    let filling = Filling::new(puzzle.pose().coach()?);
    Some(match filling.cells() {
        0 => Err(NOTHING_TO_ASK.into()),
        1..=MAX_CELLS => Ok(filling),
        cells => Err(format!("This table has {cells} cells to fill by hand, and the limit is {MAX_CELLS}.")),
    })
}
