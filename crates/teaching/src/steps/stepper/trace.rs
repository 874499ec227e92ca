//! The recursion and the memo, a call or a return at a time.

use super::{Framing, TRAIL_SHOWN};
use crate::puzzle::{Method, Step};
use crate::steps::code::Line;
use crate::steps::frame::Frame;
use crate::steps::{Explanation, Fill, Focus, Pace, Read, StackEntry, Timeline, TraceReport};
use engine::board::Square;
use engine::count::{Figure, counted};
use engine::dp::combine::{Combine, Value};
use engine::dp::{Call, Case, Cell, Moment, Trace, Visit};
use engine::effort;

const STACK_SHOWN: usize = 6;
/// Finding a call by its number halves the steps, of which there may be 2⁵³, and descends each time.
const DESCENTS_TO_A_CALL: u64 = 54;
/// The calls on each square are added up afresh at every step.
const MAX_CELLS_TALLIED: u64 = 100_000;

impl Framing<'_> {
    pub(super) async fn trace_step(&self, trace: &Trace, frame: &mut Frame) {
        let (model, steps) = (self.model, trace.steps());
        let descent = u64::from(model.size().rows + model.size().cols + model.last_layer()) * effort::CALL;
        self.meter
            .spend(
                descent * if self.query.call.is_some() { DESCENTS_TO_A_CALL } else { 1 }
                    + model.cells() * effort::ENTRY,
            )
            .await;
        let step = self.query.call.map_or(self.query.step.of(steps), |call| trace.step_of_call(call));
        let moment = trace.moment(step);
        let memo = self.stepper.method == Method::Memo;

        let summing = moment.stack.iter().rfind(|visit| visit.case == Case::Sum);
        let layer = summing.map_or(model.last_layer(), |visit| visit.call.layer);
        let stored = self.query.inspect.and_then(|square| self.nearest_stored(trace, Cell::new(layer, square), step));
        let layer = stored.map_or(layer, |cell| cell.layer);
        let hidden = |cell| match trace.stored_at(cell) {
            Some(stored) if stored <= step => None,
            _ => Some(if step == steps { Fill::UNUSED } else { Fill::PENDING }),
        };
        let mut calls = None;
        if memo {
            self.paint_layer(layer, &hidden, frame).await;
        } else if model.cells() <= MAX_CELLS_TALLIED {
            self.meter.spend(model.cells() * effort::CALL).await;
            self.paint_calls(calls.insert(trace.calls_by_square(&moment)), frame);
        }
        if memo && !model.is_one_board() {
            frame.strip = self.strip(layer, false, &hidden).await;
        }
        if memo && step == steps {
            self.show_traced(self.stepper.traceback.len(), frame).await;
        }
        let trail = moment.stack[moment.stack.len().saturating_sub(TRAIL_SHOWN)..].iter();
        frame.trail = trail
            .filter(|visit| visit.case != Case::Outside)
            .filter_map(|visit| Some(model.cell(visit.call)?.square))
            .collect();

        match (self.query.inspect, moment.stack.last()) {
            (Some(square), _) => match stored {
                Some(cell) => self.explain_cell(cell, frame).await,
                None => self.explain_square(square, calls.as_deref(), frame),
            },
            (_, Some(visit)) => self.explain_visit(trace, visit, moment.returning, frame).await,
            (_, None) => {
                frame.explanation =
                    Explanation::saying("Nothing has been called yet. Step forward to make the first call.", None);
            }
        }
        let shown = &moment.stack[moment.stack.len().saturating_sub(STACK_SHOWN)..];
        let mut report = TraceReport {
            calls: moment.calls,
            memo: memo.then(|| [moment.hits, trace.stored(step), model.cells()]),
            depth: moment.stack.len() as u64,
            stack: shown.iter().map(|visit| StackEntry { term: self.term(visit.call), step: visit.step }).collect(),
            ..TraceReport::default()
        };
        // A square of a walk is a subproblem in every layer, and the board adds their calls up.
        let inspected =
            if model.is_one_board() { self.query.inspect.map(|square| Cell::new(0, square)) } else { stored };
        self.grow_tree(trace, &moment, step, self.query.chosen.or(inspected), &mut report).await;
        frame.trace = Some(report);
        frame.timeline = Some(self.trace_timeline(&moment, step, steps));
    }

    /// The cell of this square that the memo holds after a step, in the layer nearest to this one's.
    fn nearest_stored(&self, trace: &Trace, cell: Cell, step: u64) -> Option<Cell> {
        let cells = (0..=self.model.last_layer()).map(|layer| Cell { layer, ..cell });
        let held = cells.filter(|&other| trace.stored_at(other).is_some_and(|stored| stored <= step));
        held.min_by_key(|other| other.layer.abs_diff(cell.layer))
    }

    /// A square that is inspected, and has no stored value to explain. `calls` are a recursion's, by square.
    fn explain_square(&self, square: Square, calls: Option<&[u64]>, frame: &mut Frame) {
        let name = self.name(square);
        let sentence = match calls.map(|calls| counted(calls[self.model.size().index(square)], "call")) {
            Some(calls) if self.model.is_one_board() => format!("So far the recursion has made «{calls}» on {name}."),
            Some(calls) => {
                format!("So far the recursion has made «{calls}» on {name}, for all numbers of moves together.")
            }
            None if self.stepper.method == Method::Memo => format!(
                "The memo holds nothing for «{name}» at this step. It stores a square only once a call has worked it out, and never a wall or a base case."
            ),
            None => format!("This board is too large to count the calls on «{name}»."),
        };
        frame.focus = Some(Focus::on(square));
        frame.explanation = Explanation::saying(sentence, None);
    }

    /// A recursion has no table to show, so the board shows where its work goes.
    fn paint_calls(&self, calls: &[u64], frame: &mut Frame) {
        let (window, most) = (frame.window, calls.iter().fold(2, |most, &calls| calls.max(most)));
        for index in 0..window.len() {
            let calls = calls[self.model.size().index(window.square(index))];
            frame.fills.push(if calls > 0 {
                Fill::effort((calls as f32).log2() / (most as f32).log2())
            } else {
                Fill::PLAIN
            });
            frame.footnotes.extend(window.numbers.then_some((calls > 0).then_some(Figure::Exact(calls))));
        }
    }

    pub(super) async fn result(&self, call: Call) -> Value {
        match self.model.cell(call) {
            Some(cell) => self.value(cell).await,
            None => Value::default(),
        }
    }

    /// A wall has no paths, and no best total; but it is neither winning nor losing.
    pub(super) fn has_value(&self, visit: &Visit) -> bool {
        self.model.combine != Combine::Win || self.subproblem(visit).is_some()
    }

    /// The cell that a call asks for, unless it is a wall or outside.
    pub(super) fn subproblem(&self, visit: &Visit) -> Option<Cell> {
        if matches!(visit.case, Case::Sum | Case::Base(_)) { self.model.cell(visit.call) } else { None }
    }

    async fn explain_visit(&self, trace: &Trace, visit: &Visit, returning: bool, frame: &mut Frame) {
        let (term, leaps) = (self.term(visit.call), self.model.leaps.len());
        let memo = self.stepper.method == Method::Memo;
        let cell = self.model.cell(visit.call);
        let (value, (combines, result)) = (self.result(visit.call).await, self.model.combine.words());
        let (line, sentence) = match visit.case {
            Case::Outside | Case::Wall if !self.has_value(visit) => {
                (Line::Blocked, "cannot be moved to, so it is no move".into())
            }
            Case::Base(true) if self.model.combine.seeks_best() => {
                (Line::Base, "is the base case: its total is its own number".into())
            }
            Case::Outside if cell.is_none() => {
                (Line::Blocked, "is off the board, so there is no way through it".into())
            }
            Case::Outside => (Line::Blocked, "is past the base square, and there is no way back".into()),
            Case::Wall => (Line::Blocked, "is a wall, so there is no way through it".into()),
            Case::Base(true) => {
                (Line::Base, format!("is the base case: one whole {} is found", self.stepper.narration.noun))
            }
            Case::Base(false) => (Line::Base, "is a base case: no moves are left, and this is the wrong square".into()),
            Case::Sum if visit.hit => {
                (Line::Hit, "is «a memo hit»: it was worked out before, so nothing more is called".into())
            }
            Case::Sum if returning && memo => {
                (Line::Return, format!("{combines} ‹its {leaps} answers›, and stores the {result} in the memo"))
            }
            Case::Sum if returning => {
                (Line::Return, format!("{combines} ‹its {leaps} answers›, and remembers nothing"))
            }
            Case::Sum if memo => {
                (Line::Sum, format!("is not in the memo yet, so it makes {}", counted(leaps as u64, "call")))
            }
            Case::Sum => (Line::Sum, format!("is no base case, so it makes {}", counted(leaps as u64, "call"))),
        };
        let event = if returning { "Return" } else { "Call" };
        frame.explanation = Explanation::saying(format!("«{event}.» {term} {sentence}."), Some(line));
        let children = if returning { trace.children(visit) } else { Vec::new() };
        let (mut inputs, mut reads) = (Vec::new(), Vec::new());
        for child in children.iter().filter(|child| self.has_value(child)) {
            inputs.push(self.result(child.call).await);
            reads.push(self.subproblem(child));
        }
        if let Some(cell) = cell.filter(|_| !children.is_empty()) {
            inputs = self.model.inputs(cell, inputs);
        }
        let weighed = inputs.iter().zip(self.model.combine.chosen(&inputs)).skip(inputs.len() - reads.len());
        for (square, (input, chosen)) in
            reads.into_iter().zip(weighed).filter_map(|(read, it)| Some((read?.square, it)))
        {
            frame.reads.push(Read { square, value: Some(self.figure(input)) });
            frame.losers.extend((!chosen && self.model.combine != Combine::Sum).then_some(square));
        }
        let known = returning || visit.hit;
        if !self.has_value(visit) {
            frame.explanation.formula = format!("{term} is skipped");
        } else if known {
            self.equation(visit.call, &inputs, &value, &mut frame.explanation);
        } else if visit.computes() {
            frame.explanation.formula = format!("{term} = {}", self.working(visit.call, &vec!["‹?›".into(); leaps]));
        } else {
            frame.explanation.formula = format!("{term} = ?");
        }
        match cell {
            Some(cell) if visit.case != Case::Outside => {
                let value = if known && visit.case != Case::Wall { Some(self.figure(&value)) } else { None };
                frame.focus = Some(Focus { value, hit: visit.hit, ..Focus::on(cell.square) });
            }
            _ => frame.miss = Some([visit.call.row, visit.call.col]),
        }
    }

    fn trace_timeline(&self, moment: &Moment, step: u64, steps: u64) -> Timeline {
        let (mut back, mut forward) = (step.saturating_sub(1), step + 1);
        // Skipping the root's subtree would skip everything.
        if let (Pace::Block, [_, .., visit]) = (self.query.pace, &moment.stack[..]) {
            if moment.returning { back = visit.step } else { forward = visit.return_step() }
        }
        let calls = |calls: u64| Figure::Exact(calls).brief();
        Timeline {
            steps,
            step,
            notch: 1,
            back: Step::At(back),
            forward: if forward < steps { Step::At(forward) } else { Step::End },
            caption: format!("call {} of {}", calls(moment.calls), calls(steps / 2)),
            paces: ["Call".into(), "Subtree".into()],
        }
    }
}
