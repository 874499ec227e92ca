//! The work that a board asks for. It runs alike on the page, in the worker and in tests.

use std::cell::RefCell;
use std::rc::Rc;

use engine::job::{Job, Meter};
use serde::{Deserialize, Serialize};
use teaching::problems::{Puzzle, Question, solving};
use teaching::puzzle::Overlay;
use teaching::steps::{Answer, Frame, Query, Stepper, Summary, stepper_work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub puzzle: Puzzle,
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Wanted {
    Answer,
    Summary,
    Frame(Query),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Answer(Box<Answer>),
    Summary(Box<Summary>),
    Frame(Box<Frame>),
}

struct Cached {
    puzzle: Puzzle,
    question: Rc<dyn Question>,
    stepper: Option<Rc<dyn Stepper>>,
}

/// Holds the latest question and its stepper, so that only the first frame of a puzzle has to fill its table.
#[derive(Clone, Default)]
pub struct StepperCache(Rc<RefCell<Option<Cached>>>);

impl StepperCache {
    pub(crate) fn begin(&self, request: Request) -> Job<Reply> {
        let cache = self.clone();
        Job::new(|meter| async move { cache.reply(&request, &meter).await })
    }

    pub(crate) async fn reply(&self, Request { puzzle, wanted }: &Request, meter: &Meter) -> Reply {
        // The old table goes before the new one is made, so that there are never two.
        self.0.borrow_mut().take_if(|cached| cached.puzzle != *puzzle);
        match wanted {
            Wanted::Answer => Reply::Answer(Box::new(solving::answer(puzzle, meter).await)),
            Wanted::Summary => Reply::Summary(Box::new(solving::summary(puzzle, &*self.question(puzzle), meter).await)),
            Wanted::Frame(query) => Reply::Frame(Box::new(self.frame(puzzle, query, meter).await)),
        }
    }

    fn question(&self, puzzle: &Puzzle) -> Rc<dyn Question> {
        let posed = || Cached { puzzle: puzzle.clone(), question: puzzle.pose().into(), stepper: None };
        self.0.borrow_mut().get_or_insert_with(posed).question.clone()
    }

    async fn frame(&self, puzzle: &Puzzle, query: &Query, meter: &Meter) -> Frame {
        let question = self.question(puzzle);
        let cached = self.0.borrow().as_ref().and_then(|cached| cached.stepper.clone());
        let model = (query.overlay == Overlay::Through).then(|| question.model()).flatten();
        let (stepper_work, frame_work) = (stepper_work(puzzle.method()), query.work(model.as_deref()).iter().sum());
        let mut parts = meter.parts(frame_work + if cached.is_some() { 0.0 } else { stepper_work });
        let stepper = match cached {
            Some(stepper) => stepper,
            None => parts.next(stepper_work, question.stepper(meter)).await.into(),
        };
        self.0.replace(Some(Cached {
            puzzle: puzzle.clone(),
            question: question.clone(),
            stepper: Some(stepper.clone()),
        }));
        parts.next(frame_work, stepper.frame(query, meter)).await
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.borrow().is_none()
    }

    pub(crate) fn clear(&self) {
        self.0.take();
    }
}

#[cfg(test)]
mod tests {
    use teaching::steps::Window;
    use teaching::testing::{query, settings};

    use super::*;

    #[test]
    fn progress_covers_all_of_the_work() {
        for hash in [
            "problem=grid&size=20000x4&walls=1,1",
            "problem=grid&size=20000x4&walls=1,1&path=1",
            "problem=grid&size=200&walls=1,1&method=memo&costs",
            "problem=grid&size=200&walls=1,1&overlay=through",
            "size=30&moves=400&path=1",
            "size=12&moves=20&overlay=through",
        ] {
            let settings = settings(hash);
            // Boards this large are heat maps, with no numbers.
            let window = Window::over(settings.puzzle.size(), 100);
            let query = Query { window, cost: settings.costs, overlay: settings.overlay, ..query(&settings) };
            let mut job =
                StepperCache::default().begin(Request { puzzle: settings.puzzle, wanted: Wanted::Frame(query) });
            let mut reports = Vec::new();
            while job.advance(20_000).is_none() {
                reports.push((job.progress() * 100.0) as u32);
            }
            let longest_wait = reports.chunk_by(PartialEq::eq).map(<[u32]>::len).max().unwrap();
            assert!(longest_wait * 10 <= reports.len(), "{hash}: {longest_wait} of {} slices", reports.len());
        }
    }
}
