//! What a question gives the app: its answer, and its frame at any step.

mod answer;
mod cells;
pub mod code;
mod explanation;
mod found;
mod frame;
mod hiding;
mod marks;
mod narrator;
mod panels;
mod query;
mod recorded;
pub mod sheets;
mod table;
pub mod tidy;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Finding, Headline, Mistake, Summary, looks_like_javascript};
pub use cells::{Cells, Fill, Heading};
pub use classics::{Drawing, Piece, Strip};
pub use explanation::{Explanation, Formula, GivesAway, VERBATIM, operand, unmarked, verbatim};
pub use found::{Found, widest_headings};
pub use frame::{Frame, Stepper, Timeline};
pub use marks::{Mark, Ring, Role, Shape};
pub use narrator::{ExplainedCell, FirstMove, Narrator, stressed};
pub(crate) use narrator::{noun, too_large};
pub use panels::{
    Bar, CallReport, Change, CostReport, CostRow, Gallery, Merged, Node, NodeState, PairPage, Panel, Series,
    StackEntry, Tally, Thumb, Tile, TreeForm,
};
pub use query::{Pace, Query, Window, stepper_work};
pub(crate) use query::{TABLE_WORK, TRACE_WORK};
pub use recorded::Recorded;
pub use table::TableStepper;
pub(crate) use table::{TRAIL_SHOWN, answer_cells, square_name};
