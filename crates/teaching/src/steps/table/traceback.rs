//! A table whose cells choose among their reads: what each chose, and the way back.

use engine::board::Square;
use engine::effort;
use engine::table::Cell;

use super::{FrameBuilder, TRAIL_SHOWN};
use crate::steps::code::Line;
use crate::steps::{ExplainedCell, Explanation, Fill, Frame, Role};

impl FrameBuilder<'_> {
    pub(super) async fn mark_choices(&self, cell: Cell, frame: &mut Frame) {
        for read in self.terms(cell).await.into_iter().filter(|term| term.chosen).filter_map(|term| term.cell) {
            let (from, to) = if self.narrator.runs_from_base() { (read, cell) } else { (cell, read) };
            frame.arrow(Role::Choice, [from.square, to.square]);
        }
    }

    /// Shades this many cells of the traceback, counting from its root, as far as they are in this layer.
    pub(super) async fn mark_traceback(&self, cells: usize, layer: u32, frame: &mut Frame) {
        let traced = &self.stepper.traceback[..cells];
        self.meter.spend(cells as u64 * effort::ENTRY).await;
        let is_shown = |cell: &Cell| cell.layer == layer;
        for index in
            traced.iter().filter(|cell| is_shown(cell)).filter_map(|cell| frame.cells.window.index(cell.square))
        {
            frame.cells.fills.get_mut(index).into_iter().for_each(|fill| *fill = Fill::BEST);
        }
        // One arrow for each stretch that has no branch.
        let mut stretches: Vec<Vec<Square>> = Vec::new();
        for place in (cells.saturating_sub(TRAIL_SHOWN)..cells).filter(|&place| is_shown(&traced[place])) {
            let from = self.filled.traced_from(place).filter(|&from| is_shown(&traced[from]));
            if stretches.is_empty() || from.is_none_or(|from| from + 1 < place) {
                stretches.push(Vec::from_iter(from.filter(|_| !stretches.is_empty()).map(|from| traced[from].square)));
            }
            stretches.last_mut().into_iter().for_each(|stretch| stretch.push(traced[place].square));
        }
        for mut stretch in stretches {
            if self.narrator.runs_from_base() {
                stretch.reverse();
            }
            frame.arrow(Role::Traceback, stretch);
        }
    }

    /// The step that adds this cell of the traceback, from 0.
    pub(super) async fn explain_traceback(&self, number: usize, frame: &mut Frame) {
        let (traceback, cell) = (&self.stepper.traceback, self.stepper.traceback[number]);
        let (name, value, terms) = (&self.name(cell), &self.value(cell).await, self.terms(cell).await);
        let (case, chosen) = (self.table.case(cell.into()), &self.chosen(&terms));
        let explained = ExplainedCell { cell, case, name, value, reads: terms.len(), chosen };
        let (mut sentence, formula) = self.narrator.traceback(&explained, number + 1 < traceback.len());
        if number == 0 {
            sentence = format!("The table is full, so the {} is «traced back». {sentence}", self.narrator.solution());
        }
        let line = self.narrator.line(cell.into()).or(Some(Line::Return));
        frame.explanation = Explanation::new(sentence, line).with_formula(formula);
        self.meter.spend(traceback.len() as u64 * effort::ENTRY).await;
        let next = (number + 1..traceback.len()).filter(|&place| self.filled.traced_from(place) == Some(number));
        frame.rings(Role::Read, next.take(chosen.len().max(1)).map(|place| traceback[place].square));
        frame.ring(Role::Focus, cell.square, None);
        self.mark_inputs(cell, frame);
    }
}
