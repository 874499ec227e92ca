//! The recursion and the memo, a call or a return at a time.

use engine::count::{Figure, counted, grouped};
use engine::effort;
use engine::table::{Call, Case, Cell, Method, Moment, Trace, Value, Visit};

use super::filling::ABSENT;
use super::{FrameBuilder, TRAIL_SHOWN};
use crate::puzzle::Step;
use crate::steps::code::Line;
use crate::steps::tidy::{SMALL_TREE, STACK_SHOWN};
use crate::steps::{
    CallReport, Cells, Explanation, Fill, Formula, Frame, NodeState, Pace, Panel, Role, Shape, StackEntry, Timeline,
};

/// The calls on each square are added up afresh at every step.
const MAX_CELLS_TALLIED: u64 = 100_000;

impl FrameBuilder<'_> {
    pub(super) async fn call_step(&self, trace: &Trace, frame: &mut Frame) {
        let (table, steps) = (self.table, trace.steps());
        let descent = u64::from(table.size().rows + table.size().cols + table.last_layer()) * effort::CALL;
        let descents = 1 + u64::from(self.query.call.is_some());
        self.meter.spend(descents * descent + table.cells() * effort::ENTRY).await;
        let step = self.query.call.map_or(self.query.step.of(steps), |call| trace.step_of_call(call));
        let moment = trace.moment(step);
        let memo = self.stepper.method == Method::Memo;

        // A board shows a base case in the layer that reads it.
        let is_shown = |visit: &&Visit| table.stores(visit.case);
        let layer = moment.stack.iter().rfind(is_shown).or(trace.roots.first()).map_or(0, |visit| visit.call.layer);
        let stored = self.inspected().and_then(|square| self.nearest_stored(trace, Cell::new(layer, square), step));
        let layer = stored.map_or(layer, |cell| cell.layer);
        let hidden = |cell| match trace.stored_at(cell) {
            Some(stored) if stored <= step => None,
            _ => Some(if step == steps { Fill::UNUSED } else { Fill::PENDING }),
        };
        let mut calls = None;
        if memo {
            self.paint_layer(layer, &hidden, frame).await;
        } else if table.cells().max(table.size().area()) <= MAX_CELLS_TALLIED {
            self.meter.spend(table.cells() * effort::CALL).await;
            self.paint_calls(&trace.by_square(calls.insert(trace.calls_by_place(&moment))), &mut frame.cells);
        }
        if memo && table.has_layers() {
            frame.panels.push(Panel::Layers(self.strip(layer, false, &hidden).await));
        }
        if memo && step == steps {
            self.mark_traceback(self.stepper.traceback.len(), layer, frame).await;
        }
        let trail = moment.stack[moment.stack.len().saturating_sub(TRAIL_SHOWN)..].iter();
        let trail = trail.filter(|visit| visit.case != Case::Outside);
        frame.arrow(Role::Trail, trail.filter_map(|visit| Some(table.cell(visit.call)?.square)));

        match (self.inspected(), moment.stack.last()) {
            (Some(square), _) => match stored {
                Some(cell) => self.explain_cell(cell, frame).await,
                None => self.explain_square(
                    Cell::new(layer, square),
                    calls.as_ref().map(|it| trace.by_square(it)).as_deref(),
                    frame,
                ),
            },
            (_, Some(visit)) => self.explain_visit(visit, moment.returning, frame).await,
            (_, None) => {
                frame.explanation =
                    Explanation::new("Nothing has been called yet. Step forward to make the first call.", None);
            }
        }
        let shown = &moment.stack[moment.stack.len().saturating_sub(STACK_SHOWN)..];
        let mut report = CallReport {
            calls: moment.calls,
            all_calls: steps / 2,
            hits: memo.then_some(moment.hits),
            memo: memo.then(|| [trace.stored(step), table.cells()]),
            depth: moment.stack.len() as u64,
            is_large: steps / 2 > SMALL_TREE,
            can_merge: self.can_merge(),
            stack: shown
                .iter()
                .map(|visit| StackEntry { label: self.call_label(visit.call), step: visit.step })
                .collect(),
            ..CallReport::default()
        };
        // A square is a subproblem in every layer, and the board adds their calls up.
        let inspected = if !table.has_layers() {
            self.inspected().and_then(|square| table.cell(Cell::new(0, square).into()))
        } else {
            stored
        };
        let chosen = self.query.chosen.and_then(|cell| table.cell(cell.into())).or(inspected);
        let repeats = match chosen {
            Some(cell) => Some(self.repeats(trace, cell, &mut report).await),
            None => None,
        };
        if self.query.merge && self.can_merge() {
            self.merge_calls(trace, &moment, step, calls.as_deref(), &mut report).await;
            report.nodes.iter_mut().for_each(|it| it.lit = it.cell == chosen.map(|cell| table.memo_key(cell)));
        } else {
            self.grow_tree(trace, &moment, step, repeats.as_deref(), &mut report).await;
        }
        if let Some((calls, visit)) = calls.zip(moment.stack.last()).filter(|_| self.inspected().is_none()) {
            self.point_out_waste(visit, &calls, &mut report, &mut frame.explanation);
        }
        frame.panels.push(Panel::Calls(report));
        frame.timeline = Some(self.trace_timeline(&moment, step, steps));
    }

    /// Where a recursion works a subproblem out again, it says so and lights the earlier times.
    fn point_out_waste(&self, visit: &Visit, calls: &[u64], report: &mut CallReport, explanation: &mut Explanation) {
        let Some(cell) = self.table.cell(visit.call).filter(|_| visit.computes()) else { return };
        let times @ 2.. = calls[self.table.place(cell) as usize] else { return };
        explanation.moral = format!(
            "‹{}› has now been called «{}». A memo would have answered at once.",
            self.call_name(visit.call),
            counted(times, "time")
        );
        for node in report.nodes.iter_mut().filter(|_| report.repeats.is_none()) {
            node.lit = node.cell == Some(cell) && node.state != NodeState::Ahead;
        }
    }

    /// The cell of this square that the memo holds after a step, in the layer nearest to this one's.
    fn nearest_stored(&self, trace: &Trace, cell: Cell, step: u64) -> Option<Cell> {
        let cells = (0..=self.table.last_layer()).map(|layer| Cell { layer, ..cell });
        let held = cells.filter(|&other| trace.stored_at(other).is_some_and(|stored| stored <= step));
        held.min_by_key(|other| other.layer.abs_diff(cell.layer))
    }

    /// A square that is inspected, and has no stored value to explain. `calls` are a recursion's, by square.
    fn explain_square(&self, cell @ Cell { square, .. }: Cell, calls: Option<&[u64]>, frame: &mut Frame) {
        let (name, has_board) = (self.name(cell), self.narrator.has_board());
        let sentence = match calls.map(|calls| counted(calls[self.table.size().index(square)], "call")) {
            Some(calls) if self.table.has_layers() && !has_board => {
                format!("So far the recursion has made «{calls}» on this cell, in all the layers together.")
            }
            _ if self.table.cell(cell.into()).is_none() => format!("«{name}» {ABSENT}"),
            Some(calls) if !self.table.has_layers() => format!("So far the recursion has made «{calls}» on {name}."),
            Some(calls) => {
                format!("So far the recursion has made «{calls}» on {name}, for all numbers of moves together.")
            }
            None if self.stepper.method == Method::Memo && !has_board => format!(
                "The memo holds nothing for «{name}» at this step. It stores a cell only once a call has worked it out."
            ),
            None if self.stepper.method == Method::Memo => format!(
                "The memo holds nothing for «{name}» at this step. It stores a square only once a call has worked it out, and never a wall or a base case."
            ),
            None => format!(
                "This {} is too large to count the calls on «{name}».",
                if has_board { "board" } else { "table" }
            ),
        };
        frame.ring(Role::Focus, square, None);
        frame.explanation = Explanation { tells_answer: calls.is_some(), ..Explanation::new(sentence, None) };
    }

    /// A recursion has no table to show, so the board shows where its work goes.
    fn paint_calls(&self, calls: &[u64], cells: &mut Cells) {
        let (window, most) = (cells.window, calls.iter().fold(2, |most, &calls| calls.max(most)));
        for index in 0..window.area() {
            let calls = calls[self.table.size().index(window.square(index))];
            cells.fills.push(if calls > 0 {
                Fill::effort((calls as f32).log2() / (most as f32).log2())
            } else if !self.table.has_layers() && self.table.cell(Cell::new(0, window.square(index)).into()).is_none() {
                Fill::ABSENT
            } else {
                Fill::PLAIN
            });
            cells.footnotes.extend(window.numbers.then_some((calls > 0).then_some(Figure::Exact(calls))));
        }
    }

    pub(super) async fn result(&self, call: Call) -> Value {
        match self.table.subproblem(call) {
            Some(cell) => self.value(cell).await,
            None => self.table.leaf(call),
        }
    }

    async fn explain_visit(&self, visit: &Visit, returning: bool, frame: &mut Frame) {
        let (name, value) = (self.call_name(visit.call), self.result(visit.call).await);
        let computed = self.table.cell(visit.call).filter(|_| visit.computes());
        let calls = computed.map_or(0, |cell| self.table.calls(cell).len());
        let (line, clause) = self.what_it_does(visit, returning, calls as u64);
        let event = if returning { "Return" } else { "Call" };
        let is_at_its_line = !visit.hit && (returning || computed.is_none());
        let line = is_at_its_line.then(|| self.narrator.line(visit.call)).flatten().unwrap_or(line);
        frame.explanation = Explanation::new(format!("«{event}.» {name} {clause}."), Some(line));
        computed.filter(|_| returning).into_iter().for_each(|cell| self.mark_inputs(cell, frame));
        let terms = match computed.filter(|_| returning) {
            Some(cell) => self.narrator.call_terms(cell, self.terms(cell).await),
            None => Vec::new(),
        };
        self.ring_reads(&terms, None, frame);
        let (known, explanation) = (returning || visit.hit, &mut frame.explanation);
        match computed {
            _ if self.table.is_skipped(visit.call) => explanation.formula = format!("{name} is skipped").into(),
            _ if known => self.equation(visit.call, &terms, &value, explanation),
            Some(cell) => {
                explanation.formula =
                    Formula::equation(name, &self.narrator.operation(cell, &vec!["‹?›".into(); calls]))
            }
            None => explanation.formula = Formula::equation(name, "?"),
        }
        match self.table.cell(visit.call).filter(|_| visit.case != Case::Outside) {
            Some(cell) => {
                let label = (known && visit.case != Case::Blocked).then(|| self.figure(&value));
                frame.ring(if visit.hit { Role::Hit } else { Role::Focus }, cell.square, label);
            }
            None => frame.mark(Role::Miss, Shape::Cross([visit.call.row, visit.call.col])),
        }
    }

    /// The line of code that a call is at, and what follows its name in the sentence.
    fn what_it_does(&self, visit: &Visit, returning: bool, calls: u64) -> (Line, String) {
        let ((combines, result), memo) = (self.narrator.combining(), self.stepper.method == Method::Memo);
        let answers = if calls == 1 { "its one answer".into() } else { format!("its {} answers", grouped(calls)) };
        match visit.case {
            Case::Outside | Case::Blocked => (Line::Blocked, self.narrator.leaf(visit.call, visit.case)),
            _ if visit.hit => {
                (Line::Hit, "is «a memo hit»: it was worked out before, so nothing more is called".into())
            }
            Case::Base => (Line::Base, self.narrator.leaf(visit.call, visit.case)),
            _ if returning && memo => {
                (Line::Return, format!("{combines} ‹{answers}›, and stores the {result} in the memo"))
            }
            _ if returning => (Line::Return, format!("{combines} ‹{answers}›, and remembers nothing")),
            _ if memo => (Line::Sum, format!("is not in the memo yet, so it makes {}", counted(calls, "call"))),
            _ => (Line::Sum, format!("is no base case, so it makes {}", counted(calls, "call"))),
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
            caption: match calls(steps / 2) {
                all if step == steps && all.starts_with('≈') => format!("all {all} calls"),
                all => format!("call {} of {all}", calls(moment.calls)),
            },
            paces: ["Call".into(), "Subtree".into()],
        }
    }
}
