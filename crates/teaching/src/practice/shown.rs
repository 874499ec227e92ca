//! What a question shows of its table.

use crate::steps::Fill;
use crate::steps::frame::Frame;
use engine::count::ratio;
use engine::dp::Cell;
use engine::dp::combine::Combine;
use engine::dp::plain_table::PlainTable;

const STRONGEST_SHADE: f32 = 0.7;

/// Puts the known cells of one layer on the board.
pub fn show_cells(table: &PlainTable, layer: u32, known: &dyn Fn(Cell) -> bool, frame: &mut Frame) {
    let model = &table.model;
    let shown = |square| Some(Cell::new(layer, square)).filter(|&cell| known(cell) && !model.walls.contains(square));
    let count = |cell| &table.value(cell).count;
    let most = model.size().squares().filter_map(shown).map(count).max().cloned().unwrap_or_default();
    for cell in model.size().squares().map(shown) {
        let shaded = cell.map(count).filter(|count| count.bits() > 0 && !model.combine.seeks_best());
        let level = |count| if model.combine == Combine::Sum { ratio(count, &most) as f32 } else { 0.2 };
        frame.fills.push(shaded.map_or(Fill::PLAIN, |count| Fill::heat(STRONGEST_SHADE * level(count))));
        frame.figures.push(cell.map(|cell| table.figure(cell)));
    }
}
