//! A small table that is drawn at once, with no steps: a learner's own as they write it, or one for paper.

use std::rc::Rc;

use engine::board::Square;
use engine::table::{Case, Cell, Table, Value};
use engine::text::abridged;
use recurrence::Attempt;

use super::narrator::RecurrenceNarrator;
use crate::problems::Puzzle;
use crate::steps::{Fill, Found, Frame, Narrator, Window, verbatim};

const MAX_DIGITS: usize = 40;

#[derive(Clone, Default)]
pub struct Sketch {
    /// The table's shape, which is empty if there is no table.
    pub found: Found,
    pub frame: Frame,
    pub caption: String,
    /// Whether it has no table because the learner's text has a mistake.
    pub is_unread: bool,
    /// The first wrong cell, with what it has and what it should.
    pub wrong: Option<(Square, [String; 2])>,
}

impl Sketch {
    fn of(narrator: &RecurrenceNarrator, layer: u32, value: &mut dyn FnMut(Cell) -> Option<Value>) -> Self {
        let (grid, mut frame) = (&narrator.0, Frame::of_whole(narrator.0.size()));
        for square in grid.size().squares() {
            let value = grid.cell(Cell::new(layer, square).into()).and_then(&mut *value);
            frame.cells.fills.push(if value.is_some() { Fill::PLAIN } else { Fill::PENDING });
            frame.cells.figures.push(value.map(|value| value.figure()));
        }
        frame.outline(narrator, layer);
        if let [root] = grid.roots()[..]
            && root.layer == layer
        {
            frame.cells.answer = Window::between(root.square, root.square);
        }
        let caption = if grid.has_layers() { format!("{}.", narrator.layer_title(layer)) } else { String::new() };
        Self { found: narrator.found(), frame, caption, ..Self::default() }
    }

    fn table(puzzle: &Puzzle) -> Result<RecurrenceNarrator, String> {
        puzzle.inputs.of_recurrence().ok_or_else(String::new)?.table_by_hand()
    }

    /// Each layer of a recurrence's table, with its numbers or without.
    pub fn layers(puzzle: &Puzzle, is_filled: bool) -> Vec<Self> {
        let Ok(narrator) = Self::table(puzzle) else { return Vec::new() };
        let layer = |layer| {
            let mut sketch = Self::of(&narrator, layer, &mut |cell| is_filled.then(|| narrator.0.leaf(cell.into())));
            for (square, fill) in narrator.0.size().squares().zip(&mut sketch.frame.cells.fills).filter(|_| is_filled) {
                if narrator.0.case(Cell::new(layer, square).into()) == Case::Base {
                    *fill = Fill::BASE;
                }
            }
            sketch
        };
        (0..=narrator.0.last_layer()).map(layer).collect()
    }

    /// The table that a learner's text makes. With `judges` it also marks the first wrong cell.
    pub fn of_attempt(puzzle: &Puzzle, written: &str, judges: bool) -> Self {
        let right = match Self::table(puzzle) {
            Ok(right) => right,
            Err(caption) => return Self { caption: verbatim(&caption), ..Self::default() },
        };
        let mut attempt = Attempt::new(written, &right.0.run);
        let wrong = attempt.first_wrong(&right.0).filter(|_| judges);
        let last = |it: &RecurrenceNarrator| it.0.roots().last().map_or(0, |root| root.layer);
        let mut sketch = if attempt.has_same_cells() {
            let layer = wrong.as_ref().map_or(last(&right), |it| it.cell.layer);
            Self::of(&right, layer, &mut |cell| attempt.value(right.0.key_of(cell.into())))
        } else {
            let own = attempt.own_table().map(|grid| RecurrenceNarrator(Rc::new(grid)));
            own.map(|own| Self::of(&own, last(&own), &mut |cell| Some(own.0.leaf(cell.into())))).unwrap_or_default()
        };
        let news = match (&attempt.answer, &wrong) {
            (_, Some(wrong)) => format!("«The first wrong cell.» {}", verbatim(&wrong.words)),
            (Ok(answer), _) => format!("Your recurrence gives «{}».", abridged(&answer.in_words(), MAX_DIGITS)),
            (Err((line, message)), _) => format!("Line {line}: {}", verbatim(message)),
        };
        sketch.is_unread = attempt.answer.is_err() && !attempt.has_same_cells();
        sketch.caption = format!("{news} {}", sketch.caption).trim_end().into();
        sketch.wrong = wrong.map(|it| (it.cell.square, [it.value.to_string(), it.right.to_string()]));
        sketch
    }
}
