//! The part of the call tree that is unfolded.

use engine::board::Square;
use engine::count::counted;
use engine::table::Cell;
use teaching::steps::{CallReport, Node, NodeState, Panel, Query, StackEntry, TreeForm, tidy, verbatim};

use super::Player;
use crate::run::{Call, Step};
use crate::value::figure;

/// The app knows a subproblem by its cell. A recorded one has none, so the number of its first call stands for a row.
fn cell_for(call: usize) -> Cell {
    Cell::new(0, Square::new(call as u32, 0))
}

fn call_of(cell: Cell) -> usize {
    cell.square.row as usize
}

/// One step of the tree.
struct Moment<'a> {
    player: &'a Player,
    step: u64,
    /// The subproblem whose calls are lit.
    lit: Option<usize>,
}

impl Player {
    /// The call that is running after a step, which for a return is the one that returns.
    fn running(&self, step: u64) -> Option<usize> {
        match self.step(step) {
            Some(Step::Call(call) | Step::Return(call)) => Some(call),
            Some(Step::Write(write)) => self.recording.writes[write].call,
            None => self.recording.calls.iter().rposition(|call| step > 0 && call.ended.is_none()),
        }
    }

    pub(super) fn tree(&self, step: u64, query: &Query) -> Option<Panel> {
        let (recording, calls) = (&self.recording, &self.recording.calls);
        let made = calls.partition_point(|call| call.begun < recording.time_after(step));
        let running = calls.first().map(|_| self.running(step))?;
        let mut stack = Vec::from_iter(std::iter::successors(running, |&call| calls[call].parent).take(tidy::LEVELS));
        stack.reverse();
        let chosen = query.chosen.map(call_of).filter(|&first| first < calls.len());
        let repeated =
            running.map(|call| &calls[call]).filter(|call| call.repeats > 0 && !call.is_hit && call.beneath > 0);
        let moment = Moment { player: self, step, lit: chosen.or(repeated.and_then(|call| call.subproblem)) };
        let times = |first| calls.iter().filter(|call| call.subproblem == Some(first)).count() as u64;
        let entry =
            |&call: &usize| StackEntry { label: calls[call].label.clone(), step: recording.step_at(calls[call].begun) };
        let top = stack.first().copied().filter(|&call| calls[call].depth > 0);
        let mut nodes = moment.nodes(top, &query.toggled);
        tidy::arrange(&mut nodes);
        let is_large = calls.len() as u64 > tidy::SMALL_TREE;
        let has_hits = calls[calls.len() - 1].hits_so_far > 0;
        Some(Panel::Calls(CallReport {
            calls: made as u64,
            all_calls: calls.len() as u64,
            hits: has_hits.then(|| made.checked_sub(1).map_or(0, |last| calls[last].hits_so_far)),
            depth: running.map_or(0, |call| calls[call].depth as u64 + 1),
            stack: stack[stack.len().saturating_sub(tidy::STACK_SHOWN)..].iter().map(entry).collect(),
            nodes,
            form: if is_large { TreeForm::Part } else { TreeForm::Whole },
            is_large,
            repeats: chosen.map(|first| {
                format!(
                    "{} is called «{}» in all.",
                    verbatim(&recording.call_name(&calls[first])),
                    counted(times(first), "time")
                )
            }),
            ..CallReport::default()
        }))
    }
}

impl Moment<'_> {
    /// The tree's nodes from `top` down, or else from the first call. Where a loop makes several first calls, they hang
    /// from the call that is stepped through.
    fn nodes(&self, top: Option<usize>, toggled: &[u64]) -> Vec<Node> {
        let (recording, calls) = (&self.player.recording, &self.player.recording.calls);
        let firsts =
            std::iter::successors(Some(0), |&at| Some(at + calls[at].beneath + 1).filter(|&next| next < calls.len()));
        let (mut nodes, mut waiting) = (Vec::new(), vec![(top.unwrap_or(0), None, 0)]);
        if top.is_none() && calls[0].beneath + 1 < calls.len() {
            let name = engine::text::abridged(&self.player.ending.call, 24);
            let state =
                if (1..recording.step_count()).contains(&self.step) { NodeState::OnStack } else { NodeState::Done };
            let (step, returns) = (0, recording.step_count());
            let own = self.node(0, None, 0);
            nodes.push(Node {
                label: "…".into(),
                name,
                state,
                step,
                returns,
                beneath: calls.len() as u64,
                value: None,
                cell: None,
                hit: false,
                lit: false,
                ..own
            });
            waiting = self.near(firsts).into_iter().rev().map(|call| (call, Some(0), 1)).collect();
        }
        let open_levels = if calls.len() as u64 <= tidy::SMALL_TREE { u32::MAX } else { 2 };
        while let Some((at, parent, depth)) = waiting.pop() {
            let (call, node) = (&calls[at], self.node(at, parent, depth));
            let is_running = matches!(node.state, NodeState::OnStack | NodeState::Current);
            let is_wanted = (depth < open_levels || is_running) != toggled.contains(&node.step);
            let is_open = is_wanted && (is_running || nodes.len() + waiting.len() < tidy::MAX_NODES);
            let children = if is_open { self.near(call.children(at, calls)) } else { Vec::new() };
            let folded = call.beneath > 0 && children.is_empty();
            let beneath = &calls[at + 1..=at + call.beneath];
            let lit_beneath =
                self.lit.filter(|_| folded).map_or(0, |_| beneath.iter().filter(|it| self.is_lit(it)).count());
            waiting.extend(children.into_iter().rev().map(|child| (child, Some(nodes.len() as u32), depth + 1)));
            nodes.push(Node { folded, lit_beneath: lit_beneath as u64, ..node });
        }
        nodes
    }

    /// The sibling calls nearest to this step, or all of them if they are few.
    fn near(&self, siblings: impl Iterator<Item = usize>) -> Vec<usize> {
        let (recording, most) = (&self.player.recording, tidy::MAX_NODES / 10);
        let all = Vec::from_iter(siblings);
        let now = all.partition_point(|&call| recording.calls[call].begun < recording.time_after(self.step));
        let first = now.saturating_sub(most / 2).min(all.len().saturating_sub(most));
        all[first..all.len().min(first + most)].into()
    }

    fn is_lit(&self, call: &Call) -> bool {
        self.lit.is_some() && call.subproblem == self.lit
    }

    fn node(&self, at: usize, parent: Option<u32>, depth: u32) -> Node {
        let (recording, call) = (&self.player.recording, &self.player.recording.calls[at]);
        let (step, returns) =
            (recording.step_at(call.begun), call.ended.map_or(u64::MAX, |time| recording.step_at(time)));
        let state = match self.step {
            now if now < step => NodeState::Ahead,
            now if self.player.running(now) == Some(at) => NodeState::Current,
            now if now < returns => NodeState::OnStack,
            _ => NodeState::Done,
        };
        let value = call.value.as_ref().filter(|_| self.step >= returns);
        Node {
            parent,
            at: [0.0; 2],
            depth,
            name: recording.call_name(call),
            label: call.label.clone(),
            value: value.map(|value| figure(&recording.memory.written(value, 0))),
            state,
            hit: call.is_hit,
            is_root: parent.is_none(),
            cell: Some(cell_for(call.subproblem.unwrap_or(at))),
            step,
            returns,
            beneath: call.beneath as u64,
            folded: false,
            lit: self.is_lit(call),
            lit_beneath: 0,
            times: 0,
        }
    }
}
