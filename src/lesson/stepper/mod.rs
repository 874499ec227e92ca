//! The lesson of any recurrence, by any method.

mod cost;
mod heat;
mod paths;
mod table;
mod trace;
mod tree;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::{CostReport, Explanation, Frame, Lesson, Query};
use crate::board::Square;
use crate::count::{Count, Figure, grouped};
use crate::dp::{Call, Case, Cell, MAX_TRACE_CELLS, Reach, Recurrence, Shape, TABLE_BYTES, Table, Tally, Trace, costs};
use crate::job::{Meter, Task};
use crate::notation::names::{Labels, Names};
use crate::settings::{Method, Puzzle};
use crate::settings::{Overlay, limits::MAX_GRID_TABLE};

/// The most squares of a path or a call stack that are drawn.
const TRAIL_SHOWN: usize = 4_001;

/// The words in which a problem tells its recurrence.
pub struct Story {
    /// What the function is called: `ways`.
    pub function: &'static str,
    /// What it counts: `walk`.
    pub noun: &'static str,
    /// Why a cell, called `name`, has its value, given how many cells it reads.
    pub sentence: fn(puzzle: &Puzzle, cell: Cell, case: Case, name: &str, reads: usize) -> String,
}

pub struct Stepper {
    puzzle: Puzzle,
    story: &'static Story,
    recurrence: Recurrence,
    table: Option<Table>,
    trace: Option<Trace>,
    /// The calls of a memo or a recursion that has no trace.
    untraced_calls: Option<String>,
    distances: Option<Reach>,
    // Parts of a frame that take long to work out and are asked for again and again.
    cost: OnceCell<CostReport>,
    through: OnceCell<Option<Vec<Count>>>,
    path: RefCell<Option<(Count, Vec<Square>)>>,
    repeats: RefCell<Option<(Cell, Rc<Tally>)>>,
}

impl Stepper {
    pub async fn open(
        puzzle: &Puzzle,
        story: &'static Story,
        recurrence: Recurrence,
        meter: &Meter,
    ) -> Box<dyn Lesson> {
        let table = Table::build(recurrence.clone(), meter).await;
        let trace = match puzzle.run_by() {
            Method::Table => None,
            _ if table.is_none() => None,
            method => Trace::build(recurrence.clone(), method == Method::Memo, meter).await,
        };
        let untraced_calls = match puzzle.run_by() {
            method if method == Method::Table || trace.is_some() => None,
            method => Some(costs(&recurrence, meter).await.of(method, puzzle.mirror).to_string()),
        };
        let distances = match recurrence.shape {
            Shape::Waves { moves } => {
                Some(Reach::search(&recurrence.walls, &recurrence.leaps, recurrence.base, moves, meter).await)
            }
            _ => None,
        };
        Box::new(Self {
            puzzle: puzzle.clone(),
            story,
            recurrence,
            table,
            trace,
            untraced_calls,
            distances,
            cost: OnceCell::new(),
            through: OnceCell::new(),
            path: RefCell::default(),
            repeats: RefCell::default(),
        })
    }

    async fn make_frame(&self, query: &Query, meter: &Meter) -> Frame {
        let mut frame = Frame { window: query.window, ..Frame::default() };
        match &self.table {
            _ if self.recurrence.size().is_empty() => {
                frame.explanation = Explanation::saying("A board with a side of 0 has no cells to fill.", None);
            }
            None => frame.explanation = Explanation::saying(self.why_no_table(), None),
            Some(table) => {
                let names = Names { labels: query.labels, size: self.recurrence.size() };
                Framing { stepper: self, recurrence: &self.recurrence, table, query, names, meter }
                    .fill(&mut frame)
                    .await;
            }
        }
        if let Some(calls) =
            self.untraced_calls.as_ref().filter(|_| query.path.is_none() && query.overlay == Overlay::None)
        {
            frame.explanation.sentence += " The number of calls:";
            frame.explanation.exact = Some(calls.clone());
        }
        if query.cost && self.puzzle.has_methods() {
            if self.cost.get().is_none() {
                let report = cost::report(&self.recurrence, meter).await;
                self.cost.get_or_init(|| report);
            }
            frame.cost = self.cost.get().cloned();
        }
        frame
    }

