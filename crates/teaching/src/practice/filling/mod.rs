//! Filling a whole table, with no word on any cell until all are there. A wrong cell that follows from the learner's
//! own cells is only carried forward.

mod shown;

use std::rc::Rc;

use engine::board::Square;
use engine::table::{Case, Cell, Table, Value};

use super::coach::Coach;
use super::progress::{Score, TableProgress};
use super::quiz::Input;

pub const MAX_CELLS: usize = 150;
const MAX_TYPED: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Fault {
    /// Right, or not checked since it was written.
    #[default]
    None,
    Fresh,
    Carried,
}

#[derive(Clone)]
struct Blank {
    cell: Cell,
    text: String,
    fault: Fault,
}

#[derive(Clone)]
pub struct Filling {
    coach: Rc<dyn Coach>,
    /// In the order of filling.
    blanks: Vec<Blank>,
    at: usize,
    /// Whether nothing has been written since the last check.
    is_checked: bool,
    pub is_over: bool,
    pub score: Score,
}

impl Filling {
    /// A blocked cell is not asked for, nor one with no solution, unless that is a plain 0 in a table of one layer.
    pub fn new(coach: Rc<dyn Coach>) -> Self {
        let (plain, table) = (&coach.key().plain, &coach.key().plain.table);
        let has_zeros = table.is_sum() && !table.has_layers();
        let is_asked = |&cell: &Cell| !table.is_blocked(cell) && (has_zeros || !table.is_void(plain.value(cell)));
        let cells = (0..table.cells()).map(|place| table.cell_at(place)).filter(is_asked);
        let blanks = cells.map(|cell| Blank { cell, text: String::new(), fault: Fault::None }).collect();
        Self { coach, blanks, at: 0, is_checked: false, is_over: false, score: Score::default() }
    }

    fn table(&self) -> &dyn Table {
        &*self.coach.key().plain.table
    }

    /// How a cell's value is given.
    pub fn input(&self) -> Input {
        self.coach.input()
    }

    pub fn is_signed(&self) -> bool {
        self.coach.is_signed()
    }

    pub fn cells(&self) -> usize {
        self.blanks.len()
    }

    pub fn filled(&self) -> usize {
        self.blanks.iter().filter(|blank| self.coach.read(&blank.text).is_some()).count()
    }

    /// Where layers are overlaid, a square is asked for the one that it is in.
    pub fn is_of_distances(&self) -> bool {
        self.table().is_overlaid()
    }

    /// Whether the board shows only a part of the table.
    fn has_layers(&self) -> bool {
        self.table().has_layers() && !self.is_of_distances()
    }

    fn is_right(&self, cell: Cell) -> bool {
        self.own(cell).is_some_and(|own| self.coach.agrees(&own, self.coach.key().plain.value(cell)))
    }

    /// Which blank the board shows on a square.
    fn on(&self, square: Square) -> Option<usize> {
        let layer = self.blanks[self.at].cell.layer;
        self.blanks
            .iter()
            .position(|Blank { cell, .. }| cell.square == square && (cell.layer == layer || !self.has_layers()))
    }

    pub fn text(&self) -> &str {
        &self.blanks[self.at].text
    }

    pub fn is_at_first(&self) -> bool {
        self.at == 0
    }

    /// What to type, if the cell in hand has something that cannot be read.
    pub fn remedy(&self) -> Option<&'static str> {
        let is_unreadable = !matches!(self.text().trim(), "" | "-") && self.coach.read(self.text()).is_none();
        self.coach.remedy("").filter(|_| is_unreadable)
    }

    /// The learner's value, or the table's where none is asked for.
    fn own(&self, cell: Cell) -> Option<Value> {
        match self.blanks.iter().find(|blank| blank.cell == cell) {
            Some(blank) => self.coach.read(&blank.text),
            None => Some(self.coach.key().plain.value(cell).clone()),
        }
    }

    pub fn write(&mut self, text: &str) {
        let blank = &mut self.blanks[self.at];
        blank.text = text.chars().take(MAX_TYPED).collect();
        (blank.fault, self.is_checked) = (Fault::None, false);
    }

    pub fn go_to(&mut self, square: Square) {
        self.at = self.on(square).unwrap_or(self.at);
    }

    pub fn go_back(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    /// The next cell that is empty, or later and marked. There is none when it is time to check.
    pub fn next(&self) -> Option<usize> {
        let is_empty = |at: &usize| self.coach.read(&self.blanks[*at].text).is_none();
        let later = (self.at + 1..self.cells()).find(|at| is_empty(at) || self.blanks[*at].fault != Fault::None);
        later.or_else(|| (0..self.at).find(is_empty))
    }

    /// Goes on, or checks. Says so if it has checked.
    pub fn go_on(&mut self) -> bool {
        if let Some(next) = self.next() {
            self.at = next;
            return false;
        }
        if self.filled() < self.cells() || self.is_checked || self.is_over {
            return false;
        }
        self.fault();
        if self.score.wrong_tries == 0 {
            self.score.unaided = self.cells() - self.count(Fault::Fresh);
        }
        self.score.wrong_tries = self.score.wrong_tries.saturating_add((!self.is_over).into());
        self.at = self.blanks.iter().position(|blank| blank.fault != Fault::None).unwrap_or(self.at);
        true
    }

    fn fault(&mut self) {
        for at in 0..self.cells() {
            self.blanks[at].fault = self.judge(self.blanks[at].cell).unwrap_or(Fault::Fresh);
        }
        (self.is_checked, self.is_over) = (true, self.count(Fault::None) == self.cells());
    }

    fn judge(&self, cell: Cell) -> Option<Fault> {
        let (table, own) = (self.table(), self.own(cell)?);
        let follows = || self.coach.follows(cell, &|read| self.own(read));
        Some(if self.is_right(cell) {
            Fault::None
        } else if table.case(cell.into()) == Case::Recursive && follows().is_some_and(|it| self.coach.agrees(&own, &it))
        {
            Fault::Carried
        } else {
            Fault::Fresh
        })
    }

    fn count(&self, fault: Fault) -> usize {
        self.blanks.iter().filter(|blank| blank.fault == fault).count()
    }

    /// What is typed in the blanks, in the order of filling, as `knightly-answer` reports it.
    pub fn entries(&self) -> String {
        self.blanks.iter().map(|blank| blank.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn progress(&self) -> TableProgress {
        let typed = self.blanks.iter().rposition(|blank| !blank.text.is_empty()).map_or(0, |last| last + 1);
        let cells = self.blanks[..typed].iter().map(|blank| blank.text.clone()).collect();
        let Self { at, is_checked, is_over, .. } = *self;
        TableProgress { cells, at, is_checked, is_over, score: self.score.clone() }
    }

    pub fn resume(&mut self, progress: &TableProgress) {
        self.blanks.iter_mut().zip(&progress.cells).for_each(|(blank, text)| blank.text.clone_from(text));
        self.at = progress.at.min(self.cells() - 1);
        self.score = Score { unaided: progress.score.unaided.min(self.cells()), ..progress.score.clone() };
        if progress.is_checked {
            self.fault();
        }
    }
}
