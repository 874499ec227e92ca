//! Filling the table: which squares does a cell read, and what is its value?

use std::rc::Rc;

use engine::board::Square;
use engine::table::{Case, Cell};
use engine::text::listed;
use notation::labels::Names;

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
        let (key, mut squares) = (self.coach.key(), Vec::new());
        for read in key.plain.table.reads(self.cell).iter().filter(|read| read.layer == key.layer_shown(self.cell)) {
            squares.extend((!squares.contains(&read.square)).then_some(read.square));
        }
        squares
    }

    /// The short name of a square in the layer on show.
    fn name(&self, square: Square, names: Names) -> String {
        self.coach.key().short_name(Cell::new(self.coach.key().layer_shown(self.cell), square), names)
    }

    /// What is wrong with these as the squares that the cell reads, if anything.
    fn judge_reads(&self, picked: &[Square], names: Names) -> Option<Verdict> {
        let reads = self.reads();
        let mistaken: Vec<Square> = picked.iter().copied().filter(|square| !reads.contains(square)).collect();
        if let Some(&first) = mistaken.first() {
            return Some(Verdict { mistaken, ..self.coach.diagnose_read(self.cell, first, names) });
        }
        let missed: Vec<Square> = reads.into_iter().filter(|square| !picked.contains(square)).collect();
        let (name, first) = (self.name(self.cell.square, names), self.name(*missed.first()?, names));
        let message = format!("You left out {first}, which {name} also reads.");
        let diagnosis =
            if self.coach.key().narrator.has_board() { Diagnosis::MissedSquare } else { Diagnosis::MissedCell };
        Some(Verdict { missed, ..Verdict::wrong(diagnosis, message) })
    }
}

impl Quiz for CellQuiz {
    fn input(&self) -> Input {
        self.input
    }

    fn is_signed(&self) -> bool {
        self.coach.is_signed()
    }

    fn remedy(&self, text: &str) -> Option<&'static str> {
        self.coach.remedy(text)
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
            Some(given) if self.coach.agrees(given, self.coach.key().plain.value(self.cell)) => None,
            given => Some(self.coach.diagnose(self.cell, given, names)),
        };
        wrong.unwrap_or_else(|| Verdict::right(self.reveal(found, names)))
    }

    fn reveal(&self, _: &mut Found, names: Names) -> String {
        if self.input != Input::Squares {
            return self.coach.explain(self.cell, names);
        }
        let reads: Vec<String> = self.reads().into_iter().map(|read| format!("‹{}›", self.name(read, names))).collect();
        if reads.is_empty() { "It reads no square.".into() } else { format!("It reads {}.", listed(&reads, "and")) }
    }

    fn show(&self, _: &Found, solved: bool, frame: &mut Frame) {
        let (key, table) = (self.coach.key(), &self.coach.key().plain.table);
        let recurses = table.case(self.cell.into()) == Case::Recursive;
        let known = |cell| recurses && table.place(cell) < table.place(self.cell);
        show_cells(key, key.layer_shown(self.cell), known, frame);
        let label = (solved && self.input != Input::Squares).then(|| key.narrator.figure(key.plain.value(self.cell)));
        frame.ring(if label.is_some() { Role::Focus } else { Role::Asked }, self.cell.square, label);
        if solved || self.input != Input::Squares {
            frame.rings(Role::Read, self.reads());
        }
    }
}
