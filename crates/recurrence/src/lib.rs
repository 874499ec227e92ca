//! Recurrences: a part of Python, run as a metered job, with the table, the steps and the listings that follow from it.
//!
//! | from | by | to |
//! | --- | --- | --- |
//! | text | `syntax` | a tree |
//! | the tree | `compile` | `code` |
//! | code | `machine` | a [`Run`]: the answer, and the cells that it needs |
//! | a run | `table` | a [`Grid`]: the textbook's table, and its order |
//! | a cell | `explain` | its [`Working`], and the [`Traceback`] |
//!
//! ```
//! use knightly_recurrence::Run;
//!
//! let text = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(10)";
//! let run = engine::job::finish(async |meter| Run::new(text, meter).await).unwrap();
//! assert_eq!((run.value().to_string(), run.cells), ("55".into(), 11));
//! ```

mod code;
mod compile;
mod error;
mod explain;
pub mod inputs;
pub mod limits;
pub mod listing;
mod machine;
mod run;
mod syntax;
mod table;
mod value;

pub use error::{Error, Span};
pub use explain::{Choice, Part, Traceback, Used, Working};
pub use run::Run;
pub use table::{Axis, Filling, Grid};
