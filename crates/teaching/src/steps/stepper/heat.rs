//! A layer of the table as shades and numbers.

use super::{Framing, Hidden};
use crate::puzzle::{Base, Step};
use crate::steps::frame::Frame;
use crate::steps::{Fill, Thumb, Window};
use engine::board::Square;
use engine::count::Figure;
use engine::dp::combine::Combine;
use engine::dp::{Case, Cell, Reach, Slice};
use engine::effort;

const THUMBS: u32 = 4;
const THUMB_SAMPLES: u32 = 41;

impl Framing<'_> {
    pub(super) async fn paint_layer(&self, layer: u32, hidden: Hidden<'_>, frame: &mut Frame) {
        let window = self.query.window;
        frame.fills = self.fills(layer, window, hidden).await;
        if !window.numbers {
            return;
        }
        frame.figures = vec![None; window.len()];
        if let Some(distances) = &self.stepper.distances {
            return self.number_waves(distances, frame).await;
        }
        for index in 0..window.len() {
            let (cell, fill) = (Cell::new(layer, window.square(index)), frame.fills[index]);
            if fill == Fill::PENDING || self.model.walls.contains(cell.square) {
                continue;
            }
            let value = self.value(cell).await;
            // Half a knight's squares hold 0 in every layer, and would drown the rest.
            if self.model.is_one_board() || !value.is_none() {
                frame.figures[index] = Some(self.figure(&value));
            }
            if self.model.combine.seeks_best() && fill != Fill::UNUSED {
                self.note_choices(cell, frame).await;
            }
        }
    }

    /// Each square's distance, and under it how many shortest walks reach it.
    async fn number_waves(&self, distances: &Reach, frame: &mut Frame) {
        let window = frame.window;
        let distance = |index: usize| frame.fills[index].heat_level().and(distances.distance(window.square(index)));
        let distances: Vec<Option<u32>> = (0..window.len()).map(distance).collect();
        frame.figures = distances.iter().map(|distance| distance.map(|moves| Figure::Exact(moves.into()))).collect();
        frame.footnotes = vec![None; window.len()];
        // Wave by wave, so that each layer is recomputed once.
        let mut next = distances.iter().flatten().min();
        while let Some(&wave) = next {
            self.meter.spend(window.len() as u64 * effort::ENTRY).await;
            for index in (0..window.len()).filter(|&index| distances[index] == Some(wave)) {
                frame.footnotes[index] = Some(self.figure(&self.value(Cell::new(wave, window.square(index))).await));
            }
            next = distances.iter().flatten().filter(|&&distance| distance > wave).min();
        }
    }

    async fn fills(&self, layer: u32, window: Window, hidden: Hidden<'_>) -> Vec<Fill> {
        if self.model.combine != Combine::Sum {
            return self.choice_fills(window, hidden).await;
        }
        let slice = self.table.slice(layer, self.meter).await;
        self.meter.spend(window.len() as u64 * effort::SHADE).await;
        let fill = |index| {
            let square = window.square(index);
            match &self.stepper.distances {
                Some(distances) => self.wave_fill(distances, layer, square, hidden),
                None => hidden(Cell::new(layer, square)).unwrap_or_else(|| self.heat(&slice, square, window)),
            }
        };
        (0..window.len()).map(fill).collect()
    }

    fn wave_fill(&self, distances: &Reach, layer: u32, square: Square, hidden: Hidden<'_>) -> Fill {
        match distances.distance(square) {
            Some(distance) if distance <= layer && hidden(Cell::new(distance, square)).is_none() => {
                Fill::heat(distance as f32 / self.model.last_layer().max(1) as f32)
            }
            _ => Fill::PENDING,
        }
    }

    fn heat(&self, slice: &Slice<'_>, square: Square, window: Window) -> Fill {
        let mut log = slice.log2(square);
        if window.stride > 1 && !self.model.is_one_board() {
            // From afar the empty colour would only make a moiré.
            log = log.max(slice.log2(self.model.size().nearest(Square::new(square.row, square.col ^ 1))));
        }
        match log {
            ..0.0 => Fill::PLAIN,
            // A grid's counts span many orders of magnitude at once; a layer's are alike.
            _ if self.model.is_one_board() => Fill::heat(log / slice.peak.max(1.0)),
            _ => Fill::heat(f64::exp2(f64::from(log - slice.peak) * 0.8) as f32),
        }
    }

    /// The layers around the current one. A memo's are not filled in turn, so have no step.
    pub(super) async fn strip(&self, current: u32, reading: bool, hidden: Hidden<'_>) -> Vec<Thumb> {
        let (last, window) = (self.model.last_layer(), Window::over(self.model.size(), THUMB_SAMPLES));
        let first = current.saturating_sub(THUMBS - 2).min(last.saturating_sub(THUMBS - 1));
        let mut thumbs = Vec::new();
        for layer in first..=last.min(first + THUMBS - 1) {
            let end = (u64::from(layer) + 1) * self.model.size().area();
            thumbs.push(Thumb {
                layer,
                window,
                fills: self.fills(layer, window, hidden).await,
                caption: self.caption(layer, hidden).await,
                current: layer == current,
                read: reading && layer + 1 == current,
                step: self.stepper.trace.is_none().then_some(if layer == last { Step::End } else { Step::At(end) }),
            });
        }
        thumbs
    }

    async fn caption(&self, layer: u32, hidden: Hidden<'_>) -> String {
        let (lead, root_name) = match self.stepper.puzzle.base {
            _ if self.stepper.distances.is_some() => return format!("wave {layer}"),
            Base::Start => (format!("after {layer}"), "target"),
            Base::Target => (format!("{layer} left"), "start"),
        };
        let root = self.model.root.square().map(|square| Cell::new(layer, square));
        match root.filter(|&root| hidden(root).is_none() && self.model.case(root.into()) != Case::Wall) {
            Some(root) => {
                let count = self.figure(&self.value(root).await).brief();
                format!("{lead}: {count} on {root_name}")
            }
            None => lead,
        }
    }
}
