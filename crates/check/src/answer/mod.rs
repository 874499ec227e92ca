//! What a solution gave, and whether it is the answer.

mod expected;
mod reading;
mod value;

pub use expected::{Answer, Form, Never};
pub use reading::{Given, Reading, values_in};
pub use value::Value;
