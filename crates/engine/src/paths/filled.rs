//! Any cell of a table of paths, and any of its paths: from a kernel where one applies, or else from the plain table.

use std::rc::Rc;

use super::checkpoints::Checkpoints;
use super::kernels::{Kernel, Totals};
use super::limits::MAX_GRID_TABLE;
use super::{PathModel, PlainPaths};
use crate::board::Square;
use crate::count::Count;
use crate::effort;
use crate::job::{Meter, Task};
use crate::table::{Cell, Filled, Magnitudes, TABLE_BYTES, Table, Value};

/// A larger table of totals numbers only as many of its best paths as a machine word counts.
const MAX_PLAIN_TOTALS: u64 = 20_000;

pub struct FilledPaths {
    model: PathModel,
    store: Store,
}

enum Store {
    Plain(PlainPaths),
    Swept(Checkpoints),
    Totals(Totals),
}

impl FilledPaths {
    /// `None` past [`MAX_GRID_TABLE`] or [`TABLE_BYTES`].
    pub async fn new(model: PathModel, meter: &Meter) -> Option<Rc<Self>> {
        if !model.has_layers() && model.cells() > MAX_GRID_TABLE {
            return None;
        }
        let store = match Kernel::for_model(&model) {
            Some(kernel) => Store::Swept(Checkpoints::build(kernel, &model, meter).await?),
            None if Totals::suits(&model) && model.cells() > MAX_PLAIN_TOTALS => {
                let mut totals = meter.within(0.0, 0.5, Totals::fill(&model, meter)).await;
                if model.combine.seeks_best() {
                    meter.within(0.5, 1.0, totals.count_paths(&model, meter)).await;
                }
                Store::Totals(totals)
            }
            None => Store::Plain(PlainPaths::fill_within(model.clone(), TABLE_BYTES, meter).await?),
        };
        Some(Rc::new(Self { model, store }))
    }

    pub(super) async fn count(&self, cell: Cell, meter: &Meter) -> Count {
        match &self.store {
            Store::Plain(plain) => plain.count(cell).clone(),
            Store::Swept(swept) => swept.value(cell, meter).await,
            Store::Totals(totals) => totals.count(&self.model, cell),
        }
    }

    /// Whether it can find the path of this number.
    pub fn can_number(&self, number: &Count) -> bool {
        !matches!(self.store, Store::Totals(_)) || number.bits() < u64::BITS.into()
    }

    /// Path `number`, from 1, in the order in which the recursion finds them, from root to base. Empty if there are
    /// not that many.
    pub async fn nth_path(&self, number: &Count, meter: &Meter) -> Vec<Square> {
        let (model, mut left, mut path) = (&self.model, number.clone(), Vec::new());
        let (mut choices, mut beginning) = (model.roots(), None);
        loop {
            meter.spend(2 * choices.len() as u64 * effort::handling(&left)).await;
            let shares = self.shares(beginning.as_ref(), &choices, meter).await;
            // A path that may begin here comes before those that go on.
            let at = take_share(&mut left, shares).and_then(|at| at.checked_sub(beginning.is_some().into()));
            let Some(chosen) = at.map(|at| choices[at]) else { return path };
            if let (Store::Totals(totals), 1) = (&self.store, left.bits()) {
                return [path, totals.first_path(model, chosen.square)].concat();
            }
            path.push(chosen.square);
            // A path goes back through the table, so what is before its cell is what is left.
            meter.report(1.0 - model.place(chosen) as f32 / model.cells() as f32);
            (choices, beginning) = (model.reads(chosen), model.beginning(chosen));
        }
    }

    /// How many of the counted paths begin here, if any may, and then how many go on by each choice.
    async fn shares(&self, beginning: Option<&Value>, choices: &[Cell], meter: &Meter) -> Vec<Count> {
        let mut shares = Vec::from_iter(beginning.map(|_| Count::from(1u32)));
        let mut values = Vec::from_iter(beginning.cloned());
        for &choice in choices {
            shares.push(self.count(choice, meter).await);
            if self.model.combine.seeks_best() {
                values.push(self.look_up(choice, meter).await);
            }
        }
        if self.model.combine.seeks_best() {
            let chosen = self.model.combine.chosen(values.iter());
            shares.iter_mut().zip(chosen).filter(|(_, chosen)| !chosen).for_each(|(share, _)| *share = Count::ZERO);
        }
        shares
    }
}

/// Which share a number falls in. It becomes the number within that share.
fn take_share(number: &mut Count, shares: Vec<Count>) -> Option<usize> {
    for (at, share) in shares.into_iter().enumerate() {
        if *number <= share {
            return Some(at);
        }
        *number -= share;
    }
    None
}

impl Filled for FilledPaths {
    fn table(&self) -> &dyn Table {
        &self.model
    }

    fn look_up<'a>(&'a self, cell: Cell, meter: &'a Meter) -> Task<'a, Value> {
        Box::pin(async move {
            match &self.store {
                Store::Plain(plain) => plain.value(cell).clone(),
                Store::Swept(swept) => Value::whole(swept.value(cell, meter).await),
                Store::Totals(totals) => totals.value(&self.model, cell),
            }
        })
    }

    fn magnitudes<'a>(&'a self, layer: u32, meter: &'a Meter) -> Task<'a, Magnitudes<'a>> {
        Box::pin(async move {
            let (swept, numbers, peak) = match &self.store {
                Store::Plain(paths) => return paths.plain.magnitudes(layer, meter).await,
                Store::Totals(_) => return Magnitudes { log2: Box::new(|_| 0.0), peak: 0.0 },
                Store::Swept(swept) if !self.model.has_layers() => (swept, None, swept.grid_peak),
                Store::Swept(swept) => {
                    let numbers = swept.layer(layer, meter).await;
                    meter.spend(numbers.len as u64 * effort::LOOK).await;
                    let peak = (0..numbers.len).map(|slot| numbers.log2(slot)).fold(0.0, f32::max);
                    (swept, Some(numbers), peak)
                }
            };
            Magnitudes { log2: Box::new(move |square| swept.log2(Cell::new(layer, square), numbers.as_deref())), peak }
        })
    }

    /// The first best path. A count has none that is better than the rest, and a game is not traced back.
    fn traceback<'a>(&'a self, meter: &'a Meter) -> Task<'a, Vec<Cell>> {
        Box::pin(async move {
            let path =
                if self.model.combine.seeks_best() { self.nth_path(&1u32.into(), meter).await } else { Vec::new() };
            let cell = |(square, moves)| Cell::new(self.model.last_layer().saturating_sub(moves), square);
            path.into_iter().zip(0..).map(cell).collect()
        })
    }
}
