//! Where Back and Forward go: to the steps that the picture on show has a part in.

use engine::count::grouped;
use teaching::puzzle::Step as Position;
use teaching::steps::{Pace, Timeline};

use super::Player;
use crate::run::Step;
use crate::table::Table;

impl Player {
    pub(super) fn timeline(&self, step: u64, table: Option<&Table>, pace: Pace) -> Timeline {
        let steps = self.recording.step_count();
        let ([back, forward], [done, all]) = match table {
            Some(table) => self.among_writes(step, table, pace),
            None => self.among_calls(step, pace),
        };
        let [noun, fine, block] = if table.is_some() { ["write", "Write", "Row"] } else { ["call", "Call", "Subtree"] };
        Timeline {
            steps,
            step,
            notch: 1,
            back: Position::At(back.unwrap_or(0)),
            forward: forward.filter(|&next| next < steps).map_or(Position::End, Position::At),
            caption: if all == 0 { "no steps".into() } else { format!("{noun} {} of {}", grouped(done), grouped(all)) },
            paces: [fine.into(), block.into()],
        }
    }

    fn among_writes(&self, step: u64, table: &Table, pace: Pace) -> ([Option<u64>; 2], [usize; 2]) {
        let (recording, writes) = (&self.recording, &table.writes);
        let done = table.writes_before(recording, recording.time_after(step));
        let step_of = |nth: usize| recording.step_at(recording.writes[writes[nth]].time);
        let row =
            |nth: usize| Some(table.place(&recording.writes[*writes.get(nth)?])).map(|at| at[..at.len() - 1].to_vec());
        let is_a_stop = |&nth: &usize| pace == Pace::Fine || table.axes.len() == 1 || row(nth) != row(nth + 1);
        let back = (0..done).rev().filter(is_a_stop).map(step_of).find(|&other| other < step);
        ([back, (done..writes.len()).find(is_a_stop).map(step_of)], [done, writes.len()])
    }

    fn among_calls(&self, step: u64, pace: Pace) -> ([Option<u64>; 2], [usize; 2]) {
        let (recording, calls) = (&self.recording, &self.recording.calls);
        let (mut back, mut forward) = (step.checked_sub(1), Some(step + 1));
        // Skipping the root's subtree would skip everything.
        match self.step(step).filter(|_| pace == Pace::Block) {
            Some(Step::Call(at)) if at > 0 => forward = calls[at].ended.map(|time| recording.step_at(time)),
            Some(Step::Return(at)) if at > 0 => back = Some(recording.step_at(calls[at].begun)),
            _ => {}
        }
        ([back, forward], [calls.partition_point(|call| call.begun < recording.time_after(step)), calls.len()])
    }
}
