//! Our own table for a board, in each way that a learner's might mean it, with a reason for each cell.

use engine::text::listed;
use std::collections::HashMap;

use recording::{Expected, Reference};

use crate::answer::Answer;
use crate::question::{Case, End, Square};
use crate::tasks::{Holds, Part, Task, View};

/// Each cell is solved as a board of its own.
const MAX_WORK: u64 = 4_000_000;

/// The reference tables for a board, as many for every board of a question. One too slow to compute has no cells.
pub fn references(task: &Task, case: &Case) -> Vec<Reference> {
    let is_quick = case.work() * case.area() as u64 * u64::from(case.moves + 1) <= MAX_WORK;
    let views = task.views.iter().filter(|_| task.holds != Holds::Knights);
    let whole =
        views.map(|view| if is_quick { Table::new(task, view, case).reference() } else { Reference::default() });
    whole.flat_map(|it| [as_a_line(&it, case), it]).collect()
}

/// A board of one row, as a table of one axis.
fn as_a_line(whole: &Reference, case: &Case) -> Reference {
    if case.rows != 1 || whole.mirrors.len() != 2 {
        return Reference::default();
    }
    let cut = |all: &[Vec<i64>]| all.iter().map(|at| at[1..].to_vec()).collect();
    let cell = |(at, it): (&Vec<i64>, &Expected)| (at[1..].to_vec(), Expected { reads: cut(&it.reads), ..it.clone() });
    let (roots, walls) = (cut(&whole.roots), cut(&whole.walls));
    Reference { cells: whole.cells.iter().map(cell).collect(), roots, walls, mirrors: vec![None] }
}

struct Table<'a> {
    task: &'a Task,
    case: &'a Case,
    /// Whether a cell is about the way on from its square, and not the way to it.
    looks_ahead: bool,
    answers: HashMap<(u32, Square), Answer>,
}

impl<'a> Table<'a> {
    fn new(task: &'a Task, view: &View, case: &'a Case) -> Self {
        let mut answers = HashMap::new();
        for moves in 0..=case.moves {
            for (square, cell) in task.cells(&Case { moves, ..case.clone() }, view) {
                let answer = view.solve.unwrap_or(task.solve)(&cell);
                answers.insert(
                    (moves, square),
                    if task.yes_or_no { Answer::Whether(answer.number() > 0.0) } else { answer },
                );
            }
        }
        Self { task, case, looks_ahead: view.looks_ahead, answers }
    }

    fn key(&self, moves: u32, (row, col): Square) -> Vec<i64> {
        self.task.has(Part::Moves).then_some(moves.into()).into_iter().chain([row as i64, col as i64]).collect()
    }

    fn reference(&self) -> Reference {
        let Self { task, case, .. } = self;
        let (layers, walls) = (0..=case.moves, case.squares().filter(|&square| case.is_wall(square)));
        let walls = Vec::from_iter(walls.flat_map(|square| layers.clone().map(move |moves| self.key(moves, square))));
        let cell = |(&(moves, square), answer): (&(u32, Square), &Answer)| {
            (self.key(moves, square), self.expected(moves, square, answer))
        };
        let mut cells = HashMap::from_iter(self.answers.iter().map(cell));
        // No total or distance is usual for a wall.
        for wall in walls.iter().filter(|_| task.counts) {
            let because = "that square is a wall".into();
            cells.insert(wall.clone(), Expected { value: 0.0, text: "0".into(), reads: Vec::new(), because });
        }
        let open = case.without_walls();
        let ends = open.squares_at(if self.looks_ahead { case.start } else { case.target });
        let mirrors = task.has(Part::Moves).then_some(Some(case.moves.into())).into_iter().chain([None, None]);
        Reference {
            cells,
            roots: ends.map(|end| self.key(case.moves, end)).collect(),
            walls,
            mirrors: mirrors.collect(),
        }
    }

    fn expected(&self, moves: u32, square: Square, answer: &Answer) -> Expected {
        let has_layers = self.task.has(Part::Moves);
        let neighbours = |case: &Case| -> Vec<Square> {
            if self.looks_ahead { case.onward(square).collect() } else { case.backward(square).collect() }
        };
        let before = moves.checked_sub(u32::from(has_layers));
        let reads = Vec::from_iter(
            before.iter().flat_map(|&moves| neighbours(self.case).into_iter().map(move |it| (moves, it))),
        );
        let walls =
            Vec::from_iter(neighbours(&self.case.without_walls()).into_iter().filter(|&it| self.case.is_wall(it)));
        Expected {
            value: answer.number(),
            text: said(answer),
            // A wall's 0 may be read like any other number.
            reads: reads
                .iter()
                .copied()
                .chain(walls.iter().map(|&it| (before.unwrap_or(0), it)))
                .map(|(moves, it)| self.key(moves, it))
                .collect(),
            because: self.reason(square, before.is_none(), &reads, &walls),
        }
    }

    fn reason(&self, square: Square, is_first_layer: bool, reads: &[(u32, Square)], walls: &[Square]) -> String {
        let name = |(row, col): Square| format!("{row},{col}");
        let (end, end_name) = if self.looks_ahead { (self.case.target, "target") } else { (self.case.start, "start") };
        let (own, is_the_end) =
            (name(square), end == End::Square(square) || is_first_layer && self.case.is_at(end, square));
        let each =
            Vec::from_iter(reads.iter().map(|read| format!("{} on {}", said(&self.answers[read]), name(read.1))));
        let earlier = if self.task.has(Part::Moves) { ", with one move fewer," } else { "" };
        let mut reason = match (reads.is_empty(), self.looks_ahead) {
            _ if is_first_layer && !is_the_end => format!("square {own} is not the {end_name}, and no move is made"),
            _ if is_first_layer || is_the_end && !self.task.has(Part::Moves) => {
                format!("square {own} is the {end_name}")
            }
            (true, true) => format!("no move leads on from square {own}"),
            (true, false) => format!("nothing reaches square {own}"),
            (false, true) => format!("the squares that {own} leads to have{earlier} {}", listed(&each, "and")),
            (false, false) => format!("the squares that lead to {own} have{earlier} {}", listed(&each, "and")),
        };
        if self.task.holds == Holds::Numbers {
            reason += &format!(", and its own number is {}", self.case.at(square).number());
        }
        match walls.first().filter(|_| !is_first_layer && !is_the_end) {
            Some(&wall) => format!("{reason}. The wall on {} is in the way", name(wall)),
            None => reason,
        }
    }
}

fn said(answer: &Answer) -> String {
    if let Answer::Never(_) = answer { "∞".into() } else { answer.to_string() }
}
