//! A recording as one more source of frames. Its steps are all of its writes, calls and returns, whichever table is on
//! show, so that a link's step always means the same.

mod board;
mod headings;
mod sheet;
mod timeline;
mod tree;
mod words;

use teaching::steps::{Frame, Query, Recorded};

use crate::items::Items;
use crate::matching::{self, Sample, Verdict};
use crate::run::{Recording, Step};
use crate::table::Table;

/// What the tree is called among the tables.
const CALLS: &str = "calls";

/// How a run ended, in the checker's words.
#[derive(Default)]
pub struct Ending {
    /// The call, as it is written.
    pub call: String,
    pub sentence: String,
    pub line: Option<usize>,
}

pub struct Player {
    pub recording: Recording,
    lines: Vec<String>,
    ending: Ending,
    /// Each with the inputs that head its axes.
    tables: Vec<(Table, Vec<Vec<Items>>)>,
    notes: Vec<String>,
    verdict: Option<Verdict>,
    gives_a_wrong_answer: bool,
}

impl Player {
    pub fn new(recording: Recording, code: &str, ending: Ending) -> Self {
        let headed = |table| {
            let items = Items::of(&table, &recording);
            (table, items)
        };
        let (tables, notes) = (recording.tables().into_iter().map(headed).collect(), recording.notes());
        let lines = code.lines().map(|line| line.trim().into()).collect();
        Self { recording, lines, ending, tables, notes, verdict: None, gives_a_wrong_answer: false }
    }

    /// Looks for the first wrong write. `others` are runs of the same code on larger inputs.
    pub fn judge(&mut self, references: Vec<matching::Reference>, is_right: bool, others: &[Sample<'_>]) {
        self.verdict = matching::verdict(&Sample { recording: &self.recording, references, is_right }, others);
        self.gives_a_wrong_answer = !is_right;
        // What is unlike ours and does no harm is no mistake.
        self.verdict.iter_mut().filter(|_| is_right).for_each(|verdict| verdict.wrong = None);
    }

    /// The step to open on, if one matters: the first wrong write, or where the run broke off.
    pub fn telling_step(&self) -> Option<u64> {
        match self.verdict.as_ref().and_then(|verdict| verdict.wrong.as_ref()) {
            Some(wrong) => Some(self.recording.step_at(self.recording.writes[wrong.write].time)),
            None => (self.ending.line.is_some() || self.gives_a_wrong_answer).then(|| self.recording.step_count()),
        }
    }

    /// The one that was matched comes first, and then the tree unless loops do more to fill a table.
    fn choices(&self) -> Vec<&str> {
        let judged = self.verdict.as_ref().filter(|it| it.wrong.is_some()).map(|it| it.table.as_str());
        let offered = self.tables.iter().filter(|(table, _)| table.is_telling() || Some(table.name.as_str()) == judged);
        let mut names = Vec::from_iter(offered.map(|(table, _)| table.name.as_str()));
        let is_filled_by_loops = self.tables.first().is_some_and(|(table, _)| {
            table.writes.len() > self.recording.calls.len()
                && table.writes.iter().all(|&write| self.recording.writes[write].call.is_none())
        });
        if !self.recording.calls.is_empty() {
            names.insert(usize::from(is_filled_by_loops), CALLS);
        }
        names.sort_by_key(|name| Some(*name) != judged);
        names
    }

    pub fn frame(&self, query: &Query) -> Recorded {
        let choices = self.choices();
        let chosen = choices.iter().position(|name| *name == query.table).unwrap_or(0);
        let table = self.tables.iter().find(|(table, _)| choices.get(chosen) == Some(&table.name.as_str()));
        let mut shown = Recorded {
            frame: Frame::new(query.window),
            tables: choices.iter().map(|&name| name.into()).collect(),
            chosen,
            notes: self.notes.clone(),
            ..Recorded::default()
        };
        let mut step = self.step_asked(query);
        if let Some((table, items)) = table {
            let next_write = query.inspect.and_then(|square| self.next_write(table, square, step));
            step = next_write.unwrap_or(step);
            self.explain(step, Some(table), &mut shown);
            self.draw(table, items, step, query, &mut shown);
            if let Some(square) = query.inspect.filter(|_| next_write.is_none()) {
                self.explain_unwritten(table, square, step, &mut shown);
            }
        } else {
            self.explain(step, None, &mut shown);
            shown.frame.panels.extend(self.tree(step, query));
        }
        shown.frame.timeline = Some(self.timeline(step, table.map(|it| &it.0), query.pace));
        shown
    }

    fn step_asked(&self, query: &Query) -> u64 {
        let Recording { calls, .. } = &self.recording;
        let call = query.call.and_then(|number| calls.get((number as usize).saturating_sub(1)).or(calls.last()));
        call.map_or(query.step.of(self.recording.step_count()), |call| self.recording.step_at(call.begun))
    }

    /// `None` before the first, and at the end.
    fn step(&self, step: u64) -> Option<Step> {
        Some(self.recording.steps.get((step as usize).checked_sub(1)?)?.1)
    }
}
