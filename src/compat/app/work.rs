//! The work that a board asks for.

use serde::{Deserialize, Serialize};

pub use crate::state::request::Desk;

use crate::compat::frame::{Frame, Query, Summary};
use crate::compat::puzzle::Puzzle;
use crate::job::Job;
use crate::lesson::Answer;
use crate::state::{request, work};

#[deprecated(note = "use `knightly::solve`")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: Puzzle,
    pub wanted: Wanted,
}

#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    Answer,
    Summary,
    Frame(Query),
}

#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Answer(Box<Answer>),
    Summary(Box<Summary>),
    Frame(Box<Frame>),
}

impl From<request::Request> for Request {
    fn from(request::Request { puzzle, wanted }: request::Request) -> Self {
        let wanted = match wanted {
            request::Wanted::Answer => Wanted::Answer,
            request::Wanted::Summary => Wanted::Summary,
            request::Wanted::Frame(query) => Wanted::Frame(query.into()),
        };
        Self { puzzle: (&puzzle).into(), wanted }
    }
}

impl From<Reply> for request::Reply {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Answer(answer) => Self::Answer(Box::new((*answer).into())),
            Reply::Summary(summary) => Self::Summary(Box::new((*summary).into())),
            Reply::Frame(frame) => Self::Frame(Box::new((*frame).into())),
        }
    }
}

impl Desk {
    #[deprecated(note = "use `knightly::solve`")]
    pub fn start(&self, request: Request) -> Job<Reply> {
        let wanted = match request.wanted {
            Wanted::Answer => request::Wanted::Answer,
            Wanted::Summary => request::Wanted::Summary,
            Wanted::Frame(query) => request::Wanted::Frame(query.into()),
        };
        let (desk, request) = (self.clone(), request::Request { puzzle: (&request.puzzle).into(), wanted });
        Job::new(|meter| async move {
            match desk.reply(&request, &meter).await {
                request::Reply::Answer(solution) => Reply::Answer(Box::new(solution.answer)),
                request::Reply::Summary(summary) => Reply::Summary(Box::new((*summary).into())),
                request::Reply::Frame(frame) => Reply::Frame(Box::new((*frame).into())),
            }
        })
    }
}

#[deprecated(note = "use the `knightly-board` element")]
#[derive(Clone, Default)]
pub struct Work {
    /// Always of the puzzle in force.
    pub summary: Option<Summary>,
    pub progress: f32,
    /// Whether the job has run long enough to report progress.
    pub slow: bool,
    pub cancelled: bool,
    work: work::Work,
}

impl From<work::Work> for Work {
    fn from(work: work::Work) -> Self {
        let summary = work.summary.clone().map(Into::into);
        Self { summary, progress: work.progress, slow: work.slow, cancelled: work.cancelled, work }
    }
}

impl Work {
    pub(super) fn current(&self) -> work::Work {
        let mut work = self.work.clone();
        (work.summary, work.progress) = (self.summary.clone().map(Into::into), self.progress);
        (work.slow, work.cancelled) = (self.slow, self.cancelled);
        work
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_busy()
    }

    pub fn has_frame(&self) -> bool {
        self.work.has_frame()
    }
}
