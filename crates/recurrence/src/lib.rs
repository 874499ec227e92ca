//! Recurrences: a part of Python, run as a metered job, with the table, the steps and the listings that follow from it.
//!
//! | from | by | to |
//! | --- | --- | --- |
//! | text | `syntax` | a tree |
//! | the tree | `compile` | `code` |
//! | code | the `machine` of `knightly-interpreter` | a [`Run`]: the answer, and the cells that it needs |
//! | a run | `table` | a [`Grid`]: the textbook's table, and its order |
//! | a cell | `explain` | its [`Working`], and the [`Traceback`] |
//!
//! The activities use tables that are small enough to be worked out at once:
//!
//! | for | by |
//! | --- | --- |
//! | other inputs like a text's own | [`samples`], as [`Literal`]s |
//! | the mistakes that can be made on a cell | [`mutants`] |
//! | making the choices by hand | a [`Chooser`] |
//! | a learner's own body for the function | an [`Attempt`] |
//!
//! ```
//! use knightly_recurrence::Run;
//!
//! let text = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(10)";
//! let run = engine::job::finish(async |meter| Run::new(text, meter).await).unwrap();
//! assert_eq!((run.value().to_string(), run.cells), ("55".into(), 11));
//! ```

mod attempt;
mod chooser;
mod compile;
mod explain;
pub mod inputs;
pub mod listing;
mod literal;
pub mod mutants;
mod run;
pub mod samples;
mod starter;
mod syntax;
mod table;

pub use interpreter::limits;
use interpreter::{code, error, machine, value};

pub use attempt::{Attempt, WrongCell};
pub use chooser::{Chooser, Offer, Walk};
pub use error::{Error, Span};
pub use explain::{Choice, Part, Traceback, Used, Working};
pub use literal::{Literal, Named, evaluate, evaluate_within};
pub use machine::Key;
pub use run::Run;
pub use starter::{meaning, starter};
pub use table::{Axis, Filling, Grid};
pub use value::Collection;
