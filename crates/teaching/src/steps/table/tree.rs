//! The part of the call tree that is unfolded. No other call is ever looked at.

use std::rc::Rc;

use engine::count::counted;
use engine::table::{Cell, Moment, Tally, Trace, Visit};

use super::FrameBuilder;
use crate::steps::{CallReport, Node, NodeState};

/// Of a deeper stack, only the last levels are drawn.
const LEVELS: usize = 40;
const MAX_NODES: usize = 1_500;
/// A tree of no more calls starts unfolded.
const SMALL_TREE: u64 = 45;

impl FrameBuilder<'_> {
    pub(super) async fn grow_tree(
        &self,
        trace: &Trace,
        moment: &Moment,
        step: u64,
        chosen: Option<Cell>,
        report: &mut CallReport,
    ) {
        let top = moment.stack.get(moment.stack.len().saturating_sub(LEVELS)).or(trace.roots.first());
        let Some(&top) = top else { return };
        let repeats = match chosen {
            Some(cell) => Some(self.repeats(trace, cell, report).await),
            None => None,
        };
        let open_levels = match self.table.branching() {
            _ if top.calls <= SMALL_TREE => u32::MAX,
            2 => 3,
            3 => 2,
            _ => 1,
        };
        let nodes = &mut report.nodes;
        let (mut waiting, mut leaves): (Vec<(Visit, Option<u32>, u32)>, f32) = (vec![(top, None, 0)], 0.0);
        while let Some((visit, parent, depth)) = waiting.pop() {
            let state = match step {
                _ if step == visit.step || step == visit.return_step() => NodeState::Current,
                _ if step < visit.step => NodeState::Ahead,
                _ if step < visit.return_step() => NodeState::OnStack,
                _ => NodeState::Done,
            };
            let by_default = depth < open_levels || matches!(state, NodeState::OnStack | NodeState::Current);
            let open =
                visit.computes() && by_default != self.query.toggled.contains(&visit.step) && nodes.len() < MAX_NODES;
            let lit = repeats.as_ref().is_some_and(|tally| trace.counts(tally, &visit));
            let value = if step >= visit.return_step() && !self.table.is_skipped(visit.call) {
                Some(self.figure(&self.result(visit.call).await))
            } else {
                None
            };
            let place = self.place(visit.call);
            if open {
                let children = trace.children(&visit).into_iter().rev();
                waiting.extend(children.map(|child| (child, Some(nodes.len() as u32), depth + 1)));
            }
            nodes.push(Node {
                parent,
                across: leaves,
                depth,
                label: if !self.table.has_layers() { place } else { format!("{}: {place}", visit.call.layer) },
                value,
                state,
                hit: visit.hit,
                is_root: parent.is_none() || self.table.cell(visit.call).is_some_and(|cell| self.may_hold_answer(cell)),
                cell: self.table.subproblem(visit.call),
                step: visit.step,
                beneath: visit.calls - 1,
                folded: visit.computes() && !open,
                lit,
                lit_beneath: repeats.as_ref().map_or(0, |tally| trace.within(tally, &visit) - u64::from(lit)),
            });
            leaves += f32::from(u8::from(!open));
        }
        centre_parents(nodes);
    }

    async fn repeats(&self, trace: &Trace, cell: Cell, report: &mut CallReport) -> Rc<Tally> {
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

/// Puts each parent midway between its first child and its last.
fn centre_parents(nodes: &mut [Node]) {
    let mut spans: Vec<Option<(f32, f32)>> = vec![None; nodes.len()];
    for at in (0..nodes.len()).rev() {
        if let Some((first, last)) = spans[at] {
            nodes[at].across = (first + last) / 2.0;
        }
        if let Some(parent) = nodes[at].parent {
            let span = &mut spans[parent as usize];
            *span = Some((nodes[at].across, span.map_or(nodes[at].across, |span| span.1)));
        }
    }
}
