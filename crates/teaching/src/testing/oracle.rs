//! The problems solved as a student would, sharing no solver with the crate.

use std::collections::HashMap;

use engine::board::{End, Square};
use engine::paths::Base;
use engine::table::Method;

use crate::problems::Puzzle;
use crate::puzzle::Setting;

type Spot = (i32, i32);

fn spot(square: Square) -> Spot {
    (square.row as i32, square.col as i32)
}

fn number(puzzle: &Puzzle, setting: Setting) -> Option<u64> {
    puzzle.inputs.write(setting).map(|printed| printed.to_string().parse().unwrap())
}

fn is_open(puzzle: &Puzzle, (row, col): Spot) -> bool {
    let square = Square::new(row as u32, col as u32);
    row >= 0 && col >= 0 && puzzle.size().contains(square) && !puzzle.board.walls.contains(square)
}

fn spots(puzzle: &Puzzle, end: End) -> Vec<Spot> {
    match end {
        End::At(square) => vec![spot(square)],
        _ => end.squares(puzzle.size()).into_iter().map(spot).filter(|&at| is_open(puzzle, at)).collect(),
    }
}

pub fn is_grid(puzzle: &Puzzle) -> bool {
    puzzle.facts().problem.name == "grid"
}

fn steps(puzzle: &Puzzle) -> Vec<Spot> {
    if is_grid(puzzle) {
        [(1, 0), (0, 1), (1, 1)][..2 + usize::from(puzzle.inputs.strides().unwrap().diagonal)].to_vec()
    } else {
        puzzle.piece().leaps().iter().map(|leap| (leap.down, leap.right)).collect()
    }
}

/// Every path from start to target, found by trying every move.
pub fn all_paths(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    let mut found = Vec::new();
    let mut waiting: Vec<Vec<Spot>> =
        spots(puzzle, puzzle.setup().route.unwrap().start).into_iter().map(|at| vec![at]).collect();
    let (targets, grid) = (spots(puzzle, puzzle.setup().route.unwrap().target), is_grid(puzzle));
    while let Some(path) = waiting.pop() {
        let (at, out_of_moves) =
            (path[path.len() - 1], !grid && path.len() as u32 > number(puzzle, Setting::Moves).unwrap() as u32);
        if !is_open(puzzle, at) {
            continue;
        }
        if (grid || out_of_moves) && targets.contains(&at) {
            found.push(path.iter().map(|&(row, col)| Square::new(row as u32, col as u32)).collect());
        }
        if !out_of_moves {
            waiting.extend(steps(puzzle).iter().map(|step| [&path[..], &[(at.0 + step.0, at.1 + step.1)]].concat()));
        }
    }
    found
}

pub fn attacking_pairs(puzzle: &Puzzle) -> Vec<[Square; 2]> {
    let knights: Vec<Square> = puzzle.board.pieces.iter().collect();
    let attack = |a: Square, b: Square| a < b && a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2;
    knights.iter().flat_map(|&a| knights.iter().filter(move |&&b| attack(a, b)).map(move |&b| [a, b])).collect()
}

/// The state of a run just after one call or return.
#[derive(Debug, PartialEq)]
pub struct Event {
    pub stack: Vec<(u32, i32, i32)>,
    pub returning: bool,
    pub calls: u64,
    pub hits: u64,
    pub stored: u64,
}

/// The classic recursive function, instrumented.
pub struct Run<'a> {
    puzzle: &'a Puzzle,
    base: End,
    memo: HashMap<(u32, i32, i32), u64>,
    stack: Vec<(u32, i32, i32)>,
    pub calls: u64,
    hits: u64,
    pub events: Vec<Event>,
    pub value: u64,
}

impl<'a> Run<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let ends = (puzzle.setup().route.unwrap().start, puzzle.setup().route.unwrap().target);
        let (base, root) = if puzzle.solver.base == Base::Start { ends } else { (ends.1, ends.0) };
        let mut run =
            Self { puzzle, base, memo: HashMap::new(), stack: vec![], calls: 0, hits: 0, events: vec![], value: 0 };
        let moves = if is_grid(puzzle) { 0 } else { number(puzzle, Setting::Moves).unwrap() as u32 };
        for (row, col) in spots(puzzle, root) {
            run.value += run.call(moves, row, col);
        }
        run
    }

    fn log(&mut self, returning: bool) {
        let (calls, hits, stored) = (self.calls, self.hits, self.memo.len() as u64);
        self.events.push(Event { stack: self.stack.clone(), returning, calls, hits, stored });
    }

    fn call(&mut self, moves: u32, row: i32, col: i32) -> u64 {
        let puzzle = self.puzzle;
        let grid = is_grid(puzzle);
        let back = if grid && puzzle.solver.base == Base::Start { -1 } else { 1 };
        let base = self.base.square().map_or((0, 0), spot);
        let (rows_left, cols_left) = ((base.0 - row) * back, (base.1 - col) * back);
        let key = if grid && puzzle.solver.mirror && puzzle.board.walls.is_empty() {
            (0, rows_left.min(cols_left), rows_left.max(cols_left))
        } else {
            (moves, row, col)
        };
        self.calls += 1;
        self.stack.push((moves, row, col));
        let known = if !is_open(puzzle, (row, col)) || grid && (rows_left < 0 || cols_left < 0) {
            Some(0)
        } else if if grid { (row, col) == base } else { moves == 0 } {
            Some(u64::from(self.base == End::Any || (row, col) == base))
        } else {
            self.memo.get(&key).copied().inspect(|_| self.hits += 1)
        };
        self.log(false);
        let value = known.unwrap_or_else(|| {
            let below = |step: &Spot| self.call(moves.saturating_sub(1), row + step.0 * back, col + step.1 * back);
            let total = steps(puzzle).iter().map(below).sum();
            if puzzle.solver.method == Method::Memo {
                self.memo.insert(key, total);
            }
            total
        });
        self.log(true);
        self.stack.pop();
        value
    }
}

/// Every peaceful set of squares that the puzzle allows, each in row order.
pub fn all_placements(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    let leaps = puzzle.piece().leaps();
    let attacks = |from: Square, to: Square| leaps.iter().any(|&leap| puzzle.size().leap(from, leap) == Some(to));
    let mut all = vec![Vec::new()];
    for square in puzzle.size().squares().filter(|&square| !puzzle.board.walls.contains(square)) {
        let peaceful = all.iter().filter(|stood: &&Vec<Square>| !stood.iter().any(|&other| attacks(other, square)));
        all.extend(peaceful.map(|stood| [&stood[..], &[square]].concat()).collect::<Vec<_>>());
    }
    all.retain(|stood| puzzle.board.pieces.iter().all(|square| stood.contains(&square)));
    all.retain(|stood| number(puzzle, Setting::Pieces).is_none_or(|pieces| pieces == stood.len() as u64));
    all
}
