//! Takes what a teacher has hidden out of a frame, so that no view, label or picture can have it.

use super::{Cells, Explanation, Fill, Formula, Frame, GivesAway, Panel, Query, Role};
use crate::puzzle::Overlay;

impl Frame {
    pub fn hide_table(&mut self) {
        let Cells { window, headings, .. } = std::mem::take(&mut self.cells);
        self.cells = Cells { window, headings, ..Cells::default() };
        self.marks.retain(|mark| mark.role.gives_away() < GivesAway::Table);
        self.panels.retain(|panel| panel.gives_away() < GivesAway::Table);
        self.explanation.sentence.clear();
    }

    pub fn hide_formula(&mut self) {
        (self.explanation.formula, self.explanation.exact) = Default::default();
    }

    /// The cell that holds it, and all that sums the table up. `query` is what the frame answers.
    pub fn hide_answer(&mut self, query: &Query) {
        self.marks.retain(|mark| mark.role.gives_away() < GivesAway::Answer);
        self.panels.retain(|panel| panel.gives_away() < GivesAway::Answer);
        let (focus, is_traced) = (self.focus(), self.marked(Role::Traceback).next().is_some());
        let is_at_root = focus.is_some_and(|focus| Some(focus.square) == self.cells.answer);
        let is_last = query.inspect.is_none() && self.timeline.as_ref().is_none_or(|it| it.step >= it.steps);
        if is_at_root || is_last || is_traced || query.path.is_some() || query.overlay != Overlay::None {
            let Explanation { formula, line, .. } = std::mem::take(&mut self.explanation);
            let formula = if is_at_root && !is_traced { formula.asked() } else { Formula::default() };
            self.explanation = Explanation::new("The answer is hidden.", line).with_formula(formula);
            self.panels.retain(|panel| matches!(panel, Panel::Calls(_)));
        }
        if query.overlay == Overlay::Through {
            self.cells.figures.clear();
        }
        let Some(root) = self.cells.answer else { return };
        if let Some(index) = self.cells.window.index(root) {
            let Cells { fills, figures, footnotes, .. } = &mut self.cells;
            [figures.get_mut(index), footnotes.get_mut(index)].into_iter().flatten().for_each(|figure| *figure = None);
            fills.get_mut(index).into_iter().for_each(|fill| *fill = Fill::PENDING);
        }
        if is_at_root || is_last && focus.is_none() {
            self.marks.retain(|mark| !mark.role.is_focus());
            self.ring(Role::Asked, root, None);
        }
        for panel in &mut self.panels {
            if let Panel::Calls(report) = panel {
                report.nodes.iter_mut().filter(|node| node.parent.is_none()).for_each(|node| node.value = None);
            }
        }
    }
}
