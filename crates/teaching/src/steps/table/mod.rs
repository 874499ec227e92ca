//! The steps of any table, by any method.

mod blank;
mod calls;
mod filling;
mod heat;
mod merged;
mod rolling;
mod traceback;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use engine::board::Square;
use engine::count::{Count, Figure, grouped};
use engine::effort;
use engine::job::{Meter, Task};
use engine::table::{Call, Cell, Filled, Layers, MAX_TRACE_CELLS, Method, Table, Tally, Term, Trace, Value};
use notation::labels::{Labels, Names};

use blank::headings;

use super::{Explanation, Fill, Formula, Frame, Narrator, Query, Role, Stepper, Window, stressed};
use crate::puzzle::Solver;

/// The most squares of a path or a call stack that are drawn.
pub(crate) const TRAIL_SHOWN: usize = 4_001;

/// Past so many, only the reads that are chosen are marked.
const MAX_READS_RINGED: usize = 400;

pub struct TableStepper {
    narrator: Rc<dyn Narrator>,
    table: Rc<dyn Table>,
    method: Method,
    modulus: Option<Count>,
    filled: Option<Rc<dyn Filled>>,
    trace: Option<Trace>,
    traceback: Vec<Cell>,
    /// The squares of which one holds the answer, and the layers in which they do.
    answer: Window,
    answer_layers: Vec<u32>,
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
        let squares = || roots.iter().map(|root| root.square);
        let corner =
            |pick: fn(u32, u32) -> u32| squares().reduce(|a, b| Square::new(pick(a.row, b.row), pick(a.col, b.col)));
        let answer = corner(u32::min)
            .zip(corner(u32::max))
            .map_or_else(Window::default, |(first, last)| Window::between(first, last));
        let mut answer_layers: Vec<u32> = roots.iter().map(|root| root.layer).collect();
        answer_layers.dedup();
        Self {
            narrator,
            table,
            method,
            modulus,
            filled,
            trace,
            traceback,
            answer,
            answer_layers,
            repeats: RefCell::default(),
        }
    }

    /// Whether it is a memo or a recursion that is too large to step through.
    pub fn is_untraced(&self) -> bool {
        self.method != Method::Table && self.trace.is_none()
    }

    fn why_untraced(&self) -> String {
        let reason = if self.table.cells() > MAX_TRACE_CELLS {
            format!("its table has more than {} cells", grouped(MAX_TRACE_CELLS))
        } else {
            "it has more than 2⁵³ steps".into()
        };
        format!("This run is too large to step through: {reason}. The finished table is shown instead.")
    }
}

impl Stepper for TableStepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(async move {
            let (mut frame, table, narrator) = (Frame::new(query.window), &*self.table, &*self.narrator);
            frame.cells.headings = headings(narrator, query.window, None);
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
        None if table.is_sum() => Vec::new(),
        _ => table.roots(),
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
            _ if !self.narrator.has_board() => format!("{function}({place})"),
            Layers::Stacked { .. } if place.contains(',') => format!("{function}({}, ({place}))", call.layer),
            Layers::Stacked { .. } => format!("{function}({}, {place})", call.layer),
            Layers::Single | Layers::Overlaid { .. } => format!("{function}({place})"),
        }
    }

    /// A call's label: its arguments, without the function's name.
    fn call_label(&self, call: Call) -> String {
        if self.table.has_layers() && self.narrator.has_board() {
            format!("{}: {}", call.layer, self.place(call))
        } else {
            self.place(call)
        }
    }

    fn place(&self, call: Call) -> String {
        if let Some(arguments) = self.narrator.arguments(call) {
            return arguments;
        }
        let [row, col] = [call.row, call.col].map(|at| at + self.names.first() as i32);
        match self.table.cell(call) {
            Some(cell) => self.name(cell),
            None if self.names.labels == Labels::Chess => "off".into(),
            None if !self.table.has_layers() && self.table.size().rows == 1 && call.row == 0 => col.to_string(),
            None => format!("{row},{col}"),
        }
    }

    /// A cell's name in a sentence.
    fn name(&self, cell: Cell) -> String {
        if self.narrator.has_board() {
            square_name(self.table, self.names, cell.square)
        } else {
            self.call_name(cell.into())
        }
    }

    /// The square that is inspected, unless a link has named one that the table lacks.
    fn inspected(&self) -> Option<Square> {
        self.query.inspect.filter(|&square| self.table.size().contains(square))
    }

    /// Makes the headings of the inputs that a cell uses stand out.
    fn mark_inputs(&self, cell: Cell, frame: &mut Frame) {
        frame.cells.headings = headings(self.narrator, self.query.window, Some(cell));
    }

    fn may_hold_answer(&self, cell: Cell) -> bool {
        self.stepper.answer_layers.contains(&cell.layer) && self.stepper.answer.contains(cell.square)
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
        terms.iter().filter(|term| term.chosen).filter_map(|term| Some(self.name(term.cell?))).collect()
    }

    /// Rings the cells that are read, with their values where the board does not show those. It shows those of `layer`.
    fn ring_reads(&self, terms: &[Term], layer: Option<u32>, frame: &mut Frame) {
        let reads = terms.iter().filter_map(|term| Some((term.cell?, term)));
        for ((cell, term), _) in reads.zip(0..).filter(|((_, term), nth)| term.chosen || *nth < MAX_READS_RINGED) {
            let role = if term.chosen || !self.table.chooses() { Role::Read } else { Role::PassedOver };
            frame.ring(role, cell.square, (layer != Some(cell.layer)).then(|| self.figure(&term.value)));
        }
    }

    /// `paths(1,2) = 2 + 1 = 3`, and every digit of the result if that does not show them.
    fn equation(&self, call: Call, terms: &[Term], value: &Value, explanation: &mut Explanation) {
        let (figure, name) = (self.figure(value), self.call_name(call));
        let modulus = self.stepper.modulus.as_ref().filter(|&modulus| value.count() >= modulus);
        let sign = match modulus {
            Some(_) => "≡",
            None if figure.is_exact() && terms.iter().all(|term| self.figure(&term.value).is_exact()) => "=",
            None => "≈",
        };
        let reads_answer = terms.iter().filter_map(|term| term.cell).any(|cell| self.may_hold_answer(cell));
        let terms = stressed(terms, |term| self.figure(term).to_string());
        let operation = self
            .table
            .cell(call)
            .filter(|_| !terms.is_empty())
            .map(|cell| self.narrator.operation(cell, &terms))
            .unwrap_or_default();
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
        explanation.exact = (sign == "≡" || !figure.is_exact()).then(|| value.to_string());
    }
}
