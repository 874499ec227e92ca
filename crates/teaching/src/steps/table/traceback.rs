//! A table whose cells choose among their reads: what each chose, and the way back.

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

    /// Shades this many cells of the traceback, counting from its root.
    pub(super) async fn mark_traceback(&self, cells: usize, frame: &mut Frame) {
        let traced = &self.stepper.traceback[..cells];
        self.meter.spend(cells as u64 * effort::ENTRY).await;
        for index in traced.iter().filter_map(|cell| frame.cells.window.index(cell.square)) {
            frame.cells.fills.get_mut(index).into_iter().for_each(|fill| *fill = Fill::BEST);
        }
        let mut shown = traced[cells.saturating_sub(TRAIL_SHOWN)..].to_vec();
        if self.narrator.runs_from_base() {
            shown.reverse();
        }
        frame.arrow(Role::Traceback, shown.iter().map(|cell| cell.square));
    }

    /// The step that adds this cell of the traceback, from 0.
    pub(super) async fn explain_traceback(&self, number: usize, frame: &mut Frame) {
        let (cell, next) = (self.stepper.traceback[number], self.stepper.traceback.get(number + 1));
        let (name, value, terms) = (&self.name(cell.square), &self.value(cell).await, self.terms(cell).await);
        let (case, chosen) = (self.table.case(cell.into()), &self.chosen(&terms));
        let explained = ExplainedCell { cell, case, name, value, reads: terms.len(), chosen };
        let (mut sentence, formula) = self.narrator.traceback(&explained, next.is_some());
        if number == 0 {
            sentence = format!("The table is full, so the {} is «traced back». {sentence}", self.narrator.solution());
        }
        frame.explanation = Explanation::new(sentence, Some(Line::Return)).with_formula(formula);
        frame.rings(Role::Read, next.map(|next| next.square));
        frame.ring(Role::Focus, cell.square, None);
    }
}
