//! One board's jobs. One runs at a time, the answer first. A new puzzle supersedes it; a new query waits for it, so
//! that scrubbing does not throw away a table half filled.

use teaching::problems::Puzzle;
use teaching::steps::{Frame, Query, Summary};

use super::effect::Effect;
use super::request::{Reply, Request, Wanted};

#[derive(Clone, Default)]
pub(crate) struct Work {
    /// Always of the puzzle in force.
    pub summary: Option<Summary>,
    pub progress: f32,
    /// Whether the job has run long enough to report progress.
    pub slow: bool,
    pub cancelled: bool,
    latest_job: u32,
    running: Option<Wanted>,
}

/// A job's result.
pub(crate) enum Finished {
    Summary,
    Frame(Query, Box<Frame>),
}

impl Work {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Starts whatever is lacking: the summary, and then the frame for `query`, if one is wanted.
    pub(crate) fn request(&mut self, puzzle: &Puzzle, query: Option<Query>) -> Option<Effect> {
        let wanted = match query {
            _ if self.is_busy() || self.cancelled => return None,
            _ if self.summary.is_none() => Wanted::Summary,
            Some(query) => Wanted::Frame(query),
            None => return None,
        };
        (self.latest_job, self.running, self.progress) = (self.latest_job.wrapping_add(1), Some(wanted.clone()), 0.0);
        Some(Effect::Start(self.latest_job, Box::new(Request { puzzle: puzzle.clone(), wanted })))
    }

    /// Drops all that belongs to the old puzzle, and stops its job.
    pub(crate) fn forget(&mut self) -> Option<Effect> {
        let old = std::mem::replace(self, Self { latest_job: self.latest_job, ..Self::default() });
        old.is_busy().then_some(Effect::Stop)
    }

    pub(crate) fn cancel(&mut self) -> Effect {
        (self.running, self.slow, self.cancelled) = (None, false, true);
        Effect::Stop
    }

    pub(crate) fn note_progress(&mut self, job: u32, fraction: f32) {
        if job == self.latest_job && self.is_busy() {
            (self.progress, self.slow) = (fraction, true);
        }
    }

    /// Nothing, for the reply to a job that was superseded or cancelled.
    pub(crate) fn receive(&mut self, job: u32, reply: Reply) -> Option<Finished> {
        if job != self.latest_job {
            return None;
        }
        self.slow = false;
        match (self.running.take()?, reply) {
            (Wanted::Summary, Reply::Summary(summary)) => {
                self.summary = Some(*summary);
                Some(Finished::Summary)
            }
            (Wanted::Frame(query), Reply::Frame(frame)) => Some(Finished::Frame(query, frame)),
            _ => None,
        }
    }
}
