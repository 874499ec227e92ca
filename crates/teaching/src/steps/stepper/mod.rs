//! The lesson of any model, by any method.

mod choices;
mod cost;
mod heat;
mod paths;
mod table;
mod trace;
mod tree;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::{CostReport, Explanation, Fill, TABLE_WORK, TRACE_WORK, lesson_work};
use crate::puzzle::{Method, Overlay, Puzzle};
use crate::steps::frame::{Frame, Lesson};
use crate::steps::query::Query;
use engine::board::Square;
use engine::count::{Count, Figure, grouped};
use engine::dp::combine::{Combine, Value};
use engine::dp::costs::costs;
use engine::dp::limits::MAX_GRID_TABLE;
use engine::dp::model::{Model, Plan};
use engine::dp::paths::nth_path;
use engine::dp::table::Table;
use engine::dp::{Call, Case, Cell, MAX_TRACE_CELLS, Reach, TABLE_BYTES, Tally, Trace};
use engine::effort;
use engine::job::{Meter, Task};
use notation::labels::{Labels, Names};

/// The most squares of a path or a call stack that are drawn.
const TRAIL_SHOWN: usize = 4_001;

/// The words in which a question tells its table.
pub struct Narration {
    /// What the function is called: `ways`.
    pub function: &'static str,
    /// What it counts: `walk`.
    pub noun: &'static str,
    /// Why a cell has its value.
    pub sentence: Box<dyn Fn(Told<'_>) -> String>,
}

/// The cell that a sentence is about.
#[derive(Clone, Copy)]
pub struct Told<'a> {
    pub cell: Cell,
    pub case: Case,
    pub name: &'a str,
    /// How many cells it reads.
    pub reads: usize,
    /// The names of those that it chooses over the others.
    pub chosen: &'a [String],
    pub value: &'a Value,
    /// Whether a path may begin on it as well.
    pub also_begins: bool,
}

pub struct Stepper {
    puzzle: Puzzle,
    method: Method,
    narration: Narration,
    model: Model,
    table: Option<Table>,
    trace: Option<Trace>,
    /// The calls of a memo or a recursion that has no trace.
    untraced_calls: Option<String>,
    distances: Option<Reach>,
    /// The first best path, from root to base.
    traceback: Vec<Square>,
    // Parts of a frame that take long to work out and are asked for again and again.
    cost: OnceCell<CostReport>,
    through: OnceCell<Option<Vec<Count>>>,
    path: RefCell<Option<(Count, Vec<Square>)>>,
    repeats: RefCell<Option<(Cell, Rc<Tally>)>>,
}

