//! The setting `weights`.

use engine::board::{SquareSet, Weights};
use notation::reader::read_numbers;

use super::read::Outcome;
use super::{Printed, Settings, Value, limits};

/// The numbers, and the walls among them.
pub fn parse(text: &str) -> Outcome<(Weights, SquareSet)> {
    let found = read_numbers(text).map_err(|error| error.0)?;
    found.weights.map(|weights| (weights, found.reading.marks)).ok_or_else(String::new)
}

pub(super) fn read(settings: &mut Settings, value: &Value) -> Outcome {
    let (weights, walls) = match value {
        Value::Weights(weights, walls) => (weights.clone(), walls.clone()),
        _ => parse(value.text())?,
    };
    let puzzle = &mut settings.puzzle;
    limits::check_size(puzzle.facts(), walls.size()).map_err(|remedy| format!("it is {}; {remedy}", walls.size()))?;
    puzzle.set_marked(walls.union(&puzzle.board.walls));
    puzzle.board.weights = Some(weights);
    Ok(())
}

pub(super) fn write(settings: &Settings) -> Option<Printed> {
    let weights = settings.puzzle.board.weights.as_ref()?;
    let (mut text, cols) = (String::new(), weights.size().cols as usize);
    for (at, number) in weights.numbers().iter().enumerate() {
        text.extend((at > 0).then_some(if at % cols == 0 { ';' } else { ' ' }));
        text += &number.to_string();
    }
    Some(Printed::Text(text))
}
