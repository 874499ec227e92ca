//! What a teacher has hidden of the board on show, which no report may tell.

use serde_json::Value as Json;

use crate::case::{Case, Square};
use crate::tasks::Task;
use crate::trial::Trial;

pub struct Secret {
    task: &'static Task,
    hides_answer: bool,
    hides_table: bool,
    size: Option<Square>,
    /// `None` for one that is too large or unusual to hold, for which any board of its size is then taken.
    board: Option<Json>,
}

impl Secret {
    /// `hide` lists the parts as the setting does.
    pub fn new(hide: &str, task: &'static Task, size: Option<Square>, on_show: Option<&Case>) -> Self {
        let [hides_answer, hides_table] = ["answer", "table"].map(|part| hide.split(' ').any(|word| word == part));
        Self { task, hides_answer, hides_table, size, board: on_show.map(|case| task.settings(case)) }
    }

    fn is_on_show(&self, case: &Case) -> bool {
        self.size == Some((case.rows, case.cols))
            && self.board.as_ref().is_none_or(|it| *it == self.task.settings(case))
    }

    /// The right answer of a trial, unless it is hidden.
    pub fn answer(&self, trial: &Trial) -> Option<String> {
        (!self.hides_answer || !self.is_on_show(&trial.case)).then(|| trial.answer.to_string())
    }

    /// The same for one cell of a board's table.
    pub fn cell(&self, board: &Case, cell: &Trial) -> Option<String> {
        self.answer(cell).filter(|_| !self.hides_table || !self.is_on_show(board))
    }
}
