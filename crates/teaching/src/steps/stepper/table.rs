//! The table, a cell at a time.

use super::{Framing, Told};
use crate::puzzle::{Method, Step};
use crate::steps::code::Line;
use crate::steps::frame::Frame;
use crate::steps::{Explanation, Fill, Focus, Pace, Read, Timeline};
use engine::board::end::End;
use engine::count::grouped;
use engine::dp::combine::Combine;
use engine::dp::model::Plan;
use engine::dp::order::Order;
use engine::dp::{Case, Cell, Slice};
use engine::effort;

impl Framing<'_> {
    pub(super) async fn table_step(&self, frame: &mut Frame) {
        let (model, steps) = (self.model, self.table_steps());
        let stepping = self.stepper.method == Method::Table;
        let step = if stepping { self.query.step.of(steps) } else { steps };
        let (traced, at_end) = (step.saturating_sub(model.cells()) as usize, self.query.step != Step::At(step));
        let latest = step.min(model.cells()).checked_sub(1).map(|place| model.cell_at(place));
        let layer = latest.map_or(0, |cell| cell.layer);
        let hidden = |cell| (model.place(cell) >= step).then_some(Fill::PENDING);
        self.paint_layer(layer, &hidden, frame).await;

        let inspected = self.query.inspect.map(|square| {
            let distance = self.stepper.distances.as_ref().and_then(|distances| distances.distance(square));
            Cell::new(distance.unwrap_or(layer), square)
        });
        let focus = match latest {
            Some(latest) if inspected.is_none() => Some(self.focus_after(latest, step).await),
            _ => inspected,
        };
        self.show_traced(traced, frame).await;
        match focus {
            _ if traced > 0 && !at_end && inspected.is_none() => self.explain_traceback(traced - 1, frame).await,
            Some(cell) if hidden(cell).is_none() => self.explain_cell(cell, frame).await,
            Some(cell) => {
                let name = self.name(cell.square);
                frame.focus = Some(Focus::on(cell.square));
                frame.explanation =
                    Explanation::saying(format!("«{name}» is not filled yet. Step forward to reach it."), None);
            }
            None => {
                let sentence = match &model.plan {
                    Plan::Board(order) => format!(
                        "The table is empty. It is filled «{}», so that each square comes after all that it reads. Step forward to begin.",
                        order.in_words(model.size())
                    ),
                    _ => "The table is empty. Step forward to fill it, beginning with the base case.".into(),
                };
                frame.explanation = Explanation::saying(sentence, None);
            }
        }
        if step == steps && inspected.is_none() && (at_end || traced == 0) {
            frame.explanation.sentence += match (model.root, model.combine) {
                (End::At(_), _) => "",
                (End::Any, _) => " Any square will do, so the count is the sum of this whole layer.",
                (End::Edge(_), Combine::Sum) => " Any square of the edge will do, so the count is their sum.",
                (End::Edge(_), _) => " Any square of the edge will do, so the answer is the best of them.",
            };
        }
        if !model.is_one_board() {
            frame.strip = self.strip(layer, !frame.reads.is_empty(), &hidden).await;
        }
        frame.timeline = Some(self.table_timeline(step, layer).await);
    }

    /// One for each cell, and then one for each square of a best path.
    fn table_steps(&self) -> u64 {
        self.model.cells() + self.stepper.traceback.len() as u64
    }

    /// The cell just filled; but after a whole layer, the one that says most about it.
    async fn focus_after(&self, latest: Cell, step: u64) -> Cell {
        let model = self.model;
        let at_end = self.query.step != Step::At(step);
        let root = model.root.square().map(|square| Cell::new(latest.layer, square));
        if model.is_one_board() {
            let best_root = self.stepper.traceback.first().map(|&square| Cell::new(0, square));
            return if at_end { root.or(best_root).unwrap_or(latest) } else { latest };
        }
        if !step.is_multiple_of(model.size().area()) {
            return latest;
        }
        let slice = self.table.slice(latest.layer, self.meter).await;
        if !at_end && self.query.pace == Pace::Fine && !slice.is_zero(latest.square) {
            return latest;
        }
        if let Some(root) = root.filter(|root| at_end || !slice.is_zero(root.square)) {
            return root;
        }
        self.meter.spend(model.size().area() * effort::LOOK).await;
        let fullest = model.size().squares().find(|&square| slice.log2(square) >= slice.peak);
        fullest.map_or(latest, |square| Cell::new(latest.layer, square))
    }

    pub(super) async fn explain_cell(&self, cell: Cell, frame: &mut Frame) {
        let (case, value) = (self.model.case(cell.into()), self.value(cell).await);
        let waves = self.stepper.distances.is_some();
        let ((mut inputs, reads), mut chosen) = (self.weigh_up(cell).await, Vec::new());
        let (own_inputs, layered) = (inputs.len() - reads.len(), !waves && !self.model.is_one_board());
        for ((read, is_chosen), input) in reads.into_iter().zip(&inputs[own_inputs..]) {
            if !waves || !input.is_none() && !value.is_none() {
                frame.reads.push(Read { square: read.square, value: layered.then(|| self.figure(input)) });
            }
            chosen.extend(is_chosen.then(|| self.name(read.square)));
            frame.losers.extend((!is_chosen && self.model.combine != Combine::Sum).then_some(read.square));
        }
        inputs.retain(|input| !waves || !input.is_none());
        let (name, reads, also_begins) = (&self.name(cell.square), frame.reads.len(), own_inputs > 0);
        let sentence = (self.stepper.narration.sentence)(Told {
            cell,
            case,
            name,
            reads,
            chosen: &chosen,
            value: &value,
            also_begins,
        });
        let line = match case {
            Case::Wall => Line::Blocked,
            Case::Base(_) => Line::Base,
            Case::Sum | Case::Outside => Line::Sum,
        };
        frame.explanation = Explanation::saying(sentence, Some(line));
        if (!waves || !value.is_none()) && (case != Case::Wall || self.model.combine != Combine::Win) {
            self.equation(cell.into(), &inputs, &value, &mut frame.explanation);
        }
        let shown = if waves || case == Case::Wall { None } else { Some(self.figure(&value)) };
        frame.focus = Some(Focus { value: shown, ..Focus::on(cell.square) });
    }

    async fn table_timeline(&self, step: u64, layer: u32) -> Timeline {
        let (size, cells, steps) = (self.model.size(), self.model.cells(), self.table_steps());
        let (block, unit) = match self.model.plan {
            Plan::Board(Order::Rows(_)) => (u64::from(size.cols), "Row"),
            Plan::Board(Order::Columns(_)) => (u64::from(size.rows), "Column"),
            Plan::Board(Order::Lines(..)) => (u64::from(size.cols), "Batch"),
            Plan::Layers { .. } => (size.area(), "Move"),
            Plan::Waves { .. } => (size.area(), "Wave"),
        };
        let at_end = self.query.step != Step::At(step);
        let last_is_root = steps == cells && self.model.root.square() == Some(self.model.cell_at(steps - 1).square);
        let (notch, back, forward) = match self.query.pace {
            // The traceback is one block.
            Pace::Block if step > cells => (1, cells, steps),
            Pace::Block if step == cells && steps > cells => (1, cells - block, steps),
            Pace::Block => (
                if steps == cells { block } else { 1 },
                step.saturating_sub(1) / block * block,
                (step / block + 1) * block,
            ),
            Pace::Fine => {
                // The end looks at the root, so it is a stop of its own unless the root comes last.
                let from = step + u64::from(at_end && !last_is_root);
                (1, self.stop_near(from, false).await, self.stop_near(step, true).await)
            }
        };
        let last_is_stop = self.query.pace == Pace::Fine && !last_is_root;
        let of = |at: u64, all: u64| format!("{} of {}", grouped(at), grouped(all));
        let caption = match (self.model.is_one_board(), self.query.pace) {
            _ if step == 0 => "empty".into(),
            _ if step > cells => format!("trace {}", of(step - cells, steps - cells)),
            (true, Pace::Fine) => format!("cell {}", of(step, cells)),
            (true, Pace::Block) => format!("{} {}", unit.to_ascii_lowercase(), of(step.div_ceil(block), cells / block)),
            (false, _) => {
                format!("{} {}", unit.to_ascii_lowercase(), of(layer.into(), self.model.last_layer().into()))
            }
        };
        let forward = if forward < steps + u64::from(last_is_stop) { Step::At(forward) } else { Step::End };
        Timeline { steps, step, notch, back: Step::At(back), forward, caption, paces: ["Cell".into(), unit.into()] }
    }

    /// The next step either way that is worth a stop: on a grid any, for walks one that is not 0.
    async fn stop_near(&self, from: u64, forward: bool) -> u64 {
        let (steps, area) = (self.model.cells(), self.model.size().area());
        let onward = |step: u64| if forward { step + 1 } else { step.saturating_sub(1) };
        let mut step = onward(from);
        while !self.model.is_one_board() && (1..=steps).contains(&step) {
            let layer = (step - 1) / area;
            let slice = self.table.slice(layer as u32, self.meter).await;
            self.meter.spend(area * effort::LOOK).await;
            if self.is_dead(&slice) {
                if forward {
                    return steps + 1;
                }
                step = self.first_dead_layer(layer).await * area;
            }
            while step > 0 && (step - 1) / area == layer {
                if !slice.is_zero(self.model.cell_at(step - 1).square) {
                    return step;
                }
                step = onward(step);
            }
        }
        step
    }

    /// A layer that is all zeros is followed by nothing else.
    fn is_dead(&self, slice: &Slice<'_>) -> bool {
        self.model.size().squares().all(|square| slice.is_zero(square))
    }

    async fn first_dead_layer(&self, known_dead: u64) -> u64 {
        let (mut low, mut high) = (0, known_dead);
        while low < high {
            let middle = (low + high) / 2;
            if self.is_dead(&self.table.slice(middle as u32, self.meter).await) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        low
    }
}
