//! The table, a cell at a time.

use engine::count::grouped;
use engine::effort;
use engine::table::{Case, Cell, Magnitudes, Method, Order};

use super::FrameBuilder;
use super::rolling::{Band, saving};
use crate::puzzle::Step;
use crate::steps::code::Line;
use crate::steps::{ExplainedCell, Explanation, Fill, FirstMove, Frame, Pace, Panel, Role, Timeline};

impl FrameBuilder<'_> {
    pub(super) async fn table_step(&self, frame: &mut Frame) {
        let (table, steps) = (self.table, self.table_steps());
        let stepping = self.stepper.method == Method::Table;
        let step = if stepping { self.query.step.of(steps) } else { steps };
        let (traced, at_end) = (step.saturating_sub(table.cells()) as usize, self.query.step != Step::At(step));
        let latest = step.min(table.cells()).checked_sub(1).map(|place| table.cell_at(place));
        let layer = latest.map_or(0, |cell| cell.layer);
        let inspected = self.query.inspect.map(|square| Cell::new(table.layer_of(square).unwrap_or(layer), square));
        let band = Band::of(table).filter(|_| self.query.rolling);
        let focus = match latest {
            Some(latest) if inspected.is_none() => {
                let focus = self.focus_after(latest, step).await;
                // What an earlier line read is forgotten.
                let is_earlier = band.as_ref().is_some_and(|it| it.line(table, focus) != it.line(table, latest));
                Some(if is_earlier { latest } else { focus })
            }
            _ => inspected,
        };
        let is_tracing = traced > 0 && !at_end;
        // The band goes with the cell that is explained.
        let rolling = band.as_ref().filter(|_| !is_tracing).zip(focus.filter(|&it| table.place(it) < step).or(latest));
        let hidden = |cell| match table.place(cell) < step {
            true => rolling.and_then(|(band, current)| band.fill(table, cell, current)),
            false => Some(Fill::PENDING),
        };
        self.paint_layer(layer, &hidden, frame).await;
        if rolling.is_none() {
            self.mark_traceback(traced, frame).await;
        }
        if self.query.rolling && stepping {
            frame.panels.push(Panel::Saving(saving(band.as_ref(), table, !self.stepper.traceback.is_empty())));
        }
        let first_move = if inspected.is_none() && !at_end { self.first_move(step) } else { None };
        match focus {
            _ if is_tracing && inspected.is_none() => self.explain_traceback(traced - 1, frame).await,
            _ if first_move.is_some() => first_move.into_iter().for_each(|it| it.show(frame)),
            Some(cell) if hidden(cell).is_none() => self.explain_cell(cell, frame).await,
            Some(cell) => {
                let name = self.name(cell.square);
                frame.ring(Role::Focus, cell.square, None);
                frame.explanation =
                    Explanation::new(format!("«{name}» is not filled yet. Step forward to reach it."), None);
            }
            None => {
                let sentence = match table.has_layers() {
                    false => format!(
                        "The table is empty. It is filled «{}», so that each square comes after all that it reads. Step forward to begin.",
                        table.order().in_words(table.size())
                    ),
                    true => "The table is empty. Step forward to fill it, beginning with the base case.".into(),
                };
                frame.explanation = Explanation::new(sentence, None);
            }
        }
        if step == steps && inspected.is_none() && (at_end || traced == 0) {
            frame.explanation.sentence += self.narrator.ending();
        }
        if table.has_layers() {
            frame.panels.push(Panel::Layers(self.strip(layer, !frame.reads().is_empty(), &hidden).await));
        }
        frame.timeline = Some(self.table_timeline(step, layer).await);
    }

    /// Layer 1 is told as a whole once it is full, unless the player stops there for its last cell.
    fn first_move(&self, step: u64) -> Option<FirstMove> {
        let is_full = self.table.last_layer() > 1 && step == 2 * self.table.size().area();
        let first_move = is_full.then(|| self.narrator.first_move())??;
        let is_a_stop = self.query.pace == Pace::Fine && first_move.to.contains(&self.table.cell_at(step - 1).square);
        (!is_a_stop).then_some(first_move)
    }

    /// One for each cell, and then one for each cell of the traceback.
    fn table_steps(&self) -> u64 {
        self.table.cells() + self.stepper.traceback.len() as u64
    }

    /// The cell just filled; but after a whole layer, the one that says most about it.
    async fn focus_after(&self, latest: Cell, step: u64) -> Cell {
        let table = self.table;
        let at_end = self.query.step != Step::At(step);
        let root = table.root().map(|square| Cell::new(latest.layer, square));
        if !table.has_layers() {
            let best_root = self.stepper.traceback.first().copied();
            return if at_end { root.or(best_root).unwrap_or(latest) } else { latest };
        }
        if !step.is_multiple_of(table.size().area()) {
            return latest;
        }
        let magnitudes = self.filled.magnitudes(latest.layer, self.meter).await;
        if !at_end && self.query.pace == Pace::Fine && !magnitudes.is_zero(latest.square) {
            return latest;
        }
        if let Some(root) = root.filter(|root| at_end || !magnitudes.is_zero(root.square)) {
            return root;
        }
        self.meter.spend(table.size().area() * effort::LOOK).await;
        let fullest = table.size().squares().find(|&square| (magnitudes.log2)(square) >= magnitudes.peak);
        fullest.map_or(latest, |square| Cell::new(latest.layer, square))
    }

    pub(super) async fn explain_cell(&self, cell: Cell, frame: &mut Frame) {
        let (table, overlaid) = (self.table, self.table.is_overlaid());
        let (case, name, value) = (table.case(cell.into()), &self.name(cell.square), &self.value(cell).await);
        let counts = !table.is_skipped(cell.into()) && (!overlaid || table.layer_of(cell.square) == Some(cell.layer));
        let terms = if counts { self.narrator.table_terms(cell, self.terms(cell).await) } else { Vec::new() };
        self.ring_reads(&terms, table.has_layers() && !overlaid, frame);
        let (reads, chosen) = (terms.iter().filter(|term| term.cell.is_some()).count(), &self.chosen(&terms));
        let line = match case {
            Case::Blocked => Line::Blocked,
            Case::Base => Line::Base,
            Case::Recursive | Case::Outside => Line::Sum,
        };
        let sentence = self.narrator.why(&ExplainedCell { cell, case, name, value, reads, chosen });
        frame.explanation = Explanation::new(sentence, Some(line));
        if counts {
            self.equation(cell.into(), &terms, value, &mut frame.explanation);
        }
        frame.ring(Role::Focus, cell.square, (!overlaid && case != Case::Blocked).then(|| self.figure(value)));
    }

    async fn table_timeline(&self, step: u64, layer: u32) -> Timeline {
        let (size, cells, steps) = (self.table.size(), self.table.cells(), self.table_steps());
        let (block, unit) = match self.table.order() {
            _ if self.table.has_layers() => (size.area(), self.narrator.layer_step()),
            Order::Rows(_) => (u64::from(size.cols), "Row"),
            Order::Columns(_) => (u64::from(size.rows), "Column"),
            Order::Lines(..) => (u64::from(size.cols), "Batch"),
        };
        let at_end = self.query.step != Step::At(step);
        let last_is_root = steps == cells && self.table.root() == Some(self.table.cell_at(steps - 1).square);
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
        let caption = match (!self.table.has_layers(), self.query.pace) {
            _ if step == 0 => "empty".into(),
            _ if step > cells => format!("trace {}", of(step - cells, steps - cells)),
            (true, Pace::Fine) => format!("cell {}", of(step, cells)),
            (true, Pace::Block) => format!("{} {}", unit.to_ascii_lowercase(), of(step.div_ceil(block), cells / block)),
            (false, _) => {
                format!("{} {}", unit.to_ascii_lowercase(), of(layer.into(), self.table.last_layer().into()))
            }
        };
        let forward = if forward < steps + u64::from(last_is_stop) { Step::At(forward) } else { Step::End };
        Timeline { steps, step, notch, back: Step::At(back), forward, caption, paces: ["Cell".into(), unit.into()] }
    }

    /// The next step either way that is worth a stop: in one layer any, and otherwise one that is not 0.
    async fn stop_near(&self, from: u64, forward: bool) -> u64 {
        let (steps, area) = (self.table.cells(), self.table.size().area());
        let onward = |step: u64| if forward { step + 1 } else { step.saturating_sub(1) };
        let mut step = onward(from);
        while self.table.has_layers() && self.table.is_sum() && (1..=steps).contains(&step) {
            let layer = (step - 1) / area;
            let magnitudes = self.filled.magnitudes(layer as u32, self.meter).await;
            self.meter.spend(area * effort::LOOK).await;
            if self.is_dead(&magnitudes) {
                if forward {
                    return steps + 1;
                }
                step = self.first_dead_layer(layer).await * area;
            }
            while step > 0 && (step - 1) / area == layer {
                if !magnitudes.is_zero(self.table.cell_at(step - 1).square) {
                    return step;
                }
                step = onward(step);
            }
        }
        step
    }

    /// A layer that is all zeros is followed by nothing else.
    fn is_dead(&self, magnitudes: &Magnitudes<'_>) -> bool {
        self.table.size().squares().all(|square| magnitudes.is_zero(square))
    }

    async fn first_dead_layer(&self, known_dead: u64) -> u64 {
        let (mut low, mut high) = (0, known_dead);
        while low < high {
            let middle = (low + high) / 2;
            if self.is_dead(&self.filled.magnitudes(middle as u32, self.meter).await) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        low
    }
}
