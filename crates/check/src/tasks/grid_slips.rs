//! Wrong solutions on a grid. Each is written for counting, the cheapest and the richest alike, and in the first of its
//! choices from either end.

use std::collections::BTreeMap;

use super::slip::{Sign, Slip, has};
use crate::question::{Case, Cell, Leap, Square};

/// How a cell follows from the two before it.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Sum,
    Least,
    Greatest,
}

const RULES: [Rule; 3] = [Rule::Sum, Rule::Least, Rule::Greatest];
const SUM: usize = 0;
const LEAST: usize = 1;
const GREATEST: usize = 2;

impl Rule {
    /// What a square that cannot be reached should hold.
    fn none(self) -> f64 {
        match self {
            Self::Sum => 0.0,
            Self::Least => f64::INFINITY,
            Self::Greatest => f64::NEG_INFINITY,
        }
    }

    fn first(self, cell: Cell) -> f64 {
        if self == Self::Sum { f64::from(cell != Cell::Wall) } else { cell.number().into() }
    }

    fn next(self, cell: Cell, above: f64, left: f64) -> f64 {
        match self {
            _ if cell == Cell::Wall => self.none(),
            Self::Sum => above + left,
            Self::Least => f64::from(cell.number()) + above.min(left),
            Self::Greatest => f64::from(cell.number()) + above.max(left),
        }
    }
}

pub const OF_PATHS: &[Slip] = &[
    Slip {
        name: "edge-past-wall",
        words: "the first row or column is filled with 1, even past a wall",
        sign: Sign::Like(32, edge_past_wall),
    },
    Slip {
        name: "wall-on-start",
        words: "the start counts as 1 even when a wall stands on it",
        sign: Sign::Like(1, |case, _| with_open_start(case)),
    },
    Slip {
        name: "wall-on-target",
        words: "a path counts as it reaches the target, even when a wall stands there",
        sign: Sign::Like(1, |case, _| with_open_start(&case.turned())),
    },
    Slip {
        name: "lines-for-squares",
        words: "it walks along the lines between the squares, as if the board had one more row and one more column",
        sign: Sign::Like(1, |case, _| {
            fill(&Case::new((case.rows + 1, case.cols + 1), &case.leaps, |_| Cell::EMPTY), Rule::Sum, |_| None)
        }),
    },
    shared_rows::<SUM>(),
    negative_index::<SUM>(),
    key_without_separator::<SUM>(),
];

pub const OF_CHEAPEST: &[Slip] = &[
    greedy::<LEAST>(),
    Slip {
        name: "zero-for-unreachable",
        words: "a square off the board counts as 0, which wins every minimum. It should be infinity",
        sign: Sign::Like(4, zero_off_the_board),
    },
    Slip {
        name: "wrong-choice",
        words: "it keeps the greater total, not the less",
        sign: Sign::Like(1, |case, _| fill(case, Rule::Greatest, |_| None)),
    },
    end_left_out::<LEAST>(),
    shared_rows::<LEAST>(),
    negative_index::<LEAST>(),
    key_without_separator::<LEAST>(),
];

pub const OF_RICHEST: &[Slip] = &[
    greedy::<GREATEST>(),
    Slip {
        name: "wrong-choice",
        words: "it keeps the lesser total, not the greater",
        sign: Sign::Like(1, |case, _| fill(case, Rule::Least, |_| None)),
    },
    end_left_out::<GREATEST>(),
    shared_rows::<GREATEST>(),
    negative_index::<GREATEST>(),
    key_without_separator::<GREATEST>(),
];

/// Onto a wall too, as wrong code may.
fn beside(case: &Case, (row, col): Square, (down, right): Leap) -> Option<Square> {
    Some((row.checked_add_signed(down)?, col.checked_add_signed(right)?))
        .filter(|to| to.0 < case.rows && to.1 < case.cols)
}

fn from_either_end(case: &Case, version: u32) -> Case {
    if has(version, 0) { case.turned() } else { case.clone() }
}