impl Stepper {
    pub async fn open(puzzle: &Puzzle, narration: Narration, model: Model, meter: &Meter) -> Box<dyn Lesson> {
        // Waves have no recursion: a square's distance is not known before they reach it.
        let method = if model.is_waves() { Method::Table } else { puzzle.method };
        let mut parts = meter.parts(lesson_work(method));
        let table = parts.next(TABLE_WORK, Table::build(model.clone(), meter)).await;
        let (mut trace, mut untraced_calls) = (None, None);
        if method != Method::Table && table.is_some() {
            trace = parts.next(TRACE_WORK, Trace::of(model.clone(), method, meter)).await;
        }
        if method != Method::Table && trace.is_none() {
            untraced_calls =
                Some(parts.next(TABLE_WORK, costs(&model, meter)).await.of(method, puzzle.mirror).to_string());
        }
        let distances = if model.is_waves() { Some(model.reach(model.last_layer(), meter).await) } else { None };
        let traceback = match &table {
            Some(table) if model.combine.seeks_best() => {
                meter.within(1.0, 1.0, nth_path(table, &1u32.into(), meter)).await
            }
            _ => Vec::new(),
        };
        Box::new(Self {
            traceback,
            puzzle: puzzle.clone(),
            method,
            narration,
            model,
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
        let [board_work, cost_work] = query.work(Some(&self.model));
        let mut parts = meter.parts(board_work + cost_work);
        match &self.table {
            _ if self.model.size().is_empty() => {
                frame.explanation = Explanation::saying("A board with a side of 0 has no cells to fill.", None);
            }
            None => frame.explanation = Explanation::saying(self.why_no_table(), None),
            Some(table) => {
                let names = Names { labels: query.labels, size: self.model.size() };
                let framing = Framing { stepper: self, model: &self.model, table, query, names, meter };
                parts.next(board_work, framing.fill(&mut frame)).await;
            }
        }
        if let Some(calls) = &self.untraced_calls
            && query.path.is_none()
            && query.overlay == Overlay::None
        {
            frame.explanation.sentence += " The number of calls:";
            frame.explanation.exact = Some(calls.clone());
        }
        if query.cost && !self.model.is_waves() {
            if self.cost.get().is_none() {
                let report = parts.next(cost_work, cost::report(&self.model, meter)).await;
                self.cost.get_or_init(|| report);
            }
            frame.cost = self.cost.get().cloned();
        }
        frame
    }

    fn why_no_table(&self) -> String {
        let cells = grouped(self.model.cells());
        if self.model.has_formula() {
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

/// Whether a cell shows its value, and if not, what it shows.
type Hidden<'a> = &'a dyn Fn(Cell) -> Option<Fill>;

/// What the making of one frame has to hand.
struct Framing<'a> {
    stepper: &'a Stepper,
    model: &'a Model,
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
        if self.stepper.trace.is_none() && self.stepper.method != Method::Table {
            frame.timeline = None;
            frame.explanation = Explanation::saying(self.why_no_trace(), None);
        }
        if self.query.overlay == Overlay::Through || self.query.path.is_some() {
            self.show_paths(frame).await;
        }
        if self.query.greedy && self.model.combine.seeks_best() {
            self.show_greedy(frame).await;
        }
    }

    fn why_no_trace(&self) -> String {
        let reason = if self.model.cells() > MAX_TRACE_CELLS {
            format!("its table has more than {} cells", grouped(MAX_TRACE_CELLS))
        } else {
            "it has more than 2⁵³ steps".into()
        };
        format!("This run is too large to step through: {reason}. The board shows the table.")
    }

    /// `ways(3, 4,4)` or `paths(2,3)`.
    fn term(&self, call: Call) -> String {
        let (function, place) = (self.stepper.narration.function, self.place(call));
        if matches!(self.model.plan, Plan::Layers { .. }) {
            format!("{function}({}, {place})", call.layer)
        } else {
            format!("{function}({place})")
        }
    }

    fn place(&self, call: Call) -> String {
        let [row, col] = [call.row, call.col].map(|at| at + self.names.first() as i32);
        match self.model.cell(call) {
            Some(cell) => self.name(cell.square),
            None if self.names.labels == Labels::Chess => "off".into(),
            None if self.model.is_one_board() && self.model.size().rows == 1 && call.row == 0 => col.to_string(),
            None => format!("{row},{col}"),
        }
    }

    fn name(&self, square: Square) -> String {
        if self.model.is_one_board() { self.names.short(square) } else { self.names.square(square) }
    }

    /// A value as the lesson shows it: under a modulus, its remainder, as the learner's own table would hold.
    fn figure(&self, value: &Value) -> Figure {
        self.modulus().map_or_else(|| self.model.combine.figure(value), |modulus| Figure::of(&(&value.count % modulus)))
    }

    fn modulus(&self) -> Option<&Count> {
        self.stepper.puzzle.modulus.as_ref().filter(|_| self.model.combine == Combine::Sum)
    }

    /// `ways(3, 4,4) = 2 + 1 = 3`, and every digit of the result if that does not show them.
    fn equation(&self, call: Call, inputs: &[Value], value: &Value, explanation: &mut Explanation) {
        let (figure, term) = (self.figure(value), self.term(call));
        let modulus = self.modulus().filter(|&modulus| value.count >= *modulus);
        let equals = if modulus.is_some() {
            "≡"
        } else if figure.is_exact() {
            "="
        } else {
            "≈"
        };
        let terms = self.model.combine.terms(inputs, &|input| self.figure(input).to_string());
        let working = self.working(call, &terms);
        explanation.formula = match &terms[..] {
            [] => format!("{term} {equals} «{figure}»"),
            _ if self.model.combine == Combine::Win => {
                format!("{term}: {working} {}, so «{figure}»", if value.is_none() { "No" } else { "Yes" })
            }
            [only] if *only == working => format!("{term} {equals} {working}"),
            _ => format!("{term} {equals} {working} {equals} «{figure}»"),
        };
        if let Some(modulus) = modulus {
            explanation.formula += &format!(
                " (mod {})",
                if modulus.bits() <= 64 { grouped(modulus) } else { Figure::of(modulus).brief() }
            );
            explanation.sentence += " Only remainders are kept: their sum has the remainder of the true sum.";
        }
        explanation.exact = (modulus.is_some() || !figure.is_exact()).then(|| value.count.to_string());
    }

    /// How a call makes its value from these terms.
    fn working(&self, call: Call, terms: &[String]) -> String {
        self.model.combine.formula(terms, self.model.cell(call).map_or(0, |cell| self.model.weight(cell.square)))
    }

    fn value(&self, cell: Cell) -> Task<'_, Value> {
        Box::pin(async move {
            let value = self.table.value(cell, self.meter).await;
            self.meter.spend(effort::handling(&value.count)).await;
            value
        })
    }
}
