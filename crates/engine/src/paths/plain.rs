//! The plain table of some paths, with how many there are to each cell.

use std::rc::Rc;

use super::{Combine, Counted, PathModel};
use crate::count::Count;
use crate::effort;
use crate::job::{Meter, finish};
use crate::table::{Case, Cell, PlainTable, Table, Value};

pub struct PlainPaths {
    pub model: Rc<PathModel>,
    pub plain: Rc<PlainTable>,
    /// The path counts, in the order of filling. A sum needs none, as its values are its counts.
    counts: Vec<Count>,
}

impl PlainPaths {
    /// Fills a table at once and with no limit, so it must be known to be small.
    pub fn fill(model: PathModel) -> Self {
        finish(async |meter| Self::fill_within(model, u64::MAX, meter).await).expect("there is no limit")
    }

    /// `None` if its values would take more than `max_bytes`.
    pub async fn fill_within(model: PathModel, max_bytes: u64, meter: &Meter) -> Option<Self> {
        let model = Rc::new(model);
        let plain = PlainTable::fill_within(model.clone(), max_bytes, meter).await?.into();
        let mut paths = Self { model, plain, counts: Vec::new() };
        let to_count = if paths.model.is_sum() { 0 } else { paths.model.cells() };
        for place in 0..to_count {
            meter.spend(effort::PLAIN_CELL).await;
            paths.counts.push(paths.count_choices(paths.model.cell_at(place)));
        }
        Some(paths)
    }

    fn count_choices(&self, cell: Cell) -> Count {
        let (model, terms) = (&self.model, self.plain.terms(cell));
        let chosen = terms.iter().filter(|term| term.chosen).filter_map(|term| term.cell);
        if model.combine == Combine::Win {
            return chosen.count().into();
        }
        let may_begin = model.case(cell.into()) == Case::Base || model.beginning(cell).is_some();
        let begins = may_begin && self.value(cell).small() == Some(model.weight(cell.square).into());
        chosen.filter(|_| self.has_any(cell)).map(|read| self.count(read)).sum::<Count>() + u32::from(begins)
    }

    pub fn value(&self, cell: Cell) -> &Value {
        self.plain.value(cell)
    }

    /// A cell's paths, best paths, or winning moves.
    pub fn count(&self, cell: Cell) -> &Count {
        if self.model.is_sum() { self.value(cell).count() } else { &self.counts[self.model.place(cell) as usize] }
    }

    /// Whether it has any of them.
    pub fn has_any(&self, cell: Cell) -> bool {
        *self.value(cell) != self.model.combine.none()
    }

    /// A cell's best total, if one is sought and there is one.
    pub fn total(&self, cell: Cell) -> Option<i64> {
        self.value(cell).small().filter(|_| self.model.combine.seeks_best())
    }

    pub fn answer(&self) -> Counted {
        let roots = self.model.roots();
        let total = self.model.combine.best(roots.iter().filter_map(|&root| self.total(root)));
        let count = roots.iter().filter(|&&root| self.total(root) == total).map(|&root| self.count(root)).sum();
        Counted { count, total }
    }
}
