//! Filling the table: which squares does a cell read, and what is its value?

use std::rc::Rc;

use super::diagnosis::{self, walls_near};
use super::{Entry, Input, Quiz, Verdict};
use crate::board::Square;
use crate::count::{Figure, counted, ratio};
use crate::dp::plain::PlainTable;
use crate::dp::{Case, Cell};
use crate::lesson::{Fill, Focus, Frame, Read};
use crate::notation::fields;
use crate::notation::names::Names;

const SUMS_ASKED: usize = 4;

pub fn quizzes(table: PlainTable) -> Vec<Box<dyn Quiz>> {
    let table = Rc::new(table);
    let mut quizzes: Vec<Box<dyn Quiz>> = Vec::new();
    for cell in choose(&table) {
        if table.recurrence.case(cell.into()) == Case::Sum {
            quizzes.push(Box::new(CellQuiz { table: table.clone(), cell, input: Input::Squares }));
        }
        quizzes.push(Box::new(CellQuiz { table: table.clone(), cell, input: Input::Number }));
    }
    quizzes
}

/// The base cases, a few sums that each teach something, and the answer; in the order of filling.
fn choose(table: &PlainTable) -> Vec<Cell> {
    let recurrence = &table.recurrence;
    let cells: Vec<Cell> = (0..recurrence.cells()).map(|place| recurrence.cell_at(place)).collect();
    let is = |cell: Cell, case| recurrence.case(cell.into()) == case;
    let terms = |cell| recurrence.reads(cell).into_iter().filter(|&read| table.value(read).bits() > 0).count();
    let root = recurrence.root.square().map(|square| Cell::new(recurrence.last_layer(), square));
    let before_root = |cell| root.is_none_or(|root| recurrence.place(cell) <= recurrence.place(root));
    let sums: Vec<Cell> = cells.iter().copied().filter(|&cell| terms(cell) > 0 && before_root(cell)).collect();
    let joins: Vec<Cell> = sums.iter().copied().filter(|&cell| terms(cell) > 1).collect();
    let wanted = [
        root.filter(|&root| is(root, Case::Sum)),
        joins.first().copied(),
        sums.iter().copied().rfind(|&cell| Some(cell) != root && !walls_near(table, cell).is_empty()),
        joins.get(joins.len() / 2).copied(),
        sums.first().copied(),
        sums.last().copied(),
    ];
    let mut chosen = Vec::new();
    for cell in wanted.into_iter().flatten() {
        if chosen.len() < SUMS_ASKED && !chosen.contains(&cell) {
            chosen.push(cell);
        }
    }
    chosen.extend(cells.iter().find(|&&cell| is(cell, Case::Base(true))));
    chosen.extend(cells.iter().rfind(|&&cell| is(cell, Case::Base(false))));
    cells.into_iter().filter(|cell| chosen.contains(cell)).collect()
}

struct CellQuiz {
    table: Rc<PlainTable>,
    cell: Cell,
    input: Input,
}

impl CellQuiz {
    fn reads(&self) -> Vec<Cell> {
        self.table.recurrence.reads(self.cell)
    }

    fn is_base(&self) -> bool {
        self.table.recurrence.case(self.cell.into()) != Case::Sum
    }

    fn addition(&self) -> String {
        self.reads().iter().map(|&read| format!("‹{}›", self.table.value(read))).collect::<Vec<_>>().join(" + ")
    }
}

impl Quiz for CellQuiz {
    fn input(&self) -> Input {
        self.input
    }

    fn prompt(&self, names: Names) -> String {
        let (name, layer, grid) = (names.square(self.cell.square), self.cell.layer, self.table.recurrence.is_grid());
        let cell = if grid {
            format!("«{name}»")
        } else {
            format!("«{name}» in the layer for {}", counted(layer.into(), "move"))
        };
        match self.input {
            Input::Squares if grid => format!("Which squares does {cell} read? Pick them on the board."),
            Input::Squares => format!(
                "Which squares does {cell} read? The board shows layer {}. Pick them all, zeros too.",
                layer - 1
            ),
            _ if grid || self.is_base() => format!("What number belongs on {cell}?"),
            _ => format!("What number belongs on {cell}? The board shows layer {}.", layer - 1),
        }
    }

    fn hints(&self, _: Names) -> [String; 2] {
        match self.input {
            _ if self.is_base() => [
                "No move is made here, so there is nothing to add up.".into(),
                "Is this the square on which the count begins?".into(),
            ],
            Input::Squares => [
                "Look for every square that is a single move away and already counted.".into(),
                format!(
                    "It reads {}. Walls and squares off the board are never read.",
                    counted(self.reads().len() as u64, "square")
                ),
            ],
            _ => [
                "Each way to be here uses exactly one of the marked squares.".into(),
                format!("Add them: {}.", self.addition()),
            ],
        }
    }

    fn judge(&mut self, entry: &Entry, names: Names) -> Verdict {
        let wrong = match (self.input, fields::count(&entry.text)) {
            (Input::Squares, _) => diagnosis::of_squares(&self.table, self.cell, &entry.squares, names),
            (_, Some(given)) if given == *self.table.value(self.cell) => None,
            (_, given) => Some(diagnosis::of_value(&self.table, self.cell, &given.unwrap_or_default(), names)),
        };
        wrong.unwrap_or_else(|| Verdict::right(self.reveal(names)))
    }

    fn reveal(&mut self, names: Names) -> String {
        let value = self.table.value(self.cell);
        match self.input {
            Input::Squares => {
                let squares: Vec<String> =
                    self.reads().iter().map(|read| format!("‹{}›", names.square(read.square))).collect();
                match &squares[..] {
                    [] => "It reads no square.".into(),
                    [only] => format!("It reads {only}."),
                    [others @ .., last] => format!("It reads {} and {last}.", others.join(", ")),
                }
            }
            _ if self.is_base() && value.bits() > 0 => "It is «1»: making no move is the one way to be here.".into(),
            _ if self.reads().is_empty() => "It is «0»: there is no way to be here.".into(),
            _ => format!("{} = «{value}».", self.addition()),
        }
    }

    fn show(&self, solved: bool, frame: &mut Frame) {
        let recurrence = &self.table.recurrence;
        // A walk's cell reads the layer before, so that is the one on the board.
        let layer = self.cell.layer.saturating_sub(1);
        let known = |cell| !self.is_base() && recurrence.place(cell) < recurrence.place(self.cell);
        show_cells(&self.table, layer, &known, frame);
        let value = (solved && self.input == Input::Number).then(|| Figure::of(self.table.value(self.cell)));
        frame.focus = Some(Focus { value, asked: value.is_none(), ..Focus::on(self.cell.square) });
        if solved || self.input == Input::Number {
            frame.reads = self.reads().iter().map(|read| Read { square: read.square, value: None }).collect();
        }
    }
}

/// Puts the known cells of one layer on the board.
pub fn show_cells(table: &PlainTable, layer: u32, known: &dyn Fn(Cell) -> bool, frame: &mut Frame) {
    let recurrence = &table.recurrence;
    let value = |square: Square| {
        let cell = Cell::new(layer, square);
        (known(cell) && !recurrence.walls.contains(square)).then(|| table.value(cell))
    };
    let most = recurrence.size().squares().filter_map(value).max().cloned().unwrap_or_default();
    for value in recurrence.size().squares().map(value) {
        let counted = value.filter(|value| value.bits() > 0);
        frame.fills.push(counted.map_or(Fill::PLAIN, |value| Fill::heat(0.7 * ratio(value, &most) as f32)));
        frame.figures.push(value.map(Figure::of));
    }
}