/// The plain table, but for the squares that `forced` has a value for.
fn fill(case: &Case, rule: Rule, forced: impl Fn(Square) -> Option<f64>) -> f64 {
    let mut table = vec![0.0; case.area()];
    for square in case.squares() {
        let read = |step| beside(case, square, step).map_or(rule.none(), |before| table[case.index(before)]);
        let cell = case.at(square);
        let plain = if square == (0, 0) { rule.first(cell) } else { rule.next(cell, read((-1, 0)), read((0, -1))) };
        table[case.index(square)] = forced(square).unwrap_or(plain);
    }
    table[case.area() - 1]
}

fn with_open_start(case: &Case) -> f64 {
    fill(case, Rule::Sum, |square| (square == (0, 0)).then_some(1.0))
}

/// The choices: the row is right; the column is right; walls too hold 1; a wall on an end is seen first.
fn edge_past_wall(case: &Case, version: u32) -> f64 {
    let case = from_either_end(case, version);
    if has(version, 1) && has(version, 2) {
        return f64::NAN;
    }
    if has(version, 4) && case.has_walled_end() {
        return 0.0;
    }
    let is_filled = |(row, col): Square| row == 0 && !has(version, 1) || col == 0 && !has(version, 2);
    fill(&case, Rule::Sum, |square| is_filled(square).then(|| f64::from(has(version, 3) || !case.is_wall(square))))
}

/// The choice: the first row and column are right, and only a step off the far side is free.
fn zero_off_the_board(case: &Case, version: u32) -> f64 {
    let case = from_either_end(case, version);
    let is_edge = |(row, col): Square| row == 0 || col == 0;
    fill(&case, Rule::Least, |square| {
        is_edge(square).then(|| if has(version, 1) { 0.0 } else { case.at(square).number().into() })
    })
}

const fn end_left_out<const RULE: usize>() -> Slip {
    let solve = |case: &Case, version| {
        fill(&from_either_end(case, version), RULES[RULE], |square| (square == (0, 0)).then_some(0.0))
    };
    Slip { name: "end-left-out", words: "the number on one end of the path is left out", sign: Sign::Like(2, solve) }
}

/// The choice: which way a tie goes.
const fn greedy<const RULE: usize>() -> Slip {
    let solve = |case: &Case, version| {
        let (case, mut at) = (from_either_end(case, version), (0, 0));
        let steps = if has(version, 1) { [(1, 0), (0, 1)] } else { [(0, 1), (1, 0)] };
        let appeal = |to: &Square| i64::from(case.at(*to).number()) * if RULE == LEAST { 1 } else { -1 };
        let mut total = i64::from(case.at(at).number());
        while let Some(next) = steps.iter().filter_map(|&step| case.step(at, step)).min_by_key(appeal) {
            (at, total) = (next, total + i64::from(case.at(next).number()));
        }
        total as f64
    };
    let words = "it always steps to the best next number, and never looks further";
    Slip { name: "greedy", words, sign: Sign::Like(4, solve) }
}

/// Every row of its table is the same list. Versions differ in the order of filling.
const fn shared_rows<const RULE: usize>() -> Slip {
    let solve = |case: &Case, version| {
        let (case, rule) = (from_either_end(case, version), RULES[RULE]);
        let mut row = vec![0.0; case.cols + 1];
        row[0] = rule.first(case.at((0, 0)));
        let mut squares: Vec<Square> = case.squares().skip(1).collect();
        match version >> 1 {
            0 => squares.sort_by_key(|&(r, c)| (r > 0 && c > 0, r == 0)),
            1 => squares.sort_by_key(|&(r, c)| (r > 0 && c > 0, c == 0)),
            2 | 3 if rule == Rule::Sum => return shared_sums(&case, version >> 1 == 3),
            _ => return f64::NAN,
        }
        for square @ (r, c) in squares {
            let (above, left) =
                (if r > 0 { row[c] } else { rule.none() }, if c > 0 { row[c - 1] } else { rule.none() });
            row[c] = rule.next(case.at(square), above, left);
        }
        row[case.cols - 1]
    };
    let words = "the table's rows are all one list, as [[0] * n] * m and fill([]) make them";
    Slip { name: "shared-rows", words, sign: Sign::Like(8, solve) }
}

