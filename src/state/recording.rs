//! A recorded run of the learner's own code. It is held by `knightly-code.js`, which is asked for each frame.

use std::rc::Rc;

use engine::board::{Board, Size};
use teaching::steps::{Frame, Query, Recorded};

use super::Shared;
use crate::draw::picture::Comparison;

pub(crate) type Source = Rc<dyn Fn(&Query) -> Option<Recorded>>;

pub(crate) struct Recording {
    source: Source,
    /// The latest step, but for its frame.
    pub shown: Recorded,
    pub comparison: Option<Comparison>,
    /// Whether the code has been edited since.
    pub is_outdated: bool,
    /// Its table has no board under it.
    pub(super) board: Board,
}

impl Recording {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            shown: Recorded::default(),
            comparison: None,
            is_outdated: false,
            board: Board::empty(Size::default()),
        }
    }

    /// The table on show as text. It is empty where there is none, or it is too large.
    pub fn rows(&self, query: Query) -> Vec<Vec<String>> {
        (self.source)(&Query { wants_rows: true, ..query }).unwrap_or_default().rows
    }
}

impl Shared {
    /// `None` with no recording, or one that has stopped answering.
    pub fn recorded_frame(&mut self, query: &Query) -> Option<Frame> {
        let recording = self.recording.as_mut()?;
        let Some(mut shown) = (recording.source)(query) else { return self.recording.take().and(None) };
        let (mut frame, size) = (std::mem::take(&mut shown.frame), shown.found.size);
        recording.comparison = shown.wrong.take().map(|wrong| Comparison::of_one(wrong, size, &mut frame));
        if std::mem::replace(&mut recording.shown, shown).found.size.area() != size.area() && query.window.area() > 0 {
            self.viewport.camera = Default::default();
        }
        self.viewport.keep_within(size);
        Some(frame)
    }

    /// Whether there are steps to take, of a solution or of the learner's code.
    pub fn is_steppable(&self) -> bool {
        self.settings().is_steppable() || self.recording.is_some()
    }
}
