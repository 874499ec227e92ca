//! What every puzzle is made of. Each question's own inputs are with that question, in `problems`.

mod choices;
mod goal;
mod inputs;
mod printed;
mod puzzle_of;
mod script;
mod setting;

pub use choices::{Level, Overlay, Step};
pub use goal::{Goal, Measure};
pub use inputs::{Inputs, Route, Strides};
pub use printed::Printed;
pub use puzzle_of::{PuzzleOf, Solver};
pub use recurrence::inputs::text_literal;
pub use script::Script;
pub use setting::{PastLimit, Setting};
