//! The ways to get a cell wrong, each with the value that it gives. One is named only if no rival gives the same.

use engine::board::{Leap, Square, SquareSet};
use engine::count::Count;
use engine::paths::{Combine, PathModel, PlainPaths};
use engine::table::{Case, Cell, Table, Value};
use num_bigint::BigInt;

use crate::practice::diagnosis::Diagnosis;

/// What a slip in adding is out by, and whether a sum that is so far out is called one.
const SLIPS: [(i32, bool); 3] = [(1, true), (10, true), (2, false)];

pub(super) struct Mistake {
    pub diagnosis: Diagnosis,
    pub gives: Value,
    /// False where its value says too little to go by. It is then only a rival to the others.
    is_telling: bool,
    /// The square that is left out, or the wall that is counted.
    pub square: Option<Square>,
}

/// Why a value is wrong.
pub(super) enum Cause {
    /// A known mistake, and each way in which it gives the value.
    Known(Diagnosis, Vec<Mistake>),
    Several,
    Unknown,
}

pub(super) fn cause(table: &PlainPaths, cell: Cell, given: &Value) -> Cause {
    let mut list = List::on(table, cell);
    list.ignore_walls();
    let fitting: Vec<Mistake> = list.mistakes.into_iter().filter(|mistake| mistake.gives == *given).collect();
    match sole_cause(&fitting, given) {
        Some(diagnosis) => Cause::Known(diagnosis, fitting),
        None if fitting.iter().any(|mistake| mistake.diagnosis != fitting[0].diagnosis) => Cause::Several,
        None => Cause::Unknown,
    }
}

/// How many kinds of mistake on this cell give a value that no other does.
pub(super) fn told_apart(table: &PlainPaths, cell: Cell) -> usize {
    let (all, mut kinds) = (List::on(table, cell).mistakes, Vec::new());
    for diagnosis in all.iter().filter_map(|mistake| sole_cause(&all, &mistake.gives)) {
        if !kinds.contains(&diagnosis) {
            kinds.push(diagnosis);
        }
    }
    kinds.len()
}

fn sole_cause(all: &[Mistake], given: &Value) -> Option<Diagnosis> {
    let mut fitting = all.iter().filter(|mistake| mistake.gives == *given);
    let diagnosis = fitting.clone().find(|mistake| mistake.is_telling)?.diagnosis;
    fitting.all(|mistake| mistake.diagnosis == diagnosis).then_some(diagnosis)
}

struct List<'a> {
    table: &'a PlainPaths,
    model: &'a PathModel,
    cell: Cell,
    reads: Vec<Cell>,
    /// The reads that have a path, or in a game those that win.
    terms: Vec<Cell>,
    mistakes: Vec<Mistake>,
}

impl<'a> List<'a> {
    /// The mistakes that are made from the right values of the other cells.
    fn on(table: &'a PlainPaths, cell: Cell) -> Self {
        let reads = table.model.reads(cell);
        let terms = reads.iter().copied().filter(|&read| table.has_any(read)).collect();
        let mut list = Self { table, model: &table.model, cell, reads, terms, mistakes: Vec::new() };
        list.slip();
        list.count_walls();
        list.misread();
        match table.model.combine {
            Combine::Sum => list.misadd(),
            Combine::Min | Combine::Max => list.mischoose(),
            Combine::Win => list.misjudge(),
        }
        list
    }

    fn add(&mut self, diagnosis: Diagnosis, gives: Value, is_telling: bool, square: Option<Square>) {
        if gives != *self.table.value(self.cell) {
            self.mistakes.push(Mistake { diagnosis, gives, is_telling, square });
        }
    }

    fn telling(&mut self, diagnosis: Diagnosis, gives: Value) {
        self.add(diagnosis, gives, true, None);
    }

    fn rival(&mut self, diagnosis: Diagnosis, gives: Value) {
        self.add(diagnosis, gives, false, None);
    }

    fn values(&self, cells: &[Cell]) -> Vec<Value> {
        cells.iter().map(|&cell| self.table.value(cell).clone()).collect()
    }

    /// What the cell would be if it read only these values.
    fn made_of(&self, values: &[Value]) -> Value {
        self.model.combine.of(values.iter(), self.model.weight(self.cell.square))
    }

    /// What it would be if it read these as well.
    fn with(&self, more: &[Value]) -> Value {
        self.model.value(self.cell, &[&self.values(&self.reads), more].concat())
    }

    fn slip(&mut self) {
        let Value::Whole(right) = self.table.value(self.cell) else { return };
        // One number may be copied wrongly, but is not added. Totals lie so close together that anything may be near.
        let was_added = self.model.is_sum() && self.terms.len() > 1;
        for (by, is_called_a_slip) in SLIPS {
            for gives in [right + by, right - by].into_iter().filter(|it| !self.model.is_sum() || *it >= BigInt::ZERO) {
                self.add(Diagnosis::Arithmetic, Value::Whole(gives), was_added && is_called_a_slip, None);
            }
        }
    }

