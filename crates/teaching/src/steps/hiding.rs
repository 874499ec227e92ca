//! Takes what a teacher has hidden out of a frame, so that no view, label or picture can have it.

use super::{CallReport, Cells, Explanation, Fill, Formula, Frame, GivesAway, Panel, Query, Role, Shape};
use crate::puzzle::Overlay;

impl Frame {
    pub fn hide_table(&mut self) {
        let Cells { window, headings, .. } = std::mem::take(&mut self.cells);
        self.cells = Cells { window, headings, ..Cells::default() };
        self.cells.headings.iter_mut().flatten().flat_map(|it| &mut it.items).for_each(|item| item.1 = false);
        self.marks.retain(|mark| mark.role.gives_away() < GivesAway::Table);
        self.panels.retain(|panel| panel.gives_away() < GivesAway::Table);
        (self.explanation.sentence, self.explanation.moral) = Default::default();
    }

    pub fn hide_formula(&mut self) {
        (self.explanation.formula, self.explanation.exact) = Default::default();
    }

    /// The cell that holds it, and all that sums the table up. `query` is what the frame answers.
    pub fn hide_answer(&mut self, query: &Query) {
        self.marks.retain(|mark| mark.role.gives_away() < GivesAway::Answer);
        self.panels.retain(|panel| panel.gives_away() < GivesAway::Answer);
        // It may count a call's repeats, and those of the base case are the answer.
        self.explanation.moral.clear();
        let (answer, focus) = (self.cells.answer, self.focus().map(|focus| focus.square));
        let root = focus.filter(|&square| answer.contains(square));
        let is_traced = self.marked(Role::Traceback).next().is_some();
        let is_last = query.inspect.is_none() && self.timeline.as_ref().is_none_or(|it| it.step >= it.steps);
        let is_covered = query.path.is_some() || query.overlay != Overlay::None;
        if root.is_some() || self.explanation.tells_answer || is_last || is_traced || is_covered {
            self.hide_explanation(root.is_some() && !is_traced);
        }
        if query.overlay == Overlay::Through {
            self.cells.figures.clear();
        }
        self.cells.hide_answer();
        if let Some(asked) = root.or((is_last && focus.is_none() && answer.area() == 1).then_some(answer.first)) {
            self.marks.retain(|mark| !mark.role.is_focus());
            self.ring(Role::Asked, asked, None);
        }
        for panel in &mut self.panels {
            if let Panel::Calls(report) = panel {
                report.hide_answer();
            }
        }
    }

    /// Hides the explanation. With `asks`, what is safe of the formula stays, as a question.
    fn hide_explanation(&mut self, asks: bool) {
        let Explanation { formula, line, tells_answer, .. } = std::mem::take(&mut self.explanation);
        let formula = if asks && !tells_answer { formula.asked() } else { Formula::default() };
        self.explanation = Explanation::new("The answer is hidden.", line).with_formula(formula);
        self.panels.retain(|panel| matches!(panel, Panel::Calls(_) | Panel::Listing(..)));
        for mark in self.marks.iter_mut().filter(|_| tells_answer) {
            if let Shape::Label(square, _) = mark.shape {
                mark.shape = Shape::Ring(square);
            }
        }
    }
}

impl Cells {
    fn hide_answer(&mut self) {
        // A recursion calls its base case once for each path.
        self.footnotes.clear();
        for index in (0..self.window.area()).filter(|&index| self.answer.contains(self.window.square(index))) {
            self.figures.get_mut(index).into_iter().for_each(|figure| *figure = None);
            self.fills
                .get_mut(index)
                .into_iter()
                .filter(|fill| **fill != Fill::ABSENT)
                .for_each(|fill| *fill = Fill::PENDING);
        }
    }
}

impl CallReport {
    fn hide_answer(&mut self) {
        if let Some(repeats) = &mut self.repeats {
            *repeats = "Its repeats are lit. Their number could give the answer away, so it is hidden.".into();
        }
        for node in &mut self.nodes {
            node.value.take_if(|_| node.is_root);
            (node.lit_beneath, node.times) = (0, 0);
        }
    }
}
