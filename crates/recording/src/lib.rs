//! A recorded run of a learner's code. The recorders in `js/check/worker/` only say what happened; all that follows from
//! it is worked out here, once for both languages.
//!
//! | from | by | to |
//! | --- | --- | --- |
//! | `events` | `memory` | every list and map, as it was at any time |
//! | the same | `replay` | a [`Recording`]: its writes and its `calls` |
//! | the writes | `finding`, `unrolling` | the tables that can be shown |
//! | a table | `matching` | its first wrong write, against a [`Reference`] |
//! | a step | `frames` | what the board draws, from a [`Player`] |

mod calls;
mod events;
mod finding;
mod frames;
mod items;
mod matching;
mod memory;
mod notes;
mod passes;
mod replay;
mod run;
mod stacking;
mod summary;
mod table;
mod unrolling;
mod value;

#[cfg(test)]
mod tests;

pub use frames::{Ending, Player};
pub use matching::{Expected, Reference, Sample};
pub use run::Recording;
