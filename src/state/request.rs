//! The work that a board asks for. It runs alike on the page, in the worker and in tests.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::job::{Job, Meter};
use crate::lesson::{Answer, Frame, Lesson, Query, Summary};
use crate::problems::solving;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub puzzle: Puzzle,
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    Answer,
    Summary,
    Frame(Query),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Answer(Box<Answer>),
    Summary(Box<Summary>),
    Frame(Box<Frame>),
}

type OpenLesson = (Puzzle, Rc<dyn Lesson>);

/// Keeps the latest lesson, so that only the first frame of a puzzle has to fill its table.
#[derive(Clone, Default)]
pub struct Desk(Rc<RefCell<Option<OpenLesson>>>);

impl Desk {
    pub(crate) fn begin(&self, request: Request) -> Job<Reply> {
        let desk = self.clone();
        Job::new(|meter| async move {
            let Request { puzzle, wanted } = &request;
            // The old table goes before the new one is made, so that there are never two.
            desk.0.borrow_mut().take_if(|open| open.0 != *puzzle);
            match wanted {
                Wanted::Answer => Reply::Answer(Box::new(solving::answer(puzzle, &meter).await)),
                Wanted::Summary => Reply::Summary(Box::new(solving::summary(puzzle, &meter).await)),
                Wanted::Frame(query) => {
                    Reply::Frame(Box::new(desk.lesson(puzzle, &meter).await.frame(query, &meter).await))
                }
            }
        })
    }

    async fn lesson(&self, puzzle: &Puzzle, meter: &Meter) -> Rc<dyn Lesson> {
        if let Some((_, lesson)) = &*self.0.borrow() {
            return lesson.clone();
        }
        let lesson: Rc<dyn Lesson> = puzzle.asks().lesson(puzzle, meter).await.into();
        self.0.replace(Some((puzzle.clone(), lesson.clone())));
        lesson
    }
}
