//! Python's values, none of which can be changed, and what can be done with them.

mod arithmetic;
mod builtins;
mod comparing;
mod conversion;
mod model;
mod sequences;
mod writing;

pub use arithmetic::{Binary, Unary};
pub use builtins::Builtin;
pub use comparing::Comparison;
pub use conversion::whole_from_digits;
pub use model::{Collection, Data, Outcome, Value, live_bytes, mix, too_many_items};
pub use sequences::BadIndex;
pub use writing::quoted;
