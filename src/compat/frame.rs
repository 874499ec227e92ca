//! Frames, queries and summaries, as they were released.

use serde::{Deserialize, Serialize};

use super::board::Labels;
use crate::board::Square;
use crate::count::{Count, Figure};
use crate::dp::Cell;
use crate::job::{Meter, Task};
use crate::lesson::{
    Answer, CostReport, Explanation, Fill, Focus, Headline, Pace, PairPage, Read, Stepper, Thumb, Timeline,
    TraceReport, Window, answer, frame, query,
};
use crate::puzzle::{Overlay, Step};

#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// `None` where there is nothing to step through; the explanation then says why.
    pub timeline: Option<Timeline>,
    pub explanation: Explanation,
    pub window: Window,
    /// One for each sample of the window, or none.
    pub fills: Vec<Fill>,
    /// Likewise, where the window wants numbers.
    pub figures: Vec<Option<Figure>>,
    /// Likewise: a second number, in small type. Over an effort it counts calls, and otherwise shortest walks.
    pub footnotes: Vec<Option<Figure>>,
    pub focus: Option<Focus>,
    pub reads: Vec<Read>,
    /// The call stack, or the path on show.
    pub trail: Vec<Square>,
    /// Row and column of a look that finds nothing, on the board or off it.
    pub miss: Option<[i32; 2]>,
    pub links: Vec<[Square; 2]>,
    /// In practice: squares that should not have been used, and squares that should.
    pub mistaken: Vec<Square>,
    pub missed: Vec<Square>,
    pub strip: Vec<Thumb>,
    pub trace: Option<TraceReport>,
    pub pairs: Option<PairPage>,
    pub cost: Option<CostReport>,
}

alike!(Frame, frame::Frame, { timeline, explanation, window, fills, figures, footnotes, focus, reads, trail, miss, links, mistaken, missed, strip, trace, pairs, cost });

/// All that a frame depends on besides the puzzle.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub step: Step,
    /// The number of a call, whose step is to be shown in place of `step`.
    pub call: Option<u64>,
    pub window: Window,
    pub pace: Pace,
    pub labels: Labels,
    pub inspect: Option<Square>,
    pub overlay: Overlay,
    pub path: Option<Count>,
    /// Which page of the attacking pairs.
    pub page: u64,
    /// Whether to compare the methods' costs.
    pub cost: bool,
    /// The steps of the calls that are folded or unfolded against the default.
    pub toggled: Vec<u64>,
    /// The subproblem whose repeats are lit.
    pub chosen: Option<Cell>,
}

alike!(Query, query::Query, { labels, step, call, window, pace, inspect, overlay, path, page, cost, toggled, chosen });

/// An answer, ready to show. Printing a long count is itself long work, so it is done with it.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub answer: Answer,
    /// The count's; or with a modulus, the remainder's.
    pub digits: String,
    pub headline: Headline,
    /// The calls of the memo and of the recursion, if they were needed or cheap.
    pub calls: Option<[Figure; 2]>,
}

alike!(Summary, answer::Summary, { answer, digits, headline, calls });

/// One puzzle, worked far enough that any step of it can be shown quickly.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
pub trait Lesson {
    /// The same query always gives the same frame, whatever was asked before.
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame>;
}

fn frame_of<'a>(lesson: &'a dyn frame::Lesson, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
    Box::pin(async move { lesson.frame(&query.clone().into(), meter).await.into() })
}

impl Lesson for Stepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        frame_of(self, query, meter)
    }
}

struct Released(Box<dyn frame::Lesson>);

impl Lesson for Released {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        frame_of(&*self.0, query, meter)
    }
}

pub(super) fn released(lesson: Box<dyn frame::Lesson>) -> Box<dyn Lesson> {
    Box::new(Released(lesson))
}
