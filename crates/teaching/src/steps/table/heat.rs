//! A layer of the table as shades and numbers.

use engine::board::Square;
use engine::count::Figure;
use engine::effort;
use engine::table::{Case, Cell, Line, Magnitudes, Value};

use super::{FrameBuilder, Hidden};
use crate::puzzle::Step;
use crate::steps::{Cells, Fill, Frame, Thumb, Window};

const THUMBS: u32 = 4;
const THUMB_SAMPLES: u32 = 41;
/// The least count that has the darkest shade, as a power of two.
const DARKEST_FROM: f32 = 2.5;
const TRUE_SHADE: f32 = 0.15;
const LONG_BITS: u64 = 53;

impl FrameBuilder<'_> {
    pub(super) async fn paint_layer(&self, layer: u32, hidden: Hidden<'_>, frame: &mut Frame) {
        let window = self.query.window;
        frame.cells.fills = self.fills(layer, window, hidden).await;
        if !self.stepper.answer_layers.contains(&layer) {
            frame.cells.answer = Window::default();
        }
        if !window.numbers {
            return;
        }
        if self.table.is_overlaid() {
            return self.number_overlaid(&mut frame.cells).await;
        }
        frame.cells.figures = vec![None; window.area()];
        for index in 0..window.area() {
            let (cell, fill) = (Cell::new(layer, window.square(index)), frame.cells.fills[index]);
            if [Fill::PENDING, Fill::FORGOTTEN, Fill::ABSENT].contains(&fill) || self.table.is_blocked(cell) {
                continue;
            }
            let value = self.value(cell).await;
            // Half a knight's squares hold 0 in every layer, and would drown the rest.
            if !self.table.has_layers() || !self.narrator.has_board() || !self.table.is_void(&value) {
                frame.cells.figures[index] = Some(self.figure(&value));
            }
            if self.narrator.shows_choices() && fill != Fill::UNUSED {
                self.mark_choices(cell, frame).await;
            }
        }
    }

    /// Each square's layer, and under it its value there.
    async fn number_overlaid(&self, cells: &mut Cells) {
        let window = cells.window;
        let layer = |index: usize| cells.fills[index].heat_level().and(self.table.layer_of(window.square(index)));
        let layers: Vec<Option<u32>> = (0..window.area()).map(layer).collect();
        cells.figures = layers.iter().map(|layer| layer.map(|layer| Figure::Exact(layer.into()))).collect();
        cells.footnotes = vec![None; window.area()];
        // Layer by layer, so that each is recomputed once.
        let mut shown: Vec<(u32, usize)> = layers.iter().zip(0..).filter_map(|(&it, at)| Some((it?, at))).collect();
        shown.sort_by_cached_key(|&(layer, _)| i64::from(layer));
        for (layer, index) in shown {
            cells.footnotes[index] = Some(self.figure(&self.value(Cell::new(layer, window.square(index))).await));
        }
    }

    async fn fills(&self, layer: u32, window: Window, hidden: Hidden<'_>) -> Vec<Fill> {
        self.meter.spend(window.area() as u64 * effort::SHADE).await;
        let cells = (0..window.area()).map(|index| Cell::new(layer, window.square(index)));
        if self.table.is_overlaid() {
            return cells.map(|cell| self.overlaid_fill(cell, hidden)).collect();
        }
        if !self.table.is_sum() {
            return self.choice_fills(cells.collect(), window, hidden).await;
        }
        let magnitudes = self.filled.magnitudes(layer, self.meter).await;
        cells.map(|cell| hidden(cell).unwrap_or_else(|| self.heat(&magnitudes, cell.square, window))).collect()
    }

    fn overlaid_fill(&self, shown: Cell, hidden: Hidden<'_>) -> Fill {
        match self.table.layer_of(shown.square) {
            Some(layer) if layer <= shown.layer && hidden(Cell { layer, ..shown }).is_none() => {
                Fill::heat(layer as f32 / self.table.last_layer().max(1) as f32)
            }
            _ => Fill::PENDING,
        }
    }

    /// A shade for each total only from afar: close to, the shade is the traceback's.
    async fn choice_fills(&self, cells: Vec<Cell>, window: Window, hidden: Hidden<'_>) -> Vec<Fill> {
        let mut values = Vec::new();
        for &cell in &cells {
            values.push(self.value(cell).await);
        }
        // Long numbers span many orders of magnitude, and go by those.
        let has_long = values.iter().any(|value| value.count().bits() > LONG_BITS);
        let level = |value: &Value| match *value {
            Value::Whole(_) if has_long => {
                Some(f64::from(value.log2().max(0.0)) * if value.is_negative() { -1.0 } else { 1.0 })
            }
            Value::Float(number) => Some(number),
            _ => value.small().map(|total| total as f64),
        };
        let [least, most] =
            [f64::min, f64::max].map(|pick| values.iter().filter_map(level).reduce(pick).unwrap_or(0.0));
        let is_bare = !self.narrator.has_board();
        let fill = |(&cell, value): (&Cell, &Value)| match (hidden(cell), level(value)) {
            _ if is_bare && self.table.cell(cell.into()).is_none() => Fill::ABSENT,
            (Some(fill), _) => fill,
            _ if *value == Value::Truth(true) => Fill::heat(TRUE_SHADE),
            (_, Some(level)) if !window.numbers => {
                Fill::heat((0.6 * (level - least) / (most - least).max(f64::MIN_POSITIVE)) as f32)
            }
            _ if is_bare && self.table.case(cell.into()) == Case::Base => Fill::BASE,
            _ => Fill::PLAIN,
        };
        cells.iter().zip(&values).map(fill).collect()
    }

    fn heat(&self, magnitudes: &Magnitudes<'_>, square: Square, window: Window) -> Fill {
        let mut log = (magnitudes.log2)(square);
        if window.stride > 1 && self.table.has_layers() {
            // From afar the empty colour would only make a moiré.
            log = log.max((magnitudes.log2)(self.table.size().nearest(Square::new(square.row, square.col ^ 1))));
        }
        match log {
            ..0.0 => Fill::PLAIN,
            // A grid's counts span many orders of magnitude at once; a layer's are alike.
            _ if !self.table.has_layers() => Fill::heat(log / magnitudes.peak.max(1.0)),
            // The first few are pale, as their counts are small.
            _ => Fill::heat(f32::exp2((log - magnitudes.peak.max(DARKEST_FROM)) * 0.8)),
        }
    }

    /// The layers around the current one. A memo's are not filled in turn, so have no step.
    pub(super) async fn strip(&self, current: u32, reading: bool, hidden: Hidden<'_>) -> Vec<Thumb> {
        let (last, window) = (self.table.last_layer(), Window::over(self.table.size(), THUMB_SAMPLES));
        let first = current.saturating_sub(THUMBS - 2).min(last.saturating_sub(THUMBS - 1));
        let mut thumbs = Vec::new();
        for layer in first..=last.min(first + THUMBS - 1) {
            let is_in_turn = self.stepper.trace.is_none() && self.table.line() == Line::Layer;
            let is_end = layer == last && self.narrator.has_board();
            thumbs.push(Thumb {
                layer,
                window,
                fills: self.fills(layer, window, hidden).await,
                caption: self.caption(layer, hidden).await,
                current: layer == current,
                read: reading && layer + 1 == current,
                step: is_in_turn
                    .then(|| if is_end { Step::End } else { Step::At(self.table.line_start(u64::from(layer) + 1)) }),
            });
        }
        thumbs
    }

    async fn caption(&self, layer: u32, hidden: Hidden<'_>) -> String {
        let root = self.table.root().filter(|_| !self.table.is_overlaid()).map(|square| Cell::new(layer, square));
        let figure = match root.filter(|&root| hidden(root).is_none() && !self.table.is_blocked(root)) {
            Some(root) => Some(self.figure(&self.value(root).await)),
            None => None,
        };
        self.narrator.layer_caption(layer, figure)
    }
}