/// Simulates `+=` on one shared row: each cell takes from those before it, or with `gives` adds to those after it.
fn shared_sums(case: &Case, gives: bool) -> f64 {
    let mut row = vec![0.0; case.cols + 1];
    row[0] = Rule::Sum.first(case.at((0, 0)));
    for square @ (r, c) in case.squares() {
        if case.is_wall(square) {
            row[c] = 0.0;
        } else if gives {
            let count = row[c];
            row[c + 1] += count;
            row[c] += if r + 1 < case.rows { count } else { 0.0 };
        } else {
            row[c] += if r > 0 { row[c] } else { 0.0 };
            row[c] += if c > 0 { row[c - 1] } else { 0.0 };
        }
    }
    row[case.cols - 1]
}

/// Python reads index −1 as the last. A count keeps one row, and a total is written over the board.
const fn negative_index<const RULE: usize>() -> Slip {
    let solve = |case: &Case, _| {
        let (rule, rows, cols) = (RULES[RULE], case.rows, case.cols);
        let mut table: Vec<f64> =
            case.cells.iter().map(|&cell| if rule == Rule::Sum { 0.0 } else { cell.number().into() }).collect();
        let index = |r: usize, c: usize| if rule == Rule::Sum { c % cols } else { case.index((r % rows, c % cols)) };
        table[0] = rule.first(case.at((0, 0)));
        for square @ (r, c) in case.squares().skip(1) {
            table[index(r, c)] =
                rule.next(case.at(square), table[index(r + rows - 1, c)], table[index(r, c + cols - 1)]);
        }
        table[index(rows - 1, cols - 1)]
    };
    Slip { name: "negative-index", words: super::knight_slips::WRAPS, sign: Sign::Like(1, solve) }
}

const fn key_without_separator<const RULE: usize>() -> Slip {
    let solve = |case: &Case, version| {
        // With walls, that base case is another mistake.
        if RULE == SUM && has(version, 3) && !case.marks().is_empty() {
            return f64::NAN;
        }
        let mut memo =
            Memo { case: from_either_end(case, version), rule: RULES[RULE], version, known: BTreeMap::new() };
        memo.value(case.rows as isize - 1, case.cols as isize - 1)
    };
    Slip { name: "key-without-separator", words: super::knight_slips::RUNS_TOGETHER, sign: Sign::Like(32, solve) }
}

/// The choices: the key counts from 1; columns are called first; an open edge is a base case; the memo is read before that.
struct Memo {
    case: Case,
    rule: Rule,
    version: u32,
    known: BTreeMap<String, f64>,
}

impl Memo {
    fn key(&self, row: isize, col: isize) -> String {
        let shift = isize::from(has(self.version, 1));
        let place = |at: isize, side: usize| shift + if has(self.version, 0) { side as isize - 1 - at } else { at };
        format!("{}{}", place(row, self.case.rows), place(col, self.case.cols))
    }

    fn value(&mut self, r: isize, c: isize) -> f64 {
        let (key, version) = (self.key(r, c), self.version);
        let Some(square) = beside(&self.case, (0, 0), (r, c)) else {
            return self.known.get(&key).filter(|_| has(version, 4)).map_or(self.rule.none(), |&known| known);
        };
        let cell = self.case.at(square);
        let is_base =
            square == (0, 0) || self.rule == Rule::Sum && (cell == Cell::Wall || has(version, 3) && r * c == 0);
        match self.known.get(&key) {
            Some(&known) if !is_base || has(version, 4) => return known,
            _ if is_base => return self.rule.first(cell),
            _ => {}
        }
        let steps = if has(version, 2) { [(0, -1), (-1, 0)] } else { [(-1, 0), (0, -1)] };
        let [first, second] = steps.map(|(down, right)| self.value(r + down, c + right));
        let value = self.rule.next(cell, first, second);
        self.known.insert(key, value);
        value
    }
}
