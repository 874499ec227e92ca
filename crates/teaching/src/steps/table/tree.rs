//! The part of the call tree that is unfolded. No other call is ever looked at.

use std::rc::Rc;

use engine::count::counted;
use engine::table::{Cell, Moment, Tally, Trace, Visit};

use super::FrameBuilder;
use crate::steps::tidy::{self, LEVELS, MAX_NODES, SMALL_TREE};
use crate::steps::{CallReport, Node, NodeState, TreeForm};

impl FrameBuilder<'_> {
    pub(super) async fn grow_tree(
        &self,
        trace: &Trace,
        moment: &Moment,
        step: u64,
        repeats: Option<&Tally>,
        report: &mut CallReport,
    ) {
        let top = moment.stack.get(moment.stack.len().saturating_sub(LEVELS)).or(trace.roots.first());
        let Some(&top) = top else { return };
        let open_levels = match self.table.branching() {
            _ if top.calls <= SMALL_TREE => u32::MAX,
            2 => 3,
            3 => 2,
            _ => 1,
        };
        report.form = if top.calls <= SMALL_TREE { TreeForm::Whole } else { TreeForm::Part };
        let (nodes, mut waiting) = (&mut report.nodes, vec![(top, None, 0)]);
        while let Some((visit, parent, depth)) = waiting.pop() {
            let node = self.node(&visit, parent, depth, step).await;
            let by_default = depth < open_levels || matches!(node.state, NodeState::OnStack | NodeState::Current);
            let is_wanted =
                visit.computes() && by_default != self.query.toggled.contains(&visit.step) && nodes.len() < MAX_NODES;
            let children = Some(if is_wanted { trace.children(&visit) } else { Vec::new() });
            let children = children.filter(|it| waiting.len() + it.len() <= MAX_NODES).unwrap_or_default();
            let open = !children.is_empty();
            let lit = repeats.is_some_and(|tally| trace.counts(tally, &visit));
            waiting.extend(children.into_iter().rev().map(|child| (child, Some(nodes.len() as u32), depth + 1)));
            let lit_beneath = repeats.map_or(0, |tally| trace.within(tally, &visit) - u64::from(lit));
            nodes.push(Node { folded: visit.computes() && !open, lit, lit_beneath, ..node });
        }
        tidy::arrange(nodes);
    }

    /// A call as it is after a step, not yet in its place.
    pub(super) async fn node(&self, visit: &Visit, parent: Option<u32>, depth: u32, step: u64) -> Node {
        let state = match step {
            _ if step == visit.step || step == visit.return_step() => NodeState::Current,
            _ if step < visit.step => NodeState::Ahead,
            _ if step < visit.return_step() => NodeState::OnStack,
            _ => NodeState::Done,
        };
        let has_value = step >= visit.return_step() && !self.table.is_skipped(visit.call);
        Node {
            parent,
            at: [0.0; 2],
            depth,
            name: self.call_name(visit.call),
            label: self.call_label(visit.call),
            value: if has_value { Some(self.figure(&self.result(visit.call).await)) } else { None },
            state,
            hit: visit.hit,
            is_root: parent.is_none() || self.table.cell(visit.call).is_some_and(|cell| self.may_hold_answer(cell)),
            cell: self.table.subproblem(visit.call).map(|cell| self.table.memo_key(cell)),
            step: visit.step,
            returns: visit.return_step(),
            beneath: visit.calls - 1,
            folded: false,
            lit: false,
            lit_beneath: 0,
            times: 0,
        }
    }

    pub(super) async fn repeats(&self, trace: &Trace, cell: Cell, report: &mut CallReport) -> Rc<Tally> {
        let known = self.stepper.repeats.borrow().clone().filter(|known| known.0 == cell);
        let tally = match known {
            Some((_, tally)) => tally,
            None => Rc::new(trace.repeats(cell, self.meter).await),
        };
        self.stepper.repeats.replace(Some((cell, tally.clone())));
        let times = trace.roots.iter().map(|root| trace.within(&tally, root)).sum();
        report.repeats =
            Some(format!("{} is called «{}» in all.", self.call_name(cell.into()), counted(times, "time")));
        tally
    }
}
