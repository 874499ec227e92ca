//! The steps of a recurrence's table, with its costs and its listings.

use std::cell::OnceCell;
use std::rc::Rc;

use engine::count::grouped;
use engine::effort;
use engine::job::{Meter, Task};
use engine::table::Method;
use recurrence::limits::MAX_CELLS;
use recurrence::{Grid, Literal, Run, Traceback, listing};

use super::costs;
use super::narrator::RecurrenceNarrator;
use crate::once::once;
use crate::puzzle::Solver;
use crate::steps::code::Language;
use crate::steps::{CostReport, Frame, Panel, Query, Stepper, TableStepper};

/// A text that has an answer.
pub struct Solved {
    /// The table, or only the run where that has no table to show.
    pub table: Result<Rc<Grid>, Box<Run>>,
    /// The traceback's labels, unless it is too long to follow.
    pub solution: Option<Vec<String>>,
    /// The traceback's cells, unless it is too long to draw.
    pub path: Option<Literal>,
}

impl Solved {
    pub async fn new(run: Run, meter: &Meter) -> Self {
        let traceback = meter.within(0.0, 0.2, Traceback::of(&run, meter)).await;
        let path = traceback.as_ref().and_then(|it| it.path(&run));
        let table = meter.within(0.2, 1.0, Grid::new(run, traceback.as_ref(), meter)).await;
        Self { table: table.map(Rc::new), solution: traceback.map(|it| it.labels), path }
    }

    pub fn run(&self) -> &Run {
        self.table.as_ref().map_or_else(|run| &**run, |grid| &grid.run)
    }

    pub fn narrator(&self) -> Option<Rc<RecurrenceNarrator>> {
        Some(Rc::new(RecurrenceNarrator(self.table.as_ref().ok()?.clone())))
    }
}

pub struct RecurrenceStepper {
    /// `None` for a text with an error.
    solved: Option<Rc<Solved>>,
    steps: Option<TableStepper>,
    method: Method,
    cost: OnceCell<CostReport>,
    /// The cached listings, in Python and in JavaScript.
    listings: [OnceCell<Result<String, String>>; 2],
}

impl RecurrenceStepper {
    pub async fn new(solved: Option<Rc<Solved>>, solver: &Solver, meter: &Meter) -> Self {
        let steps = match solved.as_ref().and_then(|it| it.narrator()) {
            Some(narrator) => Some(TableStepper::new(narrator.clone(), Some(narrator.0.clone()), solver, meter).await),
            None => None,
        };
        Self { solved, steps, method: solver.method, cost: OnceCell::new(), listings: Default::default() }
    }

    async fn listing(&self, solved: &Solved, language: Language, meter: &Meter) -> Result<String, String> {
        let is_python = language == Language::Python;
        let write = async {
            meter.spend(solved.run().text().len() as u64 * effort::PLAIN_CELL).await;
            (if is_python { listing::python } else { listing::javascript })(
                solved.run(),
                solved.table.as_deref().ok(),
                self.method,
            )
        };
        once(&self.listings[usize::from(is_python)], write).await.clone()
    }
}

impl Stepper for RecurrenceStepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(async move {
            let mut frame = Frame::new(query.window);
            let Some(solved) = &self.solved else { return frame };
            match &self.steps {
                Some(steps) => frame = steps.frame(query, meter).await,
                None if solved.run().cells == 0 => {
                    frame.explanation.sentence =
                        format!("The last line never calls {}, so there is no table.", solved.run().function());
                }
                None => {
                    frame.explanation.sentence = format!(
                        "The answer is exact, but the table is not shown: the box round its cells has far more than {}.",
                        grouped(MAX_CELLS)
                    );
                }
            }
            if let (true, Ok(grid)) = (query.cost, &solved.table) {
                frame.panels.push(Panel::Costs(once(&self.cost, costs::report(grid, meter)).await.clone()));
            }
            if query.listing != Language::Pseudocode {
                frame.panels.push(Panel::Listing(query.listing, self.listing(solved, query.listing, meter).await));
            }
            frame
        })
    }
}
