//! Filling the table: which squares does a cell read, and what is its value?

use std::rc::Rc;

use super::diagnosis::{self, Verdict, walls_near};
use super::quiz::{Asked, Entry, Found, Input, Quiz};
use super::shown::show_cells;
use super::{choices, sums};
use crate::steps::frame::Frame;
use crate::steps::{Focus, Read};
use engine::count::counted;
use engine::dp::combine::Combine;
use engine::dp::plain_table::PlainTable;
use engine::dp::{Case, Cell};
use notation::fields;
use notation::labels::Names;
use notation::strides::listed;

const SUMS_ASKED: usize = 4;

pub fn quizzes(table: PlainTable, asked: Asked) -> Vec<Rc<dyn Quiz>> {
    let table = Rc::new(table);
    let mut quizzes: Vec<Rc<dyn Quiz>> = Vec::new();
    let input = if table.model.combine == Combine::Win { Input::WinOrLose } else { Input::Number };
    for cell in choose(&table, asked) {
        if table.model.case(cell.into()) == Case::Sum && (input == Input::Number || !table.model.reads(cell).is_empty())
        {
            quizzes.push(Rc::new(CellQuiz { table: table.clone(), cell, input: Input::Squares }));
        }
        quizzes.push(Rc::new(CellQuiz { table: table.clone(), cell, input }));
    }
    quizzes
}

/// The base cases, a few sums that each teach something, and the answer; in the order of filling.
fn choose(table: &PlainTable, asked: Asked) -> Vec<Cell> {
    let model = &table.model;
    let cells: Vec<Cell> = (0..model.cells()).map(|place| model.cell_at(place)).collect();
    let is = |cell: Cell, case| model.case(cell.into()) == case;
    let is_game = model.combine == Combine::Win;
    let terms = |cell| model.reads(cell).into_iter().filter(|&read| is_game || !table.value(read).is_none()).count();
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
    // A game ends where no move is left, and one that is lost with moves to make is worth a look too.
    for has_moves in [false, true].into_iter().filter(|_| is_game) {
        chosen.extend(
            cells
                .iter()
                .find(|&&cell| is(cell, Case::Sum) && table.value(cell).is_none() && (terms(cell) > 0) == has_moves),
        );
    }
    let has_number = |cell| !model.combine.seeks_best() || !table.value(cell).is_none();
    cells.into_iter().filter(|&cell| chosen.contains(&cell) && has_number(cell)).collect()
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
        let combine = self.table.model.combine;
        let terms = combine.terms(&self.table.inputs(self.cell), &|input| combine.written(input));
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

    fn is_signed(&self) -> bool {
        let model = &self.table.model;
        model.combine.seeks_best() && model.size().squares().any(|square| model.weight(square) < 0)
    }

    fn prompt(&self, names: Names) -> String {
        let (name, layer, grid) = (names.short(self.cell.square), self.cell.layer, self.table.model.is_one_board());
        let cell = if grid {
            format!("«{name}»")
        } else {
            format!("«{name}» in the layer for {}", counted(layer.into(), "move"))
        };
        match self.input {
            Input::WinOrLose => format!("It is your turn, and the token is on {cell}. Is that winning, or losing?"),
            Input::Squares if self.table.model.combine == Combine::Win => {
                format!("To which squares can the token move from {cell}? Pick them on the board.")
            }
            Input::Number if !self.sums() => format!("What is the best total for {cell}?"),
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
            Input::WinOrLose => [
                "After your move it is the other player's turn. Which kind of square would you leave them?".into(),
                "A square is winning if one of its moves leads to an L. Otherwise it is losing.".into(),
            ],
            _ if self.is_base() && !self.sums() => [
                "A path that begins and ends here has just one square.".into(),
                "That square's own number counts.".into(),
            ],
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
                format!("The square {} the marked totals.", self.table.model.combine.words().0),
                format!("Work out {}.", self.working().replace('⟦', "‹").replace('⟧', "›")),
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
            (Input::WinOrLose, _) => choices::of_outcome(&self.table, self.cell, &entry.text),
            _ if !self.sums() => choices::of_total(&self.table, self.cell, fields::signed(&entry.text)),
            (_, given) if given.as_ref() == Some(&self.table.value(self.cell).count) => None,
            (_, given) => Some(sums::diagnose(&self.table, self.cell, &given.unwrap_or_default(), names)),
        };
        wrong.unwrap_or_else(|| Verdict::right(self.reveal(found, names)))
    }

    fn reveal(&self, _: &mut Found, names: Names) -> String {
        let value = self.table.written(self.cell);
        match self.input {
            Input::Squares => {
                let squares: Vec<String> =
                    self.reads().iter().map(|read| format!("‹{}›", names.short(read.square))).collect();
                if squares.is_empty() {
                    "It reads no square.".into()
                } else {
                    format!("It reads {}.", listed(&squares, "and"))
                }
            }
            Input::WinOrLose => choices::why_outcome(&self.table, self.cell, names),
            _ if self.is_base() && !self.sums() => {
                format!("It is «{value}»: no move is made here, so only its own number counts.")
            }
            _ if self.is_base() && !self.table.value(self.cell).is_none() => {
                "It is «1»: making no move is the one way to be here.".into()
            }
            _ if self.table.inputs(self.cell).is_empty() => "It is «0»: there is no way to be here.".into(),
            _ => format!("{} = «{value}».", self.working()),
        }
    }

    fn show(&self, _: &Found, solved: bool, frame: &mut Frame) {
        let model = &self.table.model;
        // A walk's cell reads the layer before, so that is the one on the board.
        let layer = self.cell.layer.saturating_sub(1);
        let known = |cell| !self.is_base() && model.place(cell) < model.place(self.cell);
        show_cells(&self.table, layer, &known, frame);
        let value = (solved && self.input != Input::Squares).then(|| self.table.figure(self.cell));
        frame.focus = Some(Focus { value, asked: value.is_none(), ..Focus::on(self.cell.square) });
        if solved || self.input != Input::Squares {
            frame.reads = self.reads().iter().map(|read| Read { square: read.square, value: None }).collect();
        }
    }
}
