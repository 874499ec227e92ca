//! Filling the table: which squares does a cell read, and what is its value?

use std::rc::Rc;

use super::diagnosis::{self, Verdict, walls_near};
use super::quiz::{Asked, Entry, Found, Input, Quiz};
use super::sums;
use crate::board::Square;
use crate::count::{Figure, counted, ratio};
use crate::dp::combine::Combine;
use crate::dp::plain_table::PlainTable;
use crate::dp::{Case, Cell};
use crate::lesson::{Fill, Focus, Frame, Read};
use crate::notation::fields;
use crate::notation::names::Names;

const SUMS_ASKED: usize = 4;

pub fn quizzes(table: PlainTable, asked: Asked) -> Vec<Rc<dyn Quiz>> {
    let table = Rc::new(table);
    let mut quizzes: Vec<Rc<dyn Quiz>> = Vec::new();
    for cell in choose(&table, asked) {
        if table.model.case(cell.into()) == Case::Sum {
            quizzes.push(Rc::new(CellQuiz { table: table.clone(), cell, input: Input::Squares }));
        }
        quizzes.push(Rc::new(CellQuiz { table: table.clone(), cell, input: Input::Number }));
    }
    quizzes
}

/// The base cases, a few sums that each teach something, and the answer; in the order of filling.
fn choose(table: &PlainTable, asked: Asked) -> Vec<Cell> {
    let model = &table.model;
    let cells: Vec<Cell> = (0..model.cells()).map(|place| model.cell_at(place)).collect();
    let is = |cell: Cell, case| model.case(cell.into()) == case;
    let terms = |cell| model.reads(cell).into_iter().filter(|&read| !table.value(read).is_none()).count();
    let root = model.root.square().map(|square| Cell::new(model.last_layer(), square));
    let before_root = |cell| root.is_none_or(|root| model.place(cell) <= model.place(root));
    let sums: Vec<Cell> = cells.iter().copied().filter(|&cell| terms(cell) > 0 && before_root(cell)).collect();
    let mut joins: Vec<Cell> = sums.iter().copied().filter(|&cell| terms(cell) > 1).collect();
    if asked == Asked::Telling && model.combine == Combine::Sum {
        let best = joins.iter().filter(|&&cell| Some(cell) != root).map(|&cell| sums::told_apart(table, cell)).max();
        joins.retain(|&cell| Some(cell) != root && Some(sums::told_apart(table, cell)) == best);
    }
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
    cells.into_iter().filter(|&cell| chosen.contains(&cell) && table.number(cell).is_some()).collect()
}

struct CellQuiz {
    table: Rc<PlainTable>,
    cell: Cell,
    input: Input,
}

impl CellQuiz {
    fn reads(&self) -> Vec<Cell> {
        self.table.model.reads(self.cell)
    }

    fn is_base(&self) -> bool {
        self.table.model.case(self.cell.into()) != Case::Sum
    }

    fn working(&self) -> String {
        let numbers = self.reads().into_iter().filter_map(|read| self.table.number(read));
        let terms: Vec<String> = numbers.map(|number| format!("‹{number}›")).collect();
        self.table.model.combine.formula(&terms, self.table.model.weight(self.cell.square))
    }

    fn sums(&self) -> bool {
        self.table.model.combine == Combine::Sum
    }
}

impl Quiz for CellQuiz {
    fn input(&self) -> Input {
        self.input
    }

    fn prompt(&self, names: Names) -> String {
        let (name, layer, grid) = (names.square(self.cell.square), self.cell.layer, self.table.model.is_one_board());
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

    fn hints(&self, _: &Found, _: Names) -> [String; 2] {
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
            _ if !self.sums() => [
                format!("The square {} the marked numbers.", self.table.model.combine.words().0),
                format!("Work out {}.", self.working()),
            ],
            _ => [
                "Each way to be here uses exactly one of the marked squares.".into(),
                format!("Add them: {}.", self.working()),
            ],
        }
    }

    fn judge(&self, entry: &Entry, found: &mut Found, names: Names) -> Verdict {
        let wrong = match (self.input, fields::count(&entry.text)) {
            (Input::Squares, _) => diagnosis::of_squares(&self.table, self.cell, &entry.squares, names),
            (_, given) if given == self.table.number(self.cell) => None,
            _ if !self.sums() => Some(Verdict::unexplained()),
            (_, given) => Some(sums::diagnose(&self.table, self.cell, &given.unwrap_or_default(), names)),
        };
        wrong.unwrap_or_else(|| Verdict::right(self.reveal(found, names)))
    }

    fn reveal(&self, _: &mut Found, names: Names) -> String {
        let value = self.table.number(self.cell).unwrap_or_default();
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
            _ if self.is_base() && !self.sums() => format!("It is «{value}»: no move is made here."),
            _ if self.is_base() && value.bits() > 0 => "It is «1»: making no move is the one way to be here.".into(),
            _ if self.reads().is_empty() => "It is «0»: there is no way to be here.".into(),
            _ => format!("{} = «{value}».", self.working()),
        }
    }

    fn show(&self, _: &Found, solved: bool, frame: &mut Frame) {
        let model = &self.table.model;
        // A walk's cell reads the layer before, so that is the one on the board.
        let layer = self.cell.layer.saturating_sub(1);
        let known = |cell| !self.is_base() && model.place(cell) < model.place(self.cell);
        show_cells(&self.table, layer, &known, frame);
        let value = if solved && self.input == Input::Number {
            self.table.number(self.cell).as_ref().map(Figure::of)
        } else {
            None
        };
        frame.focus = Some(Focus { value, asked: value.is_none(), ..Focus::on(self.cell.square) });
        if solved || self.input == Input::Number {
            frame.reads = self.reads().iter().map(|read| Read { square: read.square, value: None }).collect();
        }
    }
}

/// Puts the known cells of one layer on the board.
pub fn show_cells(table: &PlainTable, layer: u32, known: &dyn Fn(Cell) -> bool, frame: &mut Frame) {
    let model = &table.model;
    let value = |square: Square| {
        let cell = Cell::new(layer, square);
        if known(cell) && !model.walls.contains(square) { table.number(cell) } else { None }
    };
    let most = model.size().squares().filter_map(value).max().unwrap_or_default();
    for value in model.size().squares().map(value) {
        let counted = value.as_ref().filter(|value| value.bits() > 0);
        frame.fills.push(counted.map_or(Fill::PLAIN, |value| Fill::heat(0.7 * ratio(value, &most) as f32)));
        frame.figures.push(value.as_ref().map(Figure::of));
    }
}
