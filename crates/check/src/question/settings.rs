//! The element's settings, as rules and as a board.

use engine::board::Piece;
use serde::Deserialize;
use serde_json::Value as Json;

use super::{Case, Cell, Edge, End, Ends, JUMPS, Leap, Rules, STEPS, Shape, Square};
use crate::tasks::{Holds, Part, Task};

/// The longest side of a board that shows the code's table.
pub const MAX_SIDE: usize = 16;
const MAX_MOVES: u32 = 30;

/// The element's `settings`, as the checker gets them. `js/check/board.js` sums up the lists, and omits long ones.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub question: String,
    pub size: Square,
    start: Option<End>,
    target: Option<End>,
    moves: u32,
    walls: Vec<Square>,
    knights: Vec<Square>,
    weights: Option<Vec<Vec<i32>>>,
    piece: Option<String>,
    pieces: Option<Json>,
    strides: Option<Vec<Leap>>,
    diagonal: bool,
    modulus: Option<Json>,
    has_walls: bool,
    has_knights: bool,
    /// The least and the greatest of the weights.
    numbers: (i32, i32),
}

impl Settings {
    pub fn rules(&self, task: &Task) -> Rules {
        let (leaps, piece) = self.leaps(task);
        let modulus = self.modulus.as_ref().and_then(|it| it.to_string().trim_matches('"').parse().ok());
        let mut rules = Rules {
            shape: self.shape(task, &leaps),
            leaps: leaps.into(),
            piece,
            start: Ends::Corner,
            target: Ends::Corner,
            is_square: self.size.0 == self.size.1,
            has_walls: self.has_walls,
            numbers: self.numbers.0..=self.numbers.1,
            pieces: self.pieces(),
            modulus: modulus.filter(|_| task.counts),
        };
        rules.has_walls &= rules.shape != Shape::Triangle;
        let ends = self.ends(task);
        let corners = rules.ends((self.size.0.max(1), self.size.1.max(1)));
        let is_off = |(end, corner): (&Option<End>, End)| matches!(*end, Some(end @ End::Square(_)) if end != corner);
        let are_given = task.holds == Holds::Nothing || ends.iter().zip(corners).any(is_off);
        [rules.start, rules.target] = ends.map(|end| match end {
            Some(End::Edge(edge)) => Ends::Edge(edge),
            _ if are_given => Ends::Given,
            _ => Ends::Corner,
        });
        rules
    }

    /// An end that the question does not have is anywhere.
    fn ends(&self, task: &Task) -> [Option<End>; 2] {
        [(Part::Start, self.start), (Part::Target, self.target)]
            .map(|(part, end)| if task.has(part) { end } else { Some(End::Edge(Edge::Any)) })
    }

    fn pieces(&self) -> Option<u32> {
        self.pieces.as_ref()?.as_u64().map(|pieces| pieces.try_into().unwrap_or(u32::MAX))
    }

    /// The moves allowed, and the name of the piece that makes them.
    fn leaps(&self, task: &Task) -> (Vec<Leap>, String) {
        if task.is_on_a_grid() {
            let mut strides = self.strides.clone().unwrap_or(STEPS.to_vec());
            strides.extend((self.diagonal && !strides.contains(&(1, 1))).then_some((1, 1)));
            strides.sort_unstable();
            return (strides, "traveller".into());
        }
        let name = self.piece.as_deref().unwrap_or_default();
        let piece = match name.split_once(',').map(|(a, b)| (a.parse(), b.parse())) {
            Some((Ok(a), Ok(b))) => Piece::leaper(a, b),
            _ if name == "king" => Piece::King,
            _ => return (JUMPS.to_vec(), "knight".into()),
        };
        (piece.leaps().iter().map(|leap| (leap.down as isize, leap.right as isize)).collect(), piece.noun().into())
    }

    fn shape(&self, task: &Task, leaps: &[Leap]) -> Shape {
        let (rows, cols) = self.size;
        let is_triangle = rows == cols
            && rows > 1
            && matches!(self.target, Some(End::Edge(_)))
            && self.walls.len() == rows * (rows - 1) / 2
            && self.walls.iter().all(|(row, col)| col > row);
        match task.holds {
            Holds::Nothing if rows == cols && !self.has_walls => Shape::Square,
            Holds::Nothing | Holds::Knights => Shape::Any,
            _ if rows == 1 && leaps.iter().all(|leap| leap.0 == 0) => Shape::Row,
            _ if cols == 1 && leaps.iter().all(|leap| leap.1 == 0) => Shape::Column,
            Holds::Numbers if is_triangle => Shape::Triangle,
            _ => Shape::Any,
        }
    }

    /// Why no code can be checked for this question, if that is so.
    pub fn obstacle(&self, task: &Task, rules: &Rules) -> Option<String> {
        let longest = if rules.shape.is_line() { task.side / 4 } else { (task.side / 2 + 1).min(6) };
        if self.has_knights && !task.has(Part::Board) {
            return Some(
                "Pieces already stand on this board, and no solution can be told of those. Take them off first.".into(),
            );
        }
        (rules.reach() > longest)
            .then(|| format!("The boards that are tried are too small for a move of more than {longest} squares."))
    }

    /// The board on show, if it is small enough to show a table on.
    pub fn case(&self, task: &Task, rules: &Rules) -> Option<Case> {
        let (rows, cols) = self.size;
        let is_small = rows.max(cols) <= MAX_SIDE || rules.shape.is_line() && rows * cols <= 4 * MAX_SIDE;
        if rows * cols == 0 || !is_small || task.has(Part::Moves) && self.moves > MAX_MOVES {
            return None;
        }
        let weight = |(row, col): Square| self.weights.as_ref().and_then(|it| it.get(row)?.get(col).copied());
        let case = Case::new(self.size, &rules.leaps, |square| match task.holds {
            _ if self.walls.contains(&square) => Cell::Wall,
            _ if self.knights.contains(&square) => Cell::Knight,
            Holds::Numbers => Cell::Open(weight(square).unwrap_or(1)),
            _ => Cell::EMPTY,
        });
        let [start, target] = self.ends(task);
        Some(Case {
            start: start?,
            target: target?,
            moves: if task.has(Part::Moves) { self.moves } else { 0 },
            pieces: self.pieces(),
            ..case
        })
    }
}
