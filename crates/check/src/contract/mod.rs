//! A contract is a signature, what its values mean, which boards are allowed, and the form of the answer. It is settled
//! from the code's text. Where that leaves several open, what the code gives chooses among them.

mod argument;
mod changes;
mod function;
mod input;
mod judges;
mod program;
mod script;
mod starter;
mod terms;
mod words;

pub use argument::{Argument, plain};
pub use function::of_function;
pub use judges::of_another_question;
pub use program::of_program;
pub use script::{as_it_is, of_script};
pub use starter::Starter;
pub use terms::{Contract, Lines, Source, Writing};
