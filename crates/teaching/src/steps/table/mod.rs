//! The steps of any table, by any method.

mod calls;
mod filling;
mod heat;
mod merged;
mod rolling;
mod tidy;
mod traceback;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use engine::board::Square;
use engine::count::{Count, Figure, grouped};
use engine::effort;
use engine::job::{Meter, Task};
use engine::table::{Axis, Call, Cell, Filled, Layers, MAX_TRACE_CELLS, Method, Table, Tally, Term, Trace, Value};
use notation::labels::{Labels, Names};

use super::{Explanation, Fill, Formula, Frame, Narrator, Query, Role, Stepper, Window, stressed};
use crate::puzzle::Solver;

/// The most squares of a path or a call stack that are drawn.
pub(crate) const TRAIL_SHOWN: usize = 4_001;

pub struct TableStepper {
    narrator: Rc<dyn Narrator>,
    table: Rc<dyn Table>,
    method: Method,
    modulus: Option<Count>,
    filled: Option<Rc<dyn Filled>>,
    trace: Option<Trace>,
    traceback: Vec<Cell>,
    /// The squares of the last layer of which one holds the answer.
    answer: Window,
    /// The calls of the subproblem that was last chosen, which take long to count.
    repeats: RefCell<Option<(Cell, Rc<Tally>)>>,
}

impl TableStepper {
    /// `filled` is the narrator's table, unless that is too large.
    pub async fn new(
        narrator: Rc<dyn Narrator>,
        filled: Option<Rc<dyn Filled>>,
        solver: &Solver,
        meter: &Meter,
    ) -> Self {
        let table = narrator.table();
        // Overlaid layers have no recursion: a square's layer is not known before the table reaches it.
        let method = if table.is_overlaid() { Method::Table } else { solver.method };
        let (mut trace, mut traceback) = (None, Vec::new());
        if let Some(filled) = &filled {
            if method != Method::Table {
                trace = Trace::new(table.clone(), method, meter).await;
            }
            traceback = meter.within(1.0, 1.0, filled.traceback(meter)).await;
        }
        let modulus = solver.modulus.clone().filter(|_| table.is_sum());
        let roots = if filled.is_some() { answer_cells(&*table) } else { Vec::new() };
        let corners = roots.first().zip(roots.last());
        let answer = corners.map_or_else(Window::default, |(first, last)| Window::between(first.square, last.square));
        Self { narrator, table, method, modulus, filled, trace, traceback, answer, repeats: RefCell::default() }
    }

    /// Whether it is a memo or a recursion that is too large to step through.
    pub fn is_untraced(&self) -> bool {
        self.method != Method::Table && self.trace.is_none()
    }

    fn headings(&self, window: Window) -> [Vec<String>; 2] {
        let along = |axis, first: u32, samples: u32| -> Option<Vec<String>> {
            (0..samples).map(|sample| self.table.heading(axis, first + sample * window.stride)).collect()
        };
        let (first, samples) = (window.first, window.samples);
        [along(Axis::Row, first.row, samples.rows), along(Axis::Column, first.col, samples.cols)]
            .map(Option::unwrap_or_default)
    }

    fn why_untraced(&self) -> String {
        let reason = if self.table.cells() > MAX_TRACE_CELLS {
            format!("its table has more than {} cells", grouped(MAX_TRACE_CELLS))
        } else {
            "it has more than 2⁵³ steps".into()
        };
        format!("This run is too large to step through: {reason}. The board shows the table.")
    }
}

impl Stepper for TableStepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(async move {
            let (mut frame, table, narrator) = (Frame::new(query.window), &*self.table, &*self.narrator);
            frame.cells.headings = self.headings(query.window);
            frame.cells.answer = self.answer;
            let Some(filled) = self.filled.as_deref().filter(|_| !table.size().is_empty()) else {
                frame.explanation.sentence = match table.size().is_empty() {
                    true => "A board with a side of 0 has no cells to fill.".into(),
                    false => narrator.why_not_filled(),
                };
                return frame;
            };
            let names = Names { labels: query.labels, size: table.size() };
            let builder = FrameBuilder { stepper: self, table, narrator, filled, query, names, meter };
            match &self.trace {
                Some(trace) => builder.call_step(trace, &mut frame).await,
                None => builder.table_step(&mut frame).await,
            }
            if self.is_untraced() {
                (frame.timeline, frame.explanation) = (None, Explanation::new(self.why_untraced(), None));
            }
            frame
        })
    }
}

/// The cells of which one holds the answer: none where it is a sum over several, or a layer's number.
pub(crate) fn answer_cells(table: &dyn Table) -> Vec<Cell> {
    match table.root() {
        _ if table.is_overlaid() => Vec::new(),
        Some(root) => vec![Cell::new(table.last_layer(), root)],
        None if table.is_sum() => Vec::new(),
        None => table.roots(),
    }
}

/// A square of a table that is one row goes by its column alone.
pub(crate) fn square_name(table: &dyn Table, names: Names, square: Square) -> String {
    if table.has_layers() { names.square(square) } else { names.short(square) }
}

