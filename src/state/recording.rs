//! A recorded run of the learner's own code. It is held by `knightly-code.js`, which is asked for each frame.

use std::rc::Rc;

use engine::board::{Board, Size};
use teaching::steps::{Frame, Query, Recorded};

use super::viewport::Viewport;
use crate::draw::picture::Comparison;

pub(crate) type Source = Rc<dyn Fn(&Query) -> Option<Recorded>>;

pub(crate) struct Recording {
    source: Source,
    /// The latest step, but for its frame.
    pub shown: Recorded,
    pub comparison: Option<Comparison>,
    /// Whether the code has been edited since.
    pub is_outdated: bool,
    /// A placeholder, as a recorded table has no board under it.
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

    /// `None` if it has stopped answering.
    pub(super) fn frame(&mut self, query: &Query, viewport: &mut Viewport) -> Option<Frame> {
        let mut shown = (self.source)(query)?;
        let (mut frame, size) = (std::mem::take(&mut shown.frame), shown.found.size);
        self.comparison = shown.wrong.take().map(|wrong| Comparison::of_one(wrong, size, &mut frame));
        if std::mem::replace(&mut self.shown, shown).found.size.area() != size.area() && query.window.area() > 0 {
            viewport.camera = Default::default();
        }
        viewport.keep_within(size);
        Some(frame)
    }
}
