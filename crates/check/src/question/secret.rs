//! What a teacher has hidden of the board on show, which no report may tell.

use super::{Case, Square};
use crate::trial::Trial;

#[derive(Clone, Copy)]
pub struct Hidden {
    pub answer: bool,
    pub table: bool,
}

impl Hidden {
    /// `hide` lists the parts as the setting does.
    pub fn read(hide: &str) -> Self {
        let [answer, table] = ["answer", "table"].map(|part| hide.split(' ').any(|word| word == part));
        Self { answer, table }
    }
}

#[derive(Clone)]
pub struct Secret {
    hidden: Hidden,
    size: Square,
    /// `None` for one that is too large to hold, for which any board of its size is then taken.
    board: Option<Case>,
}

impl Secret {
    pub fn new(hide: &str, size: Square, on_show: Option<&Case>) -> Self {
        Self { hidden: Hidden::read(hide), size, board: on_show.cloned().map(Case::cropped) }
    }

    /// An earlier layer of the table on show is part of that table, but does not hold its answer.
    pub fn for_layer(&self, layer: &Case) -> Self {
        let hidden = Hidden { answer: self.hidden.answer && self.is_on_show(layer), ..self.hidden };
        Self { hidden, board: Some(layer.clone().cropped()), ..self.clone() }
    }

    fn is_on_show(&self, case: &Case) -> bool {
        self.board.as_ref().map_or(self.size == (case.rows, case.cols), |board| *board == case.clone().cropped())
    }

    /// Whether any of this board's solution is hidden.
    pub fn covers(&self, case: &Case) -> bool {
        (self.hidden.answer || self.hidden.table) && self.is_on_show(case)
    }

    /// The right answer of a trial, unless it is hidden.
    pub fn answer(&self, trial: &Trial) -> Option<String> {
        (!self.hidden.answer || !self.is_on_show(&trial.case)).then(|| trial.expected.to_string())
    }

    /// The right value of one cell of a board's table, unless it is hidden.
    pub fn cell(&self, board: &Case, cell: &Trial) -> Option<String> {
        self.answer(cell).filter(|_| !self.hidden.table || !self.is_on_show(board))
    }
}