/// Whether a cell shows its value, and if not, what it shows.
type Hidden<'a> = &'a dyn Fn(Cell) -> Option<Fill>;

/// What the making of one frame has to hand.
struct FrameBuilder<'a> {
    stepper: &'a TableStepper,
    table: &'a dyn Table,
    narrator: &'a dyn Narrator,
    filled: &'a dyn Filled,
    query: &'a Query,
    names: Names,
    meter: &'a Meter,
}

impl FrameBuilder<'_> {
    /// `ways(3, (4,4))`, `ways(3, e4)` or `paths(2,3)`.
    fn call_name(&self, call: Call) -> String {
        let (function, place) = (self.narrator.function(), self.place(call));
        match self.table.axes().layers {
            Layers::Stacked { .. } if place.contains(',') => format!("{function}({}, ({place}))", call.layer),
            Layers::Stacked { .. } => format!("{function}({}, {place})", call.layer),
            Layers::Single | Layers::Overlaid { .. } => format!("{function}({place})"),
        }
    }

    /// Its arguments alone.
    fn call_label(&self, call: Call) -> String {
        if self.table.has_layers() { format!("{}: {}", call.layer, self.place(call)) } else { self.place(call) }
    }

    fn place(&self, call: Call) -> String {
        let [row, col] = [call.row, call.col].map(|at| at + self.names.first() as i32);
        match self.table.cell(call) {
            Some(cell) => self.name(cell.square),
            None if self.names.labels == Labels::Chess => "off".into(),
            None if !self.table.has_layers() && self.table.size().rows == 1 && call.row == 0 => col.to_string(),
            None => format!("{row},{col}"),
        }
    }

    fn name(&self, square: Square) -> String {
        square_name(self.table, self.names, square)
    }

    fn may_hold_answer(&self, cell: Cell) -> bool {
        cell.layer == self.table.last_layer() && self.stepper.answer.contains(cell.square)
    }

    /// Under a modulus it is the remainder, as the learner's own table would hold.
    fn figure(&self, value: &Value) -> Figure {
        match &self.stepper.modulus {
            Some(modulus) => Figure::of(&(value.count() % modulus)),
            None => self.narrator.figure(value),
        }
    }

    async fn value(&self, cell: Cell) -> Value {
        let value = self.filled.look_up(cell, self.meter).await;
        self.meter.spend(effort::handling(value.count())).await;
        value
    }

    async fn terms(&self, cell: Cell) -> Vec<Term> {
        engine::table::terms(self.filled, cell, self.meter).await
    }

    /// The names of the cells that are chosen.
    fn chosen(&self, terms: &[Term]) -> Vec<String> {
        terms.iter().filter(|term| term.chosen).filter_map(|term| Some(self.name(term.cell?.square))).collect()
    }

    /// Rings the cells that are read, with their values if the board does not show those.
    fn ring_reads(&self, terms: &[Term], labelled: bool, frame: &mut Frame) {
        for (cell, term) in terms.iter().filter_map(|term| Some((term.cell?, term))) {
            let role = if term.chosen || self.table.is_sum() { Role::Read } else { Role::PassedOver };
            frame.ring(role, cell.square, labelled.then(|| self.figure(&term.value)));
        }
    }

    /// `paths(1,2) = 2 + 1 = 3`, and every digit of the result if that does not show them.
    fn equation(&self, call: Call, terms: &[Term], value: &Value, explanation: &mut Explanation) {
        let (figure, name) = (self.figure(value), self.call_name(call));
        let modulus = self.stepper.modulus.as_ref().filter(|&modulus| value.count() >= modulus);
        let sign = match modulus {
            Some(_) => "≡",
            None if figure.is_exact() => "=",
            None => "≈",
        };
        let reads_answer = terms.iter().filter_map(|term| term.cell).any(|cell| self.may_hold_answer(cell));
        let terms = stressed(terms, |term| self.figure(term).to_string());
        let operation = self.table.cell(call).map(|cell| self.narrator.operation(cell, &terms)).unwrap_or_default();
        let equation = |left: String, right: &str| match sign {
            "=" => Formula::equation(left, right),
            _ => format!("{left} {sign} {right}").into(),
        };
        let mut formula = match (&terms[..], self.narrator.reply(value)) {
            ([], _) => equation(name, &format!("«{figure}»")),
            (_, Some(reply)) => format!("{name}: {operation} {reply}, so «{figure}»").into(),
            ([only], _) if *only == operation => equation(name, only),
            _ => equation(format!("{name} {sign} {operation}"), &format!("«{figure}»")),
        };
        if let Some(modulus) = modulus {
            let modulus = if modulus.bits() <= 64 { grouped(modulus) } else { Figure::of(modulus).brief() };
            formula = formula.followed_by(format!(" (mod {modulus})"));
            explanation.sentence += " Only remainders are kept: their sum has the remainder of the true sum.";
        }
        explanation.formula = formula;
        explanation.tells_answer = reads_answer;
        explanation.exact = (sign != "=").then(|| value.to_string());
    }
}
