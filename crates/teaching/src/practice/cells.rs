//! Filling the table: which squares does a cell read, and what is its value?

use std::rc::Rc;

use engine::board::Square;
use engine::table::{Case, Cell};
use notation::labels::Names;
use notation::strides::listed;

use super::coach::Coach;
use super::diagnosis::{Diagnosis, Verdict};
use super::quiz::{Asked, Entry, Found, Input, Quiz};
use super::shown::show_cells;
use crate::steps::{Frame, Role, answer_cells};

pub fn quizzes(coach: Rc<dyn Coach>, asked: Asked) -> Vec<Rc<dyn Quiz>> {
    let mut quizzes: Vec<Rc<dyn Quiz>> = Vec::new();
    for cell in coach.cells(asked) {
        for input in coach.asks_reads(cell).then_some(Input::Squares).into_iter().chain([coach.input()]) {
            quizzes.push(Rc::new(CellQuiz { coach: coach.clone(), cell, input }));
        }
    }
    quizzes
}

struct CellQuiz {
    coach: Rc<dyn Coach>,
    cell: Cell,
    input: Input,
}

impl CellQuiz {
    fn reads(&self) -> Vec<Square> {
        self.coach.key().plain.table.reads(self.cell).iter().map(|read| read.square).collect()
    }

    /// What is wrong with these as the squares that the cell reads, if anything.
    fn judge_reads(&self, picked: &[Square], names: Names) -> Option<Verdict> {
        let reads = self.reads();
        let mistaken: Vec<Square> = picked.iter().copied().filter(|square| !reads.contains(square)).collect();
        if let Some(&first) = mistaken.first() {
            return Some(Verdict { mistaken, ..self.coach.diagnose_read(self.cell, first, names) });
        }
        let missed: Vec<Square> = reads.into_iter().filter(|square| !picked.contains(square)).collect();
        let (name, first) = (names.short(self.cell.square), names.short(*missed.first()?));
        let message = format!("You left out {first}, which {name} also reads.");
        Some(Verdict { missed, ..Verdict::wrong(Diagnosis::MissedSquare, message) })
    }
}

impl Quiz for CellQuiz {
    fn input(&self) -> Input {
        self.input
    }

    fn is_signed(&self) -> bool {
        self.coach.is_signed()
    }

    fn prompt(&self, names: Names) -> String {
        self.coach.prompt(self.cell, self.input, names)
    }

    fn hints(&self, _: &Found, _: Names) -> [String; 2] {
        self.coach.hints(self.cell, self.input)
    }

    fn hints_short_of_the_answer(&self) -> Option<usize> {
        (self.input != Input::Squares && answer_cells(&*self.coach.key().plain.table).contains(&self.cell)).then_some(2)
    }

    fn shows_answer(&self) -> bool {
        let table = &*self.coach.key().plain.table;
        answer_cells(table).into_iter().any(|root| table.place(root) < table.place(self.cell))
    }

    fn judge(&self, entry: &Entry, found: &mut Found, names: Names) -> Verdict {
        let wrong = match self.coach.read(&entry.text).as_ref() {
            _ if self.input == Input::Squares => self.judge_reads(&entry.squares, names),
            Some(given) if given == self.coach.key().plain.value(self.cell) => None,
            given => Some(self.coach.diagnose(self.cell, given, names)),
        };
        wrong.unwrap_or_else(|| Verdict::right(self.reveal(found, names)))
    }

    fn reveal(&self, _: &mut Found, names: Names) -> String {
        if self.input != Input::Squares {
            return self.coach.explain(self.cell, names);
        }
        let reads: Vec<String> = self.reads().into_iter().map(|read| format!("‹{}›", names.short(read))).collect();
        if reads.is_empty() { "It reads no square.".into() } else { format!("It reads {}.", listed(&reads, "and")) }
    }

    fn show(&self, _: &Found, solved: bool, frame: &mut Frame) {
        let (key, table) = (self.coach.key(), &self.coach.key().plain.table);
        let recurses = table.case(self.cell.into()) == Case::Recursive;
        let known = |cell| recurses && table.place(cell) < table.place(self.cell);
        // A cell reads the layer before, so that is the one on the board.
        show_cells(key, self.cell.layer.saturating_sub(1), known, &mut frame.cells);
        let label = (solved && self.input != Input::Squares).then(|| key.narrator.figure(key.plain.value(self.cell)));
        frame.ring(if label.is_some() { Role::Focus } else { Role::Asked }, self.cell.square, label);
        if solved || self.input != Input::Squares {
            frame.rings(Role::Read, self.reads());
        }
    }
}