    fn why_no_table(&self) -> String {
        let cells = grouped(self.recurrence.cells());
        if self.recurrence.has_formula() {
            let limit = grouped(MAX_GRID_TABLE);
            format!(
                "The answer is exact, from the binomial formula. The table has {cells} cells, and at most {limit} are shown."
            )
        } else {
            let limit = TABLE_BYTES >> 20;
            format!(
                "The answer is exact, but the table is not shown: its {cells} cells would take more than {limit} MB."
            )
        }
    }
}

impl Lesson for Stepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(self.make_frame(query, meter))
    }
}

/// What the making of one frame has to hand.
struct Framing<'a> {
    stepper: &'a Stepper,
    recurrence: &'a Recurrence,
    table: &'a Table,
    query: &'a Query,
    names: Names,
    meter: &'a Meter,
}

impl Framing<'_> {
    async fn fill(&self, frame: &mut Frame) {
        match &self.stepper.trace {
            Some(trace) => self.trace_step(trace, frame).await,
            None => self.table_step(frame).await,
        }
        if self.stepper.trace.is_none() && self.stepper.puzzle.run_by() != Method::Table {
            frame.timeline = None;
            frame.explanation = Explanation::saying(self.why_no_trace(), None);
        }
        if self.query.overlay == Overlay::Through || self.query.path.is_some() {
            self.show_paths(frame).await;
        }
    }

    fn why_no_trace(&self) -> String {
        let reason = if self.recurrence.cells() > MAX_TRACE_CELLS {
            format!("its table has more than {} cells", grouped(MAX_TRACE_CELLS))
        } else {
            "it has more than 2⁵³ steps".into()
        };
        format!("This run is too large to step through: {reason}. The board shows the table.")
    }

    /// `ways(3, 4,4)` or `paths(2,3)`.
    fn term(&self, call: Call) -> String {
        let (function, place) = (self.stepper.story.function, self.place(call));
        if matches!(self.recurrence.shape, Shape::Layers { .. }) {
            format!("{function}({}, {place})", call.layer)
        } else {
            format!("{function}({place})")
        }
    }

    fn place(&self, call: Call) -> String {
        match self.recurrence.cell(call) {
            Some(cell) => self.names.square(cell.square),
            None if self.names.labels == Labels::Chess => "off".into(),
            None => format!("{},{}", call.row, call.col),
        }
    }

    /// A value as the lesson shows it: under a modulus, its remainder, as the learner's own table would hold.
    fn figure(&self, value: &Count) -> Figure {
        self.stepper.puzzle.modulus.as_ref().map_or_else(|| Figure::of(value), |modulus| Figure::of(&(value % modulus)))
    }

    /// `ways(3, 4,4) = 2 + 1 = 3`, and every digit of the total if that does not show them.
    fn equation(&self, call: Call, terms: &[Figure], total: &Count, explanation: &mut Explanation) {
        let (figure, modulus) =
            (self.figure(total), self.stepper.puzzle.modulus.as_ref().filter(|&modulus| total >= modulus));
        let equals = if modulus.is_some() {
            "≡"
        } else if figure.is_exact() {
            "="
        } else {
            "≈"
        };
        let terms: Vec<String> = terms.iter().map(|term| format!("‹{term}›")).collect();
        let sum = if terms.is_empty() { String::new() } else { format!(" {equals} {}", terms.join(" + ")) };
        let result = if terms.len() == 1 { String::new() } else { format!(" {equals} «{figure}»") };
        explanation.formula = format!("{}{sum}{result}", self.term(call));
        if let Some(modulus) = modulus {
            explanation.formula += &format!(" (mod {})", Figure::of(modulus));
            explanation.sentence += " Only remainders are kept: their sum has the remainder of the true sum.";
        }
        explanation.exact = (modulus.is_some() || !figure.is_exact()).then(|| total.to_string());
    }

    fn value(&self, cell: Cell) -> Task<'_, Count> {
        Box::pin(async move {
            let value = self.table.value(cell, self.meter).await;
            self.meter.spend(150 + value.bits() / 8).await;
            value
        })
    }
}
