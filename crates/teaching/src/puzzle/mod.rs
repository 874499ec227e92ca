//! What every puzzle is made of. Each question's own inputs are with that question, in `problems`.

mod choices;
mod inputs;
mod posed;
mod printed;
mod setting;

pub use choices::{Level, Overlay, Step};
pub use inputs::{Inputs, Route, Strides};
pub use posed::{Posed, Solver};
pub use printed::Printed;
pub use setting::{PastLimit, Setting};
