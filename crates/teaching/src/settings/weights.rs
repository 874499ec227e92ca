//! The setting `weights`. Millions of numbers pass between the page, the worker and the settings as bytes.

use super::read::Outcome;
use super::{Printed, Settings, Value, limits};
use engine::board::SquareSet;
use engine::board::weights::Weights;
use notation::reader::read_numbers;

/// The numbers, and the walls among them.
type Weighed = (Weights, SquareSet);

pub fn packed(weighed: &Weighed) -> Value {
    Value::Bytes(postcard::to_allocvec(weighed).unwrap_or_default())
}

pub fn unpacked(value: &Value) -> Outcome<Weighed> {
    if let Value::Bytes(bytes) = value {
        let is_whole = |(weights, walls): &Weighed| {
            weights.size() == walls.size() && weights.numbers().len() as u64 == walls.size().area()
        };
        return postcard::from_bytes(bytes)
            .ok()
            .filter(is_whole)
            .ok_or_else(|| "use text, arrays or an Int32Array".into());
    }
    let found = read_numbers(value.text()).map_err(|error| error.0)?;
    found.weights.map(|weights| (weights, found.reading.marks)).ok_or_else(String::new)
}

pub(super) fn read(settings: &mut Settings, value: &Value) -> Outcome {
    let ((weights, walls), puzzle) = (unpacked(value)?, &mut settings.puzzle);
    limits::check_size(puzzle.facts(), walls.size()).map_err(|remedy| format!("it is {}; {remedy}", walls.size()))?;
    puzzle.set_board(walls.union(&puzzle.marks));
    puzzle.weights = Some(weights);
    Ok(())
}

pub(super) fn write(settings: &Settings) -> Option<Printed> {
    let weights = settings.puzzle.weights.as_ref()?;
    let (mut text, cols) = (String::new(), weights.size().cols as usize);
    for (at, number) in weights.numbers().iter().enumerate() {
        text.extend((at > 0).then_some(if at % cols == 0 { ';' } else { ' ' }));
        text += &number.to_string();
    }
    Some(Printed::Text(text))
}
