//! What a question shows of its table.

use engine::count::ratio;
use engine::table::{Cell, Value};

use super::coach::AnswerKey;
use crate::steps::{Fill, Frame};

const STRONGEST_SHADE: f32 = 0.7;

/// Puts the known cells of one layer on the board.
pub fn show_cells(key: &AnswerKey, layer: u32, known: impl Fn(Cell) -> bool, frame: &mut Frame) {
    let (table, cells) = (&key.plain.table, &mut frame.cells);
    let shown =
        |square| table.cell(Cell::new(layer, square).into()).filter(|&cell| known(cell) && !table.is_blocked(cell));
    let values: Vec<Option<&Value>> = table.size().squares().map(|it| Some(key.plain.value(shown(it)?))).collect();
    let most = values.iter().flatten().map(|value| value.count()).max().cloned().unwrap_or_default();
    let fill = |value: &Value| match value {
        Value::Truth(true) => Fill::heat(STRONGEST_SHADE * 0.2),
        _ if table.is_sum() && !table.is_void(value) => {
            Fill::heat(STRONGEST_SHADE * ratio(value.count(), &most) as f32)
        }
        _ => Fill::PLAIN,
    };
    cells.fills = values.iter().map(|value| value.map_or(Fill::PLAIN, fill)).collect();
    cells.figures = values.iter().map(|value| value.map(|value| key.narrator.figure(value))).collect();
    frame.outline(&*key.narrator, layer);
}
