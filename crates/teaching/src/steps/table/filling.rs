//! The table, a cell at a time.

use engine::count::grouped;
use engine::effort;
use engine::table::{Case, Cell, Line as TableLine, Magnitudes, Method};

use super::FrameBuilder;
use super::rolling::{Band, saving};
use crate::puzzle::Step;
use crate::steps::code::Line;
use crate::steps::narrator::noun;
use crate::steps::{ExplainedCell, Explanation, Fill, FirstMove, Frame, Pace, Panel, Role, Timeline};

pub(super) const ABSENT: &str = "is not part of this table. The answer does not need it.";

impl FrameBuilder<'_> {
    pub(super) async fn table_step(&self, frame: &mut Frame) {
        let (table, steps) = (self.table, self.table_steps());
        let stepping = self.stepper.method == Method::Table;
        let step = if stepping { self.query.step.of(steps) } else { steps };
        let (traced, at_end) = (step.saturating_sub(table.cells()) as usize, self.query.step != Step::At(step));
        let latest = step.min(table.cells()).checked_sub(1).map(|place| table.cell_at(place));
        let is_tracing = traced > 0 && !at_end;
        let end = if is_tracing {
            self.stepper.traceback.get(traced - 1).copied()
        } else {
            self.last_focus().filter(|_| at_end)
        };
        let layer = end.filter(|_| !table.is_overlaid()).or(latest).map_or(0, |cell| cell.layer);
        let inspected = self.inspected().map(|square| Cell::new(table.layer_of(square).unwrap_or(layer), square));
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
        // The band goes with the cell that is explained.
        let rolling = band.as_ref().filter(|_| !is_tracing).zip(focus.filter(|&it| table.place(it) < step).or(latest));
        let hidden = |cell| match table.place(cell) < step {
            true => rolling.and_then(|(band, current)| band.fill(table, cell, current)),
            false => Some(Fill::PENDING),
        };
        self.paint_layer(layer, &hidden, frame).await;
        if rolling.is_none() {
            self.mark_traceback(traced, layer, frame).await;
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
                let why = if table.cell(cell.into()).is_some() {
                    "is not filled yet. Step forward to reach it."
                } else {
                    ABSENT
                };
                frame.ring(Role::Focus, cell.square, None);
                frame.explanation = Explanation::new(format!("«{}» {why}", self.name(cell)), None);
            }
            None => {
                let sentence = match table.has_layers() && self.narrator.has_board() {
                    false => format!(
                        "The table is empty. It is filled «{}», so that each {} comes after all that it reads. Step forward to begin.",
                        self.narrator.order_in_words(),
                        noun(self.narrator)
                    ),
                    true => "The table is empty. Step forward to fill it, beginning with the base case.".into(),
                };
                frame.explanation = Explanation::new(sentence, None);
            }
        }
        if step == steps && inspected.is_none() && (at_end || traced == 0) {
            frame.explanation.sentence += &self.narrator.ending();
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

    /// The cell that the end looks at: the one root, or else the best of several.
    fn last_focus(&self) -> Option<Cell> {
        self.table.root().and_then(|_| self.table.roots().pop()).or(self.stepper.traceback.first().copied())
    }

    /// The cell just filled; but after a whole layer, the one that says most about it.
    async fn focus_after(&self, latest: Cell, step: u64) -> Cell {
        let table = self.table;
        let at_end = self.query.step != Step::At(step);
        let root = table.root().map(|square| Cell::new(latest.layer, square));
        if !table.has_layers() || !self.narrator.has_board() {
            return self.last_focus().filter(|_| at_end).unwrap_or(latest);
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
        let (case, name, value) = (table.case(cell.into()), &self.name(cell), &self.value(cell).await);
        let counts = !table.is_skipped(cell.into()) && (!overlaid || table.layer_of(cell.square) == Some(cell.layer));
        let terms = if counts { self.narrator.table_terms(cell, self.terms(cell).await) } else { Vec::new() };
        self.ring_reads(&terms, Some(if overlaid { cell.layer.saturating_sub(1) } else { cell.layer }), frame);
        self.mark_inputs(cell, frame);
        let (reads, chosen) = (terms.iter().filter(|term| term.cell.is_some()).count(), &self.chosen(&terms));
        let line = match case {
            Case::Blocked => Line::Blocked,
            Case::Base => Line::Base,
            Case::Recursive | Case::Outside => Line::Sum,
        };
        let sentence = self.narrator.why(&ExplainedCell { cell, case, name, value, reads, chosen });
        frame.explanation = Explanation::new(sentence, self.narrator.line(cell.into()).or(Some(line)));
        if counts {
            self.equation(cell.into(), &terms, value, &mut frame.explanation);
        }
        frame.ring(Role::Focus, cell.square, (!overlaid && case != Case::Blocked).then(|| self.figure(value)));
    }

    async fn table_timeline(&self, step: u64, layer: u32) -> Timeline {
        let (table, cells, steps) = (self.table, self.table.cells(), self.table_steps());
        let unit = match table.line() {
            TableLine::Layer => self.narrator.layer_step(),
            TableLine::Row => "Row",
            TableLine::Column => "Column",
            TableLine::Diagonal => "Diagonal",
            TableLine::Batch => "Batch",
        };
        // The slider can go by lines only if they are all of one length.
        let (lines, length) = (table.line_of(cells - 1) + 1, table.line().length(table.size()));
        let is_even = lines * length == cells;
        let at_end = self.query.step != Step::At(step);
        let last_is_root = steps == cells && table.root().and(self.last_focus()) == Some(table.cell_at(steps - 1));
        let (notch, back, forward) = match self.query.pace {
            // The traceback is one block.
            Pace::Block if step > cells => (1, cells, steps),
            Pace::Block => {
                let back = table.line_start(table.line_of(step.saturating_sub(1)));
                let forward = if step < cells { table.line_start(table.line_of(step) + 1) } else { steps };
                (if steps == cells && is_even { length } else { 1 }, back, forward)
            }
            Pace::Fine => {
                // The end looks at the root, so it is a stop of its own unless the root comes last.
                let from = step + u64::from(at_end && !last_is_root);
                (1, self.stop_near(from, false).await, self.stop_near(step, true).await)
            }
        };
        let last_is_stop = self.query.pace == Pace::Fine && !last_is_root;
        let of = |at: u64, all: u64| format!("{} of {}", grouped(at), grouped(all));
        let caption = match (!table.has_layers() || !self.narrator.has_board(), self.query.pace) {
            _ if step == 0 => "empty".into(),
            _ if step > cells => format!("trace {}", of(step - cells, steps - cells)),
            (true, Pace::Fine) => format!("cell {}", of(step, cells)),
            (true, Pace::Block) => format!("{} {}", unit.to_ascii_lowercase(), of(table.line_of(step - 1) + 1, lines)),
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