    fn count_walls(&mut self) {
        let mut all = Vec::new();
        for wall in self.model.walls_near(self.cell) {
            let open = self.opened(wall.square);
            let through = match open.case(wall.into()) {
                Case::Recursive => open.value(wall, &self.values(&open.reads(wall))),
                _ => open.leaf(wall.into()),
            };
            let mut ways = vec![through.clone()];
            if let Some(total) = through.small().filter(|_| self.model.combine.seeks_best()) {
                // A wall shows no coin, so it may be taken to cost nothing.
                ways.push(Value::whole(total - i64::from(self.model.weight(wall.square))));
            }
            for way in ways.chunks(1) {
                self.add(Diagnosis::WallCounted, self.with(way), true, Some(wall.square));
                if self.model.combine.seeks_best() {
                    self.rival(Diagnosis::WallCounted, self.made_of(way));
                }
            }
            all.push(through);
        }
        self.telling(Diagnosis::WallCounted, self.with(&all));
    }

    /// One who works from the board, and not from the marked cells, may pass through a wall further back.
    /// Each of these fills a table of its own.
    fn ignore_walls(&mut self) {
        let open = PathModel { walls: SquareSet::of(self.model.size(), []), ..self.model.clone() };
        let near = self.model.walls_near(self.cell).into_iter().map(|wall| self.opened(wall.square));
        for model in near.chain([open]).collect::<Vec<_>>() {
            self.rival(Diagnosis::WallCounted, PlainPaths::fill(model).value(self.cell).clone());
        }
    }

    fn opened(&self, wall: Square) -> PathModel {
        let mut open = self.model.clone();
        open.walls.remove(wall);
        open
    }

    /// Reading other cells than those that count.
    fn misread(&mut self) {
        let (model, cell) = (self.model, self.cell);
        if model.beginning(cell).is_some() {
            self.rival(Diagnosis::WrongBase, self.made_of(&self.values(&self.reads)));
            self.rival(Diagnosis::WrongBase, model.combine.base(model.weight(cell.square)));
        }
        if let [first, second] = model.leaps[..]
            && let Some(corner) =
                model.cell(model.leap(cell, Leap::new(first.down + second.down, first.right + second.right)))
        {
            self.rival(Diagnosis::NotAMove, self.with(&self.values(&[corner])));
        }
        for layer in if model.has_layers() { cell.layer.saturating_sub(2)..cell.layer + 1 } else { 0..0 } {
            let elsewhere: Vec<Cell> = self.reads.iter().map(|&read| Cell { layer, ..read }).collect();
            for gives in [self.made_of(&self.values(&elsewhere)), self.table.value(Cell { layer, ..cell }).clone()] {
                // Half of all a knight's cells are 0, so that says little.
                let is_telling = !model.is_void(&gives);
                self.add(Diagnosis::WrongLayer, gives, is_telling, None);
            }
        }
    }

    fn misadd(&mut self) {
        let (table, terms) = (self.table, self.terms.clone());
        for &term in &terms {
            let gives = Value::whole(table.count(self.cell) - table.count(term));
            self.add(Diagnosis::MissedSquare, gives, true, Some(term.square));
        }
        let counts = || terms.iter().map(|&term| table.count(term));
        if terms.len() > 1 {
            self.telling(Diagnosis::MaxNotSum, Value::whole(counts().max().cloned().unwrap_or_default()));
            self.telling(Diagnosis::ProductNotSum, Value::whole(counts().product::<Count>()));
        }
        if (1..self.reads.len()).contains(&terms.len()) {
            // The product, with its zeros.
            self.rival(Diagnosis::ProductNotSum, Value::ZERO);
        }
    }

    fn mischoose(&mut self) {
        let (model, combine) = (self.model, self.model.combine);
        let number = |cell: &Cell| i64::from(model.weight(cell.square));
        let (own, numbers): (i64, Vec<i64>) = (number(&self.cell), self.reads.iter().map(number).collect());
        let totals: Vec<i64> = self.terms.iter().filter_map(|&term| self.table.total(term)).collect();
        if let Some(best) = combine.best(totals.iter().copied()) {
            self.telling(Diagnosis::OwnNumberLeftOut, Value::whole(best));
            // A minus sign that is dropped, from either number.
            self.rival(Diagnosis::Arithmetic, Value::whole(best + own.abs()));
            self.rival(Diagnosis::Arithmetic, Value::whole(best.abs() + own));
        }
        for total in &totals {
            self.telling(Diagnosis::WrongChoice, Value::whole(own + total));
        }
        if totals.len() > 1 {
            let sum: i64 = totals.iter().sum();
            self.telling(Diagnosis::SumNotBest, Value::whole(own + sum));
            self.rival(Diagnosis::SumNotBest, Value::whole(sum));
        }
        for &number in &numbers {
            let is_best = Some(number) == combine.best(numbers.iter().copied());
            self.add(Diagnosis::OwnNumberRead, Value::whole(own + number), is_best, None);
        }
        if totals.len() < model.leaps.len() {
            self.telling(Diagnosis::UnreachableAsZero, self.with(&[Value::ZERO]));
        }
    }

    fn misjudge(&mut self) {
        let (has_moves, has_move_to_a_win) = (!self.reads.is_empty(), !self.terms.is_empty());
        self.telling(Diagnosis::MissedLoss, Value::Truth(false));
        if has_moves {
            self.telling(Diagnosis::MovedToWin, Value::Truth(has_move_to_a_win));
        } else {
            self.telling(Diagnosis::WrongBase, Value::Truth(true));
        }
        // A square that the token cannot stand on may be taken for a losing one.
        for call in self.model.calls(self.cell) {
            match self.model.case(call) {
                Case::Blocked => self.rival(Diagnosis::WallCounted, Value::Truth(true)),
                Case::Outside if has_moves => self.rival(Diagnosis::NotAMove, Value::Truth(true)),
                _ => {}
            }
        }
    }
}
